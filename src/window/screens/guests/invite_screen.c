#include "invite.h"

#include "alloc.h"
#include "guest_list.h"
#include "guests.h"
#include "hash.h"
#include "sheet.h"

#include <SDL_clipboard.h>
#include <string.h>

typedef struct invite_screen {
    bool until_all_are_here;
    scroll rows;
} invite_screen;

// Pixel for pixel, since a camera needs sharp edges.
static void draw_code(ui *gui, rect area, const hosting *open) {
    int side = (int)fminf(area.w, area.h);
    uint64_t key = hash_number(hash_text(HASH_START, link_text(&open->room->link).text), side);
    image *code = image_cache_find(gui->images, key);
    code = code ? code : image_cache_keep(gui->images, key, qr_code_draw(&open->code, side - 16));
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
    draw_code(gui, area, app->guests);
}

// Returns whether the screen is to close.
static bool show_buttons(const invite_screen *shown, shell *app, rect row) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    bool stops = ui_button(gui, ID("stop"), ui_cell(gui, row, 3, 1, 0, gap),
                           (button){.text = tr("Stop inviting"), .icon = ICON_STOP});
    if (ui_button(gui, ID("copy"), ui_cell(gui, row, 3, 1, 1, gap),
                  (button){.text = tr("Copy link"), .icon = ICON_TEXT}) &&
        SDL_SetClipboardText(link_text(&app->guests->room->link).text) == 0) {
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
    guest_list_show(gui, &shown->rows, guests);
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
        .name = "invite", .dialog = true, .show = show, .advance = advance, .destroy = free};
    invite_screen *shown = alloc_zeroed(1, sizeof *shown);
    shown->until_all_are_here = until_all_are_here;
    shell_push(app, &INVITE, shown);
}

void invite_open(shell *app, int player) {
    problem why;
    if (!guests_invite(app, &why)) {
        shell_report(app, &why);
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
    bool unasked =
        guests && app->guests->resumed && !app->guests->kept && !app->run.hosting.at_once;
    if (guests && (unasked ? room_has_absent_seat(guests) : room_has_empty_seat(guests))) {
        open_screen(app, true);
    }
    if (unasked) {
        shell_tell(app, tr("Guests can come back by the same link"));
    }
}
