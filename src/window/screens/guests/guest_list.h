// Each seat, with who plays it and its guests; and then those who watch.
#ifndef GUEST_LIST_H
#define GUEST_LIST_H

#include "room.h"
#include "scroll.h"

void guest_list_show(ui *gui, scroll *rows, room *guests);

#endif
