// Two dice have up to 10,000 throws, but far fewer that differ to the rules.
#ifndef SNL_CASTS_H
#define SNL_CASTS_H

#include "move.h"

// Two dice have under four casts for each side. Each may have either answer, and be nudged either
// way or not.
enum { SNL_MOST_FACE_CASTS = 4 * SNL_MAX_SIDES, SNL_MOST_CASTS = 6 * SNL_MOST_FACE_CASTS };

typedef struct snl_cast_set {
    int count;
    snl_cast casts[SNL_MOST_CASTS];
    double chances[SNL_MOST_CASTS];
} snl_cast_set;

// Every cast of that many dice, with no nudge. Under SNL_DICE_PICK the chances are those of a
// player who always takes the first die; both orders of the faces come up, so either pick is in the
// set.
void snl_list_casts(const snl_rules *rules, int dice_count, snl_cast_set *set);
// Adds a cast, once for each answer where the rules ask questions.
void snl_add_cast(snl_cast_set *set, const snl_rules *rules, snl_cast cast, double chance);

#endif
