// A board as pages to hand out. Nothing here needs a display, and all may run on any thread.
#ifndef PRINT_H
#define PRINT_H

#include "buffer.h"
#include "mark_sheet.h"
#include "print_order.h"

// Fails unless the path ends in .pdf or .png.
bool print_check_path(const char *path, problem *why);

// Writes a PDF or a PNG, as the path's extension says, and each file whole or not at all. A PNG
// holds one page, so later ones go beside it as NAME-page-2.png and so on.
// When it is called off it fails, and writes nothing. The watcher may be NULL.
bool print_design(const print_order *order, const char *path, const snl_watcher *watcher,
                  problem *why);
// Adds a PDF with a slip for each pupil, of whom there must be one, to the empty buffer `out`.
bool print_slips(const mark_sheet *marks, const art *look, page_size paper,
                 const snl_watcher *watcher, buffer *out, problem *why);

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
