// A walk from the title through every screen and back, doing something on each.
#ifndef TOUR_H
#define TOUR_H

#include "hands.h"

// Their names, ending with NULL.
extern const char *const tour_screens[];

// Starts the program and walks with that hand alone. `look`, which may be NULL, is called on each
// screen and each of its tabs, and may move the focus.
void tour_walk(rig *game, hand which, const char *size, void (*look)(rig *game));

#endif
