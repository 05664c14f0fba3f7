// Where things are on the map. It is laid out like a board: lands go back and forth from the bottom
// up, each with a few stages of one world.
#ifndef MAP_LAYOUT_H
#define MAP_LAYOUT_H

#include "journey.h"
#include "ui.h"

enum { LAND_STAGES = 3, PAGE_LANDS = 4, PAGE_STAGES = LAND_STAGES * PAGE_LANDS };

typedef struct land {
    int first, count; // stages
    rect area;
} land;

typedef struct map_layout {
    int land_count;
    land lands[PAGE_LANDS];
    int first, count; // the page's stages
    point stops[PAGE_STAGES];
    float radius;     // of a stop
    float name_width; // the room below one
} map_layout;

int map_page_of(const journey *way, int stage);
map_layout map_layout_of(const ui *gui, const journey *way, int page, rect area);
// The trail from one stop to the next, `along` from 0 to 1.
point map_trail_at(const map_layout *map, int stop, float along);

#endif
