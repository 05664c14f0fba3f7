// How the computer chooses: between two dice, and whether to spend a nudge.
#ifndef SNL_POLICY_H
#define SNL_POLICY_H

#include "casts.h"

typedef struct snl_policy {
    const snl_board *board;
    snl_rules rules;
    const double *turns_left; // by snl_policy_index; read only where there is a choice
    double tie;               // values within this relative distance count as equal
    bool aimless;             // it tries every nudge, and goes by no values
} snl_policy;

static inline int snl_policy_index(const snl_rules *rules, int square, int nudges) {
    return square * snl_nudge_counts(rules) + nudges;
}

snl_choice snl_policy_choose(const snl_policy *policy, snl_piece piece, snl_dice dice);
// Counting the turn under way.
double snl_policy_turns_after(const snl_policy *policy, snl_piece piece, snl_cast cast);
// Whether the first is fewer, and they do not tie. Two infinite values tie.
static inline bool snl_policy_is_fewer(const snl_policy *policy, double turns, double than) {
    return turns < than * (1 - policy->tie);
}

typedef struct snl_cast_table {
    snl_cast_set by_dice_count[2];
    snl_cast_set chosen;
} snl_cast_table;

void snl_cast_table_init(snl_cast_table *table, const snl_rules *rules);
// The casts of a piece on `square` that holds those nudges, with their chances. Good until the next
// call.
const snl_cast_set *snl_policy_casts(const snl_policy *policy, snl_cast_table *table, int square,
                                     int nudges);
// The steps of work in that call.
double snl_policy_steps(const snl_policy *policy);

#endif
