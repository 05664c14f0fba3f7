// The house rules, for people who will play on paper with nothing to enforce them.
#ifndef RULES_LINE_H
#define RULES_LINE_H

#include "design.h"
#include "phrase.h"

// Short sentences. Rules that cannot come up on this board are left out.
phrase rules_line(const board_design *design);

#endif
