// Guests and pupils for whatever invitation is open. Their messages go straight to its room, so
// they need no socket and arrive in a fixed order.
#ifndef VISITORS_H
#define VISITORS_H

#include "rig.h"

// One of them joins, leaves, looks or acts, often out of turn. Returns whether the room took a
// move or an answer from them.
bool visitors_act(rig *game, snl_generator *random);

#endif
