// All that the album's figures and lists need of one finished game.
#ifndef ALBUM_GAME_H
#define ALBUM_GAME_H

#include "stickers.h"

typedef struct album_seat {
    uint64_t person; // 0 for a computer
    sticker_set stickers;
    uint8_t place; // from 1; 0 for a piece that had none at the end
    uint8_t color, character;
    char name[SEAT_NAME_BYTES]; // as it was then
} album_seat;

// Plain bytes with no pointers, since the index holds these as they are.
typedef struct album_game {
    uint64_t stamp; // changes whenever its file does
    uint64_t id, series, board;
    int64_t finished_at; // nanoseconds since 1970
    int32_t players, squares;
    album_seat seats[SNL_MAX_PLAYERS];
    char board_name[128];
    char stage[MATCH_STAGE_BYTES];
    char file[256]; // in the album's folder
} album_game;

// Leaves `stamp`, `finished_at` and `file` empty.
void album_game_sum_up(const match *finished, album_game *sum);
// That person's seat, or NULL.
const album_seat *album_game_seat(const album_game *game, uint64_t person);
// For drawing.
seat album_seat_as_it_was(const album_seat *of);

#endif
