// All that is said to people about each house rule and each special square.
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

// A special square in words: as files spell it, as people say it, and as it is shown to them.
// "miss a turn" or "back 3", for files and JSON. It is never translated.
phrase special_spelling(snl_special special);
// "Miss a turn" or "Go back 3", for people. Both are empty for SNL_SPECIAL_NONE.
phrase special_name(snl_special special);

// The special that the whole text asks for on `square`: "Miss a go", "roll again!", "go back three
// spaces", "go back to 12". Its kind is SNL_SPECIAL_NONE when the text says anything else or more.
snl_special special_from_words(int square, const char *text);
// Likewise for a label, which may tell a story too: "Stuck in the mud! Miss a turn." A label that
// asks for two different things, or sets a condition, has none; nor has NULL.
snl_special special_in_label(int square, const char *label);

#endif
