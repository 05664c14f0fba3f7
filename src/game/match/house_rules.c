#include "house_rules.h"

#include <string.h>

#define NAME(rule, field, ...) #field,
const char *const rule_names[RULE_COUNT + 1] = {HOUSE_RULES(NAME) NULL};

#define FORM_PLACE(rule, field, type, form, ...) [form] = (rule),
const house_rule rules_in_form[RULE_COUNT] = {HOUSE_RULES(FORM_PLACE)};

#define PRINT_PLACE(rule, field, type, form, print, ...) [print] = (rule),
const house_rule rules_in_print[RULE_COUNT] = {HOUSE_RULES(PRINT_PLACE)};

#define VALUES(rule, field, type, form, print, ...) (const char *const[]){__VA_ARGS__, NULL},
static const char *const *const values[RULE_COUNT] = {HOUSE_RULES(VALUES)};

const char *const *rule_values(house_rule rule) {
    return values[rule][0] ? values[rule] : NULL;
}

bool rule_is_switch(house_rule rule) {
    return values[rule][0] && strcmp(values[rule][0], "no") == 0;
}

int rule_least(house_rule rule) {
    return rule == RULE_SIDES ? SNL_MIN_SIDES : rule == RULE_RIGHT ? SNL_MIN_RIGHT : 0;
}

int rule_most(house_rule rule) {
    return rule == RULE_SIDES ? SNL_MAX_SIDES : rule == RULE_RIGHT ? SNL_MAX_RIGHT : SNL_MAX_NUDGES;
}

#define GET(rule, field, ...) (int)rules->field,
int rule_get(const snl_rules *rules, house_rule rule) {
    const int all[RULE_COUNT] = {HOUSE_RULES(GET)};
    return rule == RULE_RIGHT && !rules->right ? SNL_DEFAULT_RIGHT : all[rule];
}

#define SET(rule, field, type, ...)                                                                \
    case rule: rules->field = (type)value; break;
void rule_set(snl_rules *rules, house_rule rule, int value) {
    switch (rule) {
        HOUSE_RULES(SET)
    case RULE_COUNT: break;
    }
}

bool rules_have_choices(const snl_rules *rules) {
    return rules->dice == SNL_DICE_PICK || rules->nudges > 0;
}

bool rules_same(const snl_rules *first, const snl_rules *second) {
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rule_get(first, rule) != rule_get(second, rule)) {
            return false;
        }
    }
    return true;
}

void rules_begin_asking(snl_rules *rules) {
    rules->ask = rules->ask == SNL_ASK_OFF ? SNL_ASK_JUMPS : rules->ask;
}

void rules_follow(snl_rules *played, const snl_rules *was, const snl_rules *now) {
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rule_get(was, rule) != rule_get(now, rule)) {
            rule_set(played, rule, rule_get(now, rule));
        }
    }
}
