// The finished games as rows, each of which plays its game again.
#ifndef GAME_ROWS_H
#define GAME_ROWS_H

#include "album.h"
#include "people.h"
#include "scroll.h"
#include "shell.h"

// Zeroed, it has everybody's newest few.
typedef struct game_rows {
    uint64_t person; // whose games, or 0
    int older;       // how often more were asked for
} game_rows;

// Players go by the names that they have in `known`.
void game_rows_show(game_rows *list, shell *app, scroll *rows, const album *book,
                    const people *known);

#endif
