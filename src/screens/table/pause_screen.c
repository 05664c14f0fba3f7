// The menu over a game, which stands still behind it.
#include "alloc.h"
#include "screens.h"
#include "sheet.h"

typedef struct pause_screen {
    const match *match;
    size_t shown_throws;
} pause_screen;

static void show(void *state, shell *app) {
    enum { COLUMNS = 2, ROWS = 3, ROW_HEIGHT = 56, RESUME_HEIGHT = 68 };
    const pause_screen *paused = state;
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    float note = ui_text_px(gui, 24);
    float height =
        ui_px(gui, RESUME_HEIGHT) + ROWS * (ui_text_px(gui, ROW_HEIGHT) + gap) + 2 * gap + note;
    sheet menu = ui_dialog(gui, tr("Paused"), 540, ui_sheet_height(gui, height));
    button resume = {tr("Keep playing"), ICON_PLAY, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT};
    if (ui_button(gui, ID("resume"), rect_cut_top(&menu.body, ui_px(gui, RESUME_HEIGHT), 2 * gap),
                  resume) ||
        menu.leaving || ui_key(gui, KEY_MENU)) {
        shell_pop(app);
    }
    ui_label(gui, rect_cut_bottom(&menu.body, note, gap),
             tr("The game is saved after every throw."),
             (text_style){TEXT_SMALL, gui->palette->panel_dim, ALIGN_CENTER});

    const struct {
        const char *id, *text;
        icon sign;
        void (*open)(shell *app); // NULL for the history
    } items[COLUMNS * ROWS] = {
        {"history", tr("Every throw"), ICON_LIST, NULL},
        {"worlds", tr("Change world"), ICON_SPARKLE, worlds_open},
        {"help", tr("How to play"), ICON_BOOK, help_open},
        {"settings", tr("Settings"), ICON_SETTINGS, settings_open},
        {"new", tr("New game"), ICON_PLUS, setup_open},
        {"leave", tr("Leave game"), ICON_HOME, shell_leave_game},
    };
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        if (!ui_button(gui, ID(items[i].id), ui_cell(gui, menu.body, COLUMNS, ROWS, i, gap),
                       (button){.text = items[i].text, .icon = items[i].sign})) {
            continue;
        }
        if (items[i].open) {
            items[i].open(app);
        } else {
            history_open(app, paused->match, paused->shown_throws);
        }
    }
}

void pause_open(shell *app, const match *played, size_t shown_throws) {
    static const screen_kind PAUSE = {
        .name = "pause", .dialog = true, .show = show, .destroy = free};
    pause_screen *paused = alloc_zeroed(1, sizeof *paused);
    *paused = (pause_screen){played, shown_throws};
    shell_push(app, &PAUSE, paused);
}
