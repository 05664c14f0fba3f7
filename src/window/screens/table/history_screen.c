// Every throw so far, the latest first.
#include "alloc.h"
#include "screens.h"
#include "scroll.h"
#include "sheet.h"
#include "throw_list.h"

typedef struct history_screen {
    const match *match;
    size_t throws;
    scroll rows;
} history_screen;

static void show(void *state, shell *app) {
    history_screen *history = state;
    ui *gui = app->gui;
    sheet page = ui_dialog(gui, tr("Every throw"), 760, 720);
    if (page.leaving) {
        shell_pop(app);
    }
    text_style dim = {TEXT_SMALL, gui->palette->panel_dim, ALIGN_TRAILING};
    if (history->throws == 0) {
        ui_label(gui, page.body, tr("Nobody has thrown yet"),
                 (text_style){TEXT_BODY, dim.ink, ALIGN_CENTER});
    }
    scroll_begin(gui, &history->rows, page.body, true);
    float height = ui_text_px(gui, THROW_LINE_HEIGHT + 8);
    rect all = scroll_row(gui, &history->rows, height * (float)history->throws);
    for (size_t i = (size_t)(history->rows.offset / height); i < history->throws; i++) {
        rect line = {all.x, all.y + height * (float)i, all.w, height};
        if (!scroll_shows(&history->rows, line)) {
            break;
        }
        canvas_box(gui->canvas, line, ui_px(gui, 10),
                   color_fade(gui->palette->panel_text, i % 2 ? 0 : 0.06f));
        size_t number = history->throws - i;
        ui_label(gui, ui_cut_leading(gui, &line, ui_text_px(gui, 46), ui_px(gui, GAP)),
                 phrase_of("%zu", number).text, dim);
        throw_list_line(gui, line, history->match, number - 1, true);
    }
    scroll_end(gui, &history->rows);
}

void history_open(shell *app, const match *played, size_t shown_throws) {
    static const screen_kind HISTORY = {
        .name = "history", .dialog = true, .show = show, .destroy = free};
    history_screen *history = alloc_zeroed(1, sizeof *history);
    *history = (history_screen){.match = played, .throws = shown_throws};
    shell_push(app, &HISTORY, history);
}
