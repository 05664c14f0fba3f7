// Each player's chance of winning, worked out by a worker while the piece is still on its way.
#ifndef LIVE_CHANCES_H
#define LIVE_CHANCES_H

#include "director.h"
#include "workers.h"

// Zeroed to begin with.
typedef struct live_chances {
    struct chance_sum *idle; // NULL while a worker has it
    job *working;
    bool known;
    double shown[SNL_MAX_PLAYERS];
} live_chances;

// Returns the chances for the position that is on show, or the last that were known, or NULL.
const double *live_chances_update(live_chances *live, workers *pool, const director *showing);
void live_chances_end(live_chances *spent);

#endif
