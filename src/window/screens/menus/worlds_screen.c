// Changing the theme, in or out of a game.
#include "alloc.h"
#include "parts/theme_picker.h"
#include "screens.h"
#include "sheet.h"

typedef struct worlds_screen {
    theme_picker *themes;
    scroll rows;
} worlds_screen;

static void show(void *state, shell *app) {
    worlds_screen *worlds = state;
    sheet page = ui_dialog(app->gui, tr("Choose a world"), 900,
                           app->gui->window.h > app->gui->window.w ? 900 : 560);
    scroll_begin(app->gui, &worlds->rows, page.body, false);
    theme_picker_show(worlds->themes, app, &worlds->rows);
    scroll_end(app->gui, &worlds->rows);
    if (page.leaving) {
        shell_pop(app);
    }
}

static void destroy(void *state) {
    worlds_screen *worlds = state;
    theme_picker_destroy(worlds->themes);
    free(worlds);
}

void worlds_open(shell *app) {
    static const screen_kind WORLDS = {
        .name = "worlds", .dialog = true, .show = show, .destroy = destroy};
    worlds_screen *worlds = alloc_zeroed(1, sizeof *worlds);
    worlds->themes = theme_picker_create();
    shell_push(app, &WORLDS, worlds);
}
