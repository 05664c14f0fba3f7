#ifndef SNL_REFUSAL_H
#define SNL_REFUSAL_H

#include <snl/error.h>
#include <stdbool.h>

// Fills in `error`, if there is one, and returns false for the caller to pass on.
#ifdef __GNUC__
__attribute__((format(printf, 4, 5)))
#endif
bool snl_refuse(snl_error *error, snl_error_code code, int square, const char *format, ...);

bool snl_refuse_for_memory(snl_error *error);

#endif
