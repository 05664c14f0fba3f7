// No expression draws two random numbers, since compilers differ in the order that they would.
#include "doodle.h"

static int between(snl_generator *random, int low, int high) {
    return low + snl_generator_face(random, high - low + 1) - 1;
}

// Mostly short ones, with a few long enough to be the board's landmarks.
static int wished_rows(const snl_sheet *sheet, int index) {
    static const int percent_of_side[] = {50, 30, 20, 30, 20, 40, 20, 10};
    int side = sheet->rows < 2 * sheet->columns ? sheet->rows : 2 * sheet->columns;
    side = side > 10 ? 10 + (side - 10) / 3 : side;
    int rows = (side * percent_of_side[index / 2 % 8] + 60) / 100;
    return rows < 1 ? 1 : rows;
}

static snl_stroke moved_anywhere(snl_stroke stroke, const snl_sheet *sheet, snl_generator *random) {
    int rise = stroke.wished_rows;
    if (rise >= sheet->rows || between(random, 0, 3) == 0) {
        rise = between(random, 1, sheet->rows - 1);
    }
    int widest = between(random, 0, 7) == 0 ? sheet->columns - 1 : rise + 1;
    stroke.low.x = between(random, 0, sheet->columns - 1);
    stroke.low.y = between(random, 0, sheet->rows - 1 - rise);
    stroke.high = (snl_cell){stroke.low.x + between(random, -widest, widest), stroke.low.y + rise};
    return stroke;
}

// Puts the best looking of that many tries at `index`.
static bool place(snl_sketch *sketch, const snl_sheet *sheet, int index, snl_stroke stroke,
                  int tries, snl_generator *random) {
    bool placed = false;
    double best = 0;
    for (int i = 0; i < tries; i++) {
        snl_stroke trial = moved_anywhere(stroke, sheet, random);
        if (snl_sketch_has_room(sketch, sheet, index, trial)) {
            double ugliness = snl_stroke_ugliness(sketch, sheet, index, trial);
            if (!placed || ugliness < best) {
                sketch->strokes[index] = trial;
                best = ugliness;
                placed = true;
            }
        }
    }
    return placed;
}

static bool add(snl_sketch *sketch, const snl_sheet *sheet, bool snake, int tries,
                snl_generator *random) {
    snl_stroke stroke = {.snake = snake, .wished_rows = wished_rows(sheet, sketch->count)};
    bool placed = sketch->count < SNL_MOST_STROKES &&
                  place(sketch, sheet, sketch->count, stroke, tries, random);
    sketch->count += placed;
    return placed;
}

bool snl_doodle_begin(snl_sketch *sketch, const snl_sheet *sheet, snl_generator *random) {
    enum { TRIES = 60, TRIES_ON_A_CRAMPED_SHEET = 20000 };
    sketch->count = 0;
    for (int i = 0; sheet->rows > 1 && i < sheet->usual_strokes; i++) {
        bool snake = sketch->count % 2;
        if (!add(sketch, sheet, snake, TRIES, random) && sketch->count < 2) {
            add(sketch, sheet, snake, TRIES_ON_A_CRAMPED_SHEET, random);
        }
    }
    return sketch->count >= 2;
}

static bool nudge(snl_sketch *sketch, const snl_sheet *sheet, int index, snl_generator *random) {
    snl_stroke stroke = sketch->strokes[index];
    int reach = between(random, 1, 2 + stroke.wished_rows / 4);
    int across = between(random, -reach, reach);
    int up = between(random, -reach + 1, reach - 1);
    int ends = between(random, 1, 3);
    if (ends & 1) {
        stroke.low = (snl_cell){stroke.low.x + across, stroke.low.y + up};
    }
    if (ends & 2) {
        stroke.high = (snl_cell){stroke.high.x + across, stroke.high.y + up};
    }
    if ((across == 0 && up == 0) || !snl_sketch_has_room(sketch, sheet, index, stroke)) {
        return false;
    }
    sketch->strokes[index] = stroke;
    return true;
}

// The shortest and longest games need jumps of a length that looks alone would never choose.
static bool stretch(snl_sketch *sketch, const snl_sheet *sheet, int index, snl_generator *random) {
    snl_stroke stroke = sketch->strokes[index];
    stroke.low.y = between(random, 0, stroke.low.y);
    stroke.high.y = between(random, stroke.high.y, sheet->rows - 1);
    bool room = snl_sketch_has_room(sketch, sheet, index, stroke);
    if (room) {
        sketch->strokes[index] = stroke;
    }
    return room;
}

static bool has_spare(const snl_sketch *sketch, bool snake) {
    int snakes = snl_sketch_snakes(sketch);
    return (snake ? snakes : sketch->count - snakes) > 1;
}

// A large board is far from most lengths, so several of its jumps turn at once.
static bool turn_into(snl_sketch *sketch, bool snake, snl_generator *random) {
    bool turned = false;
    for (int left = between(random, 1, 1 + sketch->count / 12); left > 0; left--) {
        snl_stroke *stroke = &sketch->strokes[between(random, 0, sketch->count - 1)];
        if (stroke->snake != snake && has_spare(sketch, stroke->snake)) {
            stroke->snake = snake;
            turned = true;
        }
    }
    return turned;
}

static bool trade_kinds(snl_sketch *sketch, int index, snl_generator *random) {
    snl_stroke *one = &sketch->strokes[index];
    snl_stroke *other = &sketch->strokes[between(random, 0, sketch->count - 1)];
    bool differ = one->snake != other->snake;
    if (differ) {
        one->snake = !one->snake;
        other->snake = !other->snake;
    }
    return differ;
}

static bool rub_out(snl_sketch *sketch, int index) {
    bool spare = has_spare(sketch, sketch->strokes[index].snake);
    if (spare) {
        sketch->strokes[index] = sketch->strokes[--sketch->count];
    }
    return spare;
}

bool snl_doodle_change(snl_sketch *sketch, const snl_sheet *sheet, bool longer,
                       snl_generator *random) {
    int index = between(random, 0, sketch->count - 1);
    int tries = 1 << between(random, 1, 4);
    switch (between(random, 0, 12)) {
    case 0: return stretch(sketch, sheet, index, random);
    case 1: return add(sketch, sheet, longer, tries, random);
    case 2: return rub_out(sketch, index);
    case 3: return trade_kinds(sketch, index, random);
    case 4: return turn_into(sketch, longer, random);
    case 5:
    case 6:
    case 7: return place(sketch, sheet, index, sketch->strokes[index], tries, random);
    default: return nudge(sketch, sheet, index, random);
    }
}
