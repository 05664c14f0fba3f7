#include "disk.h"
#include "question_screens.h"
#include "question_source.h"
#include "utf8.h"

#include <string.h>

float question_row_height(const ui *gui) {
    return ui_text_px(gui, 64);
}

phrase question_row_line(const char *text) {
    phrase line = phrase_of("%s", text);
    utf8_make_printable(line.text);
    return line;
}

static void draw_choices(ui *gui, rect *area, const char *const *texts, int count, icon mark,
                         color ink) {
    float side = ui_text_px(gui, 17);
    phrase joined = phrase_of("%s", "");
    for (int i = 0; i < count; i++) {
        joined =
            phrase_of("%s%s%s", joined.text, i ? "  |  " : "", question_row_line(texts[i]).text);
    }
    if (count && area->w > 4 * side) {
        ui_icon(gui, rect_center(ui_cut_leading(gui, area, side, side / 3)), side, mark, ink);
        float used =
            ui_label(gui, *area, joined.text, (text_style){TEXT_SMALL + 1, ink, ALIGN_LEADING});
        ui_cut_leading(gui, area, used, side);
    }
}

void question_row_draw(ui *gui, rect area, size_t index, const question *shown, color ink,
                       color dim) {
    area = rect_inset(area, ui_px(gui, 5));
    ui_label(gui, ui_cut_leading(gui, &area, ui_text_px(gui, 46), ui_px(gui, 6)),
             phrase_of("%zu", index + 1).text, (text_style){TEXT_SMALL, dim, ALIGN_CENTER});
    ui_cut_trailing(gui, &area, ui_px(gui, 8), 0);
    rect top = shown->answer_count ? rect_cut_top(&area, roundf(area.h * 0.54f), 0) : area;
    ui_label(gui, top, question_row_line(shown->text).text,
             (text_style){TEXT_BODY, ink, ALIGN_LEADING});
    draw_choices(gui, &area, shown->answers, shown->answer_count, ICON_CHECK, ink);
    draw_choices(gui, &area, shown->wrong, shown->wrong_count, ICON_CLOSE, dim);
}

typedef struct list_preview {
    list_taker *take;
    void *context;
    file_path name; // empty for a paste
    buffer bytes;
    list_import *import; // while it is asking
    list_result found;
    bool is_refused;
    problem why;
    file_chooser *chooser;
    scroll rows;
} list_preview;

static void forget(list_preview *preview) {
    list_result_free(&preview->found);
    list_import_close(preview->import);
    preview->import = NULL;
    preview->rows = (scroll){0};
}

static bool is_ambiguous(const list_preview *preview) {
    return preview->import;
}

static void settle(list_preview *preview) {
    list_import *import = preview->import;
    preview->import = NULL;
    preview->is_refused = !list_import_finish(import, &preview->found, &preview->why) ||
                          !questions_check_room(preview->found.questions, &preview->why);
    if (preview->is_refused) {
        forget(preview);
    }
}

static void understand(list_preview *preview) {
    forget(preview);
    preview->import = questions_import(preview->name.text, &preview->bytes, &preview->why);
    buffer_free(&preview->bytes);
    if (!preview->import || !preview->import->is_asking) {
        settle(preview);
    }
}

static void take_file(list_preview *preview, const char *path) {
    forget(preview);
    buffer_free(&preview->bytes);
    preview->name = path_of("%s", path_name(path));
    preview->is_refused =
        !disk_read(path, QUESTION_FILE_MOST_BYTES, &preview->bytes, &preview->why);
    if (!preview->is_refused) {
        understand(preview);
    }
}

static void take_text(list_preview *preview, const char *text) {
    buffer_free(&preview->bytes);
    buffer_add(&preview->bytes, text);
    preview->name.text[0] = '\0';
    understand(preview);
    if (!*text) {
        problem_set(&preview->why, NULL, 0, "%s",
                    tr("There is nothing to paste yet. Copy the questions, and then press Paste."));
    }
}

static void take_clipboard(list_preview *preview) {
    char *pasted = input_clipboard();
    take_text(preview, pasted);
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
        take_file(preview, chosen.text);
    } else if (state == CHOOSER_FAILED) {
        shell_report(app, &why);
    }
    if (event->kind == INPUT_DROP) {
        event->kind = INPUT_NONE;
        take_file(preview, event->text);
    } else if (ui_key(app->gui, KEY_PASTE)) {
        take_clipboard(preview);
    }
}

static void show_message(ui *gui, scroll *rows, const problem *message) {
    phrase text = message->line && !message->file[0]
                      ? phrase_of(tr("Line %d: %s"), message->line, message->reason)
                      : problem_describe(message);
    utf8_make_printable(text.text);
    text_style style = {TEXT_BODY - 2, gui->palette->panel_text, ALIGN_LEADING};
    float side = ui_text_px(gui, 34);
    float height = ui_paragraph_height(gui, rows->rest.w - side, text.text, style);
    rect row = scroll_row(gui, rows, fmaxf(height, side));
    ui_icon(gui, rect_center(ui_cut_leading(gui, &row, side * 0.75f, side * 0.25f)), side * 0.7f,
            ICON_WARNING, style.ink);
    ui_paragraph(gui, row, text.text, style);
}

