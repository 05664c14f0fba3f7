// The reasons for refusing a picture. Each call returns false, for the caller to pass on.
#ifndef SVG_REFUSAL_H
#define SVG_REFUSAL_H

#include "problem.h"

bool svg_refuse_element(const char *name, int line, problem *why);
bool svg_refuse_feature(const char *name, int line, problem *why);
bool svg_refuse_value(const char *name, const char *value, int line, problem *why);
// Returns true while the count is within the limit.
bool svg_within(double count, int most, const char *what, int line, problem *why);

#endif
