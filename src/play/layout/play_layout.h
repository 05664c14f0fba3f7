// Where the board and the panel go, in a window of any shape.
#ifndef PLAY_LAYOUT_H
#define PLAY_LAYOUT_H

#include "grid.h"

#include <snl/game.h>

typedef struct play_layout {
    board_place board;
    rect pad;       // where pieces wait; it has no size when they start on the board
    rect pad_title; // these two are inside it
    rect pad_room;
    rect header;
    rect cards[SNL_MAX_PLAYERS];
    rect recent; // for the last few throws; it has no height when there is no room
    rect tray;   // the words, the dice and the button
} play_layout;

// `unit` is pixels to a design unit.
play_layout play_layout_for(rect window, float unit, grid squares, int players, bool has_pad);
// Shares the room for recent throws between the cards and the tray.
void play_layout_drop_recent(play_layout *layout, int players);
// For reading from right to left. The board and its pad move as one, and are not turned round.
void play_layout_mirror(play_layout *layout, rect window);

#endif