static void show_ways(list_preview *preview, ui *gui) {
    scroll *rows = &preview->rows;
    scroll_paragraph(gui, rows, tr("This list could be read in more than one way. Which is it?"),
                     gui->palette->panel_text);
    for (int way = 0; preview->import && way < preview->import->candidate_count; way++) {
        if (ui_button(gui, ID_AT("way", way),
                      scroll_row(gui, rows, ui_text_px(gui, CONTROL_HEIGHT)),
                      (button){.text = preview->import->candidates[way].name.text})) {
            scroll in_this_pass = *rows;
            list_import_choose(preview->import, way);
            settle(preview);
            *rows = in_this_pass;
        }
    }
}

static void show_found(list_preview *preview, ui *gui) {
    const palette *inks = gui->palette;
    const list_result *found = &preview->found;
    for (size_t i = 0; i < found->notes.count; i++) {
        show_message(gui, &preview->rows, &found->notes.items[i]);
    }
    for (size_t i = 0; i < question_list_count(found->questions); i++) {
        rect row = scroll_row(gui, &preview->rows, question_row_height(gui));
        if (scroll_shows(&preview->rows, row)) {
            canvas_box(gui->canvas, row, ui_px(gui, CONTROL_RADIUS), inks->card);
            question_row_draw(gui, row, i, question_list_at(found->questions, i), inks->card_text,
                              inks->card_dim);
        }
    }
}

static void show_body(list_preview *preview, ui *gui, rect area) {
    scroll *rows = &preview->rows;
    scroll_begin(gui, rows, area, !is_ambiguous(preview));
    if (is_ambiguous(preview)) {
        show_ways(preview, gui);
    } else if (preview->found.questions) {
        show_found(preview, gui);
    } else {
        if (preview->is_refused) {
            show_message(gui, rows, &preview->why);
        }
        scroll_paragraph(gui, rows,
                         tr("Copy two columns from a spreadsheet, questions and then answers, and "
                            "paste them here. Or drop a file on this window: a text list, CSV, an "
                            "Excel workbook, or an export from Quizlet, Anki or Moodle."),
                         preview->is_refused ? gui->palette->panel_dim : gui->palette->panel_text);
    }
    scroll_end(gui, rows);
}

static void show(void *state, shell *app) {
    list_preview *preview = state;
    ui *gui = app->gui;
    follow_sources(preview, app);
    int count = (int)question_list_count(preview->found.questions);
    phrase title =
        count ? phrase_of(tr_plural("%d question found", "%d questions found", count), count)
              : phrase_of("%s", tr("Question list"));
    sheet page = screen_page(app, title.text, 900, count ? 760 : 460);
    float gap = ui_px(gui, GAP);
    rect buttons = rect_cut_bottom(&page.body, ui_text_px(gui, CONTROL_HEIGHT + 6), gap);
    show_body(preview, gui, page.body);
    int cells = count ? 3 : 2;
    bool uses = count && screen_accept(app, ID("use"), ui_cell(gui, buttons, cells, 1, 2, gap),
                                       tr("Use these"), true);
    bool leads = !count && !is_ambiguous(preview);
    if (ui_button(gui, ID("paste"), ui_cell(gui, buttons, cells, 1, 0, gap),
                  (button){tr("Paste"), ICON_LIST, leads ? BUTTON_PRIMARY : BUTTON_PLAIN,
                           .flags = leads ? WIDGET_DEFAULT : 0})) {
        take_clipboard(preview);
        gui->focus = (widget_id){0};
    }
    if (ui_button(gui, ID("open"), ui_cell(gui, buttons, cells, 1, 1, gap),
                  (button){tr("Open a file"), ICON_FOLDER,
                           .flags = preview->chooser ? WIDGET_DISABLED : 0})) {
        open_chooser(preview);
    }
    if (uses) {
        question_set given = {.questions = preview->found.questions};
        utf8_copy(given.name.text, sizeof given.name.text, path_stem(preview->name.text).text);
        preview->take(preview->context, app, &given);
    }
}

static void end(void *state) {
    list_preview *preview = state;
    file_chooser_abandon(&preview->chooser);
    forget(preview);
    buffer_free(&preview->bytes);
}

static list_preview *push(shell *app, list_taker *take, void *context) {
    static const screen_kind PREVIEW = {.name = "list preview", .show = show, .end = end};
    list_preview *preview = shell_push(app, &PREVIEW, sizeof *preview);
    preview->take = take;
    preview->context = context;
    return preview;
}

void list_preview_open_file(shell *app, const char *path, list_taker *take, void *context) {
    take_file(push(app, take, context), path);
}

void list_preview_open_text(shell *app, const char *text, list_taker *take, void *context) {
    take_text(push(app, take, context), text);
}

void list_preview_open_clipboard(shell *app, list_taker *take, void *context) {
    take_clipboard(push(app, take, context));
}

void list_preview_open_chooser(shell *app, list_taker *take, void *context) {
    open_chooser(push(app, take, context));
}

bool list_preview_suits(const char *path) {
    return launch_kind_of(path) == DROPPED_BOARD && questions_is_list(path);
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
