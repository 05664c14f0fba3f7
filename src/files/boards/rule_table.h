// Reads and writes the house rules, as files and command lines spell them.
#ifndef RULE_TABLE_H
#define RULE_TABLE_H

#include "house_rules.h"
#include "ini.h"

// `name` is what a problem calls the rule.
bool rule_parse(house_rule rule, const char *name, const char *text, int *value, problem *why);

// A section whose keys are rule_names. Reading changes only the rules that it gives; writing leaves
// out those that have their default, unless it is to write `all`.
bool rules_read(const ini *file, const char *section, snl_rules *rules, problem *why);
void rules_write(buffer *out, const char *section, const snl_rules *rules, bool all);

#endif
