// The page with the board on it.
#ifndef BOARD_PAGE_H
#define BOARD_PAGE_H

#include "page_layout.h"
#include "picture_strips.h"

typedef struct board_page {
    const page_layout *layout;
    phrase caption;
    // The theme's pictures, which are drawn once for all the sheets of a poster.
    bool has_pictures;
    picture_strips frame, jumps;
} board_page;

void board_page_draw(const pen *with, board_page *page);
void board_page_free(board_page *spent);

#endif
