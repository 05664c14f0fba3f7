// Choosing what a special square does, with the board and the length as they would then be.
#include "art.h"
#include "editor.h"
#include "rule_words.h"
#include "workshop_dialogs.h"

enum { USUAL_DISTANCE = 3 };
// In design units.
enum { FORM_HEIGHT = 440, VERDICT = 84, STEPPER_WIDTH = 220, KIND_HEIGHT = 44 };

static const snl_special_kind KINDS[] = {SNL_SPECIAL_MISS_TURN, SNL_SPECIAL_THROW_AGAIN,
                                         SNL_SPECIAL_FORWARD, SNL_SPECIAL_BACK,
                                         SNL_SPECIAL_BACK_TO_START};

typedef struct special_dialog {
    edit_session *session;
    int square;
    snl_special_kind kind;
    int distance;          // for the kinds that have one
    board_design *changed; // NULL when that special is refused
    problem why;
    odds_preview outlook;
    scroll rows;
} special_dialog;

static bool is_walked(snl_special_kind kind) {
    return kind == SNL_SPECIAL_FORWARD || kind == SNL_SPECIAL_BACK;
}

static snl_special special_of(const special_dialog *form, snl_special_kind kind) {
    return (snl_special){form->square, kind, is_walked(kind) ? form->distance : 0};
}

static void follow_choice(special_dialog *form) {
    design_destroy(form->changed);
    form->changed = design_with_special(edit_session_design(form->session), 0,
                                        special_of(form, form->kind), &form->why);
}

static void draw_sign(ui *gui, rect area, snl_special special) {
    int size = (int)fmaxf(area.h, 2);
    uint64_t key = HASH_VALUE(hash_number(hash_text(HASH_START, "menu sign"), size), special);
    image *sign = UI_CACHED(gui, key, art_sign(gui->look, special, size, false));
    canvas_sprite(gui->canvas, sign, transform_at(roundf(area.x), roundf(area.y)));
}

static bool show_kinds(special_dialog *form, ui *gui) {
    bool changed = false;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        rect row = scroll_row(gui, &form->rows, ui_text_px(gui, KIND_HEIGHT));
        snl_special special = special_of(form, KINDS[i]);
        phrase name = special_name(special);
        draw_sign(gui, ui_cut_leading(gui, &row, row.h, ui_px(gui, GAP)), special);
        button face = {name.text, .kind = KINDS[i] == form->kind ? BUTTON_CHOSEN : BUTTON_PLAIN};
        if (ui_button(gui, ID_AT("kind", (int)KINDS[i]), row, face)) {
            form->kind = KINDS[i];
            changed = true;
        }
    }
    return changed;
}

static bool show_distance(special_dialog *form, ui *gui) {
    return is_walked(form->kind) &&
           ui_stepper(gui, "distance",
                      scroll_setting(gui, &form->rows, tr("How many squares"), NULL, STEPPER_WIDTH),
                      phrase_of("%d", form->distance).text, &form->distance, 1,
                      design_squares(edit_session_design(form->session)) - 2);
}

static void show(void *state, shell *app) {
    special_dialog *form = state;
    ui *gui = app->gui;
    preview_dialog box = preview_dialog_show(
        app, phrase_of(tr("What square %d does"), form->square).text, FORM_HEIGHT);
    rect verdict = rect_cut_bottom(&box.form, ui_text_px(gui, VERDICT), ui_px(gui, GAP));
    scroll_begin(gui, &form->rows, box.form, false);
    bool changed = show_kinds(form, gui);
    changed |= show_distance(form, gui);
    scroll_end(gui, &form->rows);
    if (changed) {
        follow_choice(form);
    }
    preview_dialog_board(app, box.picture,
                         form->changed ? form->changed : edit_session_design(form->session),
                         BOARD_FULL);
    if (form->changed) {
        party who = pace_usual_party(&app->settings, form->session->players);
        odds_preview_draw(gui, verdict,
                          odds_preview_update(&form->outlook, app->pool, form->changed, who));
    } else {
        preview_dialog_warning(gui, verdict, preview_dialog_sentence(&form->why).text);
    }
    if (screen_accept(app, ID("use"), box.buttons, tr("Use it"), form->changed)) {
        edit_session_change(form->session, app, design_copy(form->changed));
    }
}

static void end(void *state) {
    special_dialog *form = state;
    odds_preview_end(&form->outlook);
    design_destroy(form->changed);
}

void special_dialog_open(edit_session *session, shell *app, int square) {
    static const screen_kind SPECIAL = {
        .name = "special", .dialog = true, .show = show, .end = end};
    snl_special now = snl_board_special_on(edit_session_design(session)->board, square);
    now = now.kind ? now : design_special_to_make_real(edit_session_design(session), square);
    special_dialog *form = shell_push(app, &SPECIAL, sizeof *form);
    form->session = session;
    form->square = square;
    form->kind = now.kind ? now.kind : KINDS[0];
    form->distance = now.distance ? now.distance : USUAL_DISTANCE;
    follow_choice(form);
}
