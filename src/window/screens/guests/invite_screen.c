#include "class_round.h"
#include "invite_parts.h"

#include <SDL_clipboard.h>
#include <SDL_platform.h>
#include <qrencode.h>
#include <string.h>

// Time enough to find a phone and point it.
static const double UNVISITED_SECONDS = 40;

typedef struct invite_screen {
    double opened_at;
    bool until_all_are_here;
    scroll rows;
} invite_screen;

typedef enum seat_holder { HELD_HERE, HELD_BY_GUESTS, HELD_BY_COMPUTER, HOLDER_COUNT } seat_holder;

// Guests keep a seat that the computer is minding, so that it can be handed back.
static void hand_seat(room *guests, int player, seat_holder holder) {
    room_set_computer(guests, player, holder == HELD_BY_COMPUTER);
    if (holder != HELD_BY_COMPUTER) {
        room_open_seat(guests, guests->seats.seats[player].color, holder == HELD_BY_GUESTS);
    }
}

static void show_seat(ui *gui, rect row, room *guests, int player) {
    const seat *sitter = &guests->seats.seats[player];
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
    for (int player = 0; player < guests->seats.count; player++) {
        if (room_is_open(guests, player)) {
            return tr("Guests who share a seat play as a team. You can always throw for them from "
                      "here.");
        }
    }
    return guests->seats.count
               ? tr("Choose Guest beside a seat to give it away. Until then, guests watch.")
               : tr("Start a game to give your guests their seats.");
}

static bool has_left(const room *guests, int player) {
    return guests->places[guests->seats.seats[player].color].left;
}

// A switch that is on stays, whatever has become of the face.
static void show_face_switch(shell *app, scroll *rows, const seat *sitter, int player) {
    bool shown = guests_see_face(app, sitter);
    if ((shown || ui_has_face(app->gui, sitter)) &&
        scroll_switch(app->gui, rows, ID_AT("show face", player), tr("Show this face to guests"),
                      tr("Anybody who has the link can see it."), &shown)) {
        guests_show_face(app, sitter, shown);
    }
}

static void show_guests(shell *app, scroll *rows, room *guests) {
    ui *gui = app->gui;
    int unwanted = -1;
    for (int player = 0; player < guests->seats.count; player++) {
        if (has_left(guests, player)) {
            continue;
        }
        show_seat(gui, scroll_row(gui, rows, ui_text_px(gui, CONTROL_HEIGHT)), guests, player);
        show_face_switch(app, rows, &guests->seats.seats[player], player);
        show_team(gui, rows, guests, player, &unwanted);
        if (room_is_open(guests, player) && room_team_size(guests, player) == 0) {
            ui_label(gui, indented_row(gui, rows), tr("Waiting for a guest…"),
                     (text_style){TEXT_BODY, gui->palette->panel_dim, ALIGN_LEADING});
        }
    }
    bool headed = false;
    for (int player = ROOM_WATCHING; player < guests->seats.count; player++) {
        if ((player == ROOM_WATCHING || has_left(guests, player)) &&
            room_team_size(guests, player)) {
            if (!headed) {
                scroll_heading(gui, rows, tr("Watching"));
            }
            headed = true;
            show_team(gui, rows, guests, player, &unwanted);
        }
    }
    // Only now, or the next guest would move up to that index and take the same click.
    if (unwanted >= 0) {
        room_remove(guests, unwanted);
    }
    scroll_paragraph(gui, rows, advice(guests), gui->palette->panel_dim);
}

