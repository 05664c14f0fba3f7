// "Who is playing?" as a page of its own: before the first game ever, and on a journey.
#include "seats.h"

typedef struct who_screen {
    seats_form seats;
    game_setup first; // the first game's; a journey has its own
    scroll rows;
} who_screen;

// Returns whether its one large button was pressed, which closes it.
static bool show_page(who_screen *form, shell *app, widget_id id, const char *text, icon sign) {
    ui *gui = app->gui;
    sheet page =
        screen_page(app, tr("Who is playing?"), 1100, gui->window.h > gui->window.w ? 1100 : 760);
    rect footer = rect_cut_bottom(&page.body, ui_px(gui, 76), ui_px(gui, 14));
    scroll_begin(gui, &form->rows, page.body, false);
    seats_form_show(&form->seats, app, &form->rows);
    scroll_end(gui, &form->rows);
    bool pressed = ui_button(gui, id, rect_around(rect_center(footer), ui_px(gui, 380), footer.h),
                             (button){text, sign, BUTTON_PRIMARY, WIDGET_DEFAULT, TEXT_TITLE});
    if (pressed) {
        shell_pop(app);
    }
    return pressed;
}

static void end(void *state) {
    seats_form_end(&((who_screen *)state)->seats);
}

bool first_play_is_due(const shell *app) {
    game_setup untouched = settings_default().last;
    untouched.rules = app->settings.last.rules; // which the command line may have changed
    return game_setup_same(&untouched, &app->settings.last) && !save_store_was_used(app->saves);
}

static void show_first_play(void *state, shell *app) {
    who_screen *form = state;
    bool playing = show_page(form, app, ID("start"), tr("Play"), ICON_PLAY);
    if (!game_setup_same(&form->first, &app->settings.last)) {
        app->settings.last = form->first;
        shell_keep_settings(app);
    }
    problem why;
    if (playing && !launch_last(app, &why)) {
        shell_report(app, &why);
        setup_open(app);
    }
}

static lineup *planned(void *state) {
    return &((who_screen *)state)->first.players;
}

void first_play_open(shell *app) {
    static const screen_kind FIRST_PLAY = {
        .name = "who", .show = show_first_play, .planned = planned, .end = end};
    who_screen *form = shell_push(app, &FIRST_PLAY, sizeof *form);
    form->first = app->settings.last;
    form->seats.setup = &form->first;
}

static void show_party(void *state, shell *app) {
    show_page(state, app, ID("done"), tr("Done"), ICON_CHECK);
}

void party_open(shell *app, game_setup *setup) {
    static const screen_kind PARTY = {.name = "party", .show = show_party, .end = end};
    who_screen *form = shell_push(app, &PARTY, sizeof *form);
    form->seats.setup = setup;
}
