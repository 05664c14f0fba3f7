// The markbook in the window: its list, a sheet of marks, and taking in homework.
#ifndef MARKBOOK_SCREENS_H
#define MARKBOOK_SCREENS_H

#include "mark_sheet.h"
#include "screens.h"

void markbook_screen_open(shell *app);
// Takes over the games.
void answers_open_games(shell *app, marked_games games);

// Takes a dropped file if it is homework, or comes among homework. Returns whether it did.
bool hand_in_take(shell *app, const char *path);

// Pupils down the side and questions along the top, a page of them at a time.
typedef struct mark_grid {
    size_t first_column;
    scroll rows;
} mark_grid;
void mark_grid_show(mark_grid *kept, ui *gui, rect area, const mark_sheet *marks);

#endif
