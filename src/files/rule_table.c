#include "rule_table.h"

#include "value.h"

const char *const rule_names[RULE_COUNT + 1] = {"start", "overshoot", "chain", "dice",   "sides",
                                                "again", "triple",    "bump",  "finish", NULL};

const char *const *rule_values(house_rule rule) {
    static const char *const start[] = {"off", "one", "six", NULL};
    static const char *const overshoot[] = {"stay", "bounce", "win", NULL};
    static const char *const dice[] = {"one", "two", "pick", NULL};
    static const char *const triple[] = {"off", "skip", "undo", "restart", NULL};
    static const char *const finish[] = {"first", "all", NULL};
    static const char *const *const values[RULE_COUNT] = {
        start, overshoot, value_no_yes, dice, NULL, value_no_yes, triple, value_no_yes, finish};
    return values[rule];
}

int rule_get(const snl_rules *rules, house_rule rule) {
    const int values[RULE_COUNT] = {(int)rules->start,  (int)rules->overshoot, rules->chain,
                                    (int)rules->dice,   rules->sides,          rules->again,
                                    (int)rules->triple, rules->bump,           (int)rules->finish};
    return values[rule];
}

void rule_set(snl_rules *rules, house_rule rule, int value) {
    switch (rule) {
    case RULE_START: rules->start = (snl_start)value; break;
    case RULE_OVERSHOOT: rules->overshoot = (snl_overshoot)value; break;
    case RULE_CHAIN: rules->chain = value; break;
    case RULE_DICE: rules->dice = (snl_dice_rule)value; break;
    case RULE_SIDES: rules->sides = value; break;
    case RULE_AGAIN: rules->again = value; break;
    case RULE_TRIPLE: rules->triple = (snl_triple)value; break;
    case RULE_BUMP: rules->bump = value; break;
    case RULE_FINISH: rules->finish = (snl_finish)value; break;
    case RULE_COUNT: break;
    }
}

bool rule_parse(house_rule rule, const char *name, const char *text, int *value, problem *why) {
    return rule == RULE_SIDES ? value_int(name, text, SNL_MIN_SIDES, SNL_MAX_SIDES, value, why)
                              : value_choice(name, text, rule_values(rule), value, why);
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
        if (rule == RULE_SIDES) {
            ini_write_int(out, rule_names[rule], value);
        } else {
            ini_write_text(out, rule_names[rule], rule_values(rule)[value]);
        }
    }
}
