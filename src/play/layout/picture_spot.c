#include "picture_spot.h"

static const float CAPTION_TOP = 0.75f;
static const float LEAST_SHARE = 0.62f; // of the size that it would have with no jumps

// Pictures come in every shape, so the shorter side counts most.
static float worth(rect spot, point cell) {
    float width = spot.w * cell.x;
    float height = spot.h * cell.y;
    return 0.85f * fminf(width, height) + 0.15f * sqrtf(width * height);
}

static rect best_in(const square_room *room, point cell) {
    rect best = {0.5f, 0.5f, 0, 0};
    for (int top = 0; top < ROOM_SIDE; top++) {
        for (int bottom = top + 1; bottom <= ROOM_SIDE; bottom++) {
            rect span = square_room_span(room, (float)top / ROOM_SIDE, (float)bottom / ROOM_SIDE);
            if (span.w == 0) {
                break;
            }
            best = worth(span, cell) > worth(best, cell) ? span : best;
        }
    }
    return best;
}

rect picture_spot(square_room bare, const square_room *jumps, point cell, bool labelled) {
    if (labelled) {
        square_room_take(&bare, (rect){0, CAPTION_TOP, 1, 1 - CAPTION_TOP});
    }
    rect whole = best_in(&bare, cell);
    for (int row = 0; row < ROOM_SIDE; row++) {
        bare.taken[row] |= jumps->taken[row];
    }
    rect clear = best_in(&bare, cell);
    return worth(clear, cell) >= LEAST_SHARE * worth(whole, cell) ? clear : whole;
}

void picture_spot_take(square_room *room, rect spot) {
    square_room_take(room, (rect){0, 0, 1, spot.y + spot.h});
}
