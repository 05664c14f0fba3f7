#include "markbook_screens.h"
#include "questions/question_screens.h"

// In design units.
enum { NAME_WIDTH = 300, COLUMN_WIDTH = 124, HEAD_HEIGHT = 112, ROW_HEIGHT = 40, SEAM = 4 };

typedef struct grid_view {
    const mark_sheet *marks;
    size_t first, shown; // columns
    int places;          // that there is room for
    float name_width;
} grid_view;

static void tip_if_pointed_at(ui *gui, rect area, const char *text) {
    if (gui->hovering && !gui->covered && *text && rect_contains(area, gui->pointer)) {
        ui_tip(gui, area, text);
    }
}

// What is too long for its room ends in an ellipsis, and is whole in the tip.
static phrase opening_of(const char *text, int letters) {
    phrase line = question_row_line(text);
    const char *end = line.text;
    while (letters-- > 0) {
        utf8_next(&end);
    }
    return phrase_of("%.*s%s", (int)(end - line.text), line.text, *end ? "…" : "");
}

static void draw_heading(ui *gui, rect area, const sheet_question *asked) {
    enum { MOST_LETTERS = 40 };
    const palette *inks = gui->palette;
    canvas_box(gui->canvas, area, ui_px(gui, 8), inks->card);
    tip_if_pointed_at(gui, area,
                      utf8_length(asked->text) > MOST_LETTERS ? question_row_line(asked->text).text
                                                              : "");
    area = rect_inset(area, ui_px(gui, SEAM));
    if (asked->answer) {
        ui_label(gui, rect_cut_bottom(&area, ui_text_px(gui, 24), 0),
                 question_row_line(asked->answer).text,
                 (text_style){TEXT_SMALL, inks->card_dim, ALIGN_CENTER});
    }
    ui_paragraph(gui, area, opening_of(asked->text, MOST_LETTERS).text,
                 (text_style){TEXT_SMALL + 1, inks->card_text, ALIGN_CENTER});
}

// A tick or a cross as well as the colour; and neither for somebody who did not answer.
static void draw_cell(ui *gui, rect area, const sheet_cell *cell, bool was_asked) {
    const palette *inks = gui->palette;
    color white = color_hex(0xFFFFFF);
    canvas_box(gui->canvas, area, ui_px(gui, 8),
               !cell         ? color_fade(inks->panel_text, 0.08f)
               : cell->right ? RIGHT_ANSWER_GREEN
                             : WRONG_ANSWER_RED);
    float side = ui_text_px(gui, 18);
    if (!cell) {
        ui_icon(gui, rect_center(area), side, was_asked ? ICON_MINUS : ICON_NONE, inks->panel_dim);
        tip_if_pointed_at(gui, area, was_asked ? tr("No answer") : "");
        return;
    }
    phrase given = question_row_line(cell->given ? cell->given : "");
    tip_if_pointed_at(gui, area,
                      ui_label_width(gui, given.text, TEXT_SMALL) > area.w ? given.text : "");
    area = rect_inset(area, ui_px(gui, SEAM));
    rect sign = cell->given ? ui_cut_leading(gui, &area, side + ui_px(gui, SEAM), 0) : area;
    ui_icon(gui, rect_center(sign), side, cell->right ? ICON_CHECK : ICON_CLOSE, white);
    ui_label(gui, area, given.text, (text_style){TEXT_SMALL + 1, white, ALIGN_CENTER});
}

static rect place_of(const ui *gui, const grid_view *view, rect row, size_t index) {
    return ui_cell(gui, row, view->places, 1, (int)index, ui_px(gui, SEAM));
}

