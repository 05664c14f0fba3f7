// Each player's chance of winning from a position.
#include "curve.h"
#include "playout.h"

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
    bool traced = true;
    for (int i = 0; traced && i < game->players; i++) {
        snl_piece piece = snl_piece_of(game, (game->turn + i) % game->players);
        traced = snl_curve_trace(&curves[i], odds, (snl_trace){piece, effort, game->players, 0},
                                 &(snl_work){0});
        in_order[i] = &curves[i];
    }
    if (traced) {
        double found[SNL_MAX_PLAYERS];
        snl_curve_race(in_order, game->players, found);
        for (int i = 0; i < game->players; i++) {
            chances[(game->turn + i) % game->players] = found[i];
        }
    }
    for (int i = 0; i < game->players; i++) {
        snl_curve_free(&curves[i]);
    }
    return traced;
}

bool snl_odds_win_chances(const snl_odds *odds, const snl_game *game, snl_effort effort,
                          double chances[SNL_MAX_PLAYERS]) {
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        chances[player] = 0;
    }
    if (game->ranked > 0 || game->players == 1) {
        chances[game->ranked > 0 ? game->ranking[0] : 0] = 1;
        return true;
    }
    return snl_pieces_interact(game) ? simulate(odds, game, effort, chances)
                                     : race(odds, game, effort, chances);
}
