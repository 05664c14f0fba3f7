// Where the parts of the board editor go, in a window of any shape.
#ifndef EDITOR_LAYOUT_H
#define EDITOR_LAYOUT_H

#include "grid.h"

typedef struct editor_layout {
    rect board;
    rect header; // the way back, the name, undo and redo
    rect guide;  // how to edit, or why an edit is refused
    rect box;    // of things to put on the board, or else the odds
    rect tools;
    rect play;
} editor_layout;

// The rest goes beside the board or below it, whichever leaves the squares larger. `unit` is pixels
// to a design unit, and `text_zoom` is more than 1 with large text.
editor_layout editor_layout_for(rect window, float unit, float text_zoom, grid squares);
// For reading from right to left.
void editor_layout_mirror(editor_layout *layout, rect window);

#endif
