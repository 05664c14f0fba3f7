#include "word_flow.h"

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
