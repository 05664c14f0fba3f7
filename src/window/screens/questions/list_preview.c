// Where a list comes from, and the screen that shows how it was read before it is used.
#include "disk.h"
#include "homework.h"
#include "list_table.h"
#include "picture_store.h"
#include "question_pictures.h"
#include "question_screens.h"
#include "question_source.h"
#include "square_picture.h"

#include <string.h>

typedef struct list_preview {
    list_taker *take;
    words_taker *take_words; // NULL unless the list may go on a board's squares
    void *context;
    file_path path;  // empty for a paste
    list_table view; // its import is NULL until there is a list
    bool is_refused; // there is no list, or it is too large to be saved
    problem why;
    list_result found;  // the table's questions, less those whose pictures cannot be had
    uint64_t found_for; // the hash of the table's
    bool takes_every_cell;
    file_chooser *chooser;
    scroll rows;
} list_preview;

static void forget(list_preview *preview) {
    list_import_close(preview->view.import);
    list_result_free(&preview->found);
    preview->view = (list_table){0};
    preview->rows = (scroll){0};
    preview->found_for = 0;
    preview->is_refused = false;
}

// A long list, which is read behind a dialog.
typedef struct long_list {
    list_preview *preview; // the job leaves it alone
    file_path path;
    buffer bytes;
    list_import *import;
    problem why;
} long_list;

static void read_long_list(void *data, snl_watcher *watcher) {
    (void)watcher;
    long_list *list = data;
    list->import =
        questions_import(*list->path.text ? list->path.text : NULL, &list->bytes, &list->why);
}

static void show_long_list(void *data, shell *app) {
    (void)app;
    long_list *list = data;
    list->preview->view.import = list->import;
    list->preview->is_refused = !list->import;
    list->preview->why = list->why;
    list->import = NULL;
}

static void discard_long_list(void *data) {
    long_list *spent = data;
    list_import_close(spent->import);
    buffer_free(&spent->bytes);
    free(spent);
}

// Takes over the bytes.
static void take_bytes(list_preview *preview, shell *app, buffer bytes) {
    enum { READ_IN_A_FRAME = 16 << 10 };
    long_list *list = alloc_zeroed(1, sizeof *list);
    *list = (long_list){preview, preview->path, .bytes = bytes};
    if (bytes.length > READ_IN_A_FRAME) {
        wait_open(app, (slow_task){tr("Question list"), read_long_list, show_long_list,
                                   discard_long_list, list});
        return;
    }
    read_long_list(list, NULL);
    show_long_list(list, app);
    discard_long_list(list);
}

static void take_file(list_preview *preview, shell *app, const char *path) {
    forget(preview);
    buffer bytes = {0};
    list_result pictures = {0};
    preview->path = path_of("%s", path);
    if (disk_kind_of(path) == DISK_FOLDER) {
        if (picture_folder_read(path, &pictures, &preview->why)) {
            preview->view.import = list_import_of(pictures.questions);
            preview->view.import->result.notes = pictures.notes;
            pictures.notes = (note_list){0};
        }
    } else if (question_file_load(path, &bytes, &preview->why)) {
        take_bytes(preview, app, bytes);
        return;
    }
    preview->is_refused = !preview->view.import;
    list_result_free(&pictures);
    buffer_free(&bytes);
}

static void take_text(list_preview *preview, shell *app, const char *text) {
    forget(preview);
    preview->path.text[0] = '\0';
    if (*text) {
        buffer bytes = {0};
        buffer_add(&bytes, text);
        take_bytes(preview, app, bytes);
    } else {
        problem_set(&preview->why, NULL, 0, "%s",
                    tr("There is nothing to paste yet. Copy the questions, and then press Paste."));
        preview->is_refused = true;
    }
}

static void take_clipboard(list_preview *preview, shell *app) {
    char *pasted = input_clipboard();
    take_text(preview, app, pasted);
    free(pasted);
}

static void open_chooser(list_preview *preview) {
    preview->chooser = file_chooser_open(tr("Open a question list"));
}

