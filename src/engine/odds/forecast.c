#include "curve.h"
#include "move.h"
#include "playout.h"

#include <math.h>
#include <stdlib.h>

struct snl_forecast {
    snl_figures figures;
    int players;
    snl_finish finish;
    snl_curve lone;
    snl_sample sample; // with its lengths sorted
};

typedef double chance_by_round(const snl_forecast *forecast, int round);

static int first_round_with(const snl_forecast *forecast, chance_by_round *chance_by,
                            double chance) {
    // A chance of exactly a half, made of sixths, may be a rounding error short of it.
    double enough = chance * (1 - 1e-13);
    int below = 0;
    int above = 1 << 30;
    if (!(chance_by(forecast, above) >= enough)) {
        return 0;
    }
    while (above - below > 1) {
        int middle = below + (above - below) / 2;
        *(chance_by(forecast, middle) >= enough ? &above : &below) = middle;
    }
    return above;
}

static double lone_finished_by(const snl_forecast *forecast, int turn) {
    return 1 - snl_curve_left(&forecast->lone, turn);
}

static double sampled_over_by(const snl_sample *sample, int round) {
    int over = 0;
    for (int unknown = sample->games; unknown > 0;) {
        int half = unknown / 2;
        bool ended = sample->lengths[over + half] <= round;
        over += ended ? half + 1 : 0;
        unknown = ended ? unknown - half - 1 : half;
    }
    return (double)over / sample->games;
}

// The chance that the last place is settled though its piece is not home, when each piece is still
// playing with a chance of `left`.
static double over_with_one_left(const snl_forecast *forecast, double left) {
    int players = forecast->players;
    return forecast->finish == SNL_FINISH_ALL ? players * left * pow(1 - left, players - 1) : 0;
}

double snl_forecast_over_by(const snl_forecast *forecast, int round) {
    if (!forecast->figures.p95_turns) {
        return NAN;
    }
    if (forecast->figures.simulated) {
        return forecast->sample.lengths ? sampled_over_by(&forecast->sample, round) : NAN;
    }
    int players = forecast->players;
    double left = fmin(snl_curve_left(&forecast->lone, round), 1);
    return forecast->finish == SNL_FINISH_FIRST
               ? 1 - pow(left, players)
               : pow(1 - left, players) + over_with_one_left(forecast, left);
}

int snl_forecast_rounds(const snl_forecast *forecast, double chance) {
    return first_round_with(forecast, snl_forecast_over_by, chance);
}

static double exact_turns_per_round(const snl_forecast *forecast) {
    int players = forecast->players;
    if (forecast->finish == SNL_FINISH_FIRST) {
        return players;
    }
    double turns = 0;
    double rounds = 0;
    double played = 1;
    for (int round = 0; played > 1e-12 && round < 10 * SNL_MAX_FORECAST_TURNS; round++) {
        double left = fmin(snl_curve_left(&forecast->lone, round), 1);
        played = 1 - snl_forecast_over_by(forecast, round);
        rounds += played;
        turns += players * left - over_with_one_left(forecast, left);
    }
    return turns / rounds;
}

static void race_exactly(snl_forecast *forecast) {
    snl_figures *figures = &forecast->figures;
    const snl_curve *curves[SNL_MAX_PLAYERS];
    for (int player = 0; player < forecast->players; player++) {
        curves[player] = &forecast->lone;
    }
    double rounds = snl_curve_race(curves, forecast->players, figures->win_chance);
    figures->expected_rounds = snl_reported_mean(rounds);
    figures->turns_per_round = exact_turns_per_round(forecast);
    if (forecast->players == 1) {
        figures->expected_rounds = figures->expected_turns;
        figures->win_chance[0] = 1;
    }
}