void invite_show_what_to_try(ui *gui, scroll *rows, double opened_at, const room *guests) {
    if (guests->visited) {
        return;
    }
    if (gui->now < opened_at + UNVISITED_SECONDS) {
        ui_wake_at(gui, opened_at + UNVISITED_SECONDS);
        return;
    }
    color ink = gui->palette->panel_text;
    scroll_heading(gui, rows, tr("Nobody has connected yet"));
    if (guests->link.public_url[0]) {
        scroll_paragraph(gui, rows,
                         phrase_of(tr("Check that your tunnel is running, and leads to port %d."),
                                   guests->link.port)
                             .text,
                         ink);
        return;
    }
    scroll_paragraph(gui, rows,
                     tr("Put the phone on this computer’s Wi-Fi. If that keeps devices apart, as "
                        "school and guest networks may, put both on a phone’s hotspot."),
                     ink);
    scroll_paragraph(
        gui, rows,
        strcmp(SDL_GetPlatform(), "Windows") == 0
            ? tr("Windows calls a new network public. Allow the game through Windows Firewall on "
                 "public networks too, or make this network private in Settings.")
            : tr("If this computer has a firewall, let the game through it."),
        ink);
}

// Black on white with its quiet zone, as large as whole pixels allow.
static image *draw_qr_code(const char *text, int most_pixels) {
    enum { QUIET_MODULES = 4 };
    QRcode *code = alloc_check(QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M));
    int across = code->width + 2 * QUIET_MODULES;
    int scale = most_pixels < across ? 1 : most_pixels / across;
    image *drawn = image_create(IMAGE_OPAQUE, across * scale, across * scale);
    for (int y = 0; y < drawn->height; y++) {
        uint32_t *pixels = (uint32_t *)drawn->pixels + (ptrdiff_t)y * drawn->stride / 4;
        int row = y / scale - QUIET_MODULES;
        for (int x = 0; x < drawn->width; x++) {
            int column = x / scale - QUIET_MODULES;
            bool inside = row >= 0 && row < code->width && column >= 0 && column < code->width;
            pixels[x] =
                inside && code->data[row * code->width + column] & 1 ? 0xFF000000 : 0xFFFFFFFF;
        }
    }
    QRcode_free(code);
    return drawn;
}

// Pixel for pixel, since a camera needs sharp edges.
void invite_draw_qr(ui *gui, rect area, const char *link) {
    int side = (int)fminf(area.w, area.h);
    uint64_t key = hash_number(hash_text(HASH_START, link), side);
    image *code = image_cache_find(gui->images, key);
    code = code ? code : image_cache_keep(gui->images, key, draw_qr_code(link, side - 16));
    point middle = rect_center(area);
    rect spot = {roundf(middle.x - (float)code->width / 2),
                 roundf(middle.y - (float)code->width / 2), (float)code->width, (float)code->width};
    canvas_box(gui->canvas, rect_inset(spot, -8), 16, color_hex(0xFFFFFF));
    canvas_sprite(gui->canvas, code, transform_at(spot.x, spot.y));
}

static void show_link(shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, 8);
    const guest_link *link = &app->guests->room->link;
    phrase whole = link_text(link);
    ui_paragraph(gui, rect_cut_top(&area, ui_text_px(gui, 54), gap),
                 link->public_url[0] ? tr("Point a phone’s camera here, or send the link.")
                                     : tr("Point a phone’s camera here. It must be on the same "
                                          "Wi-Fi."),
                 (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_CENTER});
    // Parted where the secret begins.
    int start = (int)strlen(whole.text) - SECRET_LETTERS - 1;
    text_style style = {TEXT_BODY, gui->palette->panel_text, ALIGN_CENTER};
    ui_label(gui, rect_cut_bottom(&area, ui_text_px(gui, 28), 0), whole.text + start, style);
    phrase address = phrase_of("%.*s", start, whole.text);
    float height = fminf(ui_paragraph_height(gui, area.w, address.text, style), 0.3f * area.h);
    ui_paragraph(gui, rect_cut_bottom(&area, height, gap), address.text, style);
    invite_draw_qr(gui, area, whole.text);
}

