#include "layout.h"

#include <stdlib.h>

snl_grid snl_grid_of(int squares, int columns) {
    int side = 2;
    while (side * side < squares) {
        side++;
    }
    // Larger boards have longer jumps, and so need fewer for each square.
    int jumps = squares / 6 < side * 2 ? squares / 6 : side * 2;
    return (snl_grid){squares, columns, (squares - 1) / columns + 1, jumps < 2 ? 2 : jumps,
                      .kept = {.squares = squares, .goal = squares}};
}

// No new jump ends where a kept one starts, so no layout can close a cycle.
void snl_grid_keep(snl_grid *grid, const snl_board *board, bool *reserved) {
    snl_board_plan *kept = &grid->kept;
    *kept = snl_board_plan_of(board);
    for (; kept->jump_count > 0 && kept->jumps[0].from < kept->goal; kept->jump_count--) {
        kept->jumps++;
    }
    for (size_t i = 0; i < kept->jump_count; i++) {
        reserved[kept->jumps[i].to] = true;
    }
    for (size_t i = 0; i < kept->special_count; i++) {
        int square = kept->specials[i].square;
        reserved[square] = reserved[snl_board_jump_from(board, square)] = true;
    }
    grid->reserved = reserved;
    int room = kept->goal - (int)kept->special_count;
    grid->usual_jumps = snl_grid_of(room, grid->columns).usual_jumps;
}

snl_cell snl_grid_cell(const snl_grid *grid, int square) {
    int row = (square - 1) / grid->columns;
    int along = (square - 1) % grid->columns;
    return (snl_cell){row % 2 ? grid->columns - 1 - along : along, row};
}

int snl_grid_square(const snl_grid *grid, snl_cell cell) {
    if (cell.x < 0 || cell.x >= grid->columns || cell.y < 0 || cell.y >= grid->rows) {
        return 0;
    }
    int square = cell.y * grid->columns + (cell.y % 2 ? grid->columns - cell.x : cell.x + 1);
    bool open =
        square > 1 && square < grid->kept.goal && !(grid->reserved && grid->reserved[square]);
    return open ? square : 0;
}

bool snl_same_cell(snl_cell a, snl_cell b) {
    return a.x == b.x && a.y == b.y;
}

static bool touches(snl_placed_jump jump, snl_cell cell) {
    return snl_same_cell(jump.low, cell) || snl_same_cell(jump.high, cell);
}

// A row of heads is the cheapest way to a long game, and the least kind. So of the six squares
// before the goal at most two have one, and where heads are to be spread, three of any six.
static bool crowds_heads(const snl_layout *layout, const snl_grid *grid, int index, snl_cell head) {
    enum { RUN = 6, MOST_HEADS = 3, MOST_AT_GOAL = 2 };
    int square = snl_grid_square(grid, head);
    int most_elsewhere = grid->spreads_heads ? MOST_HEADS : RUN;
    int heads[RUN] = {0}; // in each run that holds the square
    for (int i = 0; i < layout->count; i++) {
        const snl_placed_jump *other = &layout->jumps[i];
        if (i == index || !other->snake || abs(other->high.y - head.y) > RUN / 2) {
            continue;
        }
        int apart = snl_grid_square(grid, other->high) - square;
        for (int run = 0; run < RUN; run++) {
            int most = square - run + RUN >= grid->kept.goal ? MOST_AT_GOAL : most_elsewhere;
            if (apart >= -run && apart < RUN - run && ++heads[run] == most) {
                return true;
            }
        }
    }
    return false;
}

bool snl_layout_has_room(const snl_layout *layout, const snl_grid *grid, int index,
                         snl_placed_jump jump) {
    if (jump.low.y >= jump.high.y || !snl_grid_square(grid, jump.low) ||
        !snl_grid_square(grid, jump.high)) {
        return false;
    }
    for (int i = 0; i < layout->count; i++) {
        if (i != index &&
            (touches(layout->jumps[i], jump.low) || touches(layout->jumps[i], jump.high))) {
            return false;
        }
    }
    return !jump.snake || !crowds_heads(layout, grid, index, jump.high);
}

int snl_layout_snakes(const snl_layout *layout) {
    int snakes = 0;
    for (int i = 0; i < layout->count; i++) {
        snakes += layout->jumps[i].snake;
    }
    return snakes;
}

int snl_layout_excess(const snl_layout *layout, const snl_grid *grid) {
    return 2 * snl_layout_snakes(layout) - layout->count + (grid->kept.jump_count > 0);
}

bool snl_layout_is_balanced(const snl_layout *layout, const snl_grid *grid) {
    return abs(snl_layout_excess(layout, grid)) <= 1 + layout->count / 20;
}

snl_jump snl_grid_jump(const snl_grid *grid, snl_placed_jump jump) {
    int low = snl_grid_square(grid, jump.low);
    int high = snl_grid_square(grid, jump.high);
    return jump.snake ? (snl_jump){high, low} : (snl_jump){low, high};
}

snl_board *snl_layout_board(const snl_layout *layout, const snl_grid *grid) {
    snl_board_plan plan = grid->kept;
    snl_jump *jumps = malloc((plan.jump_count + SNL_MOST_JUMPS) * sizeof *jumps);
    if (!jumps) {
        return NULL;
    }
    for (size_t i = 0; i < plan.jump_count; i++) {
        jumps[i] = plan.jumps[i];
    }
    for (int i = 0; i < layout->count; i++) {
        jumps[plan.jump_count++] = snl_grid_jump(grid, layout->jumps[i]);
    }
    plan.jumps = jumps;
    snl_board *board = snl_board_build(&plan, NULL);
    free(jumps);
    return board;
}