static void follow_sources(list_preview *preview, shell *app) {
    input *event = &app->gui->event;
    file_path chosen;
    problem why;
    chooser_state state = file_chooser_collect(&preview->chooser, &chosen, &why);
    if (state == CHOOSER_CHOSE) {
        take_file(preview, app, chosen.text);
    } else if (state == CHOOSER_FAILED) {
        shell_report(app, &why);
    }
    if (event->kind == INPUT_DROP && !homework_is(event->text)) {
        event->kind = INPUT_NONE;
        take_file(preview, app, event->text);
    } else if (ui_key(app->gui, KEY_PASTE)) {
        take_clipboard(preview, app);
    }
}

// What the table would give as it stands, or NULL.
static question_list *usable_questions(list_preview *preview) {
    const list_import *import = preview->view.import;
    if (!import) {
        return NULL;
    }
    const question_list *read = import->is_asking ? NULL : import->result.questions;
    if (preview->found_for != question_list_hash(read)) {
        preview->found_for = question_list_hash(read);
        list_result_free(&preview->found);
        preview->found.questions = question_list_share(read);
        preview->is_refused =
            read && (!question_pictures_find(preview->path.text, &preview->found, &preview->why) ||
                     !questions_check_room(preview->found.questions, &preview->why));
    }
    return preview->is_refused ? NULL : preview->found.questions;
}

static bool has_answers(const question_list *questions) {
    for (size_t i = 0; i < question_list_count(questions); i++) {
        if (question_list_at(questions, i)->answer_count) {
            return true;
        }
    }
    return false;
}

static void gather_words(const list_import *import, bool every_cell, word_list *words) {
    for (size_t i = 0; i < import->grid.count; i++) {
        const row_outcome *row = &import->rows[i];
        if (every_cell && row->state != ROW_HEADING && row->state != ROW_DROPPED) {
            for (int column = 0; column < import->columns; column++) {
                word_list_add(words, cell_grid_at(&import->grid, &import->grid.rows[i], column));
            }
        } else if (row->state == ROW_QUESTION) {
            word_list_add(words, question_list_at(import->result.questions, row->question)->text);
        }
    }
}

// Whether every row is one word and nothing more, so that there is nothing to show or to ask.
static bool is_plain(const list_import *import) {
    const question_list *found = import->result.questions;
    return !import->is_asking && found && question_list_count(found) == import->grid.count &&
           !has_answers(found);
}

bool list_preview_plain_words(const char *text, word_list *words) {
    buffer bytes = {0};
    buffer_add(&bytes, text);
    list_import *import = questions_import(NULL, &bytes, &(problem){0});
    buffer_free(&bytes);
    if (!import) {
        return false;
    }
    bool plain = is_plain(import);
    if (!plain && list_import_offers(import, LAYOUT_TABS)) {
        list_import_set_layout(import, LAYOUT_TABS);
        list_import_set_heading_rows(import, 0);
    }
    bool runs_across = !plain && import->reading.layout == LAYOUT_TABS && import->grid.count == 1 &&
                       import->grid.rows[0].filled > 2;
    if (plain || runs_across) {
        gather_words(import, runs_across, words);
    }
    list_import_close(import);
    return plain || runs_across;
}

static void show_message(ui *gui, scroll *rows, const problem *message) {
    phrase text = message->line ? phrase_of(tr("Line %d: %s"), message->line, message->reason)
                                : phrase_of("%s", message->reason);
    utf8_make_printable(text.text);
    list_warning_show(gui, rows, text.text);
}

