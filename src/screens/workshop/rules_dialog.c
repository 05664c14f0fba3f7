// The house rules that go with a board. Each choice that can be played takes effect at once, and
// one undo takes back the whole visit.
#include "alloc.h"
#include "bench.h"
#include "design_edit.h"
#include "parts/outlook.h"
#include "parts/rules_form.h"
#include "preview_dialog.h"
#include "sheet.h"

typedef struct rules_dialog {
    bench *work;
    snl_rules before;
    snl_rules shown; // which may be refused, on the way to others that are not
    bool refused;
    problem why;
    outlook outlook;
    scroll rows;
} rules_dialog;

static void try_rules(rules_dialog *form, shell *app) {
    const design *board = bench_board(form->work);
    bool first = rules_same(&board->rules, &form->before);
    design *changed = design_with_rules(board, &form->shown, &form->why);
    form->refused = !changed;
    if (changed) {
        (first ? bench_change : bench_amend)(form->work, app, changed);
    }
}

static void show(void *state, shell *app) {
    rules_dialog *form = state;
    ui *gui = app->gui;
    float gap = ui_px(gui, 18);
    sheet box = ui_dialog(gui, tr("House rules"), 960, gui->window.h > gui->window.w ? 1100 : 740);
    rect footer = rect_cut_bottom(&box.body, ui_px(gui, 68), gap);
    canvas_box(gui->canvas, rect_cut_bottom(&box.body, 1, gap * 0.6f), 0,
               color_fade(gui->palette->panel_text, 0.2f));
    scroll_begin(gui, &form->rows, box.body, false);
    if (rules_form_show(gui, &form->rows, &form->shown)) {
        try_rules(form, app);
    }
    scroll_end(gui, &form->rows);

    bool done =
        ui_button(gui, ID("done"), ui_cut_trailing(gui, &footer, ui_px(gui, 190), gap),
                  (button){tr("Done"), ICON_CHECK, BUTTON_PRIMARY,
                           .flags = WIDGET_DEFAULT | (form->refused ? WIDGET_DISABLED : 0)});
    if (form->refused) {
        preview_dialog_warning(gui, footer, preview_dialog_sentence(&form->why).text);
    } else {
        outlook_draw(gui, footer,
                     outlook_update(&form->outlook, app->pool, bench_board(form->work),
                                    form->work->players));
    }
    if (done || box.leaving) {
        shell_pop(app);
    }
}

static void destroy(void *state) {
    rules_dialog *form = state;
    outlook_end(&form->outlook);
    free(form);
}

void rules_dialog_open(bench *work, shell *app) {
    static const screen_kind RULES = {
        .name = "rules", .dialog = true, .show = show, .destroy = destroy};
    rules_dialog *form = alloc_zeroed(1, sizeof *form);
    form->work = work;
    form->before = form->shown = bench_board(work)->rules;
    shell_push(app, &RULES, form);
}
