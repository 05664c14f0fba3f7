#include "pick_score.h"

void pick_scores_of(const match *played, const snl_odds *odds, pick_score scores[SNL_MAX_PLAYERS]) {
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        scores[player] = (pick_score){0};
    }
    snl_game game = match_game_after(played, 0);
    for (size_t i = 0; i < match_throw_count(played); i++) {
        throw_command made = match_command(played, i);
        if (made.pick != MATCH_NO_PICK) {
            scores[game.turn].picks++;
            scores[game.turn].best += snl_odds_is_best_pick(odds, &game, made.dice, made.pick);
        }
        snl_game_apply(&game, (snl_command){made.dice, made.pick, made.answer}, &(snl_report){0});
    }
}
