#include "tally.h"

#include <math.h>
#include <snl/steps.h>
#include <stdlib.h>

static void count_jumps(tally *sum, const snl_game *game, const snl_report *report) {
    snl_steps steps = snl_steps_of(game, report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        snl_jump *longest = step.kind == SNL_STEP_CLIMB   ? &sum->longest_climb[step.player]
                            : step.kind == SNL_STEP_SLIDE ? &sum->longest_slide[step.player]
                                                          : NULL;
        if (longest && abs(step.to - step.from) > abs(longest->to - longest->from)) {
            *longest = (snl_jump){step.from, step.to};
        }
    }
}

static bool is_ahead(const snl_game *game, int player, int other) {
    int place = snl_game_place(game, player);
    int other_place = snl_game_place(game, other);
    if (place || other_place) {
        return place && (!other_place || place < other_place);
    }
    return game->squares[player] > game->squares[other] ||
           (game->squares[player] == game->squares[other] && player < other);
}

tally tally_of(const match *played) {
    const snl_game *game = match_game(played);
    tally sum = {0};
    for (int player = 0; player < game->players; player++) {
        int ahead = 0;
        for (int other = 0; other < game->players; other++) {
            ahead += is_ahead(game, other, player);
        }
        sum.standing[ahead] = player;
    }
    int dice = 0;
    for (size_t i = 0; i < match_throw_count(played); i++) {
        const snl_report *report = match_report(played, i);
        count_jumps(&sum, game, report);
        for (int die = 0; die < report->dice.count; die++, dice++) {
            sum.faces[report->dice.faces[die]]++;
        }
    }
    double chance = 1.0 / game->rules.sides;
    sum.fair_count = dice * chance;
    sum.fair_spread = 2 * sqrt(dice * chance * (1 - chance));
    // The usual rule for treating counts as normally distributed.
    sum.tells_fairness = sum.fair_count >= 10;
    return sum;
}
