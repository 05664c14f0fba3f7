// What became of the homework that was dropped. Files come one at a time, so one dialog gathers
// them all, and a refusal is not lost among thirty notices.
#include "homework.h"
#include "markbook.h"
#include "markbook_screens.h"

typedef struct hand_in_screen {
    int taken, repeated;
    phrase *refused; // why, for each
    size_t refusals, capacity;
    scroll rows;
} hand_in_screen;

static void show(void *state, shell *app) {
    hand_in_screen *pile = state;
    ui *gui = app->gui;
    color ink = gui->palette->panel_text;
    sheet page = screen_dialog(app, tr("Homework"), 760, pile->refusals ? 560 : 320);
    rect footer = rect_cut_bottom(&page.body, ui_px(gui, 60), ui_px(gui, GAP));
    scroll_begin(gui, &pile->rows, page.body, true);
    scroll_heading(gui, &pile->rows, phrase_of(tr("New in the markbook: %d"), pile->taken).text);
    if (pile->repeated) {
        scroll_paragraph(gui, &pile->rows, phrase_of(tr("There already: %d"), pile->repeated).text,
                         ink);
    }
    if (pile->refusals) {
        scroll_heading(gui, &pile->rows, phrase_of(tr("Left out: %d"), (int)pile->refusals).text);
    }
    for (size_t i = 0; i < pile->refusals; i++) {
        scroll_paragraph(gui, &pile->rows, pile->refused[i].text, ink);
    }
    scroll_end(gui, &pile->rows);
    if (screen_accept(app, ID("markbook"), footer, tr("Open the markbook"), true)) {
        markbook_screen_open(app);
    }
}

static void end(void *state) {
    free(((hand_in_screen *)state)->refused);
}

bool hand_in_take(shell *app, const char *path) {
    static const screen_kind HAND_IN = {
        .name = "hand in", .dialog = true, .show = show, .end = end};
    bool is_open = shell_top(app)->kind == &HAND_IN;
    if (!is_open && !homework_is(path)) {
        return false;
    }
    hand_in_screen *pile =
        is_open ? shell_top(app)->state : shell_push(app, &HAND_IN, sizeof *pile);
    problem why;
    handing_in result = markbook_take_homework(path, &why);
    pile->taken += result == HANDED_IN;
    pile->repeated += result == HANDED_IN_BEFORE;
    if (result == HAND_IN_REFUSED) {
        pile->refused =
            alloc_grow(pile->refused, &pile->capacity, pile->refusals + 1, sizeof(phrase));
        pile->refused[pile->refusals++] = phrase_of(tr("%s: %s"), path_name(path), why.reason);
        utf8_make_printable(pile->refused[pile->refusals - 1].text);
    }
    return true;
}
