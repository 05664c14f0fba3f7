// Only the four operations of arithmetic are used, since they round alike on every platform.
#include "layout.h"

#include <stdlib.h>

static double squared_distance(snl_cell a, snl_cell b) {
    return (double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y);
}

// 1 when two things are together, falling to 0 when they are `reach` apart. Both are squared.
static double closeness(double distance, double reach) {
    return distance < reach ? 1 - distance / reach : 0;
}

static double side_of(snl_placed_jump line, snl_cell cell) {
    return (double)(line.high.x - line.low.x) * (cell.y - line.low.y) -
           (double)(line.high.y - line.low.y) * (cell.x - line.low.x);
}

static bool cross(snl_placed_jump a, snl_placed_jump b) {
    return side_of(a, b.low) * side_of(a, b.high) < 0 && side_of(b, a.low) * side_of(b, a.high) < 0;
}

// How much a jump is in the way of another's end.
static double crowding(snl_placed_jump line, snl_cell end, double elbow_room) {
    double length = squared_distance(line.low, line.high);
    double to_low = squared_distance(line.low, end);
    double to_high = squared_distance(line.high, end);
    bool beside = to_low < length + to_high && to_high < length + to_low;
    double nearest = to_low < to_high ? to_low : to_high;
    double distance = beside ? side_of(line, end) * side_of(line, end) / length : nearest;
    return 16 * closeness(distance, 0.7) + closeness(distance, elbow_room);
}

static double pair_ugliness(const snl_grid *grid, snl_placed_jump a, snl_placed_jump b) {
    double area = (double)grid->squares / grid->usual_jumps; // that each jump has to itself
    double ugliness = cross(a, b) ? (a.snake == b.snake ? 14 : 7) : 0;
    ugliness += crowding(a, b.low, area / 2) + crowding(a, b.high, area / 2) +
                crowding(b, a.low, area / 2) + crowding(b, a.high, area / 2);
    if (a.high.x - a.low.x == b.high.x - b.low.x && a.high.y - a.low.y == b.high.y - b.low.y) {
        ugliness += 4 * closeness(squared_distance(a.low, b.low), 3 * area); // twins, side by side
    }
    if (a.snake == b.snake) {
        snl_cell twice_middle_a = {a.low.x + a.high.x, a.low.y + a.high.y};
        snl_cell twice_middle_b = {b.low.x + b.high.x, b.low.y + b.high.y};
        ugliness += 6 * closeness(squared_distance(twice_middle_a, twice_middle_b) / 4, 2 * area);
    }
    return ugliness;
}

// A sign that is drawn over is hard to read. Where there are very many, some must be.
static double over_signs(const snl_grid *grid, snl_placed_jump jump) {
    enum { MOST_SIGNS = 32 };
    double ugliness = 0;
    for (size_t i = 0; i < grid->kept.special_count && i < MOST_SIGNS; i++) {
        ugliness += crowding(jump, snl_grid_cell(grid, grid->kept.specials[i].square), 0) / 2;
    }
    return ugliness;
}

static double own_ugliness(const snl_grid *grid, snl_placed_jump jump) {
    int rise = jump.high.y - jump.low.y;
    int run = abs(jump.high.x - jump.low.x);
    double flatness = run > rise ? (double)(run - rise) / rise : 0;
    double off_length = (double)abs(rise - jump.wished_rows) / jump.wished_rows;
    bool at_edge = jump.low.x == 0 || jump.low.x == grid->columns - 1;
    double stiffness = run > 0 ? 0 : at_edge ? 8 : 3; // at the edge it hides where the path turns
    double stubbiness = jump.snake && rise == 1 && run == 0 ? 8 : 0;
    snl_jump ends = snl_grid_jump(grid, jump);
    double pettiness = abs(ends.to - ends.from) < 4 ? 15 : 0; // round the turn of a row
    return pettiness + 5 * flatness + 12 * off_length + stiffness + stubbiness +
           over_signs(grid, jump);
}

double snl_jump_ugliness(const snl_layout *layout, const snl_grid *grid, int index,
                         snl_placed_jump jump) {
    double ugliness = own_ugliness(grid, jump);
    for (int i = 0; i < layout->count; i++) {
        ugliness += i != index ? pair_ugliness(grid, layout->jumps[i], jump) : 0;
    }
    return ugliness;
}

// Too many jumps or too few, too many of one kind, or too many that lean one way.
static double mix_ugliness(const snl_layout *layout, const snl_grid *grid) {
    int excess = 2 * snl_layout_snakes(layout) - layout->count;
    int lean = 0; // jumps keep clear of each other most easily when they are combed one way
    for (int i = 0; i < layout->count; i++) {
        int run = layout->jumps[i].high.x - layout->jumps[i].low.x;
        lean += (run > 0) - (run < 0);
    }
    return (12.0 * excess * excess + 6.0 * lean * lean) / layout->count +
           25.0 * abs(layout->count - grid->usual_jumps);
}

static bool is_shared(const snl_layout *one, const snl_layout *other, int index) {
    if (index >= other->count) {
        return false;
    }
    snl_placed_jump a = one->jumps[index];
    snl_placed_jump b = other->jumps[index];
    return snl_same_cell(a.low, b.low) && snl_same_cell(a.high, b.high) && a.snake == b.snake &&
           a.wished_rows == b.wished_rows;
}

// Leaves out what is due only to the jumps that `other` has too.
static double unshared_ugliness(const snl_layout *layout, const snl_layout *other,
                                const snl_grid *grid) {
    bool counted[SNL_MOST_JUMPS] = {false};
    double ugliness = mix_ugliness(layout, grid);
    for (int i = 0; i < layout->count; i++) {
        if (is_shared(layout, other, i)) {
            continue;
        }
        counted[i] = true;
        ugliness += own_ugliness(grid, layout->jumps[i]);
        for (int k = 0; k < layout->count; k++) {
            ugliness += counted[k] ? 0 : pair_ugliness(grid, layout->jumps[k], layout->jumps[i]);
        }
    }
    return ugliness;
}

double snl_layout_ugliness(const snl_layout *layout, const snl_grid *grid) {
    return unshared_ugliness(layout, &(snl_layout){.count = 0}, grid);
}

double snl_added_ugliness(const snl_layout *before, const snl_layout *after, const snl_grid *grid) {
    return unshared_ugliness(after, before, grid) - unshared_ugliness(before, after, grid);
}
