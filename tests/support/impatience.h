// A watcher that calls work off after some reports, and checks that progress never goes back.
#ifndef IMPATIENCE_H
#define IMPATIENCE_H

#include <stdbool.h>

typedef struct impatience {
    int reports_left;
    int refusals; // work that stops promptly hears few
    double share_done;
} impatience;

bool impatience_carry_on(void *waiting, double share_done);

#endif
