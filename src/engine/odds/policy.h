// How the computer chooses between two dice.
#ifndef SNL_POLICY_H
#define SNL_POLICY_H

#include "casts.h"

typedef struct snl_policy {
    const snl_board *board;
    snl_rules rules;
    const double *turns_left; // by square; read only under SNL_DICE_PICK
    double tie;               // values within this relative distance count as equal
} snl_policy;

// The index of the die that a piece on `square` moves by.
int snl_policy_pick(const snl_policy *policy, int square, snl_dice dice);
// Whether the two dice leave a piece that may choose as well off as each other.
bool snl_policy_ties(const snl_policy *policy, int square, snl_dice dice);

typedef struct snl_cast_table {
    snl_cast_set by_dice_count[2];
    snl_cast_set picked;
} snl_cast_table;

void snl_cast_table_init(snl_cast_table *table, const snl_rules *rules);
// The casts of a piece on `square`, with their chances. Good until the next call.
const snl_cast_set *snl_policy_casts(const snl_policy *policy, snl_cast_table *table, int square);
// The steps of work in that call.
double snl_policy_steps(const snl_policy *policy);

#endif
