#include "heat_map.h"

#include "buttons.h"
#include "wording.h"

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

static void draw_squares(ui *gui, const board_place *place, const odds_preview_figures *figures,
                         bool washed) {
    double most = busiest(figures);
    float seam = place->cell >= 6 ? fmaxf(floorf(place->cell / 30), 0.5f) : 0;
    for (int square = 1; square <= figures->squares; square++) {
        float heat = clampf((float)(figures->traffic[square].visits / most), 0, 1);
        canvas_box(gui->canvas, rect_inset(board_place_square(place, square), seam),
                   place->cell * 0.14f, washed ? wash_of(heat_color(heat)) : heat_color(heat));
    }
}

void heat_map_draw(ui *gui, rect area, grid squares, const odds_preview_figures *figures) {
    if (fits(figures, squares)) {
        board_place place = board_place_fit(squares, area);
        draw_squares(gui, &place, figures, false);
    }
}

void heat_map_overlay(ui *gui, const board_place *place, const odds_preview_figures *figures,
                      int pointed) {
    if (!fits(figures, place->grid)) {
        return;
    }
    draw_squares(gui, place, figures, true);
    if (pointed) {
        ui_tip(gui, board_place_square(place, pointed),
               phrase_of(tr("A piece lands here %s times a game"),
                         wording_decimal(phrase_of("%.1f", figures->traffic[pointed].visits)).text)
                   .text);
    }
}
