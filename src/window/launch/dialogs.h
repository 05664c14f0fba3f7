// The two dialogs that any screen may need: "Are you sure?" and "Please wait".
#ifndef DIALOGS_H
#define DIALOGS_H

#include "shell.h"

// Asks before something that cannot be undone. No is the default.
typedef struct confirmation {
    const char *title;
    const char *text;
    const char *yes;
    void (*agreed)(void *context, shell *app);
    void *context;
} confirmation;

// The context belongs to the screen below; or for the second is discarded, whatever the answer.
void confirmation_open(shell *app, confirmation asked);
void confirmation_open_owning(shell *app, confirmation asked, void (*discard)(void *context));

// Whether the screen on top is one that would call `agreed`.
bool confirmation_is_asking(const shell *app, void (*agreed)(void *context, shell *app));

// Its dialog stays up while a worker does it, and lets the player call it off.
typedef struct slow_task {
    const char *title; // a string literal, through `tr`
    void (*run)(void *data, snl_watcher *watcher);
    // Once the dialog has closed by itself. It is not called for a task that was called off.
    void (*done)(void *data, shell *app);
    void (*discard)(void *data); // in either case
    void *data;
} slow_task;

void wait_open(shell *app, slow_task task);

#endif
