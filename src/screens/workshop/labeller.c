#include "labeller.h"

#include "design_edit.h"
#include "screens.h"

#include <stdlib.h>

static void take_label(void *context, shell *app, const char *text) {
    labeller *pen = context;
    bench_change(pen->work, app, design_with_label(bench_board(pen->work), pen->square, text));
}

void labeller_ask_for_square(labeller *pen, shell *app, int square) {
    const char *label = design_label(bench_board(pen->work), square);
    pen->square = square;
    prompt_open(app, (prompt){.title = phrase_of(tr("Label for square %d"), square).text,
                              .text = label ? label : "",
                              .placeholder = tr("A word, a sum or a good deed"),
                              .most_letters = DESIGN_TEXT_LETTERS,
                              .done = take_label,
                              .context = pen});
}

static void begin_list(labeller *pen) {
    labeller_end(pen);
    pen->before_list = design_copy(bench_board(pen->work));
}

// The whole list is spread afresh, since nobody has said how long it will be. Returns whether
// anything was added.
static bool add_to_list(labeller *pen, shell *app, const char *text) {
    word_list *list = &pen->list;
    int before = list->count;
    word_list_add(list, text);
    if (list->count == before) {
        return false;
    }
    problem why;
    design *changed =
        design_with_words(pen->before_list, (const char *const *)list->words, list->count, &why);
    if (!changed) {
        word_list_shorten(list, before);
        bench_refuse(app, &why);
        return false;
    }
    (before ? bench_amend : bench_change)(pen->work, app, changed);
    return true;
}

static void ask_for_word(labeller *pen, shell *app);

static void take_words(void *context, shell *app, const char *text) {
    if (add_to_list(context, app, text)) {
        ask_for_word(context, app);
    }
}

static void ask_for_word(labeller *pen, shell *app) {
    int count = pen->list.count;
    phrase title = count
                       ? phrase_of(tr("Word %d, after “%s”"), count + 1, pen->list.words[count - 1])
                       : phrase_of("%s", tr("Words to spread over the board"));
    prompt_open(app, (prompt){.title = title.text,
                              .text = "",
                              .placeholder = count ? tr("The next word, or nothing to finish")
                                                   : tr("Type the first word, or paste a list"),
                              .most_letters = DESIGN_TEXT_LETTERS,
                              .done = take_words,
                              .context = pen,
                              .takes_lists = true});
}

void labeller_ask_for_list(labeller *pen, shell *app) {
    begin_list(pen);
    ask_for_word(pen, app);
}

void labeller_paste(labeller *pen, shell *app) {
    char *pasted = input_clipboard();
    begin_list(pen);
    add_to_list(pen, app, pasted);
    free(pasted);
}

void labeller_end(labeller *spent) {
    word_list_free(&spent->list);
    design_destroy(spent->before_list);
    spent->before_list = NULL;
}
