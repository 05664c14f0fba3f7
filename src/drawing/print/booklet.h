// The order of the pages.
#ifndef BOOKLET_H
#define BOOKLET_H

#include "pen.h"

// Fails when the set of boards cannot be made. When it is called off it leaves pages out.
bool booklet_draw(pen *with, problem *why);

#endif
