#include "layout.h"

snl_grid snl_grid_of(int squares, int columns) {
    int side = 2;
    while (side * side < squares) {
        side++;
    }
    // Larger boards have longer jumps, and so need fewer for each square.
    int jumps = squares / 6 < side * 2 ? squares / 6 : side * 2;
    return (snl_grid){squares, columns, (squares - 1) / columns + 1, jumps < 2 ? 2 : jumps};
}

int snl_grid_square(const snl_grid *grid, snl_cell cell) {
    if (cell.x < 0 || cell.x >= grid->columns || cell.y < 0 || cell.y >= grid->rows) {
        return 0;
    }
    int square = cell.y * grid->columns + (cell.y % 2 ? grid->columns - cell.x : cell.x + 1);
    return square > 1 && square < grid->squares ? square : 0;
}

bool snl_same_cell(snl_cell a, snl_cell b) {
    return a.x == b.x && a.y == b.y;
}

static bool touches(snl_placed_jump jump, snl_cell cell) {
    return snl_same_cell(jump.low, cell) || snl_same_cell(jump.high, cell);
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
    return true;
}

int snl_layout_snakes(const snl_layout *layout) {
    int snakes = 0;
    for (int i = 0; i < layout->count; i++) {
        snakes += layout->jumps[i].snake;
    }
    return snakes;
}

snl_jump snl_grid_jump(const snl_grid *grid, snl_placed_jump jump) {
    int low = snl_grid_square(grid, jump.low);
    int high = snl_grid_square(grid, jump.high);
    return jump.snake ? (snl_jump){high, low} : (snl_jump){low, high};
}

snl_board *snl_layout_board(const snl_layout *layout, const snl_grid *grid) {
    snl_jump jumps[SNL_MOST_JUMPS];
    for (int i = 0; i < layout->count; i++) {
        jumps[i] = snl_grid_jump(grid, layout->jumps[i]);
    }
    return snl_board_create(grid->squares, jumps, (size_t)layout->count, NULL);
}
