// The workshop's table of questions.
#include "question_screens.h"

#include <string.h>

bool question_table_splice(edit_session *session, shell *app, size_t first, size_t removed,
                           const question_list *added) {
    problem why;
    board_design *changed =
        design_with_questions(edit_session_design(session), first, removed, added, &why);
    return edit_session_try(session, app, changed, &why);
}

bool question_table_put(edit_session *session, shell *app, size_t first, size_t removed,
                        const question *added) {
    question_list *one = question_list_create();
    question_list_add(one, added);
    bool put = question_table_splice(session, app, first, removed, one);
    question_list_release(one);
    return put;
}

typedef struct question_table {
    edit_session *session;
    bool offers_sets;
    scroll rows;
    char *typed; // a new question, while its answer is asked for
} question_table;

static const question_list *questions_of(const edit_session *session) {
    return edit_session_design(session)->questions;
}

static void append(void *session, shell *app, const question_set *given) {
    question_table_splice(session, app, question_list_count(questions_of(session)), 0,
                          given->questions);
}

static void ask_for_question(question_table *listing, shell *app);

static void take_answer(void *context, shell *app, const char *text) {
    question_table *listing = context;
    question added = {listing->typed, .answers = {text}, .answer_count = *text != '\0'};
    size_t count = question_list_count(questions_of(listing->session));
    if (question_table_put(listing->session, app, count, 0, &added)) {
        ask_for_question(listing, app);
    }
}

static void take_list(void *context, shell *app, const char *typed, const char *pasted) {
    (void)typed;
    list_preview_open_text(app, pasted, append, ((question_table *)context)->session);
}

static void take_question(void *context, shell *app, const char *text) {
    question_table *listing = context;
    if (*text) {
        free(listing->typed);
        listing->typed = alloc_text(text);
        prompt_open(app, (prompt){.title = text,
                                  .placeholder = tr("The answer, if it has one"),
                                  .most_letters = QUESTION_LETTERS,
                                  .done = take_answer,
                                  .context = listing});
    }
}

static void ask_for_question(question_table *listing, shell *app) {
    size_t count = question_list_count(questions_of(listing->session));
    prompt_open(app, (prompt){.title = phrase_of(tr("Question %zu"), count + 1).text,
                              .placeholder = tr("A question, or nothing to finish"),
                              .most_letters = QUESTION_LETTERS,
                              .done = take_question,
                              .context = listing,
                              .take_list = take_list});
}

// Only the rows near the view are widgets, so that thousands cost nothing; the keys reach the rest
// a row at a time.
static void show_rows(question_table *listing, shell *app, rect area) {
    ui *gui = app->gui;
    scroll *rows = &listing->rows;
    const question_list *questions = questions_of(listing->session);
    size_t count = question_list_count(questions);
    size_t doomed = count;
    float height = question_row_height(gui);
    scroll_begin(gui, rows, area, false);
    if (!count && listing->session->draft) {
        scroll_paragraph(gui, rows,
                         tr("Players answer a question to climb a ladder or to dodge a snake. Type "
                            "your questions, or paste them from a spreadsheet. They are saved in "
                            "the board."),
                         gui->palette->panel_text);
    }
    for (size_t i = 0; i < count; i++) {
        rect row = scroll_row(gui, rows, height);
        if (!scroll_shows(rows, rect_inset(row, -2 * height))) {
            continue;
        }
        float side = ui_px(gui, CONTROL_HEIGHT);
        rect bin = rect_fit(ui_cut_trailing(gui, &row, side, ui_px(gui, 8)), 1);
        tile face = ui_tile(gui, ID_AT("question", (int)i), row, false, 0);
        question_row_draw(gui, row, i, question_list_at(questions, i), face.text, face.dim);
        if (face.state.clicked) {
            question_form_open(listing->session, app, i);
        }
        if (ui_icon_button(gui, ID_AT("delete", (int)i), bin,
                           (button){tr("Delete this question"), .icon = ICON_TRASH}) ||
            (face.state.ringed && ui_key(gui, KEY_DELETE))) {
            doomed = i;
        }
    }
    scroll_end(gui, rows);
    if (doomed < count) {
        question_table_splice(listing->session, app, doomed, 1, NULL);
    }
}

