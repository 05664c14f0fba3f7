#include "seats_form.h"

#include "screens.h"
#include "sprites.h"

// The next colour that no other seat in use has; with six playing, the two swap.
static void change_piece(lineup *players, int index) {
    player_color mine = players->seats[index].color;
    for (int step = 1; step < PLAYER_COLOR_COUNT; step++) {
        player_color wanted = (player_color)(((int)mine + step) % PLAYER_COLOR_COUNT);
        for (int other = players->count < SNL_MAX_PLAYERS ? players->count : 0;
             other < SNL_MAX_PLAYERS; other++) {
            if (players->seats[other].color == wanted) {
                players->seats[other].color = mine;
                players->seats[index].color = wanted;
                return;
            }
        }
    }
}

// The seat goes to just past the end, so adding a player brings it back.
static void remove_seat(lineup *players, int index) {
    seat removed = players->seats[index];
    players->count--;
    for (int i = index; i < players->count; i++) {
        players->seats[i] = players->seats[i + 1];
    }
    players->seats[players->count] = removed;
}

static void rename_seat(void *context, shell *app, const char *text) {
    (void)app;
    seat *named = context;
    utf8_copy(named->name, sizeof named->name, text);
}

static void show_seat_options(ui *gui, rect area, seat *sitter, int index) {
    float gap = ui_px(gui, 8);
    button who = sitter->computer ? (button){.text = tr("Computer"), .icon = ICON_COMPUTER}
                                  : (button){.text = tr("Person"), .icon = ICON_PERSON};
    who.text_size = TEXT_BODY - 2;
    sitter->computer ^=
        ui_button(gui, ID_AT("who", index), ui_cut_leading(gui, &area, area.w * 0.44f, gap), who);
    bool counting = sitter->counting && !sitter->computer;
    button help = {tr("Counting help"), counting ? ICON_CHECK : ICON_HAND,
                   counting ? BUTTON_CHOSEN : BUTTON_PLAIN, sitter->computer ? WIDGET_DISABLED : 0,
                   TEXT_BODY - 2};
    sitter->counting ^= ui_button(gui, ID_AT("counting", index), area, help);
}

// Returns whether the seat is to be removed.
static bool show_seat(shell *app, rect row, lineup *players, int index) {
    ui *gui = app->gui;
    seat *sitter = &players->seats[index];
    float gap = ui_px(gui, 8);
    rect portrait = ui_cut_leading(gui, &row, row.h * 1.1f, gap);
    tile box = ui_tile(gui, ID_AT("piece", index), portrait, false, 0);
    ui_piece(gui, rect_inset(portrait, ui_px(gui, 5)), sitter->color);
    if (box.state.hovered || box.state.ringed) {
        ui_tip(gui, portrait, tr("Change piece"));
    }
    if (box.state.clicked) {
        change_piece(players, index);
    }
    rect cross = ui_cut_trailing(gui, &row, row.h * 0.8f, gap);
    rect options = ui_cut_trailing(gui, &row, fminf(ui_text_px(gui, 390), row.w * 0.64f), gap);
    if (ui_field(gui, ID_AT("name", index), row, sitter->name, player_color_name(sitter->color))) {
        phrase title = phrase_of(tr("Player %d’s name"), index + 1);
        prompt_open(app, (prompt){title.text, sitter->name, player_color_name(sitter->color),
                                  SEAT_NAME_LETTERS, rename_seat, sitter, false});
    }
    show_seat_options(gui, options, sitter, index);
    return ui_icon_button(
        gui, ID_AT("remove", index), cross,
        (button){tr("Remove"), ICON_MINUS, .flags = players->count > 1 ? 0 : WIDGET_DISABLED});
}

void seats_form_show(shell *app, scroll *rows, game_setup *setup) {
    ui *gui = app->gui;
    lineup *players = &setup->players;
    float height = ui_text_px(gui, 54);
    int removed = -1;
    for (int i = 0; i < players->count; i++) {
        removed = show_seat(app, scroll_row(gui, rows, height), players, i) ? i : removed;
    }
    if (removed >= 0) {
        remove_seat(players, removed);
    }
    if (players->count < SNL_MAX_PLAYERS) {
        players->count += ui_button(gui, ID("add"), scroll_row(gui, rows, height),
                                    (button){.text = tr("Add a player"), .icon = ICON_PLUS});
    }
    scroll_switch(gui, rows, ID("real dice"), tr("Real dice"),
                  tr("Throw your own die, and click the face that came up."), &setup->real_dice);
    if (players->count < SNL_MAX_PLAYERS) {
        scroll_paragraph(
            gui, rows,
            tr("With counting help, a child moves their piece by clicking each square in turn."),
            gui->palette->panel_dim);
    }
}
