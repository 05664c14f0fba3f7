// Snakes and ladders as they lie on a grid, while the generator is still moving them about.
#ifndef SNL_LAYOUT_H
#define SNL_LAYOUT_H

#include <snl/board.h>
#include <snl/die.h>

enum { SNL_MOST_JUMPS = 400 };

// A square's place on the grid, from the bottom left.
typedef struct snl_cell {
    int x, y;
} snl_cell;

typedef struct snl_placed_jump {
    snl_cell low, high; // in different rows
    bool snake;
    int wished_rows; // without which every jump would shrink to keep out of the others' way
} snl_placed_jump;

typedef struct snl_grid {
    int squares, columns, rows;
    int usual_jumps;
    snl_board_plan kept;  // what every layout is added to; its jumps are those past the goal
    const bool *reserved; // by square, for what is kept; NULL when nothing is
    bool spreads_heads;
} snl_grid;

typedef struct snl_layout {
    int count;
    snl_placed_jump jumps[SNL_MOST_JUMPS];
} snl_layout;

bool snl_same_cell(snl_cell a, snl_cell b);

snl_grid snl_grid_of(int squares, int columns);
// `reserved` is zeroed, with an item for each square from 0. The grid borrows it and the board.
void snl_grid_keep(snl_grid *grid, const snl_board *board, bool *reserved);
snl_cell snl_grid_cell(const snl_grid *grid, int square);
// The cell's square, or 0 when no jump may touch it: off the board, square 1, the goal and
// beyond, or in use by what is kept.
int snl_grid_square(const snl_grid *grid, snl_cell cell);
snl_jump snl_grid_jump(const snl_grid *grid, snl_placed_jump jump);

// Whether `jump` may take that index in the layout, which may be one past its last.
bool snl_layout_has_room(const snl_layout *layout, const snl_grid *grid, int index,
                         snl_placed_jump jump);
int snl_layout_snakes(const snl_layout *layout);
// How many more snakes than ladders there are. The way back from past the goal counts as one.
int snl_layout_excess(const snl_layout *layout, const snl_grid *grid);
// Whether neither kind outnumbers the other by more than one, and one for every 20 jumps.
bool snl_layout_is_balanced(const snl_layout *layout, const snl_grid *grid);

// Returns NULL only when memory runs out.
snl_board *snl_layout_board(const snl_layout *layout, const snl_grid *grid);

// How badly a layout looks: crossings, crowding, awkward slopes and an uneven mix, at about 10 to a
// crossing.
double snl_layout_ugliness(const snl_layout *layout, const snl_grid *grid);
// The difference between two layouts' ugliness. Only the jumps that differ take any time.
double snl_added_ugliness(const snl_layout *before, const snl_layout *after, const snl_grid *grid);
// What `jump` at that index would add to the layout's ugliness.
double snl_jump_ugliness(const snl_layout *layout, const snl_grid *grid, int index,
                         snl_placed_jump jump);

// Random changes. Each keeps the layout a strict board with both snakes and ladders.
// Draws a new layout. Fails when the grid has no room for a snake and a ladder.
bool snl_random_layout(snl_layout *layout, const snl_grid *grid, snl_generator *random);
// Makes one change, which is more likely than not to make the game `longer`, or else shorter.
// Returns false when it has changed nothing.
bool snl_random_change(snl_layout *layout, const snl_grid *grid, bool longer,
                       snl_generator *random);
// Adds short jumps of the scarcer kind until the layout is balanced. Fails when there is no room.
bool snl_random_balance(snl_layout *layout, const snl_grid *grid, snl_generator *random);

#endif
