// What follows from changes at the table: who is still there, how near the end is, and which head
// start would be fair.
#ifndef TABLE_CHANGES_H
#define TABLE_CHANGES_H

#include "match.h"

#include <snl/odds.h>

// Those who have not left, in their order. The others wait past the count.
lineup table_staying(const match *played);
int table_count_staying(const snl_game *game);

// Whether a last round or a time limit is set, or has ended the game.
bool table_has_sunset(const match *played);
// The sun's height, from 1 down to 0, for the position that is on show. It is DAYLIGHT_LAST_ROUND
// as the last round begins, and sinks from there with each turn.
#define DAYLIGHT_LAST_ROUND 0.3f
float table_daylight(const match *played, const snl_game *shown);
bool table_is_last_round(const match *played, const snl_game *shown);

// Whether that player can be given a head start now.
bool table_may_start_ahead(const snl_game *game, int player);
// The square that brings their chance of being next home nearest to an equal share. It is never one
// that would act on a piece that landed there. It takes a few dozen quick forecasts.
int table_even_start(const snl_odds *odds, const snl_game *game, int player);

#endif
