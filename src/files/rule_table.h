// The house rules by name, as files and command lines spell them.
#ifndef RULE_TABLE_H
#define RULE_TABLE_H

#include "ini.h"

#include <snl/rules.h>

typedef enum house_rule {
    RULE_START,
    RULE_OVERSHOOT,
    RULE_CHAIN,
    RULE_DICE,
    RULE_SIDES,
    RULE_AGAIN,
    RULE_TRIPLE,
    RULE_BUMP,
    RULE_FINISH,
    RULE_COUNT
} house_rule;

// Both lists end with NULL. A value's index is the number that snl_rules holds for it; RULE_SIDES,
// which is just a number, has no list.
extern const char *const rule_names[RULE_COUNT + 1];
const char *const *rule_values(house_rule rule);

int rule_get(const snl_rules *rules, house_rule rule);
void rule_set(snl_rules *rules, house_rule rule, int value);
// `name` is what a problem calls the rule.
bool rule_parse(house_rule rule, const char *name, const char *text, int *value, problem *why);

// The [rules] section, whose keys are rule_names. Reading changes only the rules that it gives;
// writing leaves out those that have their default.
bool rules_read(const ini *file, snl_rules *rules, problem *why);
void rules_write(buffer *out, const snl_rules *rules);

#endif
