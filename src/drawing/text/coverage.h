// Whether words could be drawn, and not as boxes.
#ifndef COVERAGE_H
#define COVERAGE_H

#include <stdbool.h>

// With the shipped font and the system's. Slow for a script that the shipped one lacks.
bool coverage_has_letters(const char *text);

#endif
