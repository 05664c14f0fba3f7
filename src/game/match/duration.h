// How long a game takes the people who play it, in minutes.
#ifndef DURATION_H
#define DURATION_H

#include "lineup.h"

#include <snl/odds.h>

// Who plays, as far as the clock is concerned.
typedef struct party {
    int players;
    int counting; // how many of them have counting help
    table_pace pace;
} party;

party party_of(const lineup *players, table_pace pace);

// What that pace allows for one throw, with no choice, question or counting help in it.
double duration_seconds_per_throw(table_pace pace);

typedef struct duration {
    double typical;   // half of all games are over within this
    double at_most;   // and 19 in 20 within this
    double per_round; // for turning the rounds of a histogram into minutes
} duration;

// `forecast` is of these odds and that many players. The first two figures are INFINITY for a game
// too long to forecast, and when `watcher`, which may be NULL, stops the work.
duration duration_of(const snl_odds *odds, const snl_forecast *forecast, party who,
                     snl_watcher *watcher);
// The same from the board alone, by a quick forecast. A game that cannot be played is INFINITY too.
duration duration_on(const snl_board *board, const snl_rules *rules, party who,
                     snl_watcher *watcher);

// The `expected_turns` at which an ordinary board typically takes that many minutes. It is a
// first guess, which surprise.h improves on by measuring.
double duration_turns_for(double minutes, party who, const snl_rules *rules);

#endif
