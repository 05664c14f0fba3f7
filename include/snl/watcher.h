// Somebody who waits for long work: they hear how it is going, can call it off, and are told when
// it would take too long. Every function that takes a watcher also takes NULL.
#ifndef SNL_WATCHER_H
#define SNL_WATCHER_H

#include <stdbool.h>

typedef struct snl_watcher {
    // May be NULL. It is called on the working thread, every few milliseconds of work, with a rough
    // share of the call in hand. False calls the work off, with SNL_ERROR_CALLED_OFF.
    bool (*carry_on)(void *context, double share_done);
    void *context;

    // Both are seconds of an ordinary processor, by a count of the work and not by a clock, so a
    // request gets the same answer on every machine. Each call adds to `spent`, and fails with
    // SNL_ERROR_TOO_LARGE as soon as it can see that this would pass a `patience` other than 0.
    double patience;
    double spent;
} snl_watcher;

#endif
