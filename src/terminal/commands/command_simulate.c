// snl simulate: many games, on all cores.
#include "alloc.h"
#include "command.h"
#include "design.h"
#include "odds_cache.h"
#include "odds_csv.h"
#include "simulation.h"
#include "system.h"
#include "value.h"
#include "wording.h"

#include <time.h>

static const uint64_t MOST_GAMES = UINT64_C(1000000000000);
enum { MOST_GAMES_PER_BATCH = 1 << 15, BATCHES_PER_THREAD = 2 };

typedef struct meter {
    time_t began;
    int shown; // the percentage on the terminal, or -1
} meter;

static void show_progress(void *watcher, double share_done) {
    meter *progress = watcher;
    int percent = (int)(100 * share_done);
    if (percent != progress->shown && difftime(time(NULL), progress->began) >= 2) {
        progress->shown = percent;
        fprintf(stderr, "\r%s", phrase_of(tr("Playing: %d%%"), percent).text);
    }
}

static void clear_progress(const meter *progress) {
    if (progress->shown >= 0) {
        fprintf(stderr, "\r%40s\r", "");
    }
}

// Enough to outweigh setting a batch up, and few enough to keep every core busy to the end.
static uint64_t games_per_batch(const board_design *design, const snl_odds *odds, int players) {
    double turns = 2e6 + 100.0 * design_squares(design) * design->rules.sides;
    return 1 + (uint64_t)(turns / (snl_odds_expected_turns(odds) * players));
}

static void print_result(const options *given, const board_design *design, uint64_t seed,
                         const snl_tally *tally) {
    double games = (double)tally->games;
    double rounds = (double)tally->rounds / games;
    double shares[SNL_MAX_PLAYERS];
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        shares[player] = (double)tally->wins[player] / games;
    }
    if (options_value(given, "json")) {
        cJSON *object = alloc_check(cJSON_CreateObject());
        cJSON_AddItemToObjectCS(object, "games", command_json_number(games));
        cJSON_AddItemToObjectCS(object, "mean_rounds", command_json_number(rounds));
        cJSON_AddItemToObjectCS(object, "win_share",
                                command_json_numbers(shares, given->players.count));
        command_print_json(object);
        return;
    }
    command_say(tr_plural("%s: %s game, from seed %llu", "%s: %s games, from seed %llu",
                          (long long)tally->games),
                design_name(design), wording_grouped((long long)tally->games).text,
                (unsigned long long)seed);
    command_say(tr("On average the first piece finished in round %s."),
                wording_decimal(phrase_of("%.2f", rounds)).text);
    command_say("%s", tr("Who won"));
    for (int player = 0; player < given->players.count; player++) {
        command_say("  %s%%  %s", wording_decimal(phrase_of("%6.2f", 100 * shares[player])).text,
                    seat_name(&given->players.seats[player]));
    }
}

static bool print_part(simulation part, snl_error *error) {
    part.results = alloc_zeroed((size_t)part.games, sizeof *part.results);
    snl_tally ignored;
    bool played = simulation_play(&part, &ignored, error);
    buffer row = {0};
    for (uint64_t i = 0; i < part.games && part.results[i].rounds; i++) {
        odds_csv_add_game(part.first_game + i, part.results[i], &row);
        command_print_row(&row);
    }
    buffer_free(&row);
    free(part.results);
    return played;
}

// All the threads play one part of the games, which is then printed in order.
static bool print_games(const simulation *plan, snl_error *error) {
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

static bool play_games(const options *given, const board_design *design, const snl_odds *odds,
                       uint64_t games, problem *why) {
    meter progress = {time(NULL), -1};
    bool csv = options_value(given, "csv") != NULL;
    bool shows_progress = system_is_terminal(stderr) && !(csv && system_is_terminal(stdout));
    simulation plan = {
        .odds = odds,
        .players = given->players.count,
        .seed = options_seed(given),
        .games = games,
        .games_per_batch = games_per_batch(design, odds, given->players.count),
        .threads = system_core_count(),
        .progress = shows_progress ? show_progress : NULL,
        .watcher = &progress,
    };
    snl_tally tally = {0};
    snl_error error;
    bool played = csv ? print_games(&plan, &error) : simulation_play(&plan, &tally, &error);
    clear_progress(&progress);
    if (!played) {
        return error.code == SNL_ERROR_GAVE_UP && design->rules.bump
                   ? length_limit_give_up(why)
                   : problem_from_engine(why, NULL, 0, &error);
    }
    if (!csv) {
        print_result(given, design, plan.seed, &tally);
    }
    return true;
}

static bool read_games(const options *given, uint64_t *games, problem *why) {
    const char *text = options_value(given, "games");
    if (given->script) {
        return problem_set(why, NULL, 0, "%s",
                           tr("simulate throws its own dice; leave out --throws"));
    }
    if (!text) {
        return problem_set(why, NULL, 0, "%s",
                           tr("say how many games to play, as in --games 1000"));
    }
    return (value_u64("--games", text, games, why) && *games >= 1 && *games <= MOST_GAMES) ||
           problem_set(why, NULL, 0, tr("--games must be a whole number from 1 to %s, not \"%s\""),
                       wording_grouped((long long)MOST_GAMES).text, value_excerpt(text).text);
}

static int simulate(const options *given, const board_design *design, const char *path) {
    problem why;
    uint64_t games = 0;
    if (!command_check_form(given, &why) || !read_games(given, &games, &why)) {
        return command_fail(STATUS_USAGE, &why);
    }
    odds_cache *cache = odds_cache_create(design, &why);
    snl_watcher watcher = {.patience = COMMAND_PATIENCE};
    bool played = cache && odds_cache_work_out(cache, &watcher, &why) &&
                  length_limit_allows(cache, &why) &&
                  play_games(given, design, odds_cache_get(cache), games, &why);
    odds_cache_destroy(cache);
    return played ? STATUS_DONE : command_refuse(path, &why);
}

static int run(const options *given) {
    return command_with_board(given, simulate);
}

static const own_option own[] = {
    {"games", "N", TR_LATER("How many games to play")},
    COMMAND_JSON_OPTION,
    {"csv", NULL, TR_LATER("Print a row for each game, for a spreadsheet")},
    {NULL, NULL, NULL},
};

const command command_simulate = {"simulate", TR_LATER("[BOARD] --games N"),
                                  TR_LATER("Play many games, and count who wins"), own, run};
