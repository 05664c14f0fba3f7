#include "square_room.h"

// In board units.
static const float CLEARANCE = 0.02f;
static const float STEP = 0.04f;

// The places that are mostly between the two.
static uint32_t bits_between(float left, float right) {
    int first = clampi((int)lroundf(left * ROOM_SIDE), 0, ROOM_SIDE);
    int after = clampi((int)lroundf(right * ROOM_SIDE), first, ROOM_SIDE);
    return (uint32_t)((UINT64_C(1) << after) - (UINT64_C(1) << first));
}

void square_room_take(square_room *room, rect part) {
    uint32_t rows = bits_between(part.y, part.y + part.h);
    uint32_t columns = bits_between(part.x, part.x + part.w);
    for (int row = 0; row < ROOM_SIDE; row++) {
        room->taken[row] |= rows >> row & 1 ? columns : 0;
    }
}

void square_room_keep(square_room *room, rect part) {
    square_room inside = {0};
    square_room_take(&inside, part);
    for (int row = 0; row < ROOM_SIDE; row++) {
        room->taken[row] |= ~inside.taken[row];
    }
}

rect square_room_span(const square_room *room, float top, float bottom) {
    uint32_t taken = top < 0 || bottom > 1 ? UINT32_MAX : 0;
    int after = clampi((int)lroundf(bottom * ROOM_SIDE), 1, ROOM_SIDE);
    for (int row = clampi((int)lroundf(top * ROOM_SIDE), 0, after - 1); row < after; row++) {
        taken |= room->taken[row];
    }
    int widest = 0;
    int start = 0;
    for (int column = 0, run = 0; column < ROOM_SIDE; column++) {
        run = taken >> column & 1 ? 0 : run + 1;
        if (run > widest) {
            widest = run;
            start = column + 1 - run;
        }
    }
    return (rect){(float)start / ROOM_SIDE, top, (float)widest / ROOM_SIDE, bottom - top};
}

static rect best_in(const square_room *room, float (*value)(rect, point), point cell) {
    rect best = {0.5f, 0.5f, 0, 0};
    for (int top = 0; top < ROOM_SIDE; top++) {
        for (int bottom = top + 1; bottom <= ROOM_SIDE; bottom++) {
            rect span = square_room_span(room, (float)top / ROOM_SIDE, (float)bottom / ROOM_SIDE);
            if (span.w == 0) {
                break;
            }
            best = value(span, cell) > value(best, cell) ? span : best;
        }
    }
    return best;
}

static float area_of(rect spot, point cell) {
    return spot.w * cell.x * spot.h * cell.y;
}

rect square_room_largest(const square_room *room) {
    return best_in(room, area_of, (point){1, 1});
}

static void take_oval(square_room *room, point middle, point radii) {
    for (int row = 0; row < ROOM_SIDE; row++) {
        float down = (((float)row + 0.5f) / ROOM_SIDE - middle.y) / radii.y;
        if (down > -1 && down < 1) {
            float half = radii.x * sqrtf(1 - down * down);
            room->taken[row] |= bits_between(middle.x - half, middle.x + half);
        }
    }
}

static void take_disc(square_room *rooms, grid squares, point stretch, point at, float radius) {
    point middle = {at.x / stretch.x, at.y / stretch.y};
    float rounding = 0.75f / ROOM_SIDE; // a place that is only partly covered counts as free
    point radii = {(radius + CLEARANCE) / stretch.x + rounding,
                   (radius + CLEARANCE) / stretch.y + rounding};
    for (int y = (int)(middle.y - radii.y); y <= (int)(middle.y + radii.y); y++) {
        for (int x = (int)(middle.x - radii.x); x <= (int)(middle.x + radii.x); x++) {
            point corner = {(float)x, (float)y};
            int square = grid_square_at(squares, point_add(corner, (point){0.5f, 0.5f}));
            if (square) {
                take_oval(&rooms[square], point_sub(middle, corner), radii);
            }
        }
    }
}

// A ladder's ends are square, and a snake's head is wider than its body.
void square_rooms_take_ends(square_room *rooms, grid squares, point stretch, const route *jump) {
    bool snake = route_is_snake(jump);
    float radius = jump->width * (snake ? 0.5f : 0.7f);
    take_disc(rooms, squares, stretch, route_at(jump, 0),
              snake ? jump->head_radius * 1.15f : radius);
    take_disc(rooms, squares, stretch, route_at(jump, 1), radius);
}

