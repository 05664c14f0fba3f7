// Bad input, or a failure outside the program, as a value.
#ifndef PROBLEM_H
#define PROBLEM_H

#include "phrase.h"

#include <stdbool.h>

#define PATH_BYTES 4096

typedef struct problem {
    char file[PATH_BYTES]; // empty when no file is at fault
    int line;              // 0 when no line is
    char reason[512];      // what is wrong and how to mend it, with no full stop
} problem;

// Returns false, for the caller to pass on. `file` may be NULL.
PRINTF_LIKE(4) bool problem_set(problem *why, const char *file, int line, const char *format, ...);
// "FILE:LINE: reason", with the parts that there are and without control characters.
phrase problem_describe(const problem *why);

#endif
