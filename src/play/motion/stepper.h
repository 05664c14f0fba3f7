// Turns the uneven time between frames into fixed steps, so motion is the same at any frame rate.
#ifndef STEPPER_H
#define STEPPER_H

#define STEP_SECONDS (1.0f / 120)
// After a stall the game goes on from where it was; it does not race to catch up.
#define MOST_CATCH_UP_SECONDS 0.25

typedef struct stepper {
    // Time not yet stepped, under one step. Drawing looks this far past the last step, which
    // interpolates between it and the next.
    double spare_seconds;
} stepper;

// How many steps to take now.
int stepper_advance(stepper *clock, double seconds);

#endif
