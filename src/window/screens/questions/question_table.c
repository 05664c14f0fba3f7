// The workshop's table of questions, and the form for one of them.
#include "question_screens.h"

#include <string.h>

// What stands for a line break while a text that has one is typed on a single line.
#define BREAK_MARK "¶"

typedef enum question_part { PART_TEXT, PART_ANSWER, PART_WRONG } question_part;

// One question with its right and wrong answers. Each change goes into the board at once.
typedef struct question_form {
    edit_session *session;
    size_t index;
    scroll rows;
    question_part part; // these three are of the text that is being typed
    int place;
    bool has_breaks;
} question_form;

static const question *question_of(const question_form *form) {
    return question_list_at(edit_session_design(form->session)->questions, form->index);
}

static bool splice_questions(edit_session *session, shell *app, size_t first, size_t removed,
                             const question_list *added) {
    problem why;
    board_design *changed =
        design_with_questions(edit_session_design(session), first, removed, added, &why);
    return edit_session_try(session, app, changed, &why);
}

// As design_with_questions, for one question. When it fails, the reason is shown.
static bool question_table_put(edit_session *session, shell *app, size_t first, size_t removed,
                               const question *added) {
    question_list *one = question_list_create();
    question_list_add(one, added);
    bool put = splice_questions(session, app, first, removed, one);
    question_list_release(one);
    return put;
}

static buffer with_replaced(const char *text, const char *from, const char *to) {
    buffer out = {0};
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from)) {
        buffer_add_bytes(&out, text, (size_t)(found - text));
        buffer_add(&out, to);
    }
    buffer_add(&out, text);
    return out;
}

// Empty text removes the choice, and a place past the last adds one.
static void set_choice(const char **texts, int *count, int place, const char *text) {
    if (*text) {
        texts[place] = text;
        *count += place == *count;
    } else if (place < *count) {
        memmove(texts + place, texts + place + 1, (size_t)(--*count - place) * sizeof *texts);
    }
}

static void take_text(void *context, shell *app, const char *text) {
    question_form *form = context;
    question changed = *question_of(form);
    buffer typed = with_replaced(text, BREAK_MARK, form->has_breaks ? "\n" : BREAK_MARK);
    while (typed.length && strchr(" \n", typed.bytes[typed.length - 1])) {
        typed.bytes[--typed.length] = '\0';
    }
    text = typed.bytes + strspn(typed.bytes, " \n");
    if (form->part == PART_ANSWER) {
        set_choice(changed.answers, &changed.answer_count, form->place, text);
    } else if (form->part == PART_WRONG) {
        set_choice(changed.wrong, &changed.wrong_count, form->place, text);
    } else if (*text) {
        changed.text = text;
    }
    if (changed.wrong_count && !changed.answer_count) {
        problem why;
        problem_set(&why, NULL, 0, "%s", tr("a question with wrong choices needs a right answer"));
        edit_session_refuse(app, &why);
    } else {
        question_table_put(form->session, app, form->index, 1, &changed);
    }
    buffer_free(&typed);
}

static void show_field(question_form *form, shell *app, question_part part, int place,
                       const char *text) {
    static const struct {
        const char *id, *title, *placeholder;
        icon sign;
    } parts[] = {
        [PART_TEXT] = {"text", TR_LATER("Question"), TR_LATER("Question"), ICON_TEXT},
        [PART_ANSWER] = {"answer", TR_LATER("Right answer"), TR_LATER("Add a right answer"),
                         ICON_CHECK},
        [PART_WRONG] = {"wrong", TR_LATER("Wrong choice"), TR_LATER("Add a wrong choice"),
                        ICON_CLOSE},
    };
    ui *gui = app->gui;
    rect row = scroll_row(gui, &form->rows, ui_text_px(gui, CONTROL_HEIGHT));
    ui_icon(gui, rect_center(ui_cut_leading(gui, &row, ui_px(gui, 30), ui_px(gui, 8))),
            ui_px(gui, 24), parts[part].sign, gui->palette->panel_text);
    if (ui_field(gui, ID_AT(parts[part].id, place), row, question_row_line(text).text,
                 tr(parts[part].placeholder))) {
        form->part = part;
        form->place = place;
        form->has_breaks = strchr(text, '\n');
        buffer line = with_replaced(text, "\n", BREAK_MARK);
        prompt_open(app, (prompt){.title = tr(parts[part].title),
                                  .text = line.bytes,
                                  .most_letters = QUESTION_LETTERS,
                                  .done = take_text,
                                  .context = form});
        buffer_free(&line);
    }
}

static void show_form(void *state, shell *app) {
    question_form *form = state;
    ui *gui = app->gui;
    const question *shown = question_of(form);
    int choices = shown->answer_count + shown->wrong_count;
    int spare = choices < QUESTION_CHOICES;
    float height =
        (ui_text_px(gui, CONTROL_HEIGHT) + ui_px(gui, GAP)) * (float)(1 + choices + 2 * spare);
    sheet box = screen_dialog(app, phrase_of(tr("Question %zu"), form->index + 1).text, 720,
                              ui_sheet_height(gui, height + ui_px(gui, GAP)));
    scroll_begin(gui, &form->rows, box.body, false);
    show_field(form, app, PART_TEXT, 0, shown->text);
    for (int i = 0; i < shown->answer_count + spare; i++) {
        show_field(form, app, PART_ANSWER, i, i < shown->answer_count ? shown->answers[i] : "");
    }
    for (int i = 0; shown->answer_count && i < shown->wrong_count + spare; i++) {
        show_field(form, app, PART_WRONG, i, i < shown->wrong_count ? shown->wrong[i] : "");
    }
    scroll_end(gui, &form->rows);
    if (gui->event.kind == INPUT_DROP) {
        gui->event.kind = INPUT_NONE; // it would change the list under this question
    }
}

// The dialog for one question and its choices.
static void question_form_open(edit_session *session, shell *app, size_t index) {
    static const screen_kind FORM = {.name = "question form", .dialog = true, .show = show_form};
    question_form *form = shell_push(app, &FORM, sizeof *form);
    *form = (question_form){.session = session, .index = index};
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
    splice_questions(session, app, question_list_count(questions_of(session)), 0, given->questions);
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

static void take_question(void *context, shell *app, const char *text) {
    question_table *listing = context;
    if (strpbrk(text, "\r\n\t")) {
        list_preview_open_text(app, text, append, listing->session);
    } else if (*text) {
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
                              .takes_lists = true});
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
        splice_questions(listing->session, app, doomed, 1, NULL);
    }
}

static void delete_all(void *session, shell *app) {
    splice_questions(session, app, 0, question_list_count(questions_of(session)), NULL);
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
    int cells = 3 + listing->offers_sets;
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
            gui, ID("add"), ui_cell(gui, buttons, cells, 1, cells - 1, gap),
            (button){tr("Type a question"), ICON_PLUS, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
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