static void draw_pupil(ui *gui, const grid_view *view, rect row, size_t who) {
    const sheet_pupil *child = &view->marks->pupils[who];
    const palette *inks = gui->palette;
    float gap = ui_px(gui, GAP);
    rect name = ui_cut_leading(gui, &row, view->name_width, gap);
    phrase score = mark_sheet_score(child);
    tip_if_pointed_at(gui, name,
                      child->team ? phrase_of(tr("%s: %s"), child->team, score.text).text
                                  : score.text);
    if (child->answered) {
        float used = ui_label(gui, name, phrase_of("%d/%d", child->right, child->answered).text,
                              (text_style){TEXT_BODY - 1, inks->panel_text, ALIGN_TRAILING});
        ui_cut_trailing(gui, &name, used, gap);
    }
    ui_label(gui, name, child->name, (text_style){TEXT_BODY, inks->panel_text, ALIGN_LEADING});
    for (size_t i = 0; i < view->shown; i++) {
        draw_cell(gui, place_of(gui, view, row, i),
                  mark_sheet_cell(view->marks, who, view->first + i),
                  child->team && view->marks->columns[view->first + i].put_to_all);
    }
}

// The buttons go round, so that neither is ever disabled under the focus.
static void show_pages(mark_grid *kept, ui *gui, const grid_view *view, rect area) {
    size_t count = view->marks->column_count;
    size_t step = (size_t)view->places;
    float side = ui_px(gui, CONTROL_HEIGHT);
    area = rect_cut_bottom(&area, side, 0);
    if (ui_icon_button(gui, ID("earlier"), ui_cut_leading(gui, &area, side, 0),
                       (button){.text = tr("Earlier questions"), .icon = ICON_STEP_BACK})) {
        kept->first_column = view->first ? view->first - step : count - 1;
    }
    if (ui_icon_button(gui, ID("later"), ui_cut_trailing(gui, &area, side, 0),
                       (button){.text = tr("Later questions"), .icon = ICON_STEP_ON})) {
        kept->first_column = view->first + step < count ? view->first + step : 0;
    }
    phrase range = phrase_of(tr_in("which questions are shown", "%d to %d of %d"),
                             (int)view->first + 1, (int)(view->first + view->shown), (int)count);
    ui_label(gui, area, range.text,
             (text_style){TEXT_BODY - 1, gui->palette->panel_text, ALIGN_CENTER});
}

void mark_grid_show(mark_grid *kept, ui *gui, rect area, const mark_sheet *marks) {
    float gap = ui_px(gui, GAP);
    grid_view view = {marks, .name_width = fminf(ui_text_px(gui, NAME_WIDTH), 0.42f * area.w)};
    view.places =
        clampi((int)((area.w - view.name_width - gap) / ui_text_px(gui, COLUMN_WIDTH)), 1, 20);
    view.first = kept->first_column - kept->first_column % (size_t)view.places;
    view.shown = (size_t)clampi((int)(marks->column_count - view.first), 0, view.places);
    rect head = rect_cut_top(&area, fminf(ui_text_px(gui, HEAD_HEIGHT), 0.36f * area.h), gap);
    rect corner = ui_cut_leading(gui, &head, view.name_width, gap);
    if (marks->column_count > (size_t)view.places) {
        show_pages(kept, gui, &view, corner);
    }
    for (size_t i = 0; i < view.shown; i++) {
        draw_heading(gui, place_of(gui, &view, head, i), marks->columns[view.first + i].question);
    }
    scroll_begin(gui, &kept->rows, area, true);
    // A row that is scrolled away must not give its tip from under a heading or a button.
    bool hovering = gui->hovering;
    gui->hovering &= rect_contains(area, gui->pointer);
    for (size_t who = 0; who < marks->pupil_count; who++) {
        rect row = rect_cut_top(&kept->rows.rest, ui_text_px(gui, ROW_HEIGHT), ui_px(gui, SEAM));
        if (scroll_shows(&kept->rows, row)) {
            draw_pupil(gui, &view, row, who);
        }
    }
    gui->hovering = hovering;
    rect_cut_top(&kept->rows.rest, gap - ui_px(gui, SEAM), 0);
    scroll_end(gui, &kept->rows);
}
