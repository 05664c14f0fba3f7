#include "referee.h"

#include "alloc.h"

#include <math.h>

struct referee {
    snl_board *board;
    snl_rules rules;
    snl_odds *odds; // NULL until they are needed
};

referee *referee_create(const design *board, problem *why) {
    snl_game game;
    snl_error error;
    if (!snl_game_start(&game, board->board, &board->rules, 1, &error)) {
        problem_set(why, NULL, 0, "%s", error.message);
        return NULL;
    }
    referee *made = alloc_zeroed(1, sizeof *made);
    made->board = alloc_check(snl_board_copy(board->board));
    made->rules = board->rules;
    return made;
}

void referee_destroy(referee *spent) {
    if (spent) {
        snl_odds_destroy(spent->odds);
        snl_board_destroy(spent->board);
        free(spent);
    }
}

const snl_odds *referee_odds(referee *judge) {
    if (!judge->odds) {
        judge->odds = alloc_check(snl_odds_create(judge->board, &judge->rules, NULL));
    }
    return judge->odds;
}

bool referee_allows_generator(referee *judge, problem *why) {
    double turns = snl_odds_expected_turns(referee_odds(judge));
    if (isinf(turns)) {
        return problem_set(why, NULL, 0,
                           tr("this game would practically never end, and the limit is 100,000 "
                              "turns on average; take away some snakes or add ladders"));
    }
    return turns <= REFEREE_MOST_TURNS ||
           problem_set(why, NULL, 0,
                       tr("this game would take %.7g turns on average, and the limit is 100,000; "
                          "take away some snakes or add ladders"),
                       ceil(turns));
}

int referee_pick(referee *judge, const snl_game *game, snl_dice dice) {
    return snl_game_has_choice(game, dice) ? snl_odds_best_pick(referee_odds(judge), game, dice)
                                           : 0;
}

bool referee_give_up(problem *why) {
    return problem_set(why, NULL, 0,
                       tr("gave up after 10,000,000 throws: the pieces can bump each other back "
                          "for ever; turn bumping off or change the board"));
}
