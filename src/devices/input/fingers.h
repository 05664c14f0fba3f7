// Touches, as a pointer or a pinch.
#ifndef FINGERS_H
#define FINGERS_H

#include "input.h"

#include <SDL_events.h>

// It starts zeroed.
typedef struct fingers {
    bool touching;
    SDL_FingerID finger; // the first one down, which is the pointer
    bool has_second, pinching;
    SDL_FingerID second; // counts only for pinching; any more are ignored
    point tips[2];       // where the two are
    point told[2];       // and were at the last event of the pinch, or before it began
    SDL_TouchFingerEvent last_tap;
} fingers;

input fingers_read(fingers *hand, rect window, const SDL_TouchFingerEvent *event);

#endif
