#include "odds_csv.h"

#include "design.h"
#include "odds_cache.h"

#include <math.h>

static const double LAST_CHANCE = 0.9999;

snl_forecast *odds_csv_forecast(const board_design *design, int players, snl_watcher *watcher,
                                problem *why) {
    snl_rules rules = design->rules;
    rules.finish = SNL_FINISH_FIRST;
    snl_error error;
    snl_odds *odds = snl_odds_create_watched(design->board, &rules, watcher, &error);
    snl_forecast *forecast =
        odds ? snl_forecast_create_watched(odds, players, SNL_EFFORT_FULL, watcher, &error) : NULL;
    snl_odds_destroy(odds);
    if (!forecast) {
        problem_from_engine(why, NULL, 0, &error);
    } else if (!snl_forecast_figures(forecast)->p95_turns) {
        problem_set(why, NULL, 0, "%s",
                    tr("the game is too long for a table of rounds: the limit is that 19 pieces in "
                       "20 finish within 100,000 turns"));
    } else if (!snl_forecast_rounds(forecast, LAST_CHANCE)) {
        length_limit_give_up(why);
    } else {
        return forecast;
    }
    snl_forecast_destroy(forecast);
    return NULL;
}

// Rounding must not give a chance to a round that has none.
static double ended_by(const snl_forecast *forecast, int round) {
    return round < snl_forecast_figures(forecast)->fewest_turns
               ? 0
               : snl_forecast_over_by(forecast, round);
}

bool odds_csv_add_round(const snl_forecast *forecast, int round, buffer *out) {
    double by_now = ended_by(forecast, round);
    double in_it = fmax(0, by_now - ended_by(forecast, round - 1));
    // A spreadsheet keeps 15 digits, and the last of a difference are noise.
    buffer_printf(out, "%d,%.11g,%.15g\n", round, in_it, by_now);
    return by_now < LAST_CHANCE;
}

void odds_csv_add_game(uint64_t index, snl_game_result result, buffer *out) {
    buffer_printf(out, "%llu,%d,%d\n", (unsigned long long)index + 1, result.rounds,
                  result.winner + 1);
}
