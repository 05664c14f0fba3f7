// The pictures of a finished game.
#ifndef CHARTS_H
#define CHARTS_H

#include "tally.h"
#include "ui.h"

// Each player's square, throw by throw.
void chart_race(ui *gui, rect area, const match *played);
// How often each face came up, beside what a fair die would give.
void chart_faces(ui *gui, rect area, const tally *sum, int sides);

#endif
