#include "lesson_tables.h"

#include "alloc.h"
#include "design.h"
#include "disk.h"
#include "odds_cache.h"
#include "odds_csv.h"
#include "watch.h"

static bool list_rounds(const board_design *design, int players, snl_watcher *watcher, buffer *out,
                        problem *why) {
    snl_forecast *forecast = odds_csv_forecast(design, players, watcher, why);
    if (!forecast) {
        return false;
    }
    buffer_add(out, ODDS_CSV_ROUNDS_HEADER);
    for (int round = 1; odds_csv_add_round(forecast, round, out);) {
        round++;
    }
    snl_forecast_destroy(forecast);
    return true;
}

static bool play_games(const snl_odds *odds, lesson_order order, const snl_watcher *watcher,
                       buffer *out, problem *why) {
    static const double TURNS_BETWEEN_REPORTS = 1e6;
    int batch = 1 + (int)(TURNS_BETWEEN_REPORTS / (snl_odds_expected_turns(odds) * order.players));
    snl_game_result *results = alloc_zeroed((size_t)order.games, sizeof *results);
    snl_tally tally = {0};
    snl_error error;
    bool played = true;
    for (int first = 0; played && first < order.games; first += batch) {
        int count = order.games - first < batch ? order.games - first : batch;
        played = (snl_simulate_each(odds, order.players, order.seed, (uint64_t)first,
                                    (uint64_t)count, &tally, results + first, &error) ||
                  problem_from_engine(why, NULL, 0, &error)) &&
                 (watch_carry_on(watcher, (double)first / order.games) ||
                  problem_set(why, NULL, 0, "%s", tr("it was called off")));
    }
    buffer_add(out, ODDS_CSV_GAMES_HEADER);
    for (int i = 0; played && i < order.games; i++) {
        odds_csv_add_game((uint64_t)i, results[i], out);
    }
    free(results);
    return played;
}

static bool list_games(const board_design *design, lesson_order order, const snl_watcher *watcher,
                       buffer *out, problem *why) {
    odds_cache *cache = odds_cache_create(design, why);
    bool listed = cache && odds_cache_work_out(cache, WATCH_PART(watcher, 0, 0.2), why) &&
                  length_limit_allows(cache, why) &&
                  play_games(odds_cache_get(cache), order, WATCH_PART(watcher, 0.2, 1), out, why);
    odds_cache_destroy(cache);
    return listed;
}

static bool write_table(const board_design *design, const char *kind, const buffer *text,
                        file_path *written, problem *why) {
    phrase stem = phrase_of("%s-%s", path_safe_name(design->name, "board").text, kind);
    return disk_write_new(folders_user("tables").text, stem.text, ".csv", text->bytes, text->length,
                          written, why);
}

bool lesson_tables_save(const board_design *design, lesson_order order, const snl_watcher *watcher,
                        lesson_files *written, problem *why) {
    buffer rounds = {0};
    buffer games = {0};
    bool saved = list_rounds(design, order.players, WATCH_PART(watcher, 0, 0.4), &rounds, why) &&
                 list_games(design, order, WATCH_PART(watcher, 0.4, 1), &games, why) &&
                 write_table(design, "rounds", &rounds, &written->rounds, why);
    if (saved && !write_table(design, "games", &games, &written->games, why)) {
        problem ignored;
        disk_remove(written->rounds.text, &ignored);
        saved = false;
    }
    buffer_free(&rounds);
    buffer_free(&games);
    return saved;
}
