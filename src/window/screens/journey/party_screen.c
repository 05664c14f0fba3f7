// Who is on the journey.
#include "alloc.h"
#include "journey_screens.h"
#include "setup/seats_form.h"
#include "sheet.h"
#include "trip.h"

typedef struct party_screen {
    seats_form seats;
    scroll rows;
} party_screen;

static void show(void *state, shell *app) {
    party_screen *form = state;
    ui *gui = app->gui;
    sheet page = seats_form_show_page(&form->seats, app, &form->rows);
    if (ui_button(gui, ID("done"), page.body,
                  (button){tr("Done"), ICON_CHECK, BUTTON_PRIMARY, WIDGET_DEFAULT, TEXT_TITLE}) ||
        page.leaving) {
        shell_pop(app);
    }
}

static void destroy(void *state) {
    party_screen *form = state;
    seats_form_end(&form->seats);
    free(form);
}

void party_open(shell *app, trip *taken) {
    static const screen_kind PARTY = {.name = "party", .show = show, .destroy = destroy};
    party_screen *form = alloc_zeroed(1, sizeof *form);
    form->seats.setup = &taken->party;
    shell_push(app, &PARTY, form);
}
