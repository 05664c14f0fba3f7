// A benchmark that cannot do its work has nothing to time.
#ifndef NEED_H
#define NEED_H

#include "problem.h"

#include <stdio.h>
#include <stdlib.h>

static inline void need(bool done, const problem *why) {
    if (!done) {
        fprintf(stderr, "%s\n", problem_describe(why).text);
        exit(EXIT_FAILURE);
    }
}

#endif
