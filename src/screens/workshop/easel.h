// The board in the editor, and all that a pointer, the keys or a controller do on it.
#ifndef EASEL_H
#define EASEL_H

#include "grip.h"
#include "labeller.h"

// Zeroed but for `work` and `pen` to begin with.
typedef struct easel {
    bench *work;
    labeller *pen;
    board_place place; // as of the last pass
    grip hand;
    int cursor;  // the square that the keys act on
    int pressed; // the square that the pointer went down on, until it comes up; or 0
    widget_state state;
} easel;

// Declares the board's widget, and acts on the event. While something is carried it takes every
// key, so the board cannot change under the grip.
void easel_follow(easel *stand, shell *app, rect area);
// The board as it would be if what is carried were let go.
const design *easel_board(const easel *stand);
// The square that the pointer or the cursor shows, or 0.
int easel_pointed_square(const easel *stand, const ui *gui);
// The cursor and what is carried, to go over the board's picture. `names_jumps` asks for a tip
// on the end of one.
void easel_draw_marks(const easel *stand, ui *gui, bool names_jumps);
void easel_end(easel *spent);

// "Ladder from 3 to 14", in the theme's words.
phrase easel_describe_jump(const ui *gui, snl_jump jump);

// What can be done on the cursor's square. `clicked` is where, in board units, or NULL after a key.
void square_menu_open(easel *stand, shell *app, const point *clicked);

#endif