static void show_body(list_preview *preview, shell *app, rect area) {
    ui *gui = app->gui;
    scroll *rows = &preview->rows;
    const list_import *import = preview->view.import;
    scroll_begin(gui, rows, area, !import);
    if (preview->is_refused) {
        show_message(gui, rows, &preview->why);
    }
    if (!import) {
        scroll_paragraph(gui, rows,
                         tr("Copy two columns from a spreadsheet, questions and then answers, and "
                            "paste them here. Or drop a file on this window: a text list, CSV, an "
                            "Excel workbook, or an export from Quizlet, Anki or Moodle."),
                         preview->is_refused ? gui->palette->panel_dim : gui->palette->panel_text);
        scroll_end(gui, rows);
        return;
    }
    if (!import->is_asking && !import->result.questions) {
        show_message(gui, rows, &import->why);
    }
    for (size_t i = 0; !import->is_asking && i < import->result.notes.count; i++) {
        show_message(gui, rows, &import->result.notes.items[i]);
    }
    for (size_t i = 0; !preview->is_refused && i < preview->found.notes.count; i++) {
        show_message(gui, rows, &preview->found.notes.items[i]);
    }
    if (preview->take_words && import->columns > 1 && !import->is_asking) {
        scroll_switch(gui, rows, ID("every cell"), tr("Put every cell on the squares"),
                      tr("If not, they get the question column."), &preview->takes_every_cell);
    }
    list_table_show(&preview->view, app, rows);
    scroll_end(gui, rows);
}

static void show_sources(list_preview *preview, shell *app, rect paste, rect open) {
    ui *gui = app->gui;
    bool leads = !preview->view.import;
    if (ui_button(gui, ID("paste"), paste,
                  (button){tr("Paste"), ICON_LIST, leads ? BUTTON_PRIMARY : BUTTON_PLAIN,
                           .flags = leads ? WIDGET_DEFAULT : 0})) {
        take_clipboard(preview, app);
        gui->focus = (widget_id){0};
    }
    if (ui_button(gui, ID("open"), open,
                  (button){tr("Open a file"), ICON_FOLDER,
                           .flags = preview->chooser ? WIDGET_DISABLED : 0})) {
        open_chooser(preview);
    }
}

static bool show_use(shell *app, widget_id id, rect area, button face, bool leads, bool enabled) {
    face.kind = leads ? BUTTON_PRIMARY : BUTTON_PLAIN;
    face.flags = !enabled ? WIDGET_DISABLED : leads ? WIDGET_DEFAULT : 0;
    bool pressed = ui_button(app->gui, id, area, face);
    if (pressed) {
        shell_pop(app);
    }
    return pressed;
}

// A list on its way to its taker. Its pictures go into the store first, so that it outlasts them.
typedef struct delivery {
    question_set given;
    note_list notes;
    list_taker *take;
    void *context;
} delivery;

static void gather_pictures(void *data, snl_watcher *watcher) {
    delivery *parcel = data;
    question_pictures_gather(&parcel->given.questions, true, &parcel->notes, watcher);
}

static void deliver(void *data, shell *app) {
    delivery *parcel = data;
    shell_report_notes(app, &parcel->notes);
    if (question_list_count(parcel->given.questions)) {
        parcel->take(parcel->context, app, &parcel->given);
    }
}

static void discard(void *data) {
    delivery *spent = data;
    question_set_release(&spent->given);
    note_list_free(&spent->notes);
    free(spent);
}

static void use_questions(const list_preview *preview, shell *app, const question_list *questions) {
    delivery *parcel = alloc_zeroed(1, sizeof *parcel);
    *parcel = (delivery){.given.questions = question_list_share(questions),
                         .take = preview->take,
                         .context = preview->context};
    utf8_copy(parcel->given.name.text, sizeof(phrase), path_stem(preview->path.text).text);
    if (question_pictures_any(questions, picture_store_is_outside)) {
        wait_open(app, (slow_task){tr("Bringing in the pictures"), gather_pictures, deliver,
                                   discard, parcel});
    } else {
        deliver(parcel, app);
        discard(parcel);
    }
}

