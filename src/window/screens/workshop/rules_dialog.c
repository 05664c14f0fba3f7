// The house rules that go with a board. Each choice that can be played takes effect at once, and
// one undo takes back the whole visit.
#include "editor.h"
#include "workshop_dialogs.h"

typedef struct rules_dialog {
    edit_session *session;
    snl_rules before;
    snl_rules shown; // which may be refused, on the way to others that are not
    bool refused;
    problem why;
    odds_preview outlook;
    scroll rows;
} rules_dialog;

static void try_rules(rules_dialog *form, shell *app) {
    const board_design *design = edit_session_design(form->session);
    bool first = rules_same(&design->rules, &form->before);
    board_design *changed = design_with_rules(design, &form->shown, &form->why);
    form->refused = !changed;
    if (changed &&
        !(first ? edit_session_change : edit_session_amend)(form->session, app, changed)) {
        form->shown = design->rules;
    }
}

static void show(void *state, shell *app) {
    rules_dialog *form = state;
    ui *gui = app->gui;
    float gap = ui_px(gui, 18);
    sheet box =
        screen_dialog(app, tr("House rules"), 960, gui->window.h > gui->window.w ? 1100 : 740);
    rect footer = rect_cut_bottom(&box.body, ui_px(gui, 68), gap);
    canvas_box(gui->canvas, rect_cut_bottom(&box.body, 1, gap * 0.6f), 0,
               color_fade(gui->palette->panel_text, 0.2f));
    scroll_begin(gui, &form->rows, box.body, false);
    if (rules_form_show(gui, &form->rows, &form->shown)) {
        try_rules(form, app);
    }
    scroll_end(gui, &form->rows);

    screen_accept(app, ID("done"), ui_cut_trailing(gui, &footer, ui_px(gui, 190), gap), tr("Done"),
                  !form->refused);
    if (form->refused) {
        preview_dialog_warning(gui, footer, preview_dialog_sentence(&form->why).text);
    } else {
        odds_preview_draw(
            gui, footer,
            odds_preview_update(&form->outlook, app->pool, edit_session_design(form->session),
                                pace_usual_party(&app->settings, form->session->players)));
    }
}

static void end(void *state) {
    odds_preview_end(&((rules_dialog *)state)->outlook);
}

void rules_dialog_open(edit_session *session, shell *app) {
    static const screen_kind RULES = {.name = "rules", .dialog = true, .show = show, .end = end};
    rules_dialog *form = shell_push(app, &RULES, sizeof *form);
    form->session = session;
    form->before = form->shown = edit_session_design(session)->rules;
}
