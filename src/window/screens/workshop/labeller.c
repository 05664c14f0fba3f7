#include "questions/question_screens.h"
#include "text_field.h"

#include <stdlib.h>
#include <string.h>

static void take_label(void *context, shell *app, const char *text) {
    labeller *labels = context;
    edit_session_change(
        labels->session, app,
        design_with_label(edit_session_design(labels->session), labels->square, text));
}

void labeller_ask_for_square(labeller *labels, shell *app, int square) {
    const char *label = design_label(edit_session_design(labels->session), square);
    labels->square = square;
    prompt_open(app, (prompt){.title = phrase_of(tr("Label for square %d"), square).text,
                              .text = label,
                              .placeholder = tr("A word, a sum or a good deed"),
                              .most_letters = DESIGN_TEXT_LETTERS,
                              .done = take_label,
                              .context = labels});
}

static void begin_list(labeller *labels) {
    word_list_free(&labels->list);
    design_destroy(labels->before_list);
    labels->before_list = design_copy(edit_session_design(labels->session));
}

// The whole list is spread afresh, since nobody has said how long it will be. Returns whether any
// words were added to the `before` that it had.
static bool spread(labeller *labels, shell *app, int before) {
    word_list *list = &labels->list;
    if (list->count == before) {
        return false;
    }
    problem why;
    board_design *changed =
        design_with_words(labels->before_list, (const char *const *)list->words, list->count, &why);
    if (!changed) {
        edit_session_refuse(app, &why);
    }
    bool added = changed &&
                 (before ? edit_session_amend : edit_session_change)(labels->session, app, changed);
    if (!added) {
        word_list_shorten(list, before);
    }
    return added;
}

static void take_corrected(void *context, shell *app, const word_list *words) {
    labeller *labels = context;
    int before = labels->list.count;
    for (int i = 0; i < words->count; i++) {
        word_list_add(&labels->list, words->words[i]);
    }
    spread(labels, app, before);
}

static void take_questions(void *context, shell *app, const question_set *given) {
    question_table_take(((labeller *)context)->session, app, given);
}

static void add_pasted(labeller *labels, shell *app, const char *text) {
    int before = labels->list.count;
    if (!strpbrk(text, "\r\n\t")) {
        word_list_add(&labels->list, text);
    } else if (!list_preview_plain_words(text, &labels->list)) {
        list_preview_open_words(app, text, take_corrected, take_questions, labels);
    }
    spread(labels, app, before);
}

// What is in the box is taken as it stands, a label to a line.
static void take_lines(void *context, shell *app, const char *text) {
    labeller *labels = context;
    free(labels->refused);
    labels->refused = alloc_text(text);
    while (*text) {
        size_t length = strcspn(text, "\n");
        buffer line = {0};
        buffer_add_bytes(&line, text, length);
        word_list_add(&labels->list, buffer_text(&line));
        buffer_free(&line);
        text += length + (text[length] != '\0');
    }
    if (spread(labels, app, 0)) {
        labels->refused[0] = '\0';
    }
}

static void ask_for_lines(labeller *labels, shell *app, const char *text);

// Plain words go in the box, where they can be looked over, unless they are too many for it.
static void take_list(void *context, shell *app, const char *typed, const char *pasted) {
    word_list words = {0};
    buffer all = {0};
    bool plain = list_preview_plain_words(pasted, &words);
    buffer_printf(&all, "%s%s", typed, *typed ? "\n" : "");
    for (int i = 0; i < words.count; i++) {
        buffer_printf(&all, "%s\n", words.words[i]);
    }
    if (plain && utf8_length(all.bytes) <= TEXT_EDIT_LETTERS) {
        ask_for_lines(context, app, all.bytes);
    } else {
        take_lines(context, app, typed);
        add_pasted(context, app, pasted);
    }
    buffer_free(&all);
    word_list_free(&words);
}

static void ask_for_lines(labeller *labels, shell *app, const char *text) {
    prompt_open(app, (prompt){.title = tr("Words to spread over the board"),
                              .text = text,
                              .placeholder = tr("One on each line"),
                              .most_letters = TEXT_EDIT_LETTERS,
                              .done = take_lines,
                              .context = labels,
                              .several_lines = true,
                              .take_list = take_list});
}

void labeller_ask_for_list(labeller *labels, shell *app) {
    begin_list(labels);
    ask_for_lines(labels, app, labels->refused);
}

void labeller_paste(labeller *labels, shell *app) {
    char *pasted = input_clipboard();
    begin_list(labels);
    add_pasted(labels, app, pasted);
    free(pasted);
}

void labeller_end(labeller *spent) {
    word_list_free(&spent->list);
    design_destroy(spent->before_list);
    free(spent->refused);
}
