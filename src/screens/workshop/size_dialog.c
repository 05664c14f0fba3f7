// Resizing the grid, with a picture of what would be left.
#include "alloc.h"
#include "bench.h"
#include "design_edit.h"
#include "preview_dialog.h"

// In design units.
enum { FORM_HEIGHT = 230, VERDICT = 96 };

typedef struct size_dialog {
    bench *work;
    grid size;
    design *resized; // NULL when that size is refused
    problem why;
    scroll rows;
} size_dialog;

static void show_verdict(const size_dialog *form, ui *gui, rect area) {
    if (!form->resized) {
        preview_dialog_warning(gui, area, preview_dialog_sentence(&form->why).text);
        return;
    }
    const design *before = bench_board(form->work);
    if (snl_board_jump_count(form->resized->board) < snl_board_jump_count(before->board) ||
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
    const design *before = bench_board(form->work);
    preview_dialog box = preview_dialog_show(gui, tr("Size"), FORM_HEIGHT);
    rect verdict = rect_cut_bottom(&box.form, ui_text_px(gui, VERDICT), ui_px(gui, GAP));
    scroll_begin(gui, &form->rows, box.form, false);
    if (preview_dialog_size_rows(gui, &form->rows, &form->size)) {
        design_destroy(form->resized);
        form->resized =
            design_with_size(before, form->size.squares, form->size.columns, &form->why);
    }
    scroll_end(gui, &form->rows);
    preview_dialog_board(app, box.picture, form->resized ? form->resized : before, BOARD_FULL);
    show_verdict(form, gui, verdict);
    phrase text = phrase_of(tr("Make it %d squares"), form->size.squares);
    bool taken =
        ui_button(gui, ID("use"), box.buttons,
                  (button){text.text, ICON_CHECK, BUTTON_PRIMARY,
                           .flags = WIDGET_DEFAULT | (form->resized ? 0 : WIDGET_DISABLED)});
    if (taken || box.leaving) {
        shell_pop(app);
    }
    if (taken) {
        bench_change(form->work, app, design_copy(form->resized));
    }
}

static void destroy(void *state) {
    size_dialog *form = state;
    design_destroy(form->resized);
    free(form);
}

void size_dialog_open(bench *work, shell *app) {
    static const screen_kind SIZE = {
        .name = "size", .dialog = true, .show = show, .destroy = destroy};
    size_dialog *form = alloc_zeroed(1, sizeof *form);
    form->work = work;
    form->size = grid_of(bench_board(work));
    form->resized = design_copy(bench_board(work));
    shell_push(app, &SIZE, form);
}
