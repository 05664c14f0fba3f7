// The pages as they will be printed, one at a time.
#ifndef PRINT_PREVIEW_H
#define PRINT_PREVIEW_H

#include "print.h"
#include "shell.h"

// Zeroed, it shows the first page.
typedef struct page_viewer {
    int page;
    print_preview shown;
    phrase warning; // why there are no pages, or what is listed; or empty
    job *working;
    uint64_t asked_for;
} page_viewer;

void page_viewer_show(page_viewer *viewer, shell *app, rect area, const print_order *order);
void page_viewer_end(page_viewer *spent);

// Tells the person when a change sends labels to the printed page's list. Zeroed, it is ready.
typedef struct print_watch {
    job *working;
    uint64_t checked, told;
} print_watch;

void print_watch_follow(print_watch *watch, shell *app, const board_design *design);
void print_watch_end(print_watch *spent);

#endif