// A list with answers is more likely a quiz.
static void show_uses_of_words(list_preview *preview, shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    question_list *questions = usable_questions(preview);
    const list_import *import = preview->view.import;
    bool every_cell = preview->takes_every_cell && import->columns > 1 && !import->is_asking;
    bool is_quiz = !every_cell && has_answers(questions);
    if (show_use(app, ID("words"), ui_cell(gui, area, 2, 1, 0, gap),
                 (button){tr("Put on the squares"), .icon = ICON_TEXT}, !is_quiz,
                 questions || every_cell)) {
        word_list words = {0};
        gather_words(import, every_cell, &words);
        preview->take_words(preview->context, app, &words);
        word_list_free(&words);
    }
    if (show_use(app, ID("use"), ui_cell(gui, area, 2, 1, 1, gap),
                 (button){tr("Use as questions"), .icon = ICON_LIST}, is_quiz, questions)) {
        use_questions(preview, app, questions);
    }
}

static phrase title_of(list_preview *preview) {
    int count = (int)question_list_count(usable_questions(preview));
    return preview->take_words ? phrase_of("%s", tr("Add words"))
           : count ? phrase_of(tr_plural("%d question found", "%d questions found", count), count)
                   : phrase_of("%s", tr("Question list"));
}

static void show(void *state, shell *app) {
    list_preview *preview = state;
    ui *gui = app->gui;
    if (!gui->covered) {
        follow_sources(preview, app);
    }
    bool has_list = preview->view.import;
    sheet page = screen_page(app, title_of(preview).text, has_list ? 1240 : 900,
                             !has_list                       ? 460
                             : gui->window.h > gui->window.w ? 1240
                                                             : 800);
    float gap = ui_px(gui, GAP);
    rect buttons = rect_cut_bottom(&page.body, ui_text_px(gui, CONTROL_HEIGHT + 6), gap);
    show_body(preview, app, page.body);
    if (has_list && preview->take_words) {
        show_uses_of_words(preview, app, buttons);
        return;
    }
    int cells = has_list ? 3 : 2;
    question_list *questions = usable_questions(preview);
    if (has_list && show_use(app, ID("use"), ui_cell(gui, buttons, cells, 1, 2, gap),
                             (button){tr("Use these"), .icon = ICON_CHECK}, true, questions)) {
        use_questions(preview, app, questions);
    }
    show_sources(preview, app, ui_cell(gui, buttons, cells, 1, 0, gap),
                 ui_cell(gui, buttons, cells, 1, 1, gap));
}

static void end(void *state) {
    list_preview *preview = state;
    file_chooser_abandon(&preview->chooser);
    forget(preview);
}

static list_preview *push(shell *app, list_taker *take, void *context) {
    static const screen_kind PREVIEW = {.name = "list preview", .show = show, .end = end};
    list_preview *preview = shell_push(app, &PREVIEW, sizeof *preview);
    preview->take = take;
    preview->context = context;
    return preview;
}

void list_preview_open_file(shell *app, const char *path, list_taker *take, void *context) {
    take_file(push(app, take, context), app, path);
}

void list_preview_open_text(shell *app, const char *text, list_taker *take, void *context) {
    take_text(push(app, take, context), app, text);
}

void list_preview_open_words(shell *app, const char *text, words_taker *take_words,
                             list_taker *take, void *context) {
    list_preview *preview = push(app, take, context);
    preview->take_words = take_words;
    take_text(preview, app, text);
}

void list_preview_open_clipboard(shell *app, list_taker *take, void *context) {
    take_clipboard(push(app, take, context), app);
}

void list_preview_open_chooser(shell *app, list_taker *take, void *context) {
    open_chooser(push(app, take, context));
}

bool list_preview_suits(const char *path) {
    return disk_kind_of(path) == DISK_FOLDER ? picture_folder_is_list(path)
                                             : launch_kind_of(path) == DROPPED_BOARD &&
                                                   !homework_is(path) && questions_is_list(path);
}

void list_preview_follow(shell *app, list_taker *take, void *context) {
    input *event = &app->gui->event;
    if (ui_key(app->gui, KEY_PASTE)) {
        list_preview_open_clipboard(app, take, context);
    } else if (event->kind == INPUT_DROP && list_preview_suits(event->text)) {
        event->kind = INPUT_NONE;
        list_preview_open_file(app, event->text, take, context);
    }
}
