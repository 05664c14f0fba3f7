// A board as one web page that plays it. docs/developers/browser.md says what is in one.
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include "design.h"
#include "path.h"
#include "theme.h"

#define WEB_PAGE_EXTENSION ".html"

// Fails when this copy of the game came without the page that a board is put into.
bool web_page_is_offered(problem *why);
// Adds the whole page to `out`. Its pictures are those in the store, so gather them first.
bool web_page_write(const board_design *design, const theme *world, buffer *out, problem *why);
// What a teacher should know before handing it out.
const char *web_page_warning(const board_design *design);

// In such a page, its board's file. Empty anywhere else.
file_path web_page_own_board(void);

#endif
