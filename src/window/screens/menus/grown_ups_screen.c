// All that a child has no need of, behind one button on the title.
#include "guests/invite.h"
#include "markbook/markbook_screens.h"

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
        {"quit", tr("Quit"), ICON_CLOSE, launch_quit},
    };
    int count = (int)COUNT_OF(rows);
    float gap = ui_px(gui, GAP);
    float height = (float)count * (ui_text_px(gui, ROW_HEIGHT) + gap) - gap;
    sheet page = screen_page(app, tr("Grown-ups"), 560, ui_sheet_height(gui, height));
    (void)state;
    for (int i = 0; i < count; i++) {
        button face = {rows[i].text, rows[i].sign, .flags = i == 0 ? WIDGET_DEFAULT : 0};
        if (ui_button(gui, ID(rows[i].id), ui_cell(gui, page.body, 1, count, i, gap), face)) {
            rows[i].open(app);
        }
    }
}

void grown_ups_open(shell *app) {
    static const screen_kind GROWN_UPS = {.name = "grown-ups", .show = show};
    shell_push(app, &GROWN_UPS, 1);
}
