// The two tables for a probability lesson, as CSV. They hold only numbers, and are never
// translated.
#ifndef ODDS_CSV_H
#define ODDS_CSV_H

#include "buffer.h"
#include "design.h"
#include "problem.h"

#include <snl/simulate.h>

#define ODDS_CSV_ROUNDS_HEADER "round,ends,ended_by\n"
#define ODDS_CSV_GAMES_HEADER "game,rounds,winner\n"

// The forecast of the first finish, whatever the board's `finish` rule. Returns NULL, with the
// reason, when it has no table to give.
snl_forecast *odds_csv_forecast(const board_design *design, int players, snl_watcher *watcher,
                                problem *why);
// Adds the row of `round`, from 1. Returns whether the table has another.
bool odds_csv_add_round(const snl_forecast *forecast, int round, buffer *out);
// `index` counts games from 0, as the engine does.
void odds_csv_add_game(uint64_t index, snl_game_result result, buffer *out);

#endif
