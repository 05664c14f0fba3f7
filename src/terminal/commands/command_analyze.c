// snl analyze: the odds of a board.
#include "alloc.h"
#include "command.h"
#include "design.h"
#include "odds_cache.h"
#include "odds_csv.h"
#include "odds_text.h"

#include <math.h>

// The engine gives 0 for a count that cannot be had.
static cJSON *count_as_json(int count) {
    return command_json_number(count ? (double)count : NAN);
}

static void print_json(const snl_figures *figures, int players) {
    cJSON *object = alloc_check(cJSON_CreateObject());
    alloc_check(
        cJSON_AddStringToObject(object, "method", figures->simulated ? "simulated" : "exact"));
    cJSON_AddItemToObjectCS(object, "expected_turns", command_json_number(figures->expected_turns));
    cJSON_AddItemToObjectCS(object, "fewest_turns", count_as_json(figures->fewest_turns));
    cJSON_AddItemToObjectCS(object, "median_turns", count_as_json(figures->median_turns));
    cJSON_AddItemToObjectCS(object, "p95_turns", count_as_json(figures->p95_turns));
    cJSON_AddItemToObjectCS(object, "expected_rounds",
                            command_json_number(figures->expected_rounds));
    cJSON_AddItemToObjectCS(object, "win_chance",
                            isnan(figures->win_chance[0])
                                ? alloc_check(cJSON_CreateNull())
                                : command_json_numbers(figures->win_chance, players));
    command_print_json(object);
}

static bool print_rounds(const board_design *design, int players, snl_watcher *watcher,
                         problem *why) {
    snl_forecast *forecast = odds_csv_forecast(design, players, watcher, why);
    if (!forecast) {
        return false;
    }
    fputs(ODDS_CSV_ROUNDS_HEADER, stdout);
    buffer row = {0};
    for (int round = 1, more = true; more; round++) {
        more = odds_csv_add_round(forecast, round, &row);
        command_print_row(&row);
    }
    buffer_free(&row);
    snl_forecast_destroy(forecast);
    return true;
}

static bool print_odds(const options *given, const board_design *design, odds_cache *cache,
                       problem *why) {
    snl_watcher watcher = {.patience = COMMAND_PATIENCE};
    if (options_value(given, "csv")) {
        return print_rounds(design, given->players.count, &watcher, why);
    }
    if (!odds_cache_work_out(cache, &watcher, why)) {
        return false;
    }
    const snl_odds *odds = odds_cache_get(cache);
    snl_error error;
    snl_forecast *forecast =
        snl_forecast_create_watched(odds, given->players.count, SNL_EFFORT_FULL, &watcher, &error);
    if (!forecast) {
        return problem_from_engine(why, NULL, 0, &error);
    }
    if (options_value(given, "json")) {
        print_json(snl_forecast_figures(forecast), given->players.count);
    } else {
        odds_text_print(design, &given->players, odds, forecast, &watcher);
    }
    snl_forecast_destroy(forecast);
    return true;
}

static int analyze(const options *given, const board_design *design, const char *path) {
    problem why;
    match_die die;
    if (!command_check_form(given, &why) || !options_die(given, &design->rules, &die, &why)) {
        return command_fail(STATUS_USAGE, &why);
    }
    odds_cache *cache = odds_cache_create(design, &why);
    bool printed = cache && print_odds(given, design, cache, &why);
    odds_cache_destroy(cache);
    return printed ? STATUS_DONE : command_refuse(path, &why);
}

static int run(const options *given) {
    return command_with_board(given, analyze);
}

static const own_option own[] = {
    COMMAND_JSON_OPTION,
    {"csv", NULL, TR_LATER("Print the chance of ending in each round, for a spreadsheet")},
    {NULL, NULL, NULL},
};

const command command_analyze = {
    "analyze", TR_LATER("[BOARD]"),
    TR_LATER("Work out how long a game takes, and who is likely to win"), own, run};
