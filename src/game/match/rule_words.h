// All that is said to people about each house rule.
#ifndef RULE_WORDS_H
#define RULE_WORDS_H

#include "house_rules.h"
#include "phrase.h"

#include <snl/board.h>

enum { RULE_MOST_VALUES = 4 };

typedef struct rule_words {
    const char *help;                // for its option
    const char *title;               // these three are for a form
    phrase about;                    // of the value that it has; may be empty
    phrase labels[RULE_MOST_VALUES]; // of its values, unless it is a switch or a number
    phrase printed[2];               // sentences for the printed page; either may be empty
} rule_words;

// The words depend on the other rules. `design` is only for `printed`, and may be NULL.
rule_words rule_words_of(house_rule rule, const snl_rules *rules, const snl_board *board);

#endif
