#include "rule_table.h"

#include "value.h"

bool rule_parse(house_rule rule, const char *name, const char *text, int *value, problem *why) {
    const char *const *values = rule_is_switch(rule) ? value_no_yes : rule_values(rule);
    return rule == RULE_SIDES ? value_int(name, text, SNL_MIN_SIDES, SNL_MAX_SIDES, value, why)
                              : value_choice(name, text, values, value, why);
}

static bool parse_entry(const ini_entry *entry, const void *rule, void *value, problem *why) {
    return rule_parse(*(const house_rule *)rule, entry->key, ini_word(entry->text).text, value,
                      why);
}

bool rules_read(const ini *file, snl_rules *rules, problem *why) {
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        int value = rule_get(rules, rule);
        if (!ini_get(file, "rules", rule_names[rule], parse_entry, &rule, &value, sizeof value,
                     why)) {
            return false;
        }
        rule_set(rules, rule, value);
    }
    return true;
}

void rules_write(buffer *out, const snl_rules *rules) {
    snl_rules defaults = snl_rules_default();
    bool headed = false;
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        int value = rule_get(rules, rule);
        if (value == rule_get(&defaults, rule)) {
            continue;
        }
        if (!headed) {
            ini_write_section(out, "rules");
            headed = true;
        }
        if (!rule_values(rule)) {
            ini_write_int(out, rule_names[rule], value);
        } else {
            ini_write_text(out, rule_names[rule], rule_values(rule)[value]);
        }
    }
}
