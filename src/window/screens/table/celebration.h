// What is seen when a piece finishes.
#ifndef CELEBRATION_H
#define CELEBRATION_H

#include "ui.h"

// Confetti, and the finisher, large, on a rosette over the board. It is drawn as it is that many
// seconds after the finish, and asks for frames until it is over.
void celebration_draw(ui *gui, rect board, const seat *finisher, int place, float seconds);
// Empty, for a piece to stand on. Its petals reach a fifth beyond `radius`.
void celebration_draw_rosette(ui *gui, point center, float radius, player_color which);

#endif
