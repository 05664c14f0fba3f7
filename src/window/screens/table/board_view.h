// The living board: ground, snakes and lettering. A large one is seen through a camera that follows
// the move, and that the player can work.
#ifndef BOARD_VIEW_H
#define BOARD_VIEW_H

#include "camera.h"
#include "shell.h"
#include "snakes_view.h"

// It starts zeroed.
typedef struct board_view {
    snakes_view snakes;
    bool large;        // the camera is in use
    board_place whole; // where the board is when it is all seen
    camera camera;
    double aimed_at;
    bool steered;  // the player has moved the camera, and it is theirs until the game moves on
    size_t throws; // that had been made then
    bool dragged;  // since the pointer last went down, so letting go is no click
    bool pressed;  // and nothing else took that press
    point dragged_to;
} board_view;

// Takes the wheel, a pinch, a drag and keys. Returns the board's place for this frame.
board_place board_view_aim(board_view *view, ui *gui, const stage *whole, const director *showing);
void board_view_draw(board_view *view, shell *app, const board_design *design, const stage *set,
                     const director *showing);
// Declares the board's widget. A large board can be dragged, so it is clicked only on letting go.
bool board_view_clicked(board_view *view, ui *gui, int flags);
// Above that widget.
void board_view_show_buttons(board_view *view, ui *gui);

// Keeps what is drawn next inside a zoomed board's frame. Returns the clip that it replaces.
rect board_view_clip(ui *gui, const board_place *place);
// A piece that is out of view stands small on the frame, on the side where it is.
void board_view_keep_in_sight(const stage *set, const director *showing, pose *poses);

#endif