static int compare_lengths(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

static bool race_by_sample(snl_forecast *forecast, const snl_odds *odds, const snl_game *opening,
                           snl_effort effort, snl_work *work) {
    snl_figures *figures = &forecast->figures;
    snl_sample *sample = &forecast->sample;
    if (!snl_sample_games(sample, odds, opening, effort, true, work)) {
        return false;
    }
    if (sample->games > 0) {
        figures->expected_rounds = sample->rounds / sample->games;
        for (int player = 0; player < forecast->players; player++) {
            figures->win_chance[player] = (double)sample->wins[player] / sample->games;
        }
    }
    if (sample->lengths) {
        qsort(sample->lengths, (size_t)sample->games, sizeof(int), compare_lengths);
        figures->turns_per_round = sample->whole_turns / sample->whole_rounds;
    }
    return true;
}

static bool follow_lone_piece(snl_forecast *forecast, const snl_odds *odds, snl_effort effort,
                              snl_work *work) {
    const snl_chain *chain = &odds->chain;
    int *fewest = malloc(((size_t)chain->finish + 1) * sizeof *fewest);
    if (!fewest || !snl_chain_fewest_turns(chain, fewest)) {
        free(fewest);
        return false;
    }
    snl_figures *figures = &forecast->figures;
    figures->fewest_turns = fewest[chain->finish] > 0 ? fewest[chain->finish] : 0;
    const snl_rules *rules = &odds->policy.rules;
    snl_trace request = {.piece = snl_piece_on(snl_start_square(rules), rules->nudges),
                         .effort = effort,
                         .shared_by = 1};
    for (int state = 0; state < chain->finish; state++) {
        if (fewest[state] >= 0) {
            request.worst_mean = fmax(request.worst_mean, odds->turns_left[state]);
        }
    }
    free(fewest);
    if (!snl_curve_trace(&forecast->lone, odds, request, work)) {
        return false;
    }
    int p95 = forecast->lone.abandoned ? 0 : first_round_with(forecast, lone_finished_by, 0.95);
    if (p95 > 0 && p95 <= SNL_MAX_FORECAST_TURNS) {
        figures->p95_turns = p95;
        figures->median_turns = first_round_with(forecast, lone_finished_by, 0.5);
    }
    return true;
}

static bool work_out(snl_forecast *forecast, const snl_odds *odds, const snl_game *opening,
                     snl_effort effort, snl_work *work) {
    forecast->players = opening->players;
    forecast->finish = opening->players > 1 ? opening->rules.finish : SNL_FINISH_FIRST;
    forecast->figures = (snl_figures){
        .expected_turns = snl_odds_expected_turns(odds),
        .simulated = snl_pieces_interact(opening),
        .expected_rounds = NAN,
        .turns_per_round = NAN,
    };
    for (int player = 0; player < opening->players; player++) {
        forecast->figures.win_chance[player] = NAN;
    }
    if (!follow_lone_piece(forecast, odds, effort, work)) {
        return false;
    }
    if (!forecast->figures.p95_turns) {
        return true;
    }
    if (forecast->figures.simulated) {
        return race_by_sample(forecast, odds, opening, effort, work);
    }
    race_exactly(forecast);
    return true;
}

snl_forecast *snl_forecast_create(const snl_odds *odds, int players, snl_effort effort,
                                  snl_error *error) {
    return snl_forecast_create_watched(odds, players, effort, NULL, error);
}

snl_forecast *snl_forecast_create_watched(const snl_odds *odds, int players, snl_effort effort,
                                          snl_watcher *watcher, snl_error *error) {
    snl_game opening;
    if (!snl_set_out(&opening, odds->board, &odds->policy.rules, players, error)) {
        return NULL;
    }
    snl_forecast *forecast = calloc(1, sizeof *forecast);
    snl_work work = {.watcher = watcher};
    if (forecast && work_out(forecast, odds, &opening, effort, &work)) {
        return forecast;
    }
    snl_forecast_destroy(forecast);
    snl_work_refuse(&work, error);
    return NULL;
}

void snl_forecast_destroy(snl_forecast *forecast) {
    if (forecast) {
        snl_curve_free(&forecast->lone);
        free(forecast->sample.lengths);
        free(forecast);
    }
}

const snl_figures *snl_forecast_figures(const snl_forecast *forecast) {
    return &forecast->figures;
}

// Each player's chance of winning from a position.
static bool simulate(const snl_odds *odds, const snl_game *game, snl_effort effort,
                     double *chances) {
    snl_sample sample;
    if (!snl_sample_games(&sample, odds, game, effort, false, &(snl_work){0}) ||
        sample.games == 0) {
        return false;
    }
    for (int player = 0; player < game->players; player++) {
        chances[player] = (double)sample.wins[player] / sample.games;
    }
    return true;
}

static bool race(const snl_odds *odds, const snl_game *game, snl_effort effort, double *chances) {
    snl_curve curves[SNL_MAX_PLAYERS] = {0};
    const snl_curve *in_order[SNL_MAX_PLAYERS];
    int racers[SNL_MAX_PLAYERS];
    int count = 0;
    bool traced = true;
    for (int i = 0; traced && i < game->players; i++) {
        int player = (game->turn + i) % game->players;
        if (!game->left[player]) {
            snl_trace request = {snl_piece_of(game, player), effort, game->players, 0};
            traced = snl_curve_trace(&curves[count], odds, request, &(snl_work){0});
            in_order[count] = &curves[count];
            racers[count++] = player;
        }
    }
    if (traced) {
        double found[SNL_MAX_PLAYERS];
        snl_curve_race(in_order, count, found);
        for (int i = 0; i < count; i++) {
            chances[racers[i]] = found[i];
        }
    }
    for (int i = 0; i < game->players; i++) {
        snl_curve_free(&curves[i]);
    }
    return traced;
}

bool snl_odds_win_chances(const snl_odds *odds, const snl_game *game, snl_effort effort,
                          double chances[SNL_MAX_PLAYERS]) {
    int winners = 0;
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        winners += snl_game_place(game, player) == 1;
    }
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        chances[player] = snl_game_place(game, player) == 1 ? 1.0 / winners : 0;
    }
    if (winners || game->players == 1) {
        chances[0] += !winners;
        return true;
    }
    return snl_pieces_interact(game) ? simulate(odds, game, effort, chances)
                                     : race(odds, game, effort, chances);
}
