// What the workshop's dialogs are made of, and those that need no editor.
#ifndef WORKSHOP_DIALOGS_H
#define WORKSHOP_DIALOGS_H

#include "board_shelf.h"
#include "design_edit.h"
#include "print.h"
#include "screens.h"

// A dialog with a picture of a board, a form beside or below it, and buttons at the foot.
typedef struct preview_dialog {
    rect picture;
    rect form;
    rect buttons;
} preview_dialog;

// Going back closes it. `form_height` is in design units.
preview_dialog preview_dialog_show(shell *app, const char *title, float form_height);
// Labels that would be too small to read are left out.
void preview_dialog_board(shell *app, rect area, const board_design *design, board_style style);

// Rows for the width and height of a board that the window can play. Returns whether they changed.
bool preview_dialog_size_rows(ui *gui, scroll *rows, grid *size);

// A card with a warning sign and a sentence.
void preview_dialog_warning(ui *gui, rect area, const char *text);
// The reason as a sentence of its own.
phrase preview_dialog_sentence(const problem *why);

// The pages as they will be printed, one at a time.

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

// "Surprise me": new snakes and ladders, asked for by size and minutes and seen before they are
// taken.
enum { SURPRISE_USUAL_SIDE = 8 };

typedef struct surprise_request {
    const board_design *like; // gives the name, rules, labels and specials, and the size to begin
                              // with; it is copied
    int players;
    const lineup *seats; // when they are settled, and else NULL; good while the screen is up
    // Takes over `design`. `context` should belong to the screen that asks, which stays below.
    void (*chosen)(void *context, shell *app, board_design *design, int players);
    void *context;
} surprise_request;

void surprise_open(shell *app, surprise_request asked);

// What can be done with one of the person's own boards, other than editing it.

// The boards that were deleted while the workshop has been open. Zeroed, there are none.
typedef struct deleted_boards {
    struct deleted_board *items;
    size_t count, capacity;
} deleted_boards;

// Borrows `deleted`.
void board_menu_open(shell *app, const board_entry *entry, deleted_boards *deleted);
// A row that offers the last of them back. Returns whether it was taken.
bool deleted_boards_show(deleted_boards *deleted, shell *app, rect *room);

#endif
