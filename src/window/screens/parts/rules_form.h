// The house rules in plain words: presets, with every rule beneath them.
#ifndef RULES_FORM_H
#define RULES_FORM_H

#include "house_rules.h"
#include "scroll.h"

// Adds its rows to the scrolling area. Returns whether the rules changed.
bool rules_form_show(ui *gui, scroll *rows, snl_rules *rules);
// One row of it.
void rules_form_show_rule(ui *gui, scroll *rows, snl_rules *rules, house_rule rule);

#endif
