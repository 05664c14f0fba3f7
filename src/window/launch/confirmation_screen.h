// Asks before something that cannot be undone. No is the default.
#ifndef CONFIRMATION_SCREEN_H
#define CONFIRMATION_SCREEN_H

#include "shell.h"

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

#endif
