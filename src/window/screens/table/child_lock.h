// The one way out of the child lock.
#ifndef CHILD_LOCK_H
#define CHILD_LOCK_H

#include "shell.h"

// Zeroed to begin with.
typedef struct unlock_button {
    bool holding;
    double since;
} unlock_button;

// A padlock that opens when it is held, or the menu's key is.
void child_lock_show(unlock_button *padlock, shell *app, rect area);

#endif
