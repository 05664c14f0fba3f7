// Reads and writes the house rules, as files and command lines spell them.
#ifndef RULE_TABLE_H
#define RULE_TABLE_H

#include "house_rules.h"
#include "ini.h"

// `name` is what a problem calls the rule.
bool rule_parse(house_rule rule, const char *name, const char *text, int *value, problem *why);

// The [rules] section, whose keys are rule_names. Reading changes only the rules that it gives;
// writing leaves out those that have their default.
bool rules_read(const ini *file, snl_rules *rules, problem *why);
void rules_write(buffer *out, const snl_rules *rules);
// Whether the first release would refuse what is written.
bool rules_need_format_2(const snl_rules *rules);

#endif
