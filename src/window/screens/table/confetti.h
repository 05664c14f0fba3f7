#ifndef CONFETTI_H
#define CONFETTI_H

#include "ui.h"

#define CONFETTI_SECONDS 4.2f

// Draws the burst as it is that long after it began, and asks for frames until it is over. With
// reduced motion it lies still and fades.
void confetti_draw(ui *gui, rect area, float seconds);

#endif
