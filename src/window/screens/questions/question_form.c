// One question with its right and wrong answers. Each change goes into the board at once.
#include "question_table.h"

#include "alloc.h"
#include "question_row.h"
#include "screens.h"
#include "scroll.h"
#include "sheet.h"

#include <string.h>

// What stands for a line break while a text that has one is typed on a single line.
#define BREAK_MARK "¶"

typedef enum question_part { PART_TEXT, PART_ANSWER, PART_WRONG } question_part;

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
                                  .placeholder = "",
                                  .most_letters = QUESTION_LETTERS,
                                  .done = take_text,
                                  .context = form});
        buffer_free(&line);
    }
}

static void show(void *state, shell *app) {
    question_form *form = state;
    ui *gui = app->gui;
    const question *shown = question_of(form);
    int choices = shown->answer_count + shown->wrong_count;
    int spare = choices < QUESTION_CHOICES;
    float height =
        (ui_text_px(gui, CONTROL_HEIGHT) + ui_px(gui, GAP)) * (float)(1 + choices + 2 * spare);
    sheet box = ui_dialog(gui, phrase_of(tr("Question %zu"), form->index + 1).text, 720,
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
    if (box.leaving) {
        shell_pop(app);
    }
}

void question_form_open(edit_session *session, shell *app, size_t index) {
    static const screen_kind FORM = {
        .name = "question form", .dialog = true, .show = show, .destroy = free};
    question_form *form = alloc_zeroed(1, sizeof *form);
    *form = (question_form){.session = session, .index = index};
    shell_push(app, &FORM, form);
}
