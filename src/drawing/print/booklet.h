// The order of the pages.
#ifndef BOOKLET_H
#define BOOKLET_H

#include "pen.h"

const char *booklet_title(const board_design *design);
// Fails when the set of boards cannot be made. When it is called off it leaves pages out.
bool booklet_draw(pen *with, problem *why);

#endif
