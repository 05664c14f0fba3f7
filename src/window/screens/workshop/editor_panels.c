#include "editor.h"
#include "wording.h"
#include "workshop_dialogs.h"

static bool fits(const odds_preview_figures *figures, grid squares) {
    return figures->traffic && figures->squares == squares.squares;
}

// Every game visits the goal once, which on a short board would outshine the rest.
static double busiest(const odds_preview_figures *figures) {
    double most = 1e-9;
    for (int square = 1; square <= figures->squares; square++) {
        most = square == figures->goal ? most : fmax(most, figures->traffic[square].visits);
    }
    return most;
}

// It darkens all the way, so it reads without telling hues apart.
static color heat_color(float heat) {
    static const uint32_t RAMP[] = {0xFFF9E0, 0xFFDC73, 0xFB9A3A, 0xE0442A, 0x8E1238};
    enum { LAST = sizeof RAMP / sizeof *RAMP - 1 };
    int step = clampi((int)(heat * LAST), 0, LAST - 1);
    return color_mix(color_hex(RAMP[step]), color_hex(RAMP[step + 1]), heat * LAST - (float)step);
}

// The thinnest wash that turns white towards that colour, so black lines under it stay dark.
static color wash_of(color solid) {
    static const float STRENGTH = 0.68f;
    float white = fminf(fminf(solid.r, solid.g), solid.b);
    float scale = 255 / (255 - white);
    return (color){
        (uint8_t)(((float)solid.r - white) * scale), (uint8_t)(((float)solid.g - white) * scale),
        (uint8_t)(((float)solid.b - white) * scale), (uint8_t)((255 - white) * STRENGTH)};
}

static void draw_squares(ui *gui, const board_place *place, const odds_preview_figures *figures) {
    double most = busiest(figures);
    float seam = place->cell >= 6 ? fmaxf(floorf(place->cell / 30), 0.5f) : 0;
    for (int square = 1; square <= figures->squares; square++) {
        float heat = clampf((float)(figures->traffic[square].visits / most), 0, 1);
        canvas_box(gui->canvas, rect_inset(board_place_square(place, square), seam),
                   place->cell * 0.14f, wash_of(heat_color(heat)));
    }
}

void heat_map_overlay(ui *gui, const board_place *place, const odds_preview_figures *figures,
                      int pointed) {
    if (!fits(figures, place->grid)) {
        return;
    }
    draw_squares(gui, place, figures);
    if (pointed) {
        ui_tip(gui, board_place_square(place, pointed),
               phrase_of(tr("A piece lands here %s times a game"),
                         wording_decimal(phrase_of("%.1f", figures->traffic[pointed].visits)).text)
                   .text);
    }
}

static const char *hint_for(const ui *gui, const editor_board *view) {
    if (view->drag.holding) {
        return !gui->keyboard    ? tr("Put it on its square")
               : gui->controller ? tr("A puts it down, and B puts it back")
                                 : tr("Space puts it down, Esc puts it back");
    }
    if (gui->keyboard) {
        return gui->controller ? tr("A changes a square. Y goes to the box.")
                               : tr("Enter changes a square. Tab goes to the box.");
    }
    return snl_board_jump_count(edit_session_design(view->session)->board)
               ? tr("Drag an end to move it. Press a square for more.")
               : tr("Drag things onto the board!");
}

// Returns the room for its words.
static rect draw_bubble(ui *gui, rect area, mood feeling) {
    seat helper = seat_of_color(PLAYER_RED);
    float dot = ui_px(gui, 6);
    ui_character(gui, ui_cut_leading(gui, &area, area.h, 0), &helper, feeling);
    rect tail = ui_cut_leading(gui, &area, 2 * dot, dot / 3);
    canvas_disc(gui->canvas, rect_center(tail), dot, gui->palette->card);
    canvas_box(gui->canvas, area, ui_px(gui, 24), gui->palette->card);
    return rect_around(rect_center(area), area.w - 4 * dot, area.h - 1.5f * dot);
}

bool editor_guide_show(ui *gui, rect area, const editor_board *view,
                       const odds_preview_figures *figures, int unreal) {
    const palette *inks = gui->palette;
    const jump_drag *drag = &view->drag;
    text_style style = {TEXT_SMALL + 2, inks->card_text, ALIGN_CENTER};
    if (drag->refused || !figures->playable) {
        phrase reason = drag->refused
                            ? preview_dialog_sentence(&drag->why)
                            : phrase_of(tr("This cannot be played: %s."), figures->why.reason);
        preview_dialog_warning(gui, area, reason.text); // which needs the character's room too
        return false;
    }
    if (!unreal || drag->holding) {
        ui_paragraph(gui, draw_bubble(gui, area, drag->holding ? MOOD_GLAD : MOOD_TURN),
                     hint_for(gui, view), style);
        return false;
    }
    area = draw_bubble(gui, area, MOOD_TURN);
    rect offer = rect_cut_bottom(&area, area.h * 0.6f, 0);
    phrase note = phrase_of(
        tr_plural("%d label is only words so far", "%d labels are only words so far", unreal),
        unreal);
    style.size = TEXT_SMALL - 1;
    ui_label(gui, area, note.text, style);
    return ui_button(
        gui, ID("make real"), offer,
        (button){tr_plural("Make it a special square", "Make them special squares", unreal),
                 ICON_SPARKLE, BUTTON_PRIMARY, .text_size = TEXT_SMALL});
}

bool editor_odds_show(ui *gui, rect area, const odds_preview_figures *figures, int *players) {
    float space = ui_px(gui, 8);
    ui_panel(gui, area);
    area = rect_inset(area, ui_px(gui, 13));
    rect count_area = rect_cut_bottom(&area, fminf(ui_px(gui, 44), area.h * 0.21f), space);
    rect tables = ui_cut_trailing(gui, &count_area, count_area.h, space);
    phrase count = phrase_of(tr_plural("for %d player", "for %d players", *players), *players);
    ui_stepper(gui, "players", count_area, count.text, players, 1, SNL_MAX_PLAYERS);
    bool asked = ui_icon_button(gui, ID("lesson"), tables,
                                (button){tr("Tables for a probability lesson"), ICON_LIST,
                                         .flags = figures->playable ? 0 : WIDGET_DISABLED});
    if (!figures->known || !figures->playable) {
        odds_preview_draw(gui, area, figures);
        return asked;
    }
    odds_preview_draw_in_full(gui, rect_cut_top(&area, ui_text_px(gui, 54), space), figures);
    odds_preview_draw_histogram(gui, area, figures);
    return asked;
}
