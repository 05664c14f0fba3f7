// What the journey's screens share. The map owns it, and stays below the others and the game.
#ifndef JOURNEY_STATE_H
#define JOURNEY_STATE_H

#include "journey.h"
#include "screens.h"

typedef enum stage_mark { MARK_NONE, MARK_FINISHED, MARK_WON } stage_mark;

typedef struct journey_state {
    journey_list shelf;
    int shown;                              // which of those
    stage_mark marks[JOURNEY_MOST_STAGES];  // the whole family's
    uint8_t finishers[JOURNEY_MOST_STAGES]; // a bit for each seat of the party
    int places[SNL_MAX_PLAYERS]; // each one's first stage not finished, or the count of stages
    int next;                    // the earliest of those; -1 when everybody has finished all
    bool all_finished;           // by the family, between them
    int arrivals;         // how many of the party have finished all, and one more for the family
    int arrivals_before;  // as the last game began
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
// Brings the marks, and all down to `arrivals`, up to date from the album.
void journey_state_read_progress(journey_state *of);

// Wears the stage's world for now; and the person's own again.
void journey_state_enter_world(journey_state *of, shell *app, int stage);
void journey_state_leave_world(journey_state *of, shell *app);
// What is wrong is reported.
void journey_state_play(journey_state *of, shell *app, int stage);
void journey_state_solve(journey_state *of, shell *app, int stage, const seat *solver);
match_occasion journey_state_occasion(const journey_state *of, int stage);

// The state of the map that lies below, or NULL.
journey_state *map_journey(const shell *app);

// These borrow the state of the map below them.
void stage_open(shell *app, journey_state *taken, int stage);
void ending_open(shell *app, const journey_state *taken);

// Shows the shell's game, which is a puzzle.
void puzzle_open(shell *app);
// Makes a fresh one at the level of that occasion, and starts it.
void puzzle_start_another(shell *app, const seat *solver, match_occasion like);
// In order, and then home. The first `used` are spent, and the next is `lifted`, from 0 to 1.
void puzzle_draw_throws(ui *gui, rect area, const puzzle_throws *throws, int sides, int used,
                        float lifted);
phrase puzzle_task(const puzzle_throws *throws);

// Each page of the map is an island, with one road that winds up it from stop to stop.
enum { PAGE_STAGES = 15, SEA = 0x2FA7DE };

typedef struct map_layout {
    rect area;
    int first, count; // the page's stages
    int rows;
    bool mirrored;
    float row_gap;
    float radius; // of a stop
} map_layout;

int map_page_of(const journey *way, int stage);
map_layout map_layout_of(const ui *gui, const journey *way, int page, rect area);
// `stops` counts from the page's first. The road ends one past its last.
point map_road_at(const map_layout *map, float stops);

// A worker loads each world of the page, draws these and lets it go.
typedef struct island {
    map_layout map;
    struct island_stop {
        char world[JOURNEY_NAME_BYTES];
        emblem subject;
        bool is_puzzle;
        image *picture; // NULL for a puzzle, or when the world is broken
    } stops[PAGE_STAGES];
    image *scenery;
} island;

// Zeroed, it has nothing yet.
typedef struct island_slot {
    job *drawing;
    island *drawn;
} island_slot;

// NULL until its first pictures are ready. They may be for an earlier size.
const island *island_get(island_slot *slot, shell *app, const journey *way, const map_layout *map);
void island_slot_clear(island_slot *slot);
color island_ground(const char *world);
// One of the map's own pictures, such as "castle", in the square `area`.
void map_draw_picture(ui *gui, rect area, const char *name);

#endif
