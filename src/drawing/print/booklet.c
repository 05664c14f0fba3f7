#include "booklet.h"

#include "board_page.h"
#include "board_set.h"
#include "cutouts.h"
#include "question_pages.h"

// In points.
static const float TRIM_GAP = 3;
static const float TRIM_LENGTH = 12;

static void draw_trim_marks(const pen *with, rect kept) {
    for (int corner = 0; corner < 4; corner++) {
        point out = {corner % 2 ? 1.0f : -1.0f, corner / 2 ? 1.0f : -1.0f};
        point at = point_add(rect_center(kept), (point){out.x * kept.w / 2, out.y * kept.h / 2});
        for (int axis = 0; axis < 2; axis++) {
            point way = axis ? (point){0, out.y} : (point){out.x, 0};
            pen_move(with, point_add(at, point_scale(way, TRIM_GAP)));
            pen_draw_to(with, point_add(at, point_scale(way, TRIM_GAP + TRIM_LENGTH)));
        }
    }
    pen_stroke(with, PEN_BLACK, 0.5f);
}

static void draw_poster_sheet(const pen *with, board_page *page, rect kept, int row, int column) {
    cairo_save(with->cairo);
    cairo_rectangle(with->cairo, kept.x, kept.y, kept.w, kept.h);
    cairo_clip(with->cairo);
    cairo_translate(with->cairo, -(float)column * kept.w, -(float)row * kept.h);
    board_page_draw(with, page);
    cairo_restore(with->cairo);
    draw_trim_marks(with, kept);
    phrase place = phrase_of(tr("Row %d from the top, sheet %d from the left. Trim at the marks."),
                             row + 1, column + 1);
    pen_line(with, (rect){kept.x, kept.y - TRIM_LENGTH - TRIM_GAP, kept.w, TRIM_LENGTH}, place.text,
             (pen_style){.size = 7, .ink = PEN_GREY});
}

static void draw_board(pen *with, const board_design *design, phrase caption, double from,
                       double to) {
    page_layout layout;
    print_order order = {design, with->order->look, with->order->choices};
    if (!page_lay_out(&order, WATCH_PART(with->watcher, from, from), &layout)) {
        return;
    }
    board_page page = {.layout = &layout, .caption = caption};
    rect kept = rect_inset((rect){0, 0, layout.sheet.x, layout.sheet.y}, PEN_MARGIN);
    int across = layout.sheets_across;
    for (int i = 0; i < across * across; i++) {
        with->share_done = from + (to - from) * (i + 0.5) / (across * across);
        if (pen_begin_page(with, layout.sheet)) {
            if (across > 1) {
                draw_poster_sheet(with, &page, kept, i / across, i % across);
            } else {
                board_page_draw(with, &page);
            }
            pen_end_page(with);
        }
    }
    board_page_free(&page);
    if (layout.list.h == 0) {
        listing_draw_pages(with, tr("The words that are too long for their squares"),
                           &layout.listed, 2);
    }
    page_layout_free(&layout);
}

bool booklet_draw(pen *with, problem *why) {
    const print_choices *wanted = &with->order->choices;
    int count = clampi(wanted->boards, 1, PRINT_MOST_BOARDS);
    double begun = count > 1 ? 0.3 : 0;
    double each = (0.9 - begun) / count;
    board_set set;
    bool made = board_set_make(with->order->design, count, wanted->seed,
                               WATCH_PART(with->watcher, 0, begun), &set, why);
    for (int i = 0; made && i < count && pen_carry_on(with); i++) {
        phrase caption = count > 1 ? phrase_of(tr("Board %d of %d"), i + 1, count) : (phrase){""};
        draw_board(with, set.boards[i], caption, begun + each * i, begun + each * (i + 1));
    }
    board_set_free(&set);
    with->share_done = 0.9;
    if (made && wanted->counters) {
        cutouts_draw(with);
    }
    if (made && wanted->cards) {
        question_pages_cards(with);
    }
    if (made && wanted->answers) {
        question_pages_answers(with);
    }
    return made;
}
