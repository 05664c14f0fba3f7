#ifndef LOOP_H
#define LOOP_H

#include "app.h"

// Runs until the player quits. It paces its own frames, and sleeps when nothing moves.
void loop_run(app *running);
// Its sleep. Returns whether an event came in that time, leaving it in the queue.
bool loop_wait_for_event(const app *running, double seconds);

#endif
