// The table, and the panel beside its board.
#ifndef TABLE_H
#define TABLE_H

#include "board_views.h"
#include "match.h"
#include "play_layout.h"

// Each player's chance of winning, worked out by a worker while the piece is still on its way.

// Zeroed to begin with.
typedef struct live_chances {
    struct chance_sum *idle; // NULL while a worker has it
    job *working;
    bool known;
    double shown[SNL_MAX_PLAYERS];
} live_chances;

// Returns the chances for the position that is on show, or the last that were known, or NULL.
const double *live_chances_update(live_chances *live, workers *pool, const director *showing);
void live_chances_end(live_chances *spent);

// The last throw, whose dice may still be out on the board.
typedef struct thrown_dice {
    unsigned variety; // tells it from other throws
    int thrower;
    point landing; // in parts of the board's frame
    float speed;
    double settles_at; // 0 before any throw
} thrown_dice;

// A match on show: the board, the pieces and the panel. Playing and watching again both draw one,
// and add their own controls.
typedef struct table {
    shell *app;
    runner *runner;
    const director *director; // the runner's
    board_view board;
    live_chances chances;
    landing_view landing;
    thrown_dice thrown;
    double cheered_at; // 0 until somebody finishes
    int cheered_player;
    double pad_used_at; // less than 0 until it has been
                        // As last drawn.
    play_layout layout;
    playfield field;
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
void table_draw_dice(table *of, ui *gui);
void table_draw_pieces(table *of, ui *gui);
// A part of that: dice that have left the tray.
void table_draw_thrown_dice(const table *of, ui *gui);

// The round buttons' places, counted from that end.
rect table_header_button(const table *of, const ui *gui, int index);

// The setting sun, for a height from table_daylight.

// A small landscape. Returns its ground, which is dark enough for white words.
rect sunset_draw(ui *gui, rect area, float light);
// Over the backdrop, and under all else.
void sunset_draw_dusk(ui *gui, float light);

// Changes at the table, to the shell's game.

// The pause menu's ways in to them.
void changes_show_row(shell *app, rect area);
void join_open(shell *app);
// Closes the menus, so that a change is seen.
void changes_return_to_game(shell *app);

// Past throws, a line each: the latest beside the board, and all of them on a screen of their own.

// As many of the throws before `shown` as fit, the latest first.
void throw_list_recent(ui *gui, rect area, const match *played, size_t shown);

// The choice that mattered most to a player of the shell's game, if they had one.
void turning_point_open(shell *app, int player);

#endif
