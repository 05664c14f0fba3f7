// Resizing the grid, with a picture of what would be left.
#include "editor.h"
#include "workshop_dialogs.h"

// In design units.
enum { FORM_HEIGHT = 290, VERDICT = 96 };

typedef struct size_dialog {
    edit_session *session;
    grid size;
    board_design *resized; // NULL when that size is refused
    problem why;
    scroll rows;
} size_dialog;

static void show_verdict(const size_dialog *form, ui *gui, rect area) {
    if (!form->resized) {
        preview_dialog_warning(gui, area, preview_dialog_sentence(&form->why).text);
        return;
    }
    const board_design *before = edit_session_design(form->session);
    if (snl_board_jump_count(form->resized->board) < snl_board_jump_count(before->board) ||
        snl_board_plan_of(form->resized->board).special_count <
            snl_board_plan_of(before->board).special_count ||
        form->resized->picture_count < before->picture_count ||
        design_label_count(form->resized) < design_label_count(before)) {
        preview_dialog_warning(
            gui, area,
            phrase_of(tr("Whatever does not fit on %d squares will be left out. Undo brings it "
                         "back."),
                      form->size.squares)
                .text);
    }
}

static void show(void *state, shell *app) {
    size_dialog *form = state;
    ui *gui = app->gui;
    const board_design *before = edit_session_design(form->session);
    preview_dialog box = preview_dialog_show(app, tr("Size"), FORM_HEIGHT);
    rect verdict = rect_cut_bottom(&box.form, ui_text_px(gui, VERDICT), ui_px(gui, GAP));
    scroll_begin(gui, &form->rows, box.form, false);
    if (preview_dialog_size_rows(gui, &form->rows, &form->size)) {
        design_destroy(form->resized);
        form->resized =
            design_with_size(before, form->size.squares, form->size.columns, &form->why);
    }
    scroll_switch(gui, &form->rows, ID("starts right"), tr("Start on the right"), NULL,
                  &form->size.starts_right);
    if (form->resized) {
        form->resized->starts_right = form->size.starts_right;
    }
    scroll_end(gui, &form->rows);
    preview_dialog_board(app, box.picture, form->resized ? form->resized : before, BOARD_FULL);
    show_verdict(form, gui, verdict);
    phrase text =
        phrase_of(tr_plural("Make it %d square", "Make it %d squares", form->size.squares),
                  form->size.squares);
    if (screen_accept(app, ID("use"), box.buttons, text.text, form->resized)) {
        edit_session_change(form->session, app, design_copy(form->resized));
    }
}

static void end(void *state) {
    design_destroy(((size_dialog *)state)->resized);
}

void size_dialog_open(edit_session *session, shell *app) {
    static const screen_kind SIZE = {.name = "size", .dialog = true, .show = show, .end = end};
    size_dialog *form = shell_push(app, &SIZE, sizeof *form);
    form->session = session;
    form->size = grid_of(edit_session_design(session));
    form->resized = design_copy(edit_session_design(session));
}
