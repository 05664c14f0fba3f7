// What a person works during a game.
#ifndef TURN_CONTROLS_H
#define TURN_CONTROLS_H

#include "table.h"

// Counting help: the next square to tap, dragging the piece, and saying when to stop.

// Zeroed to begin with, and again for each throw.
typedef struct counting {
    double hinted_at;  // the last wrong tap
    bool dragging;     // the piece
    int dragged_hops;  // it was dropped that far into its move, and counts itself there
    int hops;          // counted so far
    bool finished;     // and that is all of them
    int square;        // the last one counted
    size_t throws;     // the match's, when it was
    quiet_gate rested; // since the count ended
    double stopped_at; // when the child was last told to stop
} counting;

// Before the turn's widgets. Uses up a tap or a key that counts one too far, and says to stop.
void counting_catch_overrun(counting *count, table *laid);
// In the tray, while a square is awaited.
void counting_show_prompt(counting *count, table *laid, bool board_clicked);
// Over the pieces.
void counting_show_on_board(counting *count, table *laid, color ink);

// Choosing a way to move: in the tray, and on the squares, which go over the pieces.
void choosing_show_buttons(table *laid, ui *gui, bool board_clicked);
void choosing_show_squares(table *laid, ui *gui, color ink);

// How a person takes their turn: rolling, entering real dice, choosing and counting.

// Zeroed to begin with.
typedef struct turn_controls {
    int first_face;   // of two real dice, once it has been entered
    int dialled_face; // for a real die with too many sides to show
    counting count;
} turn_controls;

// The dice and buttons in the tray, and clicks on the board.
void turn_controls_show(turn_controls *controls, table *laid, ui *gui);
// The squares to click, which go on top of the pieces.
void turn_controls_show_targets(turn_controls *controls, table *laid, ui *gui);

// The one way out of the child lock.

// Zeroed to begin with.
typedef struct unlock_button {
    bool holding;
    double since;
} unlock_button;

// A padlock that opens when it is held, or the menu's key is.
void child_lock_show(unlock_button *padlock, shell *app, rect area);

#endif
