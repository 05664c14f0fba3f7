// Naming a board, and saving it without replacing one by mistake.
#include "board_file.h"
#include "dialogs.h"
#include "disk.h"
#include "editor.h"
#include "question_pictures.h"
#include "square_picture.h"
#include "watch.h"

#include <string.h>

static void write_board(edit_session *session, shell *app, bool as_new) {
    file_path saved;
    problem why;
    if (!board_draft_save(session->draft, edit_session_design(session), as_new, &saved, &why)) {
        shell_report(app, &why);
        return;
    }
    session->at_risk = false;
    shell_tell(app, phrase_of(tr("Saved with your boards, as %s"), path_name(saved.text)).text);
    // Play goes on with what was saved last, though that be in a new file.
    game_setup *last = &app->settings.last;
    if (disk_same_file(last->board, session->file.text) &&
        !disk_same_file(last->board, saved.text)) {
        utf8_copy(last->board, sizeof last->board, saved.text);
        shell_keep_settings(app);
    }
    session->file = saved;
}

typedef struct saving {
    edit_session *session; // not for the worker
    bool as_new;
    board_design *design;
} saving;

// One that cannot be brought in stays linked, in case it comes back.
static void bring_in_pictures(void *data, snl_watcher *watcher) {
    board_design *design = ((saving *)data)->design;
    question_pictures_gather(&design->questions, false, &design->notes, watcher);
    int squares = design_squares(design);
    for (int square = DESIGN_FRAME;
         square <= squares && watch_carry_on(watcher, fmax(square, 0) / squares); square++) {
        const char *picture = design_picture(design, square);
        file_path name;
        problem why;
        if (!board_pictures_is_linked(picture)) {
            continue;
        }
        if (square_picture_import(picture, &name, &why)) {
            design_set_picture(design, square, name.text);
        } else {
            note_list_add(&design->notes, why.file, 0, "%s", why.reason);
        }
    }
}

static void save_with_pictures(void *data, shell *app) {
    const saving *work = data;
    shell_report_notes(app, &work->design->notes);
    if (edit_session_amend(work->session, app, design_copy(work->design))) {
        write_board(work->session, app, work->as_new);
    }
}

static void discard_saving(void *data) {
    design_destroy(((saving *)data)->design);
    free(data);
}

static void save(edit_session *session, shell *app, bool as_new) {
    const board_design *design = edit_session_design(session);
    bool has_links = question_pictures_any(design->questions, board_pictures_is_linked);
    for (int square = DESIGN_FRAME; square <= design_squares(design); square++) {
        has_links |= board_pictures_is_linked(design_picture(design, square));
    }
    if (!has_links) {
        write_board(session, app, as_new);
        return;
    }
    saving *work = alloc_zeroed(1, sizeof *work);
    *work = (saving){session, as_new, design_copy(design)};
    wait_open(app, (slow_task){tr("Bringing in the pictures"), bring_in_pictures,
                               save_with_pictures, discard_saving, work});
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
    edit_session *session = *(edit_session **)state;
    ui *gui = app->gui;
    phrase text = phrase_of(tr("This board was saved as “%s”. Keep that one too, or replace it?"),
                            board_draft_replaces(session->draft));
    text_style style = {TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING};
    float gap = ui_px(gui, GAP);
    float buttons = ui_text_px(gui, CONTROL_HEIGHT + 6);
    float words = ui_paragraph_height(gui, ui_sheet_body_width(gui, WIDTH), text.text, style);
    sheet box = screen_dialog(app, tr("Save under a new name"), WIDTH,
                              ui_sheet_height(gui, words + 2 * gap + buttons));
    rect row = rect_cut_bottom(&box.body, buttons, 2 * gap);
    ui_paragraph(gui, box.body, text.text, style);
    bool replace = ui_button(gui, ID("replace"), ui_cell(gui, row, 2, 1, 0, gap),
                             (button){.text = tr("Replace it")});
    bool both = ui_button(gui, ID("both"), ui_cell(gui, row, 2, 1, 1, gap),
                          (button){tr("Keep both"), .kind = BUTTON_PRIMARY, WIDGET_DEFAULT});
    if (replace || both) {
        shell_pop(app);
        save(session, app, both);
    }
}

void save_dialog_open(edit_session *session, shell *app) {
    static const screen_kind RENAMED = {.name = "renamed", .dialog = true, .show = show_renamed};
    const char *earlier = board_draft_replaces(session->draft);
    if (!earlier && !session->named) {
        ask_name(session, app, tr("Save it as"), take_name_and_save);
    } else if (earlier && strcmp(earlier, edit_session_design(session)->name) != 0) {
        edit_session **borrowed = shell_push(app, &RENAMED, sizeof(edit_session *));
        *borrowed = session;
    } else {
        save(session, app, false);
    }
}
