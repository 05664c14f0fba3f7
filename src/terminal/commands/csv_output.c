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

static bool print_part(simulation part, snl_error *error) {
    part.results = alloc_zeroed((size_t)part.games, sizeof *part.results);
    snl_tally ignored;
    bool played = simulation_play(&part, &ignored, error);
    buffer row = {0};
    for (uint64_t i = 0; i < part.games && part.results[i].rounds; i++) {
        odds_csv_add_game(part.first_game + i, part.results[i], &row);
        print_and_empty(&row);
    }
    buffer_free(&row);
    free(part.results);
    return played;
}

// All the threads play one part of the games, which is then printed in order.
bool csv_output_games(const simulation *plan, snl_error *error) {
    simulation part = *plan;
    part.progress = NULL;
    if (part.games_per_batch > MOST_GAMES_PER_BATCH) {
        part.games_per_batch = MOST_GAMES_PER_BATCH;
    }
    uint64_t most = part.games_per_batch * BATCHES_PER_THREAD * (uint64_t)plan->threads;
    fputs(ODDS_CSV_GAMES_HEADER, stdout);
    for (; part.first_game < plan->games && !ferror(stdout); part.first_game += part.games) {
        uint64_t left = plan->games - part.first_game;
        part.games = left < most ? left : most;
        if (!print_part(part, error)) {
            return false;
        }
        if (plan->progress) {
            plan->progress(plan->watcher, (double)part.first_game / (double)plan->games);
        }
    }
    return true;
}
