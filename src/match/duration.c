#include "duration.h"

#include <math.h>

double duration_seconds_per_throw(const snl_rules *rules) {
    return rules->dice == SNL_DICE_PICK ? 11 : 8;
}

static double minutes_per_turn(const snl_rules *rules) {
    // A top face and doubles both come up once in `sides` throws.
    double throws = rules->again ? rules->sides / (rules->sides - 1.0) : 1;
    return throws * duration_seconds_per_throw(rules) / 60;
}

double duration_minutes_per_round(const snl_forecast *forecast, const snl_rules *rules) {
    return snl_forecast_figures(forecast)->turns_per_round * minutes_per_turn(rules);
}

static double minutes_within(const snl_forecast *forecast, const snl_rules *rules, double chance) {
    int rounds = snl_forecast_rounds(forecast, chance);
    return rounds ? rounds * duration_minutes_per_round(forecast, rules) : INFINITY;
}

duration duration_of(const snl_forecast *forecast, const snl_rules *rules) {
    return (duration){minutes_within(forecast, rules, 0.5), minutes_within(forecast, rules, 0.95)};
}

double duration_turns_for(double minutes, int players, const snl_rules *rules) {
    // An ordinary board's length is a fixed part, plus a wait that is as likely to end in any one
    // turn as in the next. The first of several pieces has the shortest of their waits.
    const double fixed = 0.35;
    double wait = (1 - fixed) * log(2);
    bool for_places = rules->finish == SNL_FINISH_ALL && players > 1;
    double turns_per_mean = fixed * players + (for_places ? (players - 1) * wait : wait);
    return minutes / minutes_per_turn(rules) / turns_per_mean;
}
