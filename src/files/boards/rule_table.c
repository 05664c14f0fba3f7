#include "rule_table.h"

#include "value.h"

#include <string.h>

bool rule_parse(house_rule rule, const char *name, const char *text, int *value, problem *why) {
    const char *const *values = rule_is_switch(rule) ? value_no_yes : rule_values(rule);
    if (values) {
        return value_choice(name, text, values, value, why);
    }
    size_t length = strlen(text);
    if (rule == RULE_RIGHT && length > 1 && text[length - 1] == '%') {
        length -= text[length - 2] == ' ' ? 2 : 1;
    }
    return value_int(name, phrase_of("%.*s", (int)length, text).text, rule_least(rule),
                     rule_most(rule), value, why);
}

static bool parse_entry(const ini_entry *entry, const void *rule, void *value, problem *why) {
    return rule_parse(*(const house_rule *)rule, entry->key, ini_word(entry->text).text, value,
                      why);
}

bool rules_read(const ini *file, const char *section, snl_rules *rules, problem *why) {
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        int value = rule_get(rules, rule);
        if (!ini_get(file, section, rule_names[rule], parse_entry, &rule, &value, sizeof value,
                     why)) {
            return false;
        }
        rule_set(rules, rule, value);
    }
    return true;
}

void rules_write(buffer *out, const char *section, const snl_rules *rules, bool all) {
    snl_rules defaults = snl_rules_default();
    bool headed = false;
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        int value = rule_get(rules, rule);
        if (!all && value == rule_get(&defaults, rule)) {
            continue;
        }
        if (!headed) {
            ini_write_section(out, section);
            headed = true;
        }
        if (!rule_values(rule)) {
            ini_write_int(out, rule_names[rule], value);
        } else {
            ini_write_text(out, rule_names[rule], rule_values(rule)[value]);
        }
    }
}
