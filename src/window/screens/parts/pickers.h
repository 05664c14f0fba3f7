// Tiles with pictures to pick from.
#ifndef PICKERS_H
#define PICKERS_H

#include "board_shelf.h"
#include "scroll.h"
#include "shell.h"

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
// used.
bool picker_board_tile(shell *app, tile_grid *tiles, widget_id id, const char *name,
                       const board_design *design, bool chosen);
bool picker_action_tile(ui *gui, tile_grid *tiles, widget_id id, icon sign, const char *name,
                        const char *about);
// The tile of one of the boards; a click on a broken file reports it, and does not count.
bool picker_listed_board(shell *app, tile_grid *tiles, const board_list *boards, int index,
                         bool chosen);
// One for each. Returns the index of the one clicked, or -1.
int picker_boards(shell *app, tile_grid *tiles, const board_list *boards, const char *chosen_id);

#endif
