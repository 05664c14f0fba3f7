// The house rules, listed once for files, options, forms, hashes and print. A new one is a row here
// and its words in rule_words.c.
#ifndef HOUSE_RULES_H
#define HOUSE_RULES_H

#include <snl/rules.h>

// A rule's field in snl_rules is also its name in files and options. Its values stand in the order
// of their numbers; a rule that is just a number has none. The two places are those that it has in
// a form and in the printed line.
// clang-format off
#define HOUSE_RULES(ROW) \
    /*  rule            field      type        form print  values */ \
    ROW(RULE_START,     start,     snl_start,     5, 2, "off", "one", "six") \
    ROW(RULE_OVERSHOOT, overshoot, snl_overshoot, 6, 10, "stay", "bounce", "win") \
    ROW(RULE_CHAIN,     chain,     bool,          7, 6, "no", "yes") \
    ROW(RULE_DICE,      dice,      snl_dice_rule, 0, 0, "one", "two", "pick") \
    ROW(RULE_SIDES,     sides,     int,           1, 1, NULL) \
    ROW(RULE_AGAIN,     again,     bool,          2, 3, "no", "yes") \
    ROW(RULE_TRIPLE,    triple,    snl_triple,    3, 4, "off", "skip", "undo", "restart") \
    ROW(RULE_BUMP,      bump,      bool,          8, 7, "no", "yes") \
    ROW(RULE_FINISH,    finish,    snl_finish,    9, 11, "first", "all", "everyone") \
    ROW(RULE_ASK,       ask,       snl_ask,      10, 8, "off", "jumps", "every") \
    ROW(RULE_RIGHT,     right,     int,          11, 9, NULL) \
    ROW(RULE_NUDGES,    nudges,    int,           4, 5, NULL)
// clang-format on

#define RULE_ID(rule, ...) rule,
typedef enum house_rule { HOUSE_RULES(RULE_ID) RULE_COUNT } house_rule;
#undef RULE_ID

// Both lists end with NULL. A rule that is just a number has NULL for a list.
extern const char *const rule_names[RULE_COUNT + 1];
const char *const *rule_values(house_rule rule);
// Whether its values are no and yes.
bool rule_is_switch(house_rule rule);
// Of a rule that is just a number.
int rule_least(house_rule rule);
int rule_most(house_rule rule);

extern const house_rule rules_in_form[RULE_COUNT];
extern const house_rule rules_in_print[RULE_COUNT];

int rule_get(const snl_rules *rules, house_rule rule);
void rule_set(snl_rules *rules, house_rule rule, int value);
// Whether a player may have to choose how to move.
bool rules_have_choices(const snl_rules *rules);
bool rules_same(const snl_rules *first, const snl_rules *second);
// Where a board's rule has changed from `was` to `now`, the one that is played changes with it.
void rules_follow(snl_rules *played, const snl_rules *was, const snl_rules *now);
// For when questions are given: turns asking on, unless it is on already.
void rules_begin_asking(snl_rules *rules);

#endif
