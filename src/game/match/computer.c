#include "computer.h"

#include <math.h>
#include <stdlib.h>

// It sees where each move ends and no further, and does not spend a nudge on a square or two.
static int sensible_pick(const match *played, int count) {
    enum { SQUARES_WORTH_A_NUDGE = 3 };
    int goal = snl_board_goal(match_game(played)->board);
    int nearest = 0;
    int least = 0;
    for (int pick = 0; pick < count; pick++) {
        snl_report move = match_preview(played, pick);
        int left = move.place ? 0 : abs(goal - move.to) + (move.nudge ? SQUARES_WORTH_A_NUDGE : 0);
        if (pick == 0 || left < least) {
            nearest = pick;
            least = left;
        }
    }
    return nearest;
}

int computer_pick(odds_cache *odds, const match *played) {
    // A sensible seat sees the best move now and then, or some boards could hold it for ever.
    enum { CHOICES_PER_INSIGHT = 10 };
    snl_choice choices[SNL_MAX_CHOICES];
    int count = match_choices(played, choices);
    skill level = match_seat(played)->computer ? match_seat(played)->skill : SKILL_PERFECT;
    snl_generator chance = match_second_generator(played, CHANCE_PICK);
    if (level == SKILL_CARELESS) {
        return snl_generator_face(&chance, count) - 1;
    }
    if (level == SKILL_SENSIBLE && snl_generator_face(&chance, CHOICES_PER_INSIGHT) > 1) {
        return sensible_pick(played, count);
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

static snl_report outcome_of(snl_game game, snl_dice dice, snl_choice choice) {
    snl_report report = {0};
    snl_game_apply(&game, (snl_command){dice, choice.pick, SNL_ANSWER_RIGHT, choice.nudge},
                   &report);
    return report;
}

static turning_point weigh(const snl_odds *odds, const played_throw *at) {
    snl_dice dice = at->command.dice;
    snl_choice choices[SNL_MAX_CHOICES];
    int count = snl_game_choices(&at->before, dice, choices);
    int other = MATCH_NO_PICK;
    double least = INFINITY;
    for (int pick = 0; pick < count; pick++) {
        double turns = snl_odds_turns_after(odds, &at->before, dice, choices[pick]);
        if (pick != at->command.pick && (other == MATCH_NO_PICK || turns < least)) {
            other = pick;
            least = turns;
        }
    }
    double taken = snl_odds_turns_after(odds, &at->before, dice, at->command.choice);
    return (turning_point){at->before.round, outcome_of(at->before, dice, at->command.choice),
                           outcome_of(at->before, dice, choices[other < 0 ? 0 : other]),
                           taken == least ? 0 : taken - least}; // both may be infinite
}

bool turning_point_of(const match *played, const snl_odds *odds, int player, turning_point *found) {
    turning_point worst = {.turns_lost = -INFINITY};
    turning_point best = {.turns_lost = INFINITY};
    bool any = false;
    for (played_throw at = {0}; match_next_throw(played, &at);) {
        if (at.report.player == player && at.command.pick != MATCH_NO_PICK) {
            turning_point each = weigh(odds, &at);
            worst = each.turns_lost > worst.turns_lost ? each : worst;
            best = each.turns_lost < best.turns_lost ? each : best;
            any = true;
        }
    }
    *found = worst.turns_lost >= 0.5 ? worst : best;
    return any;
}
