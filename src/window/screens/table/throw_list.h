// Past throws, a line each: the latest beside the board, and all of them on a screen of their own.
#ifndef THROW_LIST_H
#define THROW_LIST_H

#include "match.h"
#include "ui.h"

// As many of the throws before `shown` as fit, the latest first.
void throw_list_recent(ui *gui, rect area, const match *played, size_t shown);

#endif
