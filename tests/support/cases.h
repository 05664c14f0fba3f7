// Boards and rules for tests: from the JSON in tests/data, or at random from a seed.
#ifndef CASES_H
#define CASES_H

#include <cJSON.h>
#include <snl/game.h>

cJSON *cases_load(const char *path);
int cases_int(const cJSON *object, const char *key);
snl_board *cases_board(const cJSON *entry);
snl_rules cases_rules(const cJSON *entry);
// From its words, such as "back 3".
snl_special cases_special(int square, const char *words);

// From `low` to `high`, both included.
int cases_random(snl_generator *random, int low, int high);
// A valid board, which may well be one that cannot be finished.
snl_board *cases_random_board(snl_generator *random, int most_squares);
snl_rules cases_random_rules(snl_generator *random);
// The same, as often as not with specials, a goal before the end, questions or `finish = everyone`.
snl_board *cases_random_special_board(snl_generator *random, int most_squares);
snl_rules cases_random_lesson_rules(snl_generator *random);
// For a game that is not over.
snl_command cases_random_command(snl_generator *random, const snl_game *game);

// How many pairs of jumps cross, drawn straight on a grid of that many columns.
int cases_crossings(const snl_board *board, int columns);

#endif
