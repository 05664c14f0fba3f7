// The menu over a game, which stands still behind it.
#include "guests/invite.h"
#include "menus/menu_pictures.h"
#include "setup/seats.h"
#include "table.h"

typedef struct pause_screen {
    const match *match;
    size_t shown_throws;
} pause_screen;

static void edit_seat(void *context, shell *app, int player, const seat *edited) {
    (void)context;
    seat known = *edited;
    problem why;
    if (!match_class(app->game->match) && // a team is nobody to remember
        !people_remember_change(match_lineup(app->game->match), player, &known, &why)) {
        shell_report(app, &why);
    }
    runner_edit_seat(app->game, player, &known);
}

static void show_seats(const pause_screen *paused, shell *app, rect area) {
    ui *gui = app->gui;
    const lineup *players = match_lineup(paused->match);
    for (int i = 0; i < players->count; i++) {
        rect spot = ui_cell(gui, area, players->count, 1, i, ui_px(gui, 8));
        tile box = ui_tile(gui, ID_AT("seat", i), spot, false,
                           match_can_edit_seat(paused->match, i) ? 0 : WIDGET_DISABLED);
        spot = rect_inset(spot, ui_px(gui, 7));
        float sign = ui_px(gui, 16);
        rect corner = spot;
        ui_icon(gui,
                (point){rect_center(ui_cut_trailing(gui, &corner, sign, 0)).x, spot.y + sign / 2},
                sign, ICON_PENCIL, box.dim);
        ui_label(gui, rect_cut_bottom(&spot, ui_text_px(gui, 22), 0), seat_name(&players->seats[i]),
                 (text_style){TEXT_SMALL, box.text, ALIGN_CENTER});
        ui_character(gui, rect_fit(spot, 1), &players->seats[i],
                     match_game(paused->match)->left[i] ? MOOD_ASLEEP : MOOD_WAITING);
        if (box.state.clicked) {
            seat_screen_open(app, (seat_request){i, match_seat_to_edit(paused->match, i),
                                                 .has_level = match_game(paused->match)->rules.ask,
                                                 .changed = edit_seat});
        }
    }
}

static void show_lock(shell *app, rect area) {
    if (ui_button(app->gui, ID("lock"), area,
                  (button){.text = tr("Child lock"), .icon = ICON_LOCK})) {
        child_lock_close(app, false);
        shell_pop(app);
    }
}

static void show_pictures(shell *app, rect area) {
    const struct {
        const char *id, *text;
        void (*open)(shell *app);
    } items[] = {
        {"worlds", tr("Change world"), worlds_open},
        {"new", tr("New game"), setup_open},
        {"leave", tr("Leave game"), shell_leave_game},
    };
    for (int i = 0; i < (int)COUNT_OF(items); i++) {
        rect spot = ui_cell(app->gui, area, COUNT_OF(items), 1, i, ui_px(app->gui, GAP));
        if (picture_button_show(app->gui, items[i].id, spot, items[i].text)) {
            items[i].open(app);
        }
    }
}

static void show_small_print(const pause_screen *paused, shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    if (ui_button(gui, ID("history"), ui_cell(gui, area, 3, 1, 0, gap),
                  (button){tr("Every throw"), ICON_LIST, .text_size = TEXT_SMALL})) {
        history_open(app, paused->match, paused->shown_throws);
    }
    if (ui_button(gui, ID("help"), ui_cell(gui, area, 3, 1, 1, gap),
                  (button){tr("How to play"), ICON_BOOK, .text_size = TEXT_SMALL})) {
        help_open(app);
    }
    if (ui_button(gui, ID("settings"), ui_cell(gui, area, 3, 1, 2, gap),
                  (button){tr("Settings"), ICON_SETTINGS, .text_size = TEXT_SMALL})) {
        settings_open(app);
    }
}

static void show(void *state, shell *app) {
    enum { RESUME_HEIGHT = 88, SEATS_HEIGHT = 120, PICTURES_HEIGHT = 140, LAST_HEIGHT = 44 };
    const pause_screen *paused = state;
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    float changes = ui_px(gui, 44) + ui_text_px(gui, 40);
    float height = ui_px(gui, RESUME_HEIGHT + SEATS_HEIGHT + PICTURES_HEIGHT + LAST_HEIGHT) +
                   changes + 5 * gap;
    sheet menu = screen_dialog(app, tr("Paused"), 680, ui_sheet_height(gui, height));
    show_lock(app,
              ui_cut_trailing(gui, &menu.header, fminf(ui_text_px(gui, 190), menu.header.w), gap));
    if (match_game(paused->match)->rules.ask &&
        ui_button(gui, ID("answers"),
                  ui_cut_trailing(gui, &menu.header, fminf(ui_text_px(gui, 160), menu.header.w), 0),
                  (button){.text = tr("Answers"), .icon = ICON_CHECK})) {
        answers_open(app, paused->match);
    }
    button resume = {tr("Keep playing"), ICON_PLAY, BUTTON_PRIMARY, WIDGET_DEFAULT, TEXT_TITLE};
    rect first = rect_cut_top(&menu.body, ui_px(gui, RESUME_HEIGHT), 2 * gap);
    rect invite = SNL_HOSTING ? ui_cut_trailing(gui, &first, roundf(0.3f * first.w), gap) : first;
    if (ui_button(gui, ID("resume"), first, resume) || ui_key(gui, KEY_MENU)) {
        shell_pop(app);
    }
    if (SNL_HOSTING && ui_button(gui, ID("invite"), invite,
                                 (button){.text = match_class(paused->match) ? tr("Class")
                                                  : app->guests              ? tr("Guests")
                                                                             : tr("Invite"),
                                          .icon = ICON_PERSON})) {
        invite_open(app, INVITE_NO_SEAT);
    }
    show_seats(paused, app, rect_cut_top(&menu.body, ui_px(gui, SEATS_HEIGHT), gap));
    rect last = rect_cut_bottom(&menu.body, ui_px(gui, LAST_HEIGHT), gap);
    rect changing = rect_cut_bottom(&menu.body, changes, gap);
    show_pictures(app, menu.body);
    if (!app->game) { // it has just been left
        return;
    }
    changes_show_row(app, changing);
    show_small_print(paused, app, last);
}

void pause_open(shell *app, const match *played, size_t shown_throws) {
    static const screen_kind PAUSE = {.name = "pause", .dialog = true, .show = show};
    pause_screen *paused = shell_push(app, &PAUSE, sizeof *paused);
    *paused = (pause_screen){played, shown_throws};
}
