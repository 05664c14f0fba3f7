// The board in the editor, and all that a pointer, the keys or a controller do on it.
#ifndef EDITOR_BOARD_H
#define EDITOR_BOARD_H

#include "jump_drag.h"
#include "labeller.h"
#include "picture_intake.h"

// Zeroed but for `work` and `pen` to begin with.
typedef struct editor_board {
    edit_session *session;
    labeller *labels;
    picture_intake *pictures;
    board_place place; // as of the last pass
    jump_drag drag;
    int cursor;  // the square that the keys act on
    int pressed; // the square that the pointer went down on, until it comes up; or 0
    widget_state state;
} editor_board;

// Declares the board's widget, and acts on the event. While something is carried it takes every
// key, so the board cannot change under the drag.
void editor_board_follow(editor_board *view, shell *app, rect area);
// The board as it would be if what is carried were let go.
const board_design *editor_board_design(const editor_board *view);
// The square that the pointer or the cursor shows, or 0.
int editor_board_pointed_square(const editor_board *view, const ui *gui);
// The cursor and what is carried, to go over the board's picture. `names_jumps` asks for a tip
// on the end of one.
void editor_board_draw_marks(const editor_board *view, ui *gui, bool names_jumps);
void editor_board_end(editor_board *spent);

// "Ladder from 3 to 14", in the theme's words.
phrase editor_board_describe_jump(const ui *gui, snl_jump jump);

// What can be done on the cursor's square. `clicked` is where, in board units, or NULL after a key.
void square_menu_open(editor_board *view, shell *app, const point *clicked);

#endif
