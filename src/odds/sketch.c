// Only the four operations of arithmetic are used, since they round alike on every platform.
#include "sketch.h"

#include <stdlib.h>

snl_sheet snl_sheet_of(int squares, int columns) {
    int side = 2;
    while (side * side < squares) {
        side++;
    }
    // Larger boards have longer jumps, and so need fewer for each square.
    int strokes = squares / 6 < side * 2 ? squares / 6 : side * 2;
    return (snl_sheet){squares, columns, (squares - 1) / columns + 1, strokes < 2 ? 2 : strokes};
}

int snl_sheet_square(const snl_sheet *sheet, snl_cell cell) {
    if (cell.x < 0 || cell.x >= sheet->columns || cell.y < 0 || cell.y >= sheet->rows) {
        return 0;
    }
    int square = cell.y * sheet->columns + (cell.y % 2 ? sheet->columns - cell.x : cell.x + 1);
    return square > 1 && square < sheet->squares ? square : 0;
}

static double squared_distance(snl_cell a, snl_cell b) {
    return (double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y);
}

static bool touches(snl_stroke stroke, snl_cell cell) {
    return squared_distance(stroke.low, cell) == 0 || squared_distance(stroke.high, cell) == 0;
}

bool snl_sketch_has_room(const snl_sketch *sketch, const snl_sheet *sheet, int index,
                         snl_stroke stroke) {
    if (stroke.low.y >= stroke.high.y || !snl_sheet_square(sheet, stroke.low) ||
        !snl_sheet_square(sheet, stroke.high)) {
        return false;
    }
    for (int i = 0; i < sketch->count; i++) {
        if (i != index &&
            (touches(sketch->strokes[i], stroke.low) || touches(sketch->strokes[i], stroke.high))) {
            return false;
        }
    }
    return true;
}

// 1 when two things are together, falling to 0 when they are `reach` apart. Both are squared.
static double closeness(double distance, double reach) {
    return distance < reach ? 1 - distance / reach : 0;
}

static double side_of(snl_stroke line, snl_cell cell) {
    return (double)(line.high.x - line.low.x) * (cell.y - line.low.y) -
           (double)(line.high.y - line.low.y) * (cell.x - line.low.x);
}

static bool cross(snl_stroke a, snl_stroke b) {
    return side_of(a, b.low) * side_of(a, b.high) < 0 && side_of(b, a.low) * side_of(b, a.high) < 0;
}

// How much a stroke is in the way of another's end.
static double crowding(snl_stroke line, snl_cell end, double elbow_room) {
    double length = squared_distance(line.low, line.high);
    double to_low = squared_distance(line.low, end);
    double to_high = squared_distance(line.high, end);
    bool beside = to_low < length + to_high && to_high < length + to_low;
    double nearest = to_low < to_high ? to_low : to_high;
    double distance = beside ? side_of(line, end) * side_of(line, end) / length : nearest;
    return 16 * closeness(distance, 0.7) + closeness(distance, elbow_room);
}

static double pair_ugliness(const snl_sheet *sheet, snl_stroke a, snl_stroke b) {
    double area = (double)sheet->squares / sheet->usual_strokes; // that each stroke has to itself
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

static double own_ugliness(const snl_sheet *sheet, snl_stroke stroke) {
    int rise = stroke.high.y - stroke.low.y;
    int run = abs(stroke.high.x - stroke.low.x);
    double flatness = run > rise ? (double)(run - rise) / rise : 0;
    double off_length = (double)abs(rise - stroke.wished_rows) / stroke.wished_rows;
    bool at_edge = stroke.low.x == 0 || stroke.low.x == sheet->columns - 1;
    double stiffness = run > 0 ? 0 : at_edge ? 8 : 3; // at the edge it hides where the path turns
    double stubbiness = stroke.snake && rise == 1 && run == 0 ? 8 : 0;
    return 5 * flatness + 12 * off_length + stiffness + stubbiness;
}

double snl_stroke_ugliness(const snl_sketch *sketch, const snl_sheet *sheet, int index,
                           snl_stroke stroke) {
    double ugliness = own_ugliness(sheet, stroke);
    for (int i = 0; i < sketch->count; i++) {
        ugliness += i != index ? pair_ugliness(sheet, sketch->strokes[i], stroke) : 0;
    }
    return ugliness;
}

int snl_sketch_snakes(const snl_sketch *sketch) {
    int snakes = 0;
    for (int i = 0; i < sketch->count; i++) {
        snakes += sketch->strokes[i].snake;
    }
    return snakes;
}

double snl_sketch_ugliness(const snl_sketch *sketch, const snl_sheet *sheet) {
    int excess = 2 * snl_sketch_snakes(sketch) - sketch->count;
    double ugliness =
        12.0 * excess * excess / sketch->count + 25.0 * abs(sketch->count - sheet->usual_strokes);
    int lean = 0; // strokes keep clear of each other most easily when they are combed one way
    for (int i = 0; i < sketch->count; i++) {
        int run = sketch->strokes[i].high.x - sketch->strokes[i].low.x;
        lean += (run > 0) - (run < 0);
        ugliness += own_ugliness(sheet, sketch->strokes[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            ugliness += pair_ugliness(sheet, sketch->strokes[earlier], sketch->strokes[i]);
        }
    }
    return ugliness + 6.0 * lean * lean / sketch->count;
}

snl_board *snl_sketch_board(const snl_sketch *sketch, const snl_sheet *sheet) {
    snl_jump jumps[SNL_MOST_STROKES];
    for (int i = 0; i < sketch->count; i++) {
        int low = snl_sheet_square(sheet, sketch->strokes[i].low);
        int high = snl_sheet_square(sheet, sketch->strokes[i].high);
        jumps[i] = sketch->strokes[i].snake ? (snl_jump){high, low} : (snl_jump){low, high};
    }
    return snl_board_create(sheet->squares, jumps, (size_t)sketch->count, NULL);
}
