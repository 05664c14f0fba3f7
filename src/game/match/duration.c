#include "duration.h"

#include <math.h>

typedef struct seconds_for {
    double throw, choice, question;
    double counted_square; // that a child with counting help clicks
} seconds_for;

// Allowances, not measurements. A family's throw is two or three seconds of watching it, and the
// rest for counting aloud and for the next child to notice their turn.
static const seconds_for PACES[] = {
    [PACE_QUICK] = {5, 2, 10, 0.7},
    [PACE_FAMILY] = {8, 3.5, 15, 1},
    [PACE_TALKING] = {12, 5, 25, 1.5},
};

static const duration TOO_LONG = {INFINITY, INFINITY, 0};

party party_of(const lineup *players, table_pace pace) {
    party who = {players->count, 0, pace};
    for (int i = 0; i < players->count; i++) {
        who.counting += players->seats[i].counting && !players->seats[i].computer;
    }
    return who;
}

double duration_seconds_per_throw(table_pace pace) {
    return PACES[pace].throw;
}

static double minutes_for(snl_workload work, party who) {
    const seconds_for *each = &PACES[who.pace];
    double counted = work.squares * who.counting / who.players;
    return (work.throws * each->throw +work.choices * each->choice +
            work.questions * each->question + counted * each->counted_square) /
           60;
}

duration duration_of(const snl_odds *odds, const snl_forecast *forecast, party who,
                     snl_watcher *watcher) {
    int most_rounds = snl_forecast_rounds(forecast, 0.95);
    snl_workload work;
    if (!most_rounds || !snl_odds_workload(odds, &work, watcher, NULL)) {
        return TOO_LONG;
    }
    const snl_figures *figures = snl_forecast_figures(forecast);
    double per_round = figures->turns_per_round * minutes_for(work, who) / figures->expected_turns;
    return (duration){snl_forecast_rounds(forecast, 0.5) * per_round, most_rounds * per_round,
                      per_round};
}

duration duration_on(const snl_board *board, const snl_rules *rules, party who,
                     snl_watcher *watcher) {
    snl_odds *odds = snl_odds_create_watched(board, rules, watcher, NULL);
    snl_forecast *forecast =
        odds ? snl_forecast_create_watched(odds, who.players, SNL_EFFORT_QUICK, watcher, NULL)
             : NULL;
    duration minutes = forecast ? duration_of(odds, forecast, who, watcher) : TOO_LONG;
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    return minutes;
}

// There is no board yet whose workload could be had, so a turn is taken to be one throw.
static snl_workload usual_turn(const snl_rules *rules) {
    return (snl_workload){
        .throws = 1,
        .choices = rules->dice == SNL_DICE_PICK ? 1
                   : rules->nudges              ? 0.6
                                                : 0,
        .questions = rules->ask == SNL_ASK_EVERY   ? 1
                     : rules->ask == SNL_ASK_JUMPS ? 0.2
                                                   : 0,
        .squares = (rules->sides + 1) / (rules->dice == SNL_DICE_TWO ? 1.0 : 2.0),
    };
}

double duration_turns_for(double minutes, party who, const snl_rules *rules) {
    // An ordinary board's length is a fixed part, plus a wait that is as likely to end in any one
    // turn as in the next. The first of several pieces has the shortest of their waits.
    const double fixed = 0.35;
    int waits = rules->finish == SNL_FINISH_EVERYONE                 ? who.players
                : rules->finish == SNL_FINISH_ALL && who.players > 1 ? who.players - 1
                                                                     : 1;
    double turns_per_mean = fixed * who.players + waits * (1 - fixed) * log(2);
    return minutes / minutes_for(usual_turn(rules), who) / turns_per_mean;
}
