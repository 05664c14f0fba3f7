// The house rules in plain words: presets, with every rule beneath them.
#ifndef RULES_FORM_H
#define RULES_FORM_H

#include "scroll.h"

// Adds its rows to the scrolling area. Returns whether the rules changed.
bool rules_form_show(ui *gui, scroll *rows, snl_rules *rules);
bool rules_form_same(const snl_rules *first, const snl_rules *second);

#endif
