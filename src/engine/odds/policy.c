#include "policy.h"

#include "work.h"

typedef struct option {
    snl_cast cast;
    int nudge;
    double turns;
} option;

// The cast of a player who takes `face` from two dice that differ.
static snl_cast picked_cast(const snl_rules *rules, int face) {
    return snl_cast_from(rules, (snl_dice){2, {face, face == 1 ? 2 : 1}}, 0);
}

static inline double turns_after_cast(const snl_policy *policy, snl_piece piece, snl_cast cast) {
    piece = snl_piece_after(piece, snl_move_piece(policy->board, &policy->rules, piece, cast));
    return policy->turns_left[snl_policy_index(&policy->rules, piece.square, piece.nudges)] +
           (!piece.mid_turn + piece.must_miss);
}

double snl_policy_turns_after(const snl_policy *policy, snl_piece piece, snl_cast cast) {
    piece = snl_piece_on(piece.square, piece.nudges); // as if no triple were to come
    cast.wrong = false;
    double if_right = turns_after_cast(policy, piece, cast);
    if (policy->rules.ask == SNL_ASK_OFF) {
        return if_right;
    }
    cast.wrong = true;
    int right = snl_right_share(&policy->rules);
    return (right * if_right + (100 - right) * turns_after_cast(policy, piece, cast)) / 100;
}

// On a tie it keeps its nudge, and then takes the longer move; failing all that, the second.
static inline bool prefers_first(const snl_policy *policy, const option *first,
                                 const option *second) {
    bool wins_tie = first->cast.nudged != second->cast.nudged
                        ? second->cast.nudged
                        : first->cast.steps > second->cast.steps;
    return wins_tie ? !snl_policy_is_fewer(policy, second->turns, first->turns)
                    : snl_policy_is_fewer(policy, first->turns, second->turns);
}

static inline option best_nudge(const snl_policy *policy, snl_piece piece, snl_cast cast) {
    option best = {cast, 0, snl_policy_turns_after(policy, piece, cast)};
    for (int nudge = 1; piece.nudges && nudge >= -1; nudge -= 2) {
        if (snl_may_nudge(&policy->rules, piece, cast, nudge)) {
            option other = {snl_cast_nudged(cast, nudge), nudge, 0};
            other.turns = snl_policy_turns_after(policy, piece, other.cast);
            best = prefers_first(policy, &other, &best) ? other : best;
        }
    }
    return best;
}

snl_choice snl_policy_choose(const snl_policy *policy, snl_piece piece, snl_dice dice) {
    const snl_rules *rules = &policy->rules;
    if (!snl_may_choose(rules, piece.square) || dice.faces[0] == dice.faces[1]) {
        snl_cast cast = snl_cast_from(rules, dice, 0);
        return (snl_choice){0, piece.nudges ? best_nudge(policy, piece, cast).nudge : 0};
    }
    int larger = dice.faces[1] > dice.faces[0];
    option by_smaller = best_nudge(policy, piece, snl_cast_from(rules, dice, !larger));
    option by_larger = best_nudge(policy, piece, snl_cast_from(rules, dice, larger));
    return prefers_first(policy, &by_smaller, &by_larger) ? (snl_choice){!larger, by_smaller.nudge}
                                                          : (snl_choice){larger, by_larger.nudge};
}

void snl_cast_table_init(snl_cast_table *table, const snl_rules *rules) {
    snl_list_casts(rules, 1, &table->by_dice_count[0]);
    snl_list_casts(rules, 2, &table->by_dice_count[1]);
}

static void add_picks(const snl_policy *policy, snl_piece piece, snl_cast_set *set) {
    const snl_rules *rules = &policy->rules;
    option by[SNL_MAX_SIDES + 1];
    double beaten[SNL_MAX_SIDES + 1]; // how many other faces each one is taken over
    for (int larger = 1; larger <= rules->sides; larger++) {
        by[larger] = best_nudge(policy, piece, picked_cast(rules, larger));
        int wins = 0;
        for (int smaller = 1; smaller < larger; smaller++) {
            bool loses = prefers_first(policy, &by[smaller], &by[larger]);
            beaten[smaller] += loses;
            wins += !loses;
        }
        beaten[larger] = wins;
    }
    double throws = rules->sides * rules->sides;
    for (int face = 1; face <= rules->sides; face++) {
        if (beaten[face] > 0) {
            snl_add_cast(set, rules, by[face].cast, 2 * beaten[face] / throws);
        }
        snl_cast twins = snl_cast_from(rules, (snl_dice){2, {face, face}}, 0);
        snl_add_cast(set, rules, piece.nudges ? best_nudge(policy, piece, twins).cast : twins,
                     1 / throws);
    }
}

static void add_nudges(const snl_policy *policy, snl_piece piece, const snl_cast_set *plain,
                       snl_cast_set *set) {
    int ways = policy->aimless ? 3 : 1;
    for (int i = 0; i < plain->count; i++) {
        snl_cast cast = plain->casts[i];
        for (int way = 0; way < ways; way++) {
            int nudge = !policy->aimless ? best_nudge(policy, piece, cast).nudge
                        : snl_may_nudge(&policy->rules, piece, cast, way - 1) ? way - 1
                                                                              : 0;
            set->casts[set->count] = snl_cast_nudged(cast, nudge);
            set->chances[set->count++] = plain->chances[i] / ways;
        }
    }
}

const snl_cast_set *snl_policy_casts(const snl_policy *policy, snl_cast_table *table, int square,
                                     int nudges) {
    const snl_cast_set *plain =
        &table->by_dice_count[snl_dice_count(policy->board, &policy->rules, square) - 1];
    table->chosen.count = 0;
    if (snl_may_choose(&policy->rules, square) && !policy->aimless) {
        add_picks(policy, snl_piece_on(square, nudges), &table->chosen);
    } else if (nudges) {
        add_nudges(policy, snl_piece_on(square, nudges), plain, &table->chosen);
    } else {
        return plain;
    }
    return &table->chosen;
}

double snl_policy_steps(const snl_policy *policy) {
    const snl_rules *rules = &policy->rules;
    double sides = rules->sides;
    double nudging = rules->nudges ? 3 * SNL_STEPS_PER_MOVE * sides : 0;
    nudging *= (rules->dice == SNL_DICE_ONE ? 1 : 3) * (rules->ask == SNL_ASK_OFF ? 1 : 4);
    return nudging +
           (rules->dice == SNL_DICE_PICK ? sides * (2 * SNL_STEPS_PER_MOVE + sides / 2) : 0);
}
