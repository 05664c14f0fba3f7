#include "pick_score.h"

void pick_scores_of(const match *played, const snl_odds *odds, pick_score scores[SNL_MAX_PLAYERS]) {
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        scores[player] = (pick_score){0};
    }
    for (played_throw at = {0}; match_next_throw(played, &at);) {
        if (at.command.pick != MATCH_NO_PICK) {
            scores[at.report.player].picks++;
            scores[at.report.player].best +=
                snl_odds_is_best_pick(odds, &at.before, at.command.dice, at.command.pick);
        }
    }
}