// Returns whether the screen is to close.
static bool show_buttons(const invite_screen *shown, shell *app, rect row) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    bool stops = ui_button(gui, ID("stop"), ui_cell(gui, row, 3, 1, 0, gap),
                           (button){.text = tr("Stop inviting"), .icon = ICON_STOP});
    if (ui_button(gui, ID("copy"), ui_cell(gui, row, 3, 1, 1, gap),
                  (button){.text = tr("Copy link"), .icon = ICON_TEXT}) &&
        SDL_SetClipboardText(guests_link(app).text) == 0) {
        shell_tell(app, tr("The link is copied"));
    }
    if (stops) {
        guests_stop(app);
    }
    return ui_button(gui, ID("done"), ui_cell(gui, row, 3, 1, 2, gap),
                     (button){shown->until_all_are_here ? tr("Play now") : tr("Done"), ICON_CHECK,
                              BUTTON_PRIMARY, .flags = WIDGET_DEFAULT}) ||
           stops;
}

static void show(void *state, shell *app) {
    invite_screen *shown = state;
    ui *gui = app->gui;
    bool tall = gui->window.h > gui->window.w;
    sheet box = ui_dialog(gui, tr("Invite guests"), 1120, tall ? 1200 : 720);
    room *guests = guests_room(app);
    if (!guests) {
        return;
    }
    float gap = ui_px(gui, 24);
    rect buttons = rect_cut_bottom(&box.body, ui_px(gui, 60), ui_px(gui, GAP));
    show_link(app, tall ? rect_cut_top(&box.body, 0.52f * box.body.h, gap)
                        : ui_cut_leading(gui, &box.body, 0.42f * box.body.w, gap));
    scroll_begin(gui, &shown->rows, box.body, false);
    invite_show_what_to_try(gui, &shown->rows, shown->opened_at, guests);
    show_guests(app, &shown->rows, guests);
    scroll_end(gui, &shown->rows);
    if (show_buttons(shown, app, buttons) || box.leaving) {
        shell_pop(app);
    }
}

static void advance(void *state, shell *app, double seconds) {
    (void)seconds;
    const invite_screen *shown = state;
    const room *guests = guests_room(app);
    if (!guests || (shown->until_all_are_here && !room_has_absent_seat(guests))) {
        shell_pop(app);
    }
}

static void open_screen(shell *app, bool until_all_are_here) {
    static const screen_kind INVITE = {
        .name = "invite", .dialog = true, .show = show, .advance = advance};
    invite_screen *shown = shell_push(app, &INVITE, sizeof *shown);
    shown->opened_at = app->gui->now;
    shown->until_all_are_here = until_all_are_here;
}

void invite_open(shell *app, int player) {
    problem why;
    if (!guests_invite(app, &why)) {
        shell_report(app, &why);
        return;
    }
    if (class_room(app)) {
        lobby_open(app);
        return;
    }
    if (player != INVITE_NO_SEAT) {
        room *guests = guests_room(app);
        room_set_computer(guests, player, false);
        room_open_seat(guests, room_lineup(guests)->seats[player].color, true);
    }
    open_screen(app, false);
}

// After a crash it is also how the host learns that the game is listening again, which somebody who
// gave --host knows.
void invite_open_if_waiting(shell *app) {
    const room *guests = guests_room(app);
    const classroom *pupils = app->game ? match_class(app->game->match) : NULL;
    if (pupils) { // one that goes on after a crash needs no lobby, since its pupils have the link
        bool need_link = pupils->pupil_count && !(guests && guests->guest_count);
        if (class_is_waiting(app->game) || (need_link && !match_game(app->game->match)->over)) {
            invite_open(app, INVITE_NO_SEAT);
        }
        return;
    }
    bool unasked =
        guests && app->guests->resumed && !app->guests->kept && !app->run.hosting.at_once;
    if (guests && (unasked ? room_has_absent_seat(guests) : room_has_empty_seat(guests))) {
        open_screen(app, true);
    }
    if (unasked) {
        shell_tell(app, tr("Guests can come back by the same link"));
    }
}
