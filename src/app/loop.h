#ifndef LOOP_H
#define LOOP_H

#include "app.h"

// Runs until the player quits. It paces its own frames, and sleeps when nothing moves.
void loop_run(app *running);

#endif
