// The engine's refusals, in the language of whoever reads them.
#ifndef ENGINE_ERROR_H
#define ENGINE_ERROR_H

#include "problem.h"

#include <snl/error.h>

// As problem_set.
bool problem_from_engine(problem *why, const char *file, int line, const snl_error *error);

#endif
