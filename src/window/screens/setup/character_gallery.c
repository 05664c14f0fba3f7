#include "seats.h"

// Seats that are not in use swap too, so that a player who is added later is like nobody else.
static void take_color(lineup *players, int chosen, player_color wanted) {
    for (seat *other = players->seats; other < players->seats + SNL_MAX_PLAYERS; other++) {
        if (other != &players->seats[chosen] && other->color == wanted) {
            other->color = players->seats[chosen].color;
        }
    }
    players->seats[chosen].color = wanted;
}

static void take_character(lineup *players, int chosen, int wanted) {
    for (seat *other = players->seats; other < players->seats + SNL_MAX_PLAYERS; other++) {
        if (other != &players->seats[chosen] && other->character == wanted) {
            other->character = players->seats[chosen].character;
        }
    }
    players->seats[chosen].character = wanted;
}

static bool show_colors(ui *gui, rect area, lineup *players, int chosen) {
    area = rect_fit(area, 1.4f * PLAYER_COLOR_COUNT);
    bool picked = false;
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        rect spot = ui_cell(gui, area, PLAYER_COLOR_COUNT, 1, (int)which, 0);
        widget_state state = ui_widget(gui, ID_AT("colour", (int)which), spot, 0);
        bool worn = players->seats[chosen].color == which;
        ui_describe(gui, player_color_name(which), ui_button_role(worn));
        point middle = rect_center(spot);
        float radius = spot.h * (worn || state.hovered ? 0.5f : 0.41f);
        canvas_disc(gui->canvas, middle, radius,
                    color_fade(gui->palette->panel_text, worn ? 1 : 0.35f));
        canvas_disc(gui->canvas, middle, radius - ui_px(gui, worn ? 4 : 2),
                    ui_piece_color(gui, which));
        if (worn) {
            ui_icon(gui, middle, 0.48f * spot.h, ICON_CHECK,
                    color_hex(which == PLAYER_YELLOW ? 0 : 0xFFFFFF));
        }
        ui_focus_ring(gui, state, rect_fit(spot, 1), spot.h);
        if (state.hovered || state.ringed) {
            ui_tip(gui, spot, player_color_name(which));
        }
        if (state.clicked) {
            take_color(players, chosen, which);
            picked = true;
        }
    }
    return picked;
}

// In the colour of whoever has it, or else of whoever is choosing.
static seat model_of(const ui *gui, const lineup *players, int chosen, int index) {
    if (!ui_has_characters(gui)) {
        return seat_of_color((player_color)index);
    }
    seat model = {.color = players->seats[chosen].color, .character = index};
    for (int i = 0; i < players->count && players->seats[chosen].character != index; i++) {
        model.color = players->seats[i].character == index ? players->seats[i].color : model.color;
    }
    return model;
}

static bool show_character(ui *gui, rect spot, lineup *players, int chosen, int index) {
    const seat *sitter = &players->seats[chosen];
    bool by_color = !ui_has_characters(gui);
    bool own = index == (by_color ? (int)sitter->color : sitter->character);
    seat model = model_of(gui, players, chosen, index);
    tile box = ui_tile(gui, ID_AT("character", index), spot, own, 0);
    if (own) {
        canvas_outline(gui->canvas, spot, ui_px(gui, CONTROL_RADIUS), ui_px(gui, 4),
                       ui_piece_color(gui, sitter->color));
    }
    spot = rect_inset(spot, ui_px(gui, 7));
    ui_label(gui, rect_cut_bottom(&spot, ui_text_px(gui, 22), 0), ui_character_name(gui, &model),
             (text_style){TEXT_SMALL, box.text, ALIGN_CENTER});
    ui_character(gui, rect_fit(spot, 1), &model,
                 own || box.state.hovered ? MOOD_GLAD : MOOD_WAITING);
    if (box.state.clicked && by_color) {
        take_color(players, chosen, model.color);
    } else if (box.state.clicked) {
        take_character(players, chosen, index);
    }
    return box.state.clicked;
}

bool character_gallery_show(ui *gui, rect area, lineup *players, int chosen) {
    float gap = ui_px(gui, 10);
    rect colors = ui_has_characters(gui) ? rect_cut_bottom(&area, ui_px(gui, 46), gap) : (rect){0};
    int rows = area.h > 0.4f * area.w ? 2 : 1;
    bool picked = false;
    for (int i = 0; i < CHARACTER_COUNT; i++) {
        picked |= show_character(gui, ui_cell(gui, area, CHARACTER_COUNT / rows, rows, i, gap),
                                 players, chosen, i);
    }
    return (colors.h > 0 && show_colors(gui, colors, players, chosen)) || picked;
}
