// All that a child has no need of, behind one button on the title.
#include "file_chooser.h"
#include "guests/invite.h"
#include "markbook/markbook_screens.h"

typedef struct grown_ups_screen {
    file_chooser *chooser;
} grown_ups_screen;

static void choose_backup(shell *app) {
    grown_ups_screen *menu = shell_top(app)->state;
    if (!menu->chooser) {
        menu->chooser = file_chooser_open(tr("Open a backup"));
    }
}

static void follow_chooser(grown_ups_screen *menu, shell *app) {
    file_path chosen;
    problem why;
    chooser_state state =
        app->gui->covered ? CHOOSER_OPEN : file_chooser_collect(&menu->chooser, &chosen, &why);
    if (state == CHOOSER_CHOSE) {
        backups_open(app, chosen.text);
    } else if (state == CHOOSER_FAILED) {
        shell_report(app, &why);
    }
}

static void show(void *state, shell *app) {
    enum { ROW_HEIGHT = 62 };
    ui *gui = app->gui;
    const struct {
        const char *id, *text;
        icon sign;
        void (*open)(shell *app);
    } rows[] = {
        {"settings", tr("Settings"), ICON_SETTINGS, settings_open},
#if SNL_HOSTING
        {"class", tr("Teach a class"), ICON_PERSON, class_setup_open},
#endif
        {"markbook", tr("Markbook"), ICON_LIST, markbook_screen_open},
        {"help", tr("How to play"), ICON_BOOK, help_open},
        {"back up", tr("Save everything"), ICON_SAVE, backups_save},
        {"restore", tr("Open a backup"), ICON_FOLDER, choose_backup},
        {"quit", tr("Quit"), ICON_CLOSE, launch_quit},
    };
    int count = (int)COUNT_OF(rows);
    float gap = ui_px(gui, GAP);
    float height = (float)count * (ui_text_px(gui, ROW_HEIGHT) + gap) - gap;
    sheet page = screen_page(app, tr("Grown-ups"), 560, ui_sheet_height(gui, height));
    follow_chooser(state, app);
    for (int i = 0; i < count; i++) {
        button face = {rows[i].text, rows[i].sign, .flags = i == 0 ? WIDGET_DEFAULT : 0};
        if (ui_button(gui, ID(rows[i].id), ui_cell(gui, page.body, 1, count, i, gap), face)) {
            rows[i].open(app);
        }
    }
}

static void end(void *state) {
    file_chooser_abandon(&((grown_ups_screen *)state)->chooser);
}

void grown_ups_open(shell *app) {
    static const screen_kind GROWN_UPS = {.name = "grown-ups", .show = show, .end = end};
    shell_push(app, &GROWN_UPS, sizeof(grown_ups_screen));
}
