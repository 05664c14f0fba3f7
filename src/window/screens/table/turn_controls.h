// How a person takes their turn: rolling, entering real dice, picking a die and counting.
#ifndef TURN_CONTROLS_H
#define TURN_CONTROLS_H

#include "counting.h"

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

#endif
