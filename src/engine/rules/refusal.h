#ifndef SNL_REFUSAL_H
#define SNL_REFUSAL_H

#include <snl/error.h>
#include <stdbool.h>

// Fills in `error`, if there is one, and returns false for the caller to pass on.
bool snl_refuse_because(snl_error *error, snl_reason reason, int square, const double *numbers,
                        int count);

// The same with the numbers, of which there is at least one, listed.
#define SNL_REFUSE(error, reason, square, ...)                                                     \
    snl_refuse_because(error, reason, square, (const double[]){__VA_ARGS__},                       \
                       (int)(sizeof((const double[]){__VA_ARGS__}) / sizeof(double)))

// For a reason with no square and no numbers.
bool snl_refuse_plainly(snl_error *error, snl_reason reason);
bool snl_refuse_for_memory(snl_error *error);

#endif
