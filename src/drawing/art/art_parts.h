// What the files of this layer share.
#ifndef ART_PARTS_H
#define ART_PARTS_H

#include "art.h"
#include "picture.h"
#include "square_room.h"

// The pictures of a sprite take turns. NULL when the theme has none.
const picture *art_picture(const art *look, sprite which, int index);
paints art_paints(const art *look, color main, color accent);
// A colour's mark. Its size, and its middle above the foot, are percentages of the piece's height.
void art_draw_mark(const art *look, image *piece, player_color which, int size, int height);

// One drawing of a board.
typedef struct board_job {
    const art *look;
    const theme *theme;
    image *onto;
    const board_design *design;
    const routes *jumps;
    const board_place *place;
    bool outlines;
    const snl_watcher *watcher; // may be NULL
    double share_done;          // before the layer in hand
    bool large_numbers;
} board_job;

// For each loop that can be long.
bool board_carry_on(const board_job *job);

// Like art_paints, but black and white for a board in outlines.
paints board_paints(const board_job *job, color main, color accent);

color squares_color(const board_job *job, int square);

// With their arrows, the goal, and what fills a partial top row.
void squares_draw(const board_job *job);
// The arrows at the ends of the rows.
void squares_draw_turns(const board_job *job);

void ladders_draw(const board_job *job);
// Draws again those ends that something has covered.
void ladders_draw_crowded_ends(const board_job *job);
void snakes_draw_bodies(const board_job *job);
// Heads, and the tails that need to be on top.
void snakes_draw_ends(const board_job *job);

// Of the special squares.
void signs_draw(const board_job *job);

// Where each square's picture goes, by square and to be freed. NULL when there are none.
rect *pictures_place(const board_job *job);
void pictures_draw(const board_job *job);

// What a square's edges, number, sign and arrows leave of it.
square_room lettering_room(const board_job *job, int square);
// Numbers and labels.
void lettering_draw(const board_job *job);

#endif
