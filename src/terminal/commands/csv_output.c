#include "csv_output.h"

#include "alloc.h"
#include "odds_csv.h"

#include <stdio.h>

enum { MOST_GAMES_PER_BATCH = 1 << 15, BATCHES_PER_THREAD = 2 };

bool csv_output_check_options(const options *given, problem *why) {
    return !options_value(given, "csv") || !options_value(given, "json") ||
           problem_set(why, NULL, 0, "%s", tr("give --csv or --json, not both"));
}

static void print_and_empty(buffer *row) {
    fwrite(row->bytes, 1, row->length, stdout);
    row->length = 0;
}

bool csv_output_rounds(const board_design *design, int players, snl_watcher *watcher,
                       problem *why) {
    snl_forecast *forecast = odds_csv_forecast(design, players, watcher, why);
    if (!forecast) {
        return false;
    }
    fputs(ODDS_CSV_ROUNDS_HEADER, stdout);
    buffer row = {0};
    for (int round = 1, more = true; more; round++) {
        more = odds_csv_add_round(forecast, round, &row);
        print_and_empty(&row);
    }
    buffer_free(&row);
    snl_forecast_destroy(forecast);
    return true;
}

static bool print_heat(tournament heat, snl_error *error) {
    heat.results = alloc_zeroed((size_t)heat.games, sizeof *heat.results);
    snl_tally ignored;
    bool played = tournament_play(&heat, &ignored, error);
    buffer row = {0};
    for (uint64_t i = 0; i < heat.games && heat.results[i].rounds; i++) {
        odds_csv_add_game(heat.first_game + i, heat.results[i], &row);
        print_and_empty(&row);
    }
    buffer_free(&row);
    free(heat.results);
    return played;
}

// All the threads play one heat of games, which is then printed in order.
bool csv_output_games(const tournament *plan, snl_error *error) {
    tournament heat = *plan;
    heat.progress = NULL;
    if (heat.games_per_batch > MOST_GAMES_PER_BATCH) {
        heat.games_per_batch = MOST_GAMES_PER_BATCH;
    }
    uint64_t most = heat.games_per_batch * BATCHES_PER_THREAD * (uint64_t)plan->threads;
    fputs(ODDS_CSV_GAMES_HEADER, stdout);
    for (; heat.first_game < plan->games && !ferror(stdout); heat.first_game += heat.games) {
        uint64_t left = plan->games - heat.first_game;
        heat.games = left < most ? left : most;
        if (!print_heat(heat, error)) {
            return false;
        }
        if (plan->progress) {
            plan->progress(plan->watcher, (double)heat.first_game / (double)plan->games);
        }
    }
    return true;
}
