// The choice of language, each in its own script. It takes effect at once.
#include "font.h"
#include "languages.h"
#include "screens.h"

enum { COLUMNS = 2, MOST_LISTED = 64 };

typedef struct language_screen {
    scroll rows;
    const language *listed[MOST_LISTED];
    bool readable[MOST_LISTED];
    int count;
} language_screen;

static void show_language(language_screen *form, shell *app, int index, rect area) {
    const language *offered = form->listed[index];
    bool chosen =
        offered == language_current() && (app->settings.language[0] || languages_insisted());
    phrase name = form->readable[index] ? phrase_of("%s", offered->own_name)
                                        : phrase_of(tr("%s: no font"), offered->english_name);
    if (ui_button(app->gui, ID_AT("language", index), area,
                  (button){name.text, .kind = chosen ? BUTTON_CHOSEN : BUTTON_PLAIN,
                           .flags = chosen ? WIDGET_DEFAULT : 0})) {
        shell_choose_language(app, offered);
    }
}

static void show(void *state, shell *app) {
    language_screen *form = state;
    ui *gui = app->gui;
    float height = ui_text_px(gui, CONTROL_HEIGHT + 6);
    float gap = ui_px(gui, GAP);
    int rows = 1 + (form->count + COLUMNS - 1) / COLUMNS;
    sheet page = screen_dialog(app, tr("Language"), 760,
                               ui_sheet_height(gui, (float)rows * (height + gap) + gap));
    scroll_begin(gui, &form->rows, page.body, false);
    bool follows = !app->settings.language[0] && !languages_insisted();
    if (ui_button(gui, ID("system"), scroll_row(gui, &form->rows, height),
                  (button){tr("The same as this computer"),
                           .kind = follows ? BUTTON_CHOSEN : BUTTON_PLAIN,
                           .flags = follows ? WIDGET_DEFAULT : 0})) {
        shell_choose_language(app, NULL);
    }
    rect row = {0};
    for (int i = 0; i < form->count; i++) {
        row = i % COLUMNS ? row : scroll_row(gui, &form->rows, height);
        show_language(form, app, i, ui_cell(gui, row, COLUMNS, 1, i % COLUMNS, gap));
    }
    scroll_end(gui, &form->rows);
}

void language_open(shell *app) {
    static const screen_kind LANGUAGE = {.name = "language", .dialog = true, .show = show};
    language_screen *form = shell_push(app, &LANGUAGE, sizeof *form);
    for (const language *each; form->count < MOST_LISTED && (each = languages_listed(form->count));
         form->count++) {
        form->listed[form->count] = each;
        form->readable[form->count] = fonts_have_letters(each->own_name);
    }
}
