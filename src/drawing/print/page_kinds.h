// Each kind of page that a booklet can have.
#ifndef PAGE_KINDS_H
#define PAGE_KINDS_H

#include "pen.h"

// On one sheet, or a poster's several, and then the words that do not fit in their squares. It
// reports its progress between `from` and `to`.
void board_pages_draw(pen *with, const board_design *design, phrase caption, double from,
                      double to);

// A page of counters, and a die to fold or a spinner.
void cutouts_draw(pen *with);

// The questions on cards to cut out, and their answers by the cards' numbers.
// Each makes no page when there is nothing to put on one.
void question_pages_cards(pen *with);
void question_pages_answers(pen *with);

#endif