void square_rooms_take_route(square_room *rooms, grid squares, point stretch, const route *jump) {
    int steps = (int)(jump->length / STEP) + 1;
    for (int i = 1; i < steps; i++) {
        take_disc(rooms, squares, stretch, route_at(jump, (float)i / (float)steps),
                  jump->width / 2);
    }
    square_rooms_take_ends(rooms, squares, stretch, jump);
}

static const float CAPTION_TOP = 0.75f;
static const float LEAST_SHARE = 0.62f; // of the size that it would have with no jumps

// Pictures come in every shape, so the shorter side counts most.
static float worth(rect spot, point cell) {
    float width = spot.w * cell.x;
    float height = spot.h * cell.y;
    return 0.85f * fminf(width, height) + 0.15f * sqrtf(width * height);
}

rect picture_spot(square_room bare, const square_room *jumps, point cell, bool labelled) {
    if (labelled) {
        square_room_take(&bare, (rect){0, CAPTION_TOP, 1, 1 - CAPTION_TOP});
    }
    rect whole = best_in(&bare, worth, cell);
    for (int row = 0; row < ROOM_SIDE; row++) {
        bare.taken[row] |= jumps->taken[row];
    }
    rect clear = best_in(&bare, worth, cell);
    return worth(clear, cell) >= LEAST_SHARE * worth(whole, cell) ? clear : whole;
}

void picture_spot_take(square_room *room, rect spot) {
    square_room_take(room, (rect){0, 0, 1, spot.y + spot.h});
}

static const float LINE_PITCH = 1.16f; // in ems
// From the square's sides, in ems. Any nearer, and a line runs on into that of the next square.
static const float SIDE_MARGIN = 0.62f;
static const float SHRINKING = 0.95f;

// Each line is as near the square's middle as its room allows, and must lie under the one before:
// a sentence cannot be followed across a ladder.
static bool flow_from(const flow_words *words, const square_room *room, point cell, float top,
                      word_flow *flow) {
    float pitch = LINE_PITCH * flow->size;
    flow->count = 0;
    for (int next = 0; next < words->count; flow->count++) {
        float y = top + pitch * (float)flow->count;
        rect span = square_room_span(room, y / cell.y, (y + pitch) / cell.y);
        float left = fmaxf(span.x * cell.x, SIDE_MARGIN * flow->size);
        float right = fminf((span.x + span.w) * cell.x, cell.x - SIDE_MARGIN * flow->size);
        float widest = (right - left) / flow->size;
        const flow_word *first = &words->list[next];
        float width = first->width;
        if (width > widest || flow->count == FLOW_MOST_LINES) {
            return false;
        }
        for (next++; next < words->count; next++) {
            float longer = width + words->list[next].gap + words->list[next].width;
            if (longer > widest) {
                break;
            }
            width = longer;
        }
        width *= flow->size;
        float x = clampf((cell.x - width) / 2, left, right - width);
        flow_line *line = &flow->lines[flow->count];
        *line = (flow_line){first->start, words->list[next - 1].end, {x, y, width, pitch}};
        if (flow->count && (x > line[-1].area.x + line[-1].area.w || x + width < line[-1].area.x)) {
            return false;
        }
    }
    return flow->count > 0;
}

// Best are few lines, one under the other, a little below the middle.
static float untidiness(const word_flow *flow, point cell) {
    const rect *last = &flow->lines[flow->count - 1].area;
    float cost = fabsf((flow->lines[0].area.y + last->y + last->h) / 2 / cell.y - 0.58f);
    for (int i = 0; i < flow->count; i++) {
        cost += 0.1f + fabsf(rect_center(flow->lines[i].area).x / cell.x - 0.5f);
    }
    return cost;
}

static word_flow flow_at(const flow_words *words, const square_room *room, point cell, float size) {
    word_flow best = {0};
    word_flow tried = {.size = size};
    for (int row = 0; row < ROOM_SIDE; row++) {
        if (flow_from(words, room, cell, cell.y * (float)row / ROOM_SIDE, &tried) &&
            (!best.count || untidiness(&tried, cell) < untidiness(&best, cell))) {
            best = tried;
        }
    }
    return best;
}

word_flow word_flow_fit(const flow_words *words, const square_room *room, point cell, float least,
                        float most, float grain) {
    float size = most;
    for (;;) {
        size = fmaxf(floorf(size / grain) * grain, least);
        word_flow flow = flow_at(words, room, cell, size);
        if (flow.count || size <= least) {
            return flow;
        }
        size *= SHRINKING;
    }
}
