// Counting help: the next square to tap, dragging the piece, and saying when to stop.
#ifndef COUNTING_H
#define COUNTING_H

#include "quiet_gate.h"
#include "table.h"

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

#endif
