#include "shell_parts.h"

#include "icons.h"
#include "label.h"
#include "path.h"
#include "wording.h"

#include <string.h>

static const double GOOD_SECONDS = 3.5;
// Bad news waits to be read: after this long, the next click or key clears it.
static const double BAD_SECONDS = 6;

static void take_down(notices *board, int index) {
    board->count--;
    memmove(&board->items[index], &board->items[index + 1],
            (size_t)(board->count - index) * sizeof(notice));
}

void shell_hush(shell *app) {
    for (int i = app->notices.count; i-- > 0;) {
        if (!app->notices.items[i].bad) {
            take_down(&app->notices, i);
        }
    }
}

// Saying the same again only renews it.
static void put_up(shell *app, const char *text, bool bad) {
    notices *board = &app->notices;
    shell_hush(app);
    for (int i = board->count; i-- > 0;) {
        if (strcmp(board->items[i].text.text, text) == 0) {
            take_down(board, i);
        }
    }
    if (board->count == MOST_NOTICES) {
        take_down(board, 0);
    }
    board->items[board->count++] = (notice){phrase_of("%s", text), bad, app->gui->now};
}

// The file goes by its name and its folder's, since whole paths would bury the reason.
void shell_warn(shell *app, const problem *why) {
    problem brief = *why;
    if (path_name(why->file) != why->file) {
        utf8_copy(brief.file, sizeof brief.file,
                  path_join(path_name(path_folder(why->file).text), path_name(why->file)).text);
    }
    if (!brief.file[0]) {
        utf8_copy(brief.reason, sizeof brief.reason, wording_capitalised(why->reason).text);
    }
    put_up(app, problem_describe(&brief).text, true);
}

void shell_tell(shell *app, const char *text) {
    put_up(app, text, false);
}

void shell_report(shell *app, const problem *why) {
    fprintf(stderr, "%s\n", problem_describe(why).text);
    shell_warn(app, why);
}

void shell_report_notes(shell *app, const note_list *notes) {
    note_list_print(notes, stderr);
    size_t shown = notes->count > MOST_NOTICES ? MOST_NOTICES - 1 : notes->count;
    for (size_t i = 0; i < shown; i++) {
        shell_warn(app, &notes->items[i]);
    }
    if (shown < notes->count) {
        put_up(app, tr("There are more notes on this file. snl check lists them."), true);
    }
}

// Returns whether it was clicked.
static bool show_one(ui *gui, const notice *shown, int index, rect *room) {
    const palette *inks = gui->palette;
    text_style style = {TEXT_BODY - 2, inks->card_text, ALIGN_LEADING};
    float pad = ui_px(gui, 14);
    float side = ui_px(gui, 28);
    float trimmings = 2 * pad + (shown->bad ? 2.0f : 1.0f) * (side + pad);
    float width = fminf(ui_label_width(gui, shown->text.text, style.size) + pad / 2,
                        fminf(ui_px(gui, 760), room->w) - trimmings);
    float height =
        fminf(ui_paragraph_height(gui, width, shown->text.text, style), gui->window.h / 5);
    rect box = rect_around(rect_center(rect_cut_top(room, height + 2 * pad, pad / 2)),
                           width + trimmings, height + 2 * pad);
    color accent = shown->bad ? inks->danger : inks->card_dim;
    canvas_shape(gui->canvas, (shape){.area = rect_moved(box, 0, pad / 3),
                                      .radius = pad,
                                      .fill = {0, 0, 0, 110},
                                      .softness = pad});
    canvas_box(gui->canvas, box, pad, inks->card);
    canvas_outline(gui->canvas, box, pad, ui_px(gui, 3), accent);

    rect inside = rect_inset(box, pad);
    ui_icon(gui, rect_center(ui_cut_leading(gui, &inside, side, pad)), side,
            shown->bad ? ICON_WARNING : ICON_CHECK, accent);
    ui_paragraph(gui, ui_directed(gui, (rect){inside.x, inside.y, width, height}, inside),
                 shown->text.text, style);
    if (!shown->bad) {
        return false;
    }
    widget_state state = ui_widget(gui, ID_AT("notice", index), box, WIDGET_POINTER_ONLY);
    rect cross = ui_cut_trailing(gui, &box, side + 2 * pad, 0);
    ui_icon(gui, rect_center(cross), side * 0.8f, ICON_CLOSE,
            state.hovered ? inks->card_text : inks->card_dim);
    return state.clicked;
}

void notices_show(notices *board, ui *gui, input event) {
    rect room = rect_inset(gui->window, ui_px(gui, 16));
    bool acted = event.kind == INPUT_KEY || event.kind == INPUT_PRESS;
    for (int i = 0; i < board->count; i++) {
        const notice *shown = &board->items[i];
        double age = gui->now - shown->since;
        if ((shown->bad ? acted && age > BAD_SECONDS : age >= GOOD_SECONDS) ||
            show_one(gui, shown, i, &room)) {
            take_down(board, i--);
        } else if (!shown->bad) {
            ui_wake_at(gui, shown->since + GOOD_SECONDS);
        }
    }
}
