#include "page.h"

// In pixels. The margin is half an inch, which every printer can reach.
enum { MARGIN = PAGE_DPI / 2, PADDING = 56, GAP = 56, START_WIDTH = 560 };

static page_layout lay_out_on(const board_design *design, int width, int height) {
    page_layout made = {.width = width, .height = height};
    made.printable = rect_inset((rect){0, 0, (float)width, (float)height}, MARGIN);
    rect inside = rect_inset(made.printable, PADDING);
    float name_height = width < height ? 300 : 210;
    float foot_height = width < height ? 330 : 250;

    rect middle = inside;
    rect_cut_top(&middle, name_height, GAP);
    rect_cut_bottom(&middle, foot_height, GAP);
    made.place = board_place_fit(grid_of(design), middle);

    // The name and the foot keep near the board, and are as wide as it unless it is narrow.
    rect frame = board_place_frame(&made.place);
    float gap = GAP + fminf((middle.h - frame.h) / 4, GAP);
    float wide = fminf(fmaxf(frame.w, 6 * PAGE_DPI), inside.w);
    float left = roundf(rect_center(frame).x - wide / 2);
    made.name = (rect){left, roundf(frame.y - gap - name_height), wide, name_height};
    made.rules = (rect){left, roundf(frame.y + frame.h + gap), wide, foot_height};
    if (design->rules.start != SNL_START_ONE) {
        made.start = rect_cut_left(&made.rules, START_WIDTH, GAP);
    }
    return made;
}

page_layout page_lay_out(const board_design *design, paper_size size) {
    int narrow = size == PAPER_A4 ? 2480 : 2550;
    int tall = size == PAPER_A4 ? 3508 : 3300;
    page_layout upright = lay_out_on(design, narrow, tall);
    page_layout sideways = lay_out_on(design, tall, narrow);
    return sideways.place.cell > 1.1f * upright.place.cell ? sideways : upright;
}
