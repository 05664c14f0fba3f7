#include "questions/question_screens.h"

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
    labeller_end(labels);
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

// Returns whether anything was added at once.
static bool add_to_list(labeller *labels, shell *app, const char *text) {
    int before = labels->list.count;
    if (!strpbrk(text, "\r\n\t")) {
        word_list_add(&labels->list, text);
    } else if (!list_preview_plain_words(text, &labels->list)) {
        list_preview_open_words(app, text, take_corrected, take_questions, labels);
    }
    return spread(labels, app, before);
}

static void ask_for_word(labeller *labels, shell *app);

static void take_words(void *context, shell *app, const char *text) {
    if (add_to_list(context, app, text)) {
        ask_for_word(context, app);
    }
}

static void ask_for_word(labeller *labels, shell *app) {
    int count = labels->list.count;
    phrase title =
        count ? phrase_of(tr("Word %d, after “%s”"), count + 1, labels->list.words[count - 1])
              : phrase_of("%s", tr("Words to spread over the board"));
    prompt_open(app, (prompt){.title = title.text,
                              .placeholder = count ? tr("The next word, or nothing to finish")
                                                   : tr("Type the first word, or paste a list"),
                              .most_letters = DESIGN_TEXT_LETTERS,
                              .done = take_words,
                              .context = labels,
                              .takes_lists = true});
}

void labeller_ask_for_list(labeller *labels, shell *app) {
    begin_list(labels);
    ask_for_word(labels, app);
}

void labeller_paste(labeller *labels, shell *app) {
    char *pasted = input_clipboard();
    begin_list(labels);
    add_to_list(labels, app, pasted);
    free(pasted);
}

void labeller_end(labeller *spent) {
    word_list_free(&spent->list);
    design_destroy(spent->before_list);
    spent->before_list = NULL;
}
