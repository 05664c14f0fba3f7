// How long a game takes a family, in minutes.
#ifndef DURATION_H
#define DURATION_H

#include <snl/odds.h>

// The pace assumed for one throw among small children: two or three seconds of watching it, and the
// rest for counting aloud and for the next child to notice their turn. Choosing a die adds to that.
double duration_seconds_per_throw(const snl_rules *rules);

typedef struct duration {
    double typical; // half of all games are over within this
    double at_most; // and 19 in 20 within this
} duration;

// Here and below, `rules` are those that the forecast was made with. Both figures are INFINITY for
// a game too long to forecast.
duration duration_of(const snl_forecast *forecast, const snl_rules *rules);
// For turning the rounds of a histogram into minutes.
double duration_minutes_per_round(const snl_forecast *forecast, const snl_rules *rules);

// The `expected_turns` at which an ordinary board typically takes that many minutes. It is a
// first guess, which surprise.h improves on by measuring.
double duration_turns_for(double minutes, int players, const snl_rules *rules);

#endif
