#include "first_play.h"

#include "alloc.h"
#include "launch.h"
#include "screens.h"
#include "seats_form.h"
#include "sheet.h"

typedef struct first_play {
    game_setup setup;
    seats_form seats;
    scroll rows;
} first_play;

bool first_play_is_due(const shell *app) {
    game_setup untouched = settings_default().last;
    untouched.rules = app->settings.last.rules; // which the command line may have changed
    return game_setup_same(&untouched, &app->settings.last) && !save_store_was_used(app->saves);
}

static void show(void *state, shell *app) {
    first_play *form = state;
    ui *gui = app->gui;
    sheet page = seats_form_show_page(&form->seats, app, &form->rows);
    if (!game_setup_same(&form->setup, &app->settings.last)) {
        app->settings.last = form->setup;
        shell_keep_settings(app);
    }
    bool playing =
        ui_button(gui, ID("start"), page.body,
                  (button){tr("Play"), ICON_PLAY, BUTTON_PRIMARY, WIDGET_DEFAULT, TEXT_TITLE});
    if (playing || page.leaving) {
        shell_pop(app);
    }
    problem why;
    if (playing && !launch_last(app, &why)) {
        shell_report(app, &why);
        setup_open(app);
    }
}

static lineup *planned(void *state) {
    return &((first_play *)state)->setup.players;
}

static void destroy(void *state) {
    first_play *form = state;
    seats_form_end(&form->seats);
    free(form);
}

void first_play_open(shell *app) {
    static const screen_kind FIRST_PLAY = {
        .name = "who", .show = show, .planned = planned, .destroy = destroy};
    first_play *form = alloc_zeroed(1, sizeof *form);
    form->setup = app->settings.last;
    form->seats.setup = &form->setup;
    shell_push(app, &FIRST_PLAY, form);
}
