#include "computer.h"

int computer_pick(odds_cache *odds, const match *played) {
    snl_choice choices[SNL_MAX_CHOICES];
    int count = match_choices(played, choices);
    if (match_seat(played)->computer && match_seat(played)->careless) {
        snl_generator chance = match_second_generator(played, CHANCE_PICK);
        return snl_generator_face(&chance, count) - 1;
    }
    snl_choice best =
        snl_odds_best_choice(odds_cache_get(odds), match_game(played), match_held(played).dice);
    while (--count > 0 &&
           (choices[count].pick != best.pick || choices[count].nudge != best.nudge)) {
    }
    return count;
}

int easiest_pick(odds_cache *odds, const match *played) {
    return odds_cache_needs_nudges(odds) ? computer_pick(odds, played) : 0;
}

snl_answer computer_answer(const match *played) {
    snl_generator chance = match_second_generator(played, CHANCE_ANSWER);
    return snl_answer_by_chance(&match_game(played)->rules, &chance);
}

void pick_scores_of(const match *played, const snl_odds *odds, pick_score scores[SNL_MAX_PLAYERS]) {
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        scores[player] = (pick_score){0};
    }
    for (played_throw at = {0}; match_next_throw(played, &at);) {
        if (at.command.pick != MATCH_NO_PICK) {
            scores[at.report.player].picks++;
            scores[at.report.player].best +=
                snl_odds_is_best_choice(odds, &at.before, at.command.dice, at.command.choice);
        }
    }
}
