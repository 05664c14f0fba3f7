// The changes that the workshop makes to a board. Each leaves `board` as it is and returns a new
// design, or NULL with the engine's reason when the result would be invalid or could not be played.
// A board that already cannot be played may be changed freely, so that it can be mended in steps.
#ifndef DESIGN_EDIT_H
#define DESIGN_EDIT_H

#include "design.h"
#include "problem.h"

// Takes away the jump that starts on `removed`, then adds one. Either square may be 0, for none.
design *design_with_jump(const design *board, int removed, snl_jump added, problem *why);
// Jumps and labels keep their numbers. Those that no longer fit are dropped.
design *design_with_size(const design *board, int squares, int columns, problem *why);
design *design_with_rules(const design *board, const snl_rules *rules, problem *why);
// Spreads labels evenly, in order, over the squares that have none. The ends of jumps and of the
// board are used only when the other squares are too few.
design *design_with_words(const design *board, const char *const *words, int count, problem *why);

// These cannot fail.
design *design_with_label(const design *board, int square, const char *text);
design *design_with_name(const design *board, const char *name);
// The size and jumps of `donor`, under the name, rules and labels of `board`.
design *design_with_jumps_of(const design *board, const design *donor);

design *design_empty(const char *name, int columns, int rows);
int design_label_count(const design *of);
// Of all that its file would hold.
uint64_t design_hash(const design *of);

#endif
