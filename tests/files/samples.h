// Boards, games and awkward text for the tests of this layer.
#ifndef SAMPLES_H
#define SAMPLES_H

#include "buffer.h"
#include "match.h"

// To be freed.
buffer samples_bytes(const char *text);
board_design *samples_parse_board(const char *text, problem *why);
// Up to that many letters, drawn from those that mean something in a file.
void samples_awkward_text(snl_generator *random, char *text, int most_letters);

// Two people on the classic board, under another name, after that many throws.
match *samples_game(const char *board_name, uint64_t seed, int throws);
// Stops early when the game is over.
void samples_play(match *game, int throws);

void samples_assert_same_design(const board_design *first, const board_design *second);
void samples_assert_same_seats(const lineup *first, const lineup *second, int count);
void samples_assert_same_match(const match *first, const match *second);
// That the file opens, and is that game.
void samples_assert_saved(const char *path, const match *game);

#endif
