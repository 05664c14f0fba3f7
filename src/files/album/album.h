// The finished games, and every figure that is worked out from them. See docs/reference/album.md.
#ifndef ALBUM_H
#define ALBUM_H

#include "match.h"
#include "path.h"
#include "save_store.h"
#include "stickers.h"
#include "summaries.h"

#include <snl/watcher.h>

// The finished games on the disk. Each is an ordinary saved game, under a name that comes from how
// it began. So however often a game ends, and in however many windows, it has one file.
file_path album_folder(void);
// The same after any throw, undo or change of a seat, and after letting the others finish.
uint64_t album_id_of(const match *played);
// What the game shares with its rematches.
uint64_t album_series_of(const match *played);

bool album_has(const match *played);
// Takes the place of any earlier ending of the same game. A class's lesson is kept apart, in the
// markbook's folder.
#define MARKBOOK_FOLDER "markbook"
bool album_keep(const match *finished, problem *why);
bool album_withdraw(const match *played, problem *why);

typedef struct album_seat {
    uint64_t person; // 0 for a computer
    sticker_set stickers;
    uint8_t place; // from 1; 0 for a piece that had none at the end
    uint8_t color, character;
    uint8_t left;               // 1 for somebody who went before the end
    char name[SEAT_NAME_BYTES]; // as it was then
} album_seat;

// All that the figures and lists need of one game.
// Plain bytes with no pointers, since the index holds these as they are.
typedef struct album_game {
    uint64_t stamp; // changes whenever its file does
    uint64_t id, series, board;
    int64_t finished_at; // nanoseconds since 1970
    int32_t players, squares;
    int32_t puzzle; // its level; 0 for a game
    int32_t has_answers;
    album_seat seats[SNL_MAX_PLAYERS];
    char board_name[128];
    char stage[MATCH_STAGE_BYTES];
    char file[256]; // in the album's folder
} album_game;

// That person's seat, or NULL. Of somebody who left and came back, it is the later one.
const album_seat *album_game_seat(const album_game *game, uint64_t person);
// For drawing.
seat album_seat_as_it_was(const album_seat *of);

extern const summary_form album_summary_form;

typedef struct album {
    album_game *games; // newest first, and each once
    size_t count;
    int unusable;    // files that were passed over
    problem trouble; // with the first of those
    size_t replayed; // games that the index did not have
} album;

// Quick, unless the index has been lost. It may run on any thread. `watcher` may be NULL; when it
// calls the work off, the album has only some of its games.
album *album_read(const snl_watcher *watcher);
void album_destroy(album *spent);
// Removes every copy of the game with that id, and reads `book` afresh.
bool album_delete(album *book, save_store *store, uint64_t id, problem *why);
// The whole game, to watch again.
match *album_open_game(const album_game *game, problem *why);

// In these, `person` is from seat_person.
typedef struct album_figures {
    int games, wins;
    sticker_set stickers;
} album_figures;

// A puzzle earns its own stickers, and is neither a game nor a win.
album_figures album_figures_of(const album *book, uint64_t person);
// The same over the games of one stage of a journey. A `person` of 0 is anybody but a computer.
album_figures album_stage_progress(const album *book, const char *stage, uint64_t person);

// What a game that has just ended means, for each of its players.
typedef struct album_news {
    sticker_set stickers[SNL_MAX_PLAYERS]; // which they would not have without it
    int wins[SNL_MAX_PLAYERS];             // in its run of rematches
    int games;                             // in that run
} album_news;

// For the game with that album_id_of; all zeros when it is not in the album.
album_news album_news_of(const album *book, uint64_t id);

#endif
