// No expression draws two random numbers, since compilers differ in the order that they would.

#include "layout.h"

static int between(snl_generator *random, int low, int high) {
    return low + snl_generator_face(random, high - low + 1) - 1;
}

// Mostly short ones, with a few long enough to be the board's landmarks.
static int wished_rows(const snl_grid *grid, int index) {
    static const int percent_of_side[] = {50, 30, 20, 30, 20, 40, 20, 10};
    int side = grid->rows < 2 * grid->columns ? grid->rows : 2 * grid->columns;
    side = side > 10 ? 10 + (side - 10) / 3 : side;
    int rows = (side * percent_of_side[index / 2 % 8] + 60) / 100;
    return rows < 1 ? 1 : rows;
}

static snl_placed_jump moved_anywhere(snl_placed_jump jump, const snl_grid *grid,
                                      snl_generator *random) {
    int rise = jump.wished_rows;
    if (rise >= grid->rows || between(random, 0, 3) == 0) {
        rise = between(random, 1, grid->rows - 1);
    }
    int widest = between(random, 0, 7) == 0 ? grid->columns - 1 : rise + 1;
    jump.low.x = between(random, 0, grid->columns - 1);
    jump.low.y = between(random, 0, grid->rows - 1 - rise);
    jump.high = (snl_cell){jump.low.x + between(random, -widest, widest), jump.low.y + rise};
    return jump;
}

// Puts the best looking of that many tries at `index`.
static bool place(snl_layout *layout, const snl_grid *grid, int index, snl_placed_jump jump,
                  int tries, snl_generator *random) {
    bool placed = false;
    double best = 0;
    for (int i = 0; i < tries; i++) {
        snl_placed_jump trial = moved_anywhere(jump, grid, random);
        if (snl_layout_has_room(layout, grid, index, trial)) {
            double ugliness = snl_jump_ugliness(layout, grid, index, trial);
            if (!placed || ugliness < best) {
                layout->jumps[index] = trial;
                best = ugliness;
                placed = true;
            }
        }
    }
    return placed;
}

static bool add(snl_layout *layout, const snl_grid *grid, bool snake, int tries,
                snl_generator *random) {
    snl_placed_jump jump = {.snake = snake, .wished_rows = wished_rows(grid, layout->count)};
    bool placed =
        layout->count < SNL_MOST_JUMPS && place(layout, grid, layout->count, jump, tries, random);
    layout->count += placed;
    return placed;
}

bool snl_random_layout(snl_layout *layout, const snl_grid *grid, snl_generator *random) {
    enum { TRIES = 60, TRIES_ON_A_CRAMPED_GRID = 20000 };
    layout->count = 0;
    for (int i = 0; grid->rows > 1 && i < grid->usual_jumps; i++) {
        bool snake = layout->count % 2;
        if (!add(layout, grid, snake, TRIES, random) && layout->count < 2) {
            add(layout, grid, snake, TRIES_ON_A_CRAMPED_GRID, random);
        }
    }
    return layout->count >= 2;
}

static bool put(snl_layout *layout, const snl_grid *grid, int index, snl_placed_jump jump) {
    bool room = snl_layout_has_room(layout, grid, index, jump);
    if (room) {
        layout->jumps[index] = jump;
    }
    return room;
}

static bool nudge(snl_layout *layout, const snl_grid *grid, int index, snl_generator *random) {
    snl_placed_jump jump = layout->jumps[index];
    int reach = between(random, 1, 2 + jump.wished_rows / 4);
    int across = between(random, -reach, reach);
    int up = between(random, -reach + 1, reach - 1);
    int ends = between(random, 1, 3);
    if (ends & 1) {
        jump.low = (snl_cell){jump.low.x + across, jump.low.y + up};
    }
    if (ends & 2) {
        jump.high = (snl_cell){jump.high.x + across, jump.high.y + up};
    }
    return (across != 0 || up != 0) && put(layout, grid, index, jump);
}

// The shortest and longest games need jumps of a length that looks alone would never choose.
static bool stretch(snl_layout *layout, const snl_grid *grid, int index, snl_generator *random) {
    snl_placed_jump jump = layout->jumps[index];
    jump.low.y = between(random, 0, jump.low.y);
    jump.high.y = between(random, jump.high.y, grid->rows - 1);
    return put(layout, grid, index, jump);
}

static bool has_spare(const snl_layout *layout, bool snake) {
    int snakes = snl_layout_snakes(layout);
    return (snake ? snakes : layout->count - snakes) > 1;
}

static bool turn_over(snl_layout *layout, const snl_grid *grid, int index) {
    snl_placed_jump turned = layout->jumps[index];
    turned.snake = !turned.snake;
    return put(layout, grid, index, turned);
}

// A large board is far from most lengths, so several of its jumps turn at once.
static bool turn_into(snl_layout *layout, const snl_grid *grid, bool snake, snl_generator *random) {
    bool turned = false;
    for (int left = between(random, 1, 1 + layout->count / 12); left > 0; left--) {
        int index = between(random, 0, layout->count - 1);
        if (layout->jumps[index].snake != snake && has_spare(layout, !snake)) {
            turned |= turn_over(layout, grid, index);
        }
    }
    return turned;
}

// The ladder goes first, as it is the one that may find no room for a head.
static bool trade_kinds(snl_layout *layout, const snl_grid *grid, int index,
                        snl_generator *random) {
    int other = between(random, 0, layout->count - 1);
    bool snake = layout->jumps[index].snake;
    return snake != layout->jumps[other].snake && turn_over(layout, grid, snake ? other : index) &&
           turn_over(layout, grid, snake ? index : other);
}

static bool rub_out(snl_layout *layout, int index) {
    bool spare = has_spare(layout, layout->jumps[index].snake);
    if (spare) {
        layout->jumps[index] = layout->jumps[--layout->count];
    }
    return spare;
}

bool snl_random_change(snl_layout *layout, const snl_grid *grid, bool longer,
                       snl_generator *random) {
    int index = between(random, 0, layout->count - 1);
    int tries = 1 << between(random, 1, 4);
    switch (between(random, 0, 12)) {
    case 0: return stretch(layout, grid, index, random);
    case 1: return add(layout, grid, longer, tries, random);
    case 2: return rub_out(layout, index);
    case 3: return trade_kinds(layout, grid, index, random);
    case 4: return turn_into(layout, grid, longer, random);
    case 5:
    case 6:
    case 7: return place(layout, grid, index, layout->jumps[index], tries, random);
    default: return nudge(layout, grid, index, random);
    }
}

bool snl_random_balance(snl_layout *layout, const snl_grid *grid, snl_generator *random) {
    enum { TRIES = 16 };
    while (!snl_layout_is_balanced(layout, grid)) {
        snl_placed_jump jump = {.snake = snl_layout_excess(layout, grid) < 0,
                                .wished_rows = 1 + grid->rows / 8};
        if (layout->count == SNL_MOST_JUMPS ||
            !place(layout, grid, layout->count, jump, TRIES, random)) {
            return false;
        }
        layout->count++;
    }
    return true;
}
