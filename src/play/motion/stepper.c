#include "stepper.h"

#include <math.h>

int stepper_advance(stepper *clock, double seconds) {
    clock->spare_seconds += fmin(fmax(seconds, 0), MOST_CATCH_UP_SECONDS);
    int steps = (int)(clock->spare_seconds / STEP_SECONDS);
    clock->spare_seconds -= steps * (double)STEP_SECONDS;
    return steps;
}
