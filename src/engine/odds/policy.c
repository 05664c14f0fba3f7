#include "policy.h"

#include "work.h"

#include <math.h>

// The cast of a player who takes `face` from two dice that differ.
static snl_cast picked_cast(const snl_rules *rules, int face) {
    return snl_cast_from(rules, (snl_dice){2, {face, face == 1 ? 2 : 1}}, 0);
}

// Counting the turn under way.
static double turns_after_cast(const snl_policy *policy, int square, snl_cast cast) {
    snl_piece piece = snl_piece_on(square);
    piece = snl_piece_after(piece, snl_move_piece(policy->board, &policy->rules, piece, cast));
    return policy->turns_left[piece.square] + (!piece.mid_turn + piece.must_miss);
}

static double turns_after(const snl_policy *policy, int square, int face) {
    snl_cast cast = picked_cast(&policy->rules, face);
    double if_right = turns_after_cast(policy, square, cast);
    if (policy->rules.ask == SNL_ASK_OFF) {
        return if_right;
    }
    cast.wrong = true;
    int right = snl_right_share(&policy->rules);
    return (right * if_right + (100 - right) * turns_after_cast(policy, square, cast)) / 100;
}

// Written without a subtraction, so that two infinite values tie.
static bool prefers_smaller(const snl_policy *policy, double after_smaller, double after_larger) {
    return after_smaller < after_larger * (1 - policy->tie);
}

int snl_policy_pick(const snl_policy *policy, int square, snl_dice dice) {
    if (!snl_may_choose(&policy->rules, square)) {
        return 0;
    }
    int larger = dice.faces[1] > dice.faces[0];
    bool smaller = prefers_smaller(policy, turns_after(policy, square, dice.faces[!larger]),
                                   turns_after(policy, square, dice.faces[larger]));
    return smaller ? !larger : larger;
}

bool snl_policy_ties(const snl_policy *policy, int square, snl_dice dice) {
    double first = turns_after(policy, square, dice.faces[0]);
    double second = turns_after(policy, square, dice.faces[1]);
    return !prefers_smaller(policy, fmin(first, second), fmax(first, second));
}

void snl_cast_table_init(snl_cast_table *table, const snl_rules *rules) {
    snl_list_casts(rules, 1, &table->by_dice_count[0]);
    snl_list_casts(rules, 2, &table->by_dice_count[1]);
}

const snl_cast_set *snl_policy_casts(const snl_policy *policy, snl_cast_table *table, int square) {
    const snl_rules *rules = &policy->rules;
    if (!snl_may_choose(&policy->rules, square)) {
        return &table->by_dice_count[snl_dice_count(policy->board, rules, square) - 1];
    }
    double after[SNL_MAX_SIDES + 1];
    double beaten[SNL_MAX_SIDES + 1]; // how many other faces each one is taken over
    for (int larger = 1; larger <= rules->sides; larger++) {
        after[larger] = turns_after(policy, square, larger);
        int wins = 0;
        for (int smaller = 1; smaller < larger; smaller++) {
            bool loses = prefers_smaller(policy, after[smaller], after[larger]);
            beaten[smaller] += loses;
            wins += !loses;
        }
        beaten[larger] = wins;
    }
    double throws = rules->sides * rules->sides;
    snl_cast_set *set = &table->picked;
    set->count = 0;
    for (int face = 1; face <= rules->sides; face++) {
        if (beaten[face] > 0) {
            snl_add_cast(set, rules, picked_cast(rules, face), 2 * beaten[face] / throws);
        }
        snl_add_cast(set, rules, snl_cast_from(rules, (snl_dice){2, {face, face}}, 0), 1 / throws);
    }
    return set;
}

double snl_policy_steps(const snl_policy *policy) {
    double sides = policy->rules.dice == SNL_DICE_PICK ? policy->rules.sides : 0;
    return sides * (2 * SNL_STEPS_PER_MOVE + sides / 2);
}
