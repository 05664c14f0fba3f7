// The printed page as pixels.
#ifndef PAGE_H
#define PAGE_H

#include "print.h"

#define PAGE_DPI 300

typedef struct page_layout {
    int width, height;
    rect printable;
    rect name;
    rect start; // has no width when pieces start on square 1
    rect rules;
    board_place place;
} page_layout;

typedef struct page {
    page_layout layout;
    rect area;      // the part of the paper that `bytes` holds
    int channels;   // grey, or red, green and blue
    uint8_t *bytes; // row after row, with nothing between; to be freed
} page;

// Sideways when the board is then much larger.
page_layout page_lay_out(const board_design *design, paper_size size);

// It has no bytes when it is called off.
page page_draw(const print_order *order, bool with_margins, const snl_watcher *watcher);

#endif
