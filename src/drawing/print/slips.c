// A slip for each pupil, to cut apart: their score, and what to look at again.
#include "booklet.h"

// In points.
static const float TEXT = 10;
static const float GAP = 8;
static const float HEAD = 46;
static const float FOOT = 14;
static const float TALLEST_ROW = 130;

typedef struct slip_page {
    pen *with;
    const mark_sheet *marks;
    rect whole, rest;
    bool begun, wanted;
} slip_page;

typedef struct slip_row {
    const char *texts[3]; // the question, what they said, and the answer
} slip_row;

// The two halves of a line, and the row's columns, go from the side where reading begins.
static bool is_mirrored(void) {
    return utf8_direction(tr("Question")) == READS_LEFTWARDS;
}

static rect part_of(rect line, float from, float to) {
    rect part = {line.x + from * line.w, line.y, (to - from) * line.w - GAP, line.h};
    return is_mirrored() ? rect_mirrored(part, line) : part;
}

static rect column_of(rect line, int column) {
    static const float EDGES[] = {0, 0.52f, 0.76f, 1};
    return part_of(line, EDGES[column], EDGES[column + 1]);
}

static pen_style style_of(float size, color ink, bool trailing) {
    return (pen_style){
        .size = size, .ink = ink, .align = is_mirrored() != trailing ? PEN_RIGHT : PEN_LEFT};
}

// Returns false for a question that they got right, or were never asked.
static bool row_of(const mark_sheet *marks, size_t who, size_t column, slip_row *row) {
    const sheet_cell *cell = mark_sheet_cell(marks, who, column);
    const sheet_question *asked = marks->columns[column].question;
    const char *given = !cell ? tr("No answer") : cell->given ? cell->given : "";
    *row = (slip_row){{asked->text, given, asked->answer ? asked->answer : ""}};
    return asked->key.kind != QUESTION_ALOUD &&
           (cell ? !cell->right : marks->columns[column].put_to_all && marks->pupils[who].team);
}

static float height_of(const slip_page *page, const slip_row *row) {
    float height = 0;
    for (int i = 0; i < 3; i++) {
        height = fmaxf(height, pen_paragraph_height(page->with->face, column_of(page->whole, i).w,
                                                    row->texts[i], TEXT));
    }
    return fminf(height, TALLEST_ROW) + 3;
}

static void end_page(const slip_page *page) {
    if (page->wanted) {
        pen_end_page(page->with);
    }
}

static void turn_page(slip_page *page) {
    end_page(page);
    page->begun = true;
    page->wanted = pen_begin_page(page->with, pen_paper(page->with->order->choices.paper));
    page->rest = page->whole;
}

static void draw_row(slip_page *page, const slip_row *row, color ink) {
    rect line = rect_cut_top(&page->rest, height_of(page, row), 0);
    if (!page->wanted) {
        return;
    }
    for (int i = 0; i < 3; i++) {
        pen_paragraph(page->with, column_of(line, i), row->texts[i], style_of(TEXT, ink, false));
    }
    pen_move(page->with, (point){line.x, line.y + line.h});
    pen_draw_to(page->with, (point){line.x + line.w, line.y + line.h});
    pen_stroke(page->with, color_hex(0xCCCCCC), 0.4f);
}

static void draw_head(slip_page *page, const sheet_pupil *who, const slip_row *headings) {
    rect head = rect_cut_top(&page->rest, HEAD, 0);
    if (page->wanted) {
        const pen *with = page->with;
        rect top = rect_cut_top(&head, 0.56f * HEAD, 0);
        pen_paragraph(with, part_of(top, 0, 0.6f), who->name, style_of(16, PEN_BLACK, false));
        pen_paragraph(with, part_of(top, 0.6f, 1), mark_sheet_score(who).text,
                      style_of(14, PEN_BLACK, true));
        head.h -= GAP / 2;
        pen_paragraph(with, part_of(head, 0, 0.6f), page->marks->title.text,
                      style_of(TEXT, PEN_GREY, false));
        pen_paragraph(with, part_of(head, 0.6f, 1), mark_sheet_date(page->marks->date).text,
                      style_of(TEXT, PEN_GREY, true));
    }
    if (headings) {
        draw_row(page, headings, PEN_GREY);
    }
}

// A slip begins a new page unless it fits on this one, so no child is handed part of another's.
static void draw_slip(slip_page *page, size_t who) {
    const mark_sheet *marks = page->marks;
    const slip_row headings = {{tr("Question"), tr("You said"), tr("Answer")}};
    slip_row row;
    float rows = 0;
    for (size_t i = 0; i < marks->column_count; i++) {
        rows += row_of(marks, who, i, &row) ? height_of(page, &row) : 0;
    }
    if (!page->begun || HEAD + (rows > 0 ? height_of(page, &headings) + rows : 0) > page->rest.h) {
        turn_page(page);
    }
    draw_head(page, &marks->pupils[who], rows > 0 ? &headings : NULL);
    for (size_t i = 0; i < marks->column_count && pen_carry_on(page->with); i++) {
        if (!row_of(marks, who, i, &row)) {
            continue;
        }
        if (height_of(page, &row) > page->rest.h + 0.01f) {
            turn_page(page);
            draw_head(page, &marks->pupils[who], &headings);
        }
        draw_row(page, &row, PEN_BLACK);
    }
    float y = page->rest.y + FOOT;
    if (page->wanted && page->rest.h > FOOT) {
        pen_move(page->with, (point){page->whole.x, y});
        pen_draw_to(page->with, (point){page->whole.x + page->whole.w, y});
        pen_stroke_cut(page->with);
    }
    rect_cut_top(&page->rest, fminf(FOOT + GAP, page->rest.h), 0);
}

void slips_draw(pen *with, const mark_sheet *marks) {
    point paper = pen_paper(with->order->choices.paper);
    slip_page page = {with, marks, .whole = rect_inset((rect){0, 0, paper.x, paper.y}, PEN_MARGIN)};
    for (size_t who = 0; who < marks->pupil_count && pen_carry_on(with); who++) {
        with->share_done = (double)who / (double)marks->pupil_count;
        draw_slip(&page, who);
    }
    end_page(&page);
}
