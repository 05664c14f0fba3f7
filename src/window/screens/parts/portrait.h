// A player's character, large, against a disc of their colour.
#ifndef PORTRAIT_H
#define PORTRAIT_H

#include "mood.h"
#include "ui.h"

// In the largest square that the area holds.
void portrait_draw(ui *gui, rect area, const seat *of, mood feeling);

#endif
