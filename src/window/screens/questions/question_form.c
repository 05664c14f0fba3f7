// The form for one question. Each change goes into the board at once.
#include "image_check.h"
#include "question_screens.h"
#include "square_picture.h"
#include "table/board_views.h"

#include <string.h>

// What stands for a line break while a text that has one is typed on a single line.
#define BREAK_MARK "¶"

// A row of the form. A choice's is its place in the list's order.
enum { ROW_TEXT = QUESTION_CHOICES, ROW_NEW_ANSWER, ROW_NEW_WRONG, ROW_EXPLANATION };

typedef struct question_form {
    edit_session *session;
    size_t index;
    scroll rows;
    int row;         // that a text or a picture is being asked for
    bool has_breaks; // that text
    file_chooser *chooser;
    landing_view pictures[ROW_TEXT + 1];
} question_form;

static const question_list *list_of(const question_form *form) {
    return edit_session_design(form->session)->questions;
}

static const question *question_of(const question_form *form) {
    return question_list_at(list_of(form), form->index);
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

static question_choice content_of(const question *shown, int row) {
    switch (row) {
    case ROW_TEXT: return (question_choice){shown->text, shown->picture, false};
    case ROW_NEW_ANSWER: return (question_choice){"", NULL, true};
    case ROW_NEW_WRONG: return (question_choice){"", NULL, false};
    case ROW_EXPLANATION:
        return (question_choice){shown->explanation ? shown->explanation : "", NULL, false};
    default: return question_choice_at(shown, row);
    }
}

// A choice that is left with neither words nor a picture goes.
static question with_choice(const question *before, int row, question_choice content) {
    question changed = *before;
    changed.answer_count = changed.wrong_count = 0;
    int count = question_choice_count(before);
    for (int i = 0; i < count + (row >= count); i++) {
        question_choice each = i == row || i == count ? content : question_choice_at(before, i);
        if (*each.text || each.picture) {
            question_add_choice(&changed, each);
        }
    }
    return changed;
}

static void put_row(question_form *form, shell *app, int row, question_choice content) {
    question changed = *question_of(form);
    if (row == ROW_EXPLANATION) {
        changed.explanation = *content.text ? content.text : NULL;
    } else if (row != ROW_TEXT) {
        changed = with_choice(question_of(form), row, content);
    } else {
        changed.text = content.text;
        changed.picture = content.picture;
    }
    bool is_blank = !*changed.text && !changed.picture &&
                    (changed.manner != ANSWER_SPELLED || !changed.answer_count);
    if (is_blank || (changed.wrong_count && !changed.answer_count)) {
        problem why;
        problem_set(&why, NULL, 0, "%s",
                    is_blank ? tr("a question needs words or a picture")
                             : tr("a question with wrong choices needs a right answer"));
        edit_session_refuse(app, &why);
    } else {
        question_table_put(form->session, app, form->index, 1, &changed);
    }
}

static void take_text(void *context, shell *app, const char *text) {
    question_form *form = context;
    buffer typed = with_replaced(text, BREAK_MARK, form->has_breaks ? "\n" : BREAK_MARK);
    while (typed.length && strchr(" \n", typed.bytes[typed.length - 1])) {
        typed.bytes[--typed.length] = '\0';
    }
    question_choice content = content_of(question_of(form), form->row);
    content.text = typed.bytes + strspn(typed.bytes, " \n");
    put_row(form, app, form->row, content);
    buffer_free(&typed);
}

typedef struct picture_order {
    question_form *form; // not for the worker
    int row;
    file_path path, name;
    bool is_kept;
    problem why;
} picture_order;

static void import_picture(void *data, snl_watcher *watcher) {
    (void)watcher;
    picture_order *order = data;
    order->is_kept = square_picture_import(order->path.text, &order->name, &order->why);
}

static void put_picture(void *data, shell *app) {
    const picture_order *order = data;
    question_choice content = content_of(question_of(order->form), order->row);
    content.picture = order->name.text;
    if (order->is_kept) {
        put_row(order->form, app, order->row, content);
    } else {
        shell_report(app, &order->why);
    }
}

static void take_picture(question_form *form, shell *app, int row, const char *path) {
    picture_order *order = alloc_zeroed(1, sizeof *order);
    *order = (picture_order){form, row, .path = path_of("%s", path)};
    wait_open(
        app, (slow_task){tr("Bringing in the pictures"), import_picture, put_picture, free, order});
}

static void show_picture_button(question_form *form, shell *app, int row, rect *from) {
    ui *gui = app->gui;
    question_choice content = content_of(question_of(form), row);
    if (ui_icon_button(gui, ID_AT("picture", row),
                       ui_cut_trailing(gui, from, from->h, ui_px(gui, 8)),
                       (button){content.picture ? tr("Remove the picture") : tr("Choose a picture"),
                                .icon = content.picture ? ICON_TRASH : ICON_PICTURE})) {
        file_chooser_abandon(&form->chooser);
        form->row = row;
        if (content.picture) {
            put_row(form, app, row, (question_choice){content.text, NULL, content.right});
        } else {
            form->chooser = file_chooser_open(tr("Choose a picture"));
        }
    }
    if (content.picture) {
        rect area = ui_cut_trailing(gui, from, 1.4f * from->h, ui_px(gui, 8));
        question_picture_draw(&form->pictures[row], app, area, content.picture,
                              (point){area.w, area.h});
    }
}

// After a change, the rest of the pass leaves its rows empty. `number` counts rows of its kind.
static void show_field(question_form *form, shell *app, const question *shown, int row,
                       int number) {
    static const struct {
        const char *id, *title, *placeholder;
        icon sign;
    } KINDS[] = {
        {"text", TR_LATER("Question"), TR_LATER("Question"), ICON_TEXT},
        {"answer", TR_LATER("Right answer"), TR_LATER("Add a right answer"), ICON_CHECK},
        {"wrong", TR_LATER("Wrong choice"), TR_LATER("Add a wrong choice"), ICON_CLOSE},
        {"explanation", TR_LATER("Explanation"),
         TR_LATER("Add an explanation, to show after the answer"), ICON_INFO},
    };
    ui *gui = app->gui;
    rect area = scroll_row(gui, &form->rows, ui_text_px(gui, CONTROL_HEIGHT));
    if (shown != question_of(form)) {
        return;
    }
    question_choice content = content_of(shown, row);
    int kind = (row >= ROW_TEXT ? row : content.right ? ROW_NEW_ANSWER : ROW_NEW_WRONG) - ROW_TEXT;
    if (gui->event.kind == INPUT_DROP && row != ROW_EXPLANATION &&
        rect_contains(area, gui->event.at) && image_is_meant(gui->event.text)) {
        gui->event.kind = INPUT_NONE;
        take_picture(form, app, row, gui->event.text);
    }
    ui_icon(gui, rect_center(ui_cut_leading(gui, &area, ui_px(gui, 30), ui_px(gui, 8))),
            ui_px(gui, 24), KINDS[kind].sign, gui->palette->panel_text);
    if (row != ROW_EXPLANATION) {
        show_picture_button(form, app, row, &area);
    }
    if (ui_field(gui, ID_AT(KINDS[kind].id, number), area, question_row_line(content.text).text,
                 tr(content.picture ? KINDS[kind].title : KINDS[kind].placeholder))) {
        file_chooser_abandon(&form->chooser);
        form->row = row;
        form->has_breaks = strchr(content.text, '\n');
        buffer line = with_replaced(content.text, "\n", BREAK_MARK);
        prompt_open(app, (prompt){.title = tr(KINDS[kind].title),
                                  .text = line.bytes,
                                  .most_letters = QUESTION_LETTERS,
                                  .done = take_text,
                                  .context = form});
        buffer_free(&line);
    }
}

static bool all_have_manner(const question_list *list, answer_manner manner) {
    for (size_t i = 0; i < question_list_count(list); i++) {
        if (question_list_at(list, i)->manner != manner) {
            return false;
        }
    }
    return true;
}

// A question that is only a word to spell needs that word to be asked in another way.
static question with_manner(const question *before, answer_manner manner) {
    question changed = *before;
    changed.manner = manner;
    changed.text = *changed.text || changed.picture ? changed.text : question_spelling_word(before);
    return changed;
}

static void give_manner_to_all(question_form *form, shell *app, answer_manner manner) {
    question_list *all = question_list_create();
    for (size_t i = 0; i < question_list_count(list_of(form)); i++) {
        question changed = with_manner(question_list_at(list_of(form), i), manner);
        question_list_add(all, &changed);
    }
    question_table_splice(form->session, app, 0, question_list_count(all), all);
    question_list_release(all);
}

static void show_manner(question_form *form, shell *app, bool offers_all) {
    ui *gui = app->gui;
    float height = ui_text_px(gui, CONTROL_HEIGHT);
    const char *const names[] = {question_of(form)->wrong_count ? tr("Picked") : tr("Said aloud"),
                                 tr("Typed"), tr("Spelling word")};
    int manner = (int)question_of(form)->manner;
    if (ui_choice(gui, "answered", scroll_row(gui, &form->rows, height), names, COUNT_OF(names),
                  &manner)) {
        question changed = with_manner(question_of(form), (answer_manner)manner);
        question_table_put(form->session, app, form->index, 1, &changed);
    }
    if (offers_all &&
        ui_button(gui, ID("all this way"), scroll_row(gui, &form->rows, height),
                  (button){tr("Answer all the questions this way"), .icon = ICON_LIST})) {
        give_manner_to_all(form, app, (answer_manner)manner);
    }
}

static void follow_pictures(question_form *form, shell *app) {
    input *event = &app->gui->event;
    file_path chosen;
    problem why;
    chooser_state state =
        app->gui->covered ? CHOOSER_OPEN : file_chooser_collect(&form->chooser, &chosen, &why);
    if (state == CHOOSER_CHOSE) {
        take_picture(form, app, form->row, chosen.text);
    } else if (state == CHOOSER_FAILED) {
        shell_report(app, &why);
    }
    if (event->kind == INPUT_DROP) {
        event->kind = INPUT_NONE; // a list would change the one under this question
        if (image_is_meant(event->text)) {
            take_picture(form, app, ROW_TEXT, event->text);
        }
    }
}

static void show(void *state, shell *app) {
    question_form *form = state;
    ui *gui = app->gui;
    question_list *held = question_list_share(list_of(form));
    const question *shown = question_of(form);
    int choices = question_choice_count(shown);
    int spare = choices < QUESTION_CHOICES;
    bool offers_all = !all_have_manner(held, shown->manner);
    float height = (ui_text_px(gui, CONTROL_HEIGHT) + ui_px(gui, GAP)) *
                   (float)(3 + choices + 2 * spare + offers_all);
    sheet box = screen_dialog(app, phrase_of(tr("Question %zu"), form->index + 1).text, 720,
                              ui_sheet_height(gui, height + ui_px(gui, GAP)));
    scroll_begin(gui, &form->rows, box.body, false);
    show_field(form, app, shown, ROW_TEXT, 0);
    int counts[2] = {0};
    for (int i = 0; i < choices; i++) {
        show_field(form, app, shown, i, counts[question_choice_at(shown, i).right]++);
    }
    if (spare) {
        show_field(form, app, shown, ROW_NEW_ANSWER, shown->answer_count);
    }
    if (spare && shown->answer_count) {
        show_field(form, app, shown, ROW_NEW_WRONG, shown->wrong_count);
    }
    show_field(form, app, shown, ROW_EXPLANATION, 0);
    show_manner(form, app, offers_all);
    scroll_end(gui, &form->rows);
    follow_pictures(form, app);
    question_list_release(held);
}

static void end(void *state) {
    question_form *spent = state;
    file_chooser_abandon(&spent->chooser);
    for (size_t i = 0; i < COUNT_OF(spent->pictures); i++) {
        landing_view_end(&spent->pictures[i]);
    }
}

void question_form_open(edit_session *session, shell *app, size_t index) {
    static const screen_kind FORM = {
        .name = "question form", .dialog = true, .show = show, .end = end};
    question_form *form = shell_push(app, &FORM, sizeof *form);
    form->session = session;
    form->index = index;
}
