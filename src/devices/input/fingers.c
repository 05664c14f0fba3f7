#include "fingers.h"

// SDL counts a mouse's clicks, but not a finger's taps.
static bool taps_again(fingers *hand, rect window, const SDL_TouchFingerEvent *tap) {
    enum { DOUBLE_TAP_MS = 500 };
    SDL_TouchFingerEvent last = hand->last_tap;
    hand->last_tap = *tap;
    float apart = hypotf((tap->x - last.x) * window.w, (tap->y - last.y) * window.h);
    return last.type == SDL_FINGERDOWN && tap->timestamp - last.timestamp < DOUBLE_TAP_MS &&
           apart < 0.06f * fminf(window.w, window.h);
}

// A hand that only rests on the screen makes no pinch: both fingers must have moved, or one far.
static input read_pinch(fingers *hand, rect window) {
    const point *now = hand->tips;
    point *last = hand->told;
    float slack = 0.02f * fminf(window.w, window.h);
    float first = point_distance(now[0], last[0]);
    float second = point_distance(now[1], last[1]);
    hand->pinching |= fminf(first, second) > slack || second > 3 * slack;
    if (!hand->pinching) {
        return (input){.kind = INPUT_NONE};
    }
    input read = {.kind = INPUT_PINCH, .at = point_mix(now[0], now[1], 0.5f), .finger = true};
    read.spread = fmaxf(point_distance(now[0], now[1]), slack) /
                  fmaxf(point_distance(last[0], last[1]), slack);
    read.moved = point_sub(read.at, point_mix(last[0], last[1], 0.5f));
    last[0] = now[0];
    last[1] = now[1];
    return read;
}

static input read_other_finger(fingers *hand, rect window, const SDL_TouchFingerEvent *event) {
    point at = {event->x * window.w, event->y * window.h};
    if (event->type == SDL_FINGERDOWN && !hand->has_second) {
        hand->has_second = true;
        hand->second = event->fingerId;
        hand->told[0] = hand->tips[0];
        hand->told[1] = at;
    }
    if (!hand->has_second || hand->second != event->fingerId) {
        return (input){.kind = INPUT_NONE};
    }
    hand->tips[1] = at;
    hand->has_second = event->type != SDL_FINGERUP;
    return event->type == SDL_FINGERMOTION ? read_pinch(hand, window) : (input){.kind = INPUT_NONE};
}

input fingers_read(fingers *hand, rect window, const SDL_TouchFingerEvent *event) {
    if (event->type == SDL_FINGERDOWN && !hand->touching) {
        hand->touching = true;
        hand->has_second = hand->pinching = false;
        hand->finger = event->fingerId;
    }
    if (!hand->touching) {
        return (input){.kind = INPUT_NONE};
    }
    if (hand->finger != event->fingerId) {
        return read_other_finger(hand, window, event);
    }
    hand->touching = event->type != SDL_FINGERUP;
    hand->tips[0] = (point){event->x * window.w, event->y * window.h};
    input pinch =
        hand->touching && hand->has_second ? read_pinch(hand, window) : (input){.kind = INPUT_NONE};
    if (hand->pinching) {
        // It is let go outside the window, so that it clicks nothing.
        return hand->touching ? pinch
                              : (input){.kind = INPUT_RELEASE, .at = {-1, -1}, .finger = true};
    }
    input_kind kind = event->type == SDL_FINGERDOWN ? INPUT_PRESS
                      : hand->touching              ? INPUT_MOVE
                                                    : INPUT_RELEASE;
    return (input){.kind = kind,
                   .at = hand->tips[0],
                   .finger = true,
                   .repeat = kind == INPUT_PRESS && taps_again(hand, window, event)};
}
