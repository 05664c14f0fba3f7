// The three things that pages can become. Each draws the whole order, and fails when that cannot
// be done or is called off.
#ifndef PRESS_H
#define PRESS_H

#include "print.h"

typedef struct press_files {
    buffer *list;
    size_t count, capacity;
} press_files;

// One file; and one for each page.
bool press_pdf(const print_order *order, const snl_watcher *watcher, press_files *out,
               problem *why);
bool press_png(const print_order *order, const snl_watcher *watcher, press_files *out,
               problem *why);
void press_files_free(press_files *spent);
// The third is print_preview_page.

#endif
