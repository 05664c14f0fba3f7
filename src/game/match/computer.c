#include "computer.h"

int computer_pick(odds_cache *odds, const match *played) {
    if (match_seat(played)->computer && match_seat(played)->careless) {
        snl_generator chance = match_second_generator(played, CHANCE_PICK);
        return snl_generator_face(&chance, 2) - 1;
    }
    return snl_odds_best_pick(odds_cache_get(odds), match_game(played), match_held(played).dice);
}

snl_answer computer_answer(const match *played) {
    snl_generator chance = match_second_generator(played, CHANCE_ANSWER);
    return snl_answer_by_chance(&match_game(played)->rules, &chance);
}
