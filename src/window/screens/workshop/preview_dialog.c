#include "wording.h"
#include "workshop_dialogs.h"

// In design units.
enum { FORM_WIDTH = 450, PICTURE = 440, BUTTONS_HEIGHT = 62, SPACE = 22, STEPPER_WIDTH = 220 };

preview_dialog preview_dialog_show(shell *app, const char *title, float form_height) {
    ui *gui = app->gui;
    float space = ui_px(gui, SPACE);
    float buttons = ui_px(gui, BUTTONS_HEIGHT);
    float column = ui_text_px(gui, form_height) + space + buttons;
    float picture = ui_px(gui, PICTURE);
    bool wide = gui->window.w > gui->window.h * 0.9f;
    sheet box = screen_dialog(
        app, title, wide ? FORM_WIDTH + PICTURE + 3 * SPACE : FORM_WIDTH + 6 * SPACE,
        ui_sheet_height(gui, wide ? fmaxf(column, picture) : column + space + picture));
    preview_dialog made = {0};
    if (wide) {
        float form_width = fminf(ui_text_px(gui, FORM_WIDTH), box.body.w * 0.64f);
        made.form = ui_cut_trailing(gui, &box.body, form_width, space);
    } else {
        made.form = rect_cut_bottom(&box.body, fminf(column, box.body.h * 0.7f), space);
    }
    made.picture = box.body;
    made.buttons = rect_cut_bottom(&made.form, buttons, space);
    return made;
}

void preview_dialog_board(shell *app, rect area, const board_design *design, board_style style) {
    enum { LEAST_LABELLED_PIXELS = 40 };
    board_place place = board_place_fit(grid_of(design), area);
    if (style == BOARD_FULL && place.cell < LEAST_LABELLED_PIXELS && design_label_count(design)) {
        style = BOARD_THUMBNAIL;
    }
    gallery_board(app->pictures, app->gui, ID("preview"), app->gui->look, design, &place, style);
}

static bool side_row(ui *gui, scroll *rows, const char *id, const char *name, int *side,
                     int other_side) {
    int most = clampi(DESIGN_WINDOW_SQUARES / other_side, 0, DESIGN_MAX_COLUMNS);
    return ui_stepper(gui, id, scroll_setting(gui, rows, name, NULL, STEPPER_WIDTH),
                      phrase_of("%d", *side).text, side, DESIGN_MIN_COLUMNS, most);
}

bool preview_dialog_size_rows(ui *gui, scroll *rows, grid *size) {
    bool changed = side_row(gui, rows, "columns", tr("Squares across"), &size->columns, size->rows);
    changed |= side_row(gui, rows, "rows", tr("Rows"), &size->rows, size->columns);
    if (changed) {
        size->squares = clampi(size->columns * size->rows, SNL_MIN_SQUARES, DESIGN_WINDOW_SQUARES);
        size->rows = (size->squares + size->columns - 1) / size->columns;
    }
    return changed;
}

void preview_dialog_warning(ui *gui, rect area, const char *text) {
    const palette *inks = gui->palette;
    float radius = ui_px(gui, 18);
    canvas_box(gui->canvas, area, radius, inks->card);
    canvas_outline(gui->canvas, area, radius, ui_px(gui, 3), inks->danger);
    area = rect_inset(area, ui_px(gui, 9));
    float side = ui_px(gui, 30);
    ui_icon(gui, rect_center(ui_cut_leading(gui, &area, side * 1.4f, ui_px(gui, 6))), side,
            ICON_WARNING, inks->danger);
    ui_paragraph(gui, area, text, (text_style){TEXT_SMALL + 1, inks->card_text, ALIGN_LEADING});
}

phrase preview_dialog_sentence(const problem *why) {
    return wording_capitalised(phrase_of(tr_in("ends a sentence", "%s."), why->reason).text);
}
