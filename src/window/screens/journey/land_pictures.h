// One land of the map in its own world. A worker loads the world, draws these and lets it go.
#ifndef LAND_PICTURES_H
#define LAND_PICTURES_H

#include "map_layout.h"
#include "shell.h"

typedef struct land_order {
    char world[JOURNEY_NAME_BYTES];
    emblem emblems[LAND_STAGES];
    int count, width, height, stop_size;
    int color, character; // of the traveller
} land_order;

typedef struct land_pictures {
    land_order order;
    image *scenery; // all are NULL when the world is broken
    image *stops[LAND_STAGES];
    image *traveller;
} land_pictures;

// Zeroed, it has nothing yet.
typedef struct land_slot {
    job *drawing;
    land_pictures *drawn;
} land_slot;

// NULL until the land's first pictures are ready. They may be for an earlier size.
const land_pictures *land_pictures_get(land_slot *slot, shell *app, const journey *way,
                                       const land *wanted, float radius, const seat *traveller);
void land_slot_clear(land_slot *slot);

#endif
