// Past throws, a line each.
#ifndef THROW_LIST_H
#define THROW_LIST_H

#include "match.h"
#include "ui.h"

// In design units.
enum { THROW_LINE_HEIGHT = 34 };

// The piece, its dice and what came of them; `named` adds who threw, and from where.
void throw_list_line(ui *gui, rect area, const match *played, size_t index, bool named);
// As many of the throws before `shown` as fit, the latest first.
void throw_list_recent(ui *gui, rect area, const match *played, size_t shown);

#endif
