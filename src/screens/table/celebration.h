// What is seen when a piece finishes.
#ifndef CELEBRATION_H
#define CELEBRATION_H

#include "ui.h"

// Confetti, and the finisher, large, on a rosette over the board. It is drawn as it is that many
// seconds after the finish, and asks for frames until it is over.
void celebration_draw(ui *gui, rect board, const seat *finisher, int place, float seconds);

#endif
