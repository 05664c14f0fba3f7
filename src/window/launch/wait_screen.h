// A dialog that stays up while a worker does something slow, and lets the player call it off.
#ifndef WAIT_SCREEN_H
#define WAIT_SCREEN_H

#include "shell.h"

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
