// What can be done with one of the person's own boards, other than editing it.
#ifndef BOARD_MENU_H
#define BOARD_MENU_H

#include "board_shelf.h"
#include "scroll.h"
#include "shell.h"

// The boards that were deleted while the workshop has been open. Zeroed, there are none.
typedef struct deleted_boards {
    struct deleted_board *items;
    size_t count, capacity;
} deleted_boards;

// Borrows `deleted`.
void board_menu_open(shell *app, const board_entry *entry, deleted_boards *deleted);
// A row that offers the last of them back. Returns whether it was taken.
bool deleted_boards_show(deleted_boards *deleted, shell *app, rect *room);
void deleted_boards_free(deleted_boards *spent);

#endif
