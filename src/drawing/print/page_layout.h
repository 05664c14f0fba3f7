// Where everything goes on the board's page, in points. A poster's page covers several sheets.
#ifndef PAGE_LAYOUT_H
#define PAGE_LAYOUT_H

#include "buffer.h"
#include "design.h"
#include "listing.h"
#include "narration.h"
#include "square_room.h"

enum { PAGE_KEY_COLUMNS = 3, PAGE_LIST_COLUMNS = 2 };
#define PAGE_TEXT_SIZE 10.0f // times the layout's scale
#define PAGE_WALL 0.045f     // times its unit

// How to play, for people who will do so on paper with nothing to enforce it.
enum { PAGE_KEY_MOST = 5 };

typedef struct key_entry {
    snl_special example;
    phrase meaning;
} key_entry;

// The board's own instructions, or else short sentences about its jumps, rules, words and specials.
// What cannot come up on this board is left out.
void instructions_write(const board_design *design, const jump_words *names, buffer *out);
// One entry for each kind of special that the board has. Returns how many.
int instructions_key(const snl_board *board, key_entry entries[PAGE_KEY_MOST]);

// A part that is not needed has no height.
typedef struct page_layout {
    const board_design *design;
    point sheet;
    int sheets_across;
    float scale; // of the words round the board, which is 1 on A4
    rect printable, crest, title, name_line, caption, start, instructions, key;
    rect list; // with none, the listed labels go on pages of their own

    grid grid;
    rect frame, squares;
    float frame_width;
    point cell;
    float unit; // the shorter side of a square
    float number_size;
    routes *jumps;      // in units, from the corner of `squares`
    square_room *rooms; // these three are by square
    rect *pictures;     // where each goes, in points
    word_flow *flows;
    listing listed; // the labels that do not fit

    buffer instructions_text;
    key_entry key_entries[PAGE_KEY_MOST];
    int key_count;
} page_layout;

// Upright or sideways, and with square or oblong squares, as suits the words best. It fails only
// when it is called off, and then there is nothing to free.
bool page_lay_out(const print_order *order, const snl_watcher *watcher, page_layout *made);
void page_layout_free(page_layout *spent);

// A square, and its fixtures. The arrow follows the number.
rect page_square(const page_layout *layout, int square);
rect page_number(const page_layout *layout, int square);
rect page_arrow(const page_layout *layout, int square);
// Of a special, or of the goal.
rect page_sign(const page_layout *layout, int square);
// A part of a square's room, and the reverse.
rect page_from_room(const page_layout *layout, int square, rect part);
rect page_to_room(const page_layout *layout, int square, rect area);

// The ground of each square goes under the jumps, and its contents over them.
void page_squares_draw_ground(const pen *with, const page_layout *layout);
void page_squares_draw_contents(const pen *with, const page_layout *layout);

#endif
