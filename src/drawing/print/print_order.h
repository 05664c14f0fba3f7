// What is to be printed, and on what.
#ifndef PRINT_ORDER_H
#define PRINT_ORDER_H

#include "art.h"
#include "settings.h"

enum { PRINT_MOST_POSTER = 4, PRINT_MOST_BOARDS = 12, PRINT_SMALLEST_WORDS = 7 /* points */ };

typedef enum page_size { PAGE_A4 = PAPER_A4, PAGE_LETTER = PAPER_LETTER, PAGE_A3 } page_size;
// In that order, for value_choice.
extern const char *const print_paper_names[];

// Zeroed, it is one page of A4 in colour.
typedef struct print_choices {
    page_size paper;
    bool outlines; // dark lines on white, to save ink
    bool name_line;
    int poster;    // the sheets that the board covers each way
    int boards;    // in a set: this one, and others of the same length
    bool counters; // and a die
    bool cards;    // of the questions, or else of the labels
    bool answers;
    uint64_t seed; // for the set
} print_choices;

typedef struct print_order {
    const board_design *design;
    const art *look;
    print_choices choices;
} print_order;

// The paper that is usual where the person lives.
paper_size print_usual_paper(void);
const char *print_title(const board_design *design);
bool print_has_cards(const board_design *design);
bool print_has_answers(const board_design *design);

#endif
