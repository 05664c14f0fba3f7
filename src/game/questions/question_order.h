// Which question comes next. None repeats until all have been asked, and then those that were
// missed come back first. It follows from the seed and the log alone, so undo, redo and a resumed
// game need keep nothing more.
#ifndef QUESTION_ORDER_H
#define QUESTION_ORDER_H

#include "match.h"

// For a match that needs an answer: of the seat's level, or else of the board's list, or else the
// square's label, or else one that is asked aloud.
question_key question_order_next(const match *played);

// For qsort and bsearch.
int question_key_compare(const void *first, const void *second);

#endif
