// Naming a board, and saving it without replacing one by mistake.
#include "design_edit.h"
#include "edit_session.h"
#include "screens.h"
#include "sheet.h"

#include <string.h>

static void save(edit_session *session, shell *app, bool as_new) {
    file_path saved;
    problem why;
    if (board_draft_save(session->draft, edit_session_design(session), as_new, &saved, &why)) {
        session->at_risk = false;
        shell_tell(app, phrase_of(tr("Saved with your boards, as %s"), path_name(saved.text)).text);
    } else {
        shell_report(app, &why);
    }
}

static void take_name(void *context, shell *app, const char *name) {
    edit_session *session = context;
    if (*name) {
        session->named = true;
        edit_session_change(session, app, design_with_name(edit_session_design(session), name));
    }
}

static void take_name_and_save(void *context, shell *app, const char *name) {
    take_name(context, app, name);
    save(context, app, true);
}

static void ask_name(edit_session *session, shell *app, const char *title,
                     void (*done)(void *context, shell *app, const char *name)) {
    prompt_open(app, (prompt){.title = title,
                              .text = design_name(edit_session_design(session)),
                              .placeholder = design_name(edit_session_design(session)),
                              .most_letters = DESIGN_TEXT_LETTERS,
                              .done = done,
                              .context = session});
}

void name_dialog_open(edit_session *session, shell *app) {
    ask_name(session, app, tr("The board's name"), take_name);
}

// A new name may mend a spelling, or turn last week's board into this week's.
static void show_renamed(void *state, shell *app) {
    enum { WIDTH = 600 };
    edit_session *session = state;
    ui *gui = app->gui;
    phrase text = phrase_of(tr("This board was saved as “%s”. Keep that one too, or replace it?"),
                            board_draft_replaces(session->draft));
    text_style style = {TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING};
    float gap = ui_px(gui, GAP);
    float buttons = ui_text_px(gui, CONTROL_HEIGHT + 6);
    float words = ui_paragraph_height(gui, ui_sheet_body_width(gui, WIDTH), text.text, style);
    sheet box = ui_dialog(gui, tr("Save under a new name"), WIDTH,
                          ui_sheet_height(gui, words + 2 * gap + buttons));
    rect row = rect_cut_bottom(&box.body, buttons, 2 * gap);
    ui_paragraph(gui, box.body, text.text, style);
    bool replace = ui_button(gui, ID("replace"), ui_cell(gui, row, 2, 1, 0, gap),
                             (button){.text = tr("Replace it")});
    bool both = ui_button(gui, ID("both"), ui_cell(gui, row, 2, 1, 1, gap),
                          (button){tr("Keep both"), .kind = BUTTON_PRIMARY, WIDGET_DEFAULT});
    if (replace || both || box.leaving) {
        shell_pop(app);
    }
    if (replace || both) {
        save(session, app, both);
    }
}

static void keep_bench(void *state) {
    (void)state;
}

void save_dialog_open(edit_session *session, shell *app) {
    static const screen_kind RENAMED = {
        .name = "renamed", .dialog = true, .show = show_renamed, .destroy = keep_bench};
    const char *earlier = board_draft_replaces(session->draft);
    if (!earlier && !session->named) {
        ask_name(session, app, tr("Save it as"), take_name_and_save);
    } else if (earlier && strcmp(earlier, edit_session_design(session)->name) != 0) {
        shell_push(app, &RENAMED, session);
    } else {
        save(session, app, false);
    }
}
