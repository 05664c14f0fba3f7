// Tells a test of words that did not fit their room, even at the smallest size that is allowed.
#ifndef CLIPPING_H
#define CLIPPING_H

#include "geometry.h"

// NULL unless a test sets it. Words are laid out once, so it may not hear of them again.
extern void (*clipping_watcher)(const char *text, rect room);

#endif
