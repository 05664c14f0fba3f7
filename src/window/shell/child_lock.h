// The child lock, under which only throwing, counting and answering work.
#ifndef CHILD_LOCK_H
#define CHILD_LOCK_H

#include "shell.h"

// Each says so in a notice. With `speaking`, the voice is on until the lock comes off.
void child_lock_close(shell *app, bool speaking);
void child_lock_open(shell *app);
// Presses, and the keys that work the buttons which a screen still offers.
bool child_lock_passes(input event);

#endif
