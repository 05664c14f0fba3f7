// What the journey's screens share. The map owns it, and stays below the others and the game.
#ifndef JOURNEY_STATE_H
#define JOURNEY_STATE_H

#include "journey.h"
#include "screens.h"

typedef enum stage_mark { MARK_NONE, MARK_FINISHED, MARK_WON } stage_mark;

typedef struct journey_state {
    journey_list shelf;
    int shown; // which of those
    stage_mark marks[JOURNEY_MOST_STAGES];
    int next;             // the stage to offer; -1 when all are finished
    game_setup party;     // a copy, so the remembered set-up stays as it is
    bool abroad;          // a stage's world is being worn
    file_path own_look;   // what was worn before it
    file_path own_choice; // and the setting at that time
} journey_state;

// Reports the journeys that cannot be used. It has an empty shelf when none can.
journey_state journey_state_begin(shell *app);
void journey_state_end(journey_state *spent, shell *app);

const journey *journey_state_shown(const journey_state *of);
// Turns to the journey of a game's stage, with that game's players. Returns the stage, or -1.
int journey_state_follow(journey_state *of, const match *played);
// Brings `marks` and `next` up to date, from the album.
void journey_state_read_progress(journey_state *of);

// Wears the stage's world for now; and the person's own again.
void journey_state_enter_world(journey_state *of, shell *app, int stage);
void journey_state_leave_world(journey_state *of, shell *app);
// What is wrong is reported.
void journey_state_play(journey_state *of, shell *app, int stage);

// Borrows the state of the map below it.
void stage_open(shell *app, journey_state *taken, int stage);

// Where things are on the map. It is laid out like a board: lands go back and forth from the bottom
// up, each with a few stages of one world.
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

// One land of the map in its own world. A worker loads the world, draws these and lets it go.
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
