// A match on show: the board, the pieces and the panel. Playing and watching again both draw one,
// and add their own controls.
#ifndef TABLE_H
#define TABLE_H

#include "board_view.h"
#include "landing_view.h"
#include "live_chances.h"
#include "play_layout.h"
#include "poses.h"
#include "shell.h"

typedef struct table {
    shell *app;
    runner *runner;
    const director *director; // the runner's
    board_view board;
    live_chances chances;
    landing_view landing;
    double cheered_at; // 0 until somebody finishes
    int cheered_player;
    double pad_used_at; // less than 0 until it has been
                        // As last drawn.
    play_layout layout;
    stage stage;
    rect portrait; // of whoever has the turn
    int lit_pips;  // may be set: how many have been counted
    rect dice;     // in the tray
    rect actions;  // below them, for the screen's buttons
} table;

// Borrows the runner, and plays its sounds. The table must stay where it is until it is closed.
void table_open(table *of, shell *app, runner *shown);
void table_close(table *spent);

// In this order, with the screen's own marks after the board and its widgets after the panel.
// The header's trailing end is left clear for that many round buttons.
void table_draw_board(table *of, shell *app);
void table_draw_panel(table *of, shell *app, int header_buttons);
void table_draw_dice(const table *of, ui *gui);
void table_draw_pieces(table *of, ui *gui);

// The round buttons' places, counted from that end.
rect table_header_button(const table *of, const ui *gui, int index);

#endif
