// The pages, and their order.
#ifndef BOOKLET_H
#define BOOKLET_H

#include "mark_sheet.h"
#include "pen.h"

// Different boards for the tables of one class, on which games take equally long.
typedef struct board_set {
    int count;
    board_design *boards[PRINT_MOST_BOARDS];
} board_set;

// The first is a copy of `model`. The others differ from it only in their jumps, and their mean
// length is within 2% of its own. The set is to be freed even when this fails.
bool board_set_make(const board_design *model, int count, uint64_t seed, const snl_watcher *watcher,
                    board_set *set, problem *why);
void board_set_free(board_set *spent);

// Fails when the set of boards cannot be made. When it is called off it leaves pages out.
bool booklet_draw(pen *with, problem *why);

// Each kind of page that a booklet can have.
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

// In place of a booklet: a slip for each pupil.
void slips_draw(pen *with, const mark_sheet *marks);

#endif