static void delete_all(void *session, shell *app) {
    question_table_splice(session, app, 0, question_list_count(questions_of(session)), NULL);
}

static void show_header(edit_session *session, shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, 8);
    bool can_undo = versions_can_step(&session->versions, -1);
    if (ui_icon_button(gui, ID("delete all"), ui_cut_trailing(gui, &area, area.h, gap),
                       (button){tr("Delete all the questions"), ICON_TRASH,
                                .flags = questions_of(session) ? 0 : WIDGET_DISABLED})) {
        confirmation_open(app, (confirmation){tr("Delete all the questions?"),
                                              tr("Undo brings them back."), tr("Delete"),
                                              delete_all, session});
    }
    if (ui_icon_button(gui, ID("undo"), ui_cut_trailing(gui, &area, area.h, gap),
                       (button){tr("Undo"), ICON_UNDO, .flags = can_undo ? 0 : WIDGET_DISABLED}) ||
        (ui_key(gui, KEY_UNDO) && can_undo)) {
        edit_session_step(session, app, -1);
    } else if (ui_key(gui, KEY_REDO) && versions_can_step(&session->versions, 1)) {
        edit_session_step(session, app, 1);
    }
}

static void show(void *state, shell *app) {
    question_table *listing = state;
    edit_session *session = listing->session;
    ui *gui = app->gui;
    int count = (int)question_list_count(questions_of(session));
    phrase title = count ? phrase_of(tr_plural("%d question", "%d questions", count), count)
                         : phrase_of("%s", tr("Questions"));
    sheet page = screen_page(app, session->draft ? title.text : edit_session_design(session)->name,
                             900, 760);
    float gap = ui_px(gui, GAP);
    rect buttons = rect_cut_bottom(&page.body, ui_text_px(gui, CONTROL_HEIGHT + 6), gap);
    show_header(session, app, page.header);
    show_rows(listing, app, page.body);
    rect add = ui_cut_trailing(gui, &buttons, 0.34f * buttons.w, gap);
    int cells = 2 + listing->offers_sets;
    if (ui_button(gui, ID("paste"), ui_cell(gui, buttons, cells, 1, 0, gap),
                  (button){tr("Paste"), .icon = ICON_LIST})) {
        list_preview_open_clipboard(app, append, session);
    }
    if (ui_button(gui, ID("open"), ui_cell(gui, buttons, cells, 1, 1, gap),
                  (button){tr("Open a file"), .icon = ICON_FOLDER})) {
        list_preview_open_chooser(app, append, session);
    }
    if (listing->offers_sets && ui_button(gui, ID("sets"), ui_cell(gui, buttons, cells, 1, 2, gap),
                                          (button){tr("Your sets"), .icon = ICON_BOOK})) {
        set_chooser_open(app, append, session);
    }
    if (ui_button(
            gui, ID("add"), add,
            (button){tr("Type a question"), .kind = BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
        ask_for_question(listing, app);
    }
    // Here a dropped board gives its questions too.
    if (gui->event.kind == INPUT_DROP) {
        gui->event.kind = INPUT_NONE;
        list_preview_open_file(app, gui->event.text, append, session);
    }
    list_preview_follow(app, append, session);
}

static void end(void *state) {
    free(((question_table *)state)->typed);
}

void question_table_open(edit_session *session, shell *app) {
    static const screen_kind TABLE = {.name = "question table", .show = show, .end = end};
    question_table *listing = shell_push(app, &TABLE, sizeof *listing);
    listing->session = session;
    listing->offers_sets = session->draft && !question_shelf_is_empty();
}

void question_table_take(void *session, shell *app, const question_set *given) {
    append(session, app, given);
    question_table_open(session, app);
}
