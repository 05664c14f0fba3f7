// A board as pages to hand out. Nothing here needs a display, and all may run on any thread.
#ifndef PRINT_H
#define PRINT_H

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
// Fails unless the path ends in .pdf or .png.
bool print_check_path(const char *path, problem *why);
bool print_has_cards(const board_design *design);
bool print_has_answers(const board_design *design);

// Writes a PDF or a PNG, as the path's extension says, and each file whole or not at all. A PNG
// holds one page, so later ones go beside it as NAME-page-2.png and so on.
bool print_design(const print_order *order, const char *path, problem *why);
// When it is called off it fails, and writes nothing.
bool print_design_watched(const print_order *order, const char *path, const snl_watcher *watcher,
                          problem *why);

typedef struct print_preview {
    image *picture; // to be released; NULL when there is no such page
    int pages;
} print_preview;

// One page, counted from 0, as large as fits in `pixels`. It fails as print_design would.
bool print_preview_page(const print_order *order, int page, point pixels,
                        const snl_watcher *watcher, print_preview *made, problem *why);
// Says how many labels are too long for their squares, and so go in a list. Empty when none is.
phrase print_note_on_labels(const print_order *order, const snl_watcher *watcher);

#endif
