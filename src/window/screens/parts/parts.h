// Pieces that several screens show.
#ifndef PARTS_H
#define PARTS_H

#include "board_shelf.h"
#include "duration.h"
#include "house_rules.h"
#include "lineup.h"
#include "screens.h"

// How a game would go, worked out by a worker as the board and the rules change.
enum { ODDS_PREVIEW_BARS = 24 };

typedef struct odds_preview_figures {
    const job *working; // on newer figures, or NULL
    bool known;         // until then it is taken to be playable, and the rest is zero
    bool playable;
    problem why; // when it is not
    duration minutes;
    float bars[ODDS_PREVIEW_BARS]; // the share of games that end in each stretch of minutes
    double minutes_per_bar;        // 0 when the game is too long to forecast
    int squares, goal;
    snl_traffic *traffic; // by square; NULL when it cannot be had
} odds_preview_figures;

// Zeroed to begin with.
typedef struct odds_preview {
    struct odds_preview_sum *latest;
    odds_preview_figures shown;
    job *working;
    uint64_t asked;
} odds_preview;

// Call on every pass. Returns the latest figures, which may be up to a second old.
const odds_preview_figures *odds_preview_update(odds_preview *view, workers *pool,
                                                const board_design *design, party who);
void odds_preview_end(odds_preview *spent);

// The length in words, or why the game cannot be played. While that is slow to come, the progress.
void odds_preview_draw(ui *gui, rect area, const odds_preview_figures *figures);
// The same, with the time that 19 games in 20 end within, for somebody who has asked for figures.
void odds_preview_draw_in_full(ui *gui, rect area, const odds_preview_figures *figures);
void odds_preview_draw_histogram(ui *gui, rect area, const odds_preview_figures *figures);

// Tiles with pictures to pick from.

// Hands out tiles of one size, row by row, in a scrolling area.
typedef struct tile_grid {
    scroll *rows;
    int columns;
    float height;
    int used;
    rect row;
    rect last; // the tile that was added last
} tile_grid;

#define BOARD_TILE_WIDTH 205
#define BOARD_TILE_ASPECT 1.38f

// `least_width` is in design units; `aspect` is that of a tile's picture.
tile_grid tile_grid_in(const ui *gui, scroll *rows, float least_width, float aspect);

typedef struct picture_tile {
    tile box;
    rect picture;
    bool in_view;
} picture_tile;

// Adds a tile with two lines of words, and room above them for the caller to draw in.
picture_tile picker_tile(ui *gui, tile_grid *tiles, widget_id id, const char *name,
                         const char *about, bool chosen);

// Each adds a tile and returns whether it was clicked. `design` is NULL for a file that cannot be
// used. With no `about`, a board gives its size.
bool picker_board_tile(shell *app, tile_grid *tiles, widget_id id, const char *name,
                       const char *about, const board_design *design, bool chosen);
// It shows assets/menu/DRAWING.svg.
bool picker_action_tile(ui *gui, tile_grid *tiles, widget_id id, const char *drawing,
                        const char *name, const char *about);
// The tile of one of the boards; a click on a broken file reports it, and does not count.
bool picker_listed_board(shell *app, tile_grid *tiles, const board_list *boards, int index,
                         bool chosen);

// The themes, picked from their pictures.
typedef struct theme_picker theme_picker;

theme_picker *theme_picker_create(void);
void theme_picker_destroy(theme_picker *spent);
// A click changes the theme at once.
void theme_picker_show(theme_picker *picker, shell *app, scroll *rows);

// The house rules in plain words: presets, with every rule beneath them.

// Adds its rows to the scrolling area. Returns whether the rules changed.
bool rules_form_show(ui *gui, scroll *rows, snl_rules *rules);
// One row of it.
void rules_form_show_rule(ui *gui, scroll *rows, snl_rules *rules, house_rule rule);

// How well a computer seat chooses its moves.

// Each returns whether the player changed it. The second has words about it too.
bool opponent_choice_show(ui *gui, rect area, seat *opponent);
bool opponent_row_show(ui *gui, scroll *rows, seat *opponent);

// The pace setting, wherever minutes are asked for or shown.

// Shows `pace`. Returns whether another was chosen, which is then kept as the setting too.
bool pace_row_show(shell *app, scroll *rows, table_pace *pace);

// Who would play a board that is tried with that many players: those of the last game, if they are
// enough.
lineup pace_usual_players(const settings *chosen, int players);
party pace_usual_party(const settings *chosen, int players);

// The switch for Voice, which says what to install when nothing can be spoken.
void voice_row_show(shell *app, scroll *rows);

// What one seat is asked: the board's questions, or a level that is built in.

// Of any level but LEVEL_BOARD.
const char *level_name(question_level level);
// `board_words` name what LEVEL_BOARD would ask. Returns whether anything was clicked.
bool level_form_show(ui *gui, scroll *rows, seat *sitter, int player, const char *board_words);

// Tries a board's pictures once, on a worker, and tells of those that are missing or damaged.

// Zeroed to begin with.
typedef struct picture_check {
    bool begun;
    job *working;
} picture_check;

// On every pass.
void picture_check_follow(picture_check *check, shell *app, const board_design *design);
void picture_check_end(picture_check *spent);

#endif
