// Layout by the direction of reading. The leading side is where a line of text begins: the left,
// unless `right_to_left` is set. What has a direction of its own, such as the board, a chart or a
// keyboard, uses geometry.h's left and right instead.
#ifndef DIRECTION_H
#define DIRECTION_H

#include "ui.h"

// Each takes a strip off one side of `from`, and then a gap, and returns the strip.
rect ui_cut_leading(const ui *gui, rect *from, float size, float gap);
rect ui_cut_trailing(const ui *gui, rect *from, float size, float gap);
// One of columns x rows equal cells, counted along the rows from the leading side.
rect ui_cell(const ui *gui, rect of, int columns, int rows, int index, float gap);
// Where `part` of `whole` goes, given its place when the left leads.
rect ui_directed(const ui *gui, rect part, rect whole);
// The sign of a step along x towards the trailing side.
int ui_forward(const ui *gui);

#endif
