// Dice that tumble and settle.
#ifndef DICE_VIEW_H
#define DICE_VIEW_H

#include "ui.h"

typedef struct shown_dice {
    snl_dice dice;
    int sides;
    float tumble;     // 1 at rest
    unsigned variety; // changes from throw to throw
    int unused;       // 1 or 2 for a die that was not picked, which is dimmed; else 0
} shown_dice;

// The part of the area that holds one of `count` dice.
rect dice_view_spot(const ui *gui, rect area, int index, int count);
void dice_view_draw(ui *gui, rect area, shown_dice shown);
// With the first `lit` pips of the dice in use alight.
void dice_view_draw_counted(ui *gui, rect area, shown_dice shown, int lit);

#endif
