#include "guest_list.h"

#include "buttons.h"
#include "sprites.h"

typedef enum seat_holder { HELD_HERE, HELD_BY_GUESTS, HELD_BY_COMPUTER, HOLDER_COUNT } seat_holder;

// Guests keep a seat that the computer is minding, so that it can be handed back.
static void hand_seat(room *guests, int player, seat_holder holder) {
    room_set_computer(guests, player, holder == HELD_BY_COMPUTER);
    if (holder != HELD_BY_COMPUTER) {
        room_open_seat(guests, room_lineup(guests)->seats[player].color, holder == HELD_BY_GUESTS);
    }
}

static void show_seat(ui *gui, rect row, room *guests, int player) {
    const seat *sitter = &room_lineup(guests)->seats[player];
    seat_holder holder = sitter->computer               ? HELD_BY_COMPUTER
                         : room_is_open(guests, player) ? HELD_BY_GUESTS
                                                        : HELD_HERE;
    float gap = ui_px(gui, 6);
    ui_character(gui, ui_cut_leading(gui, &row, row.h, gap), sitter, MOOD_WAITING);
    rect choices = ui_cut_trailing(gui, &row, fminf(ui_text_px(gui, 390), 0.72f * row.w), gap);
    ui_label(gui, row, seat_name(sitter),
             (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING});
    const button faces[HOLDER_COUNT] = {
        {.text = tr_in("who plays a seat", "Here"), .icon = ICON_PERSON},
        {.text = tr("Guest"), .icon = ICON_HAND},
        {.text = tr("Computer"), .icon = ICON_COMPUTER}};
    for (seat_holder each = 0; each < HOLDER_COUNT; each++) {
        button face = faces[each];
        face.kind = each == holder ? BUTTON_CHOSEN : BUTTON_PLAIN;
        face.text_size = TEXT_SMALL;
        if (ui_button(gui, ID_AT("holder", player * HOLDER_COUNT + (int)each),
                      ui_cell(gui, choices, HOLDER_COUNT, 1, (int)each, gap), face)) {
            hand_seat(guests, player, each);
        }
    }
}

static rect indented_row(ui *gui, scroll *rows) {
    rect row = scroll_row(gui, rows, ui_text_px(gui, 38));
    ui_cut_leading(gui, &row, ui_text_px(gui, 26), 0);
    return row;
}

// Returns whether they are to be removed.
static bool show_guest(ui *gui, rect row, const guest *who, int index) {
    float gap = ui_px(gui, 8);
    color ink = who->connected ? gui->palette->panel_text : gui->palette->panel_dim;
    ui_icon(gui, rect_center(ui_cut_leading(gui, &row, 0.6f * row.h, gap)), 0.55f * row.h,
            who->connected ? ICON_CHECK : ICON_CLOCK, ink);
    rect cross = ui_cut_trailing(gui, &row, row.h, gap);
    ui_label(gui, ui_cut_trailing(gui, &row, 0.4f * row.w, gap),
             who->connected ? tr("Connected") : tr("Away"),
             (text_style){TEXT_SMALL, gui->palette->panel_dim, ALIGN_TRAILING});
    ui_label(gui, row, who->name, (text_style){TEXT_BODY, ink, ALIGN_LEADING});
    phrase words = phrase_of(tr("Remove %s"), who->name);
    return ui_icon_button(gui, ID_AT("remove guest", index), cross,
                          (button){.text = words.text, .icon = ICON_CLOSE});
}

static void show_team(ui *gui, scroll *rows, const room *guests, int player, int *unwanted) {
    for (int i = 0; i < guests->guest_count; i++) {
        if (room_seat_of(guests, &guests->guests[i]) == player &&
            show_guest(gui, indented_row(gui, rows), &guests->guests[i], i)) {
            *unwanted = i;
        }
    }
}

static const char *advice(const room *guests) {
    for (int player = 0; player < room_lineup(guests)->count; player++) {
        if (room_is_open(guests, player)) {
            return tr("Guests who share a seat play as a team. You can always throw for them from "
                      "here.");
        }
    }
    return room_lineup(guests)->count
               ? tr("Choose Guest beside a seat to give it away. Until then, guests watch.")
               : tr("Start a game to give your guests their seats.");
}

void guest_list_show(ui *gui, scroll *rows, room *guests) {
    int unwanted = -1;
    for (int player = 0; player < room_lineup(guests)->count; player++) {
        show_seat(gui, scroll_row(gui, rows, ui_text_px(gui, CONTROL_HEIGHT)), guests, player);
        show_team(gui, rows, guests, player, &unwanted);
        if (room_is_open(guests, player) && room_team_size(guests, player) == 0) {
            ui_label(gui, indented_row(gui, rows), tr("Waiting for a guest…"),
                     (text_style){TEXT_BODY, gui->palette->panel_dim, ALIGN_LEADING});
        }
    }
    if (room_team_size(guests, ROOM_WATCHING) > 0) {
        scroll_heading(gui, rows, tr("Watching"));
        show_team(gui, rows, guests, ROOM_WATCHING, &unwanted);
    }
    // Only now, or the next guest would move up to that index and take the same click.
    if (unwanted >= 0) {
        room_remove(guests, unwanted);
    }
    scroll_paragraph(gui, rows, advice(guests), gui->palette->panel_dim);
}
