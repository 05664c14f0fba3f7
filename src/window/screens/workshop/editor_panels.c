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

// A small picture of its own.
static void heat_map_draw(ui *gui, rect area, grid squares, const odds_preview_figures *figures) {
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

typedef struct hint {
    icon sign;
    phrase text;
} hint;

enum { HINTS = 3 };

static void list_hints(const ui *gui, const jump_drag *drag, input last_used, hint hints[HINTS]) {
    const jump_words *words = &art_theme(gui->look)->words;
    bool controller = last_used.controller;
    if (drag->holding) {
        const char *drop = !gui->keyboard ? tr("Put it on its square")
                           : controller   ? tr("A puts it down, and B puts it back")
                                          : tr("Space puts it down, Esc puts it back");
        hints[0] = (hint){ICON_LADDER, phrase_of(tr("%s: it ends higher up"), words->ladder)};
        hints[1] = (hint){ICON_SNAKE, phrase_of(tr("%s: it ends lower down"), words->snake)};
        hints[2] = (hint){ICON_HAND, phrase_of("%s", drop)};
        if (drag->carried != CARGO_JUMP) {
            const char *moving =
                drag->carried == CARGO_GOAL ? tr("Moving the goal") : tr("Moving a special square");
            hints[0] = (hint){ICON_SPARKLE, phrase_of("%s", moving)};
            hints[1] = (hint){ICON_CLOCK, phrase_of("%s", tr("The length follows as it moves"))};
        }
    } else if (!gui->keyboard) {
        hints[0] = (hint){ICON_LADDER, phrase_of(tr("%s: drag up the board"), words->ladder)};
        hints[1] = (hint){ICON_SNAKE, phrase_of(tr("%s: drag down the board"), words->snake)};
        const char *choose = last_used.finger ? tr("Tap a square for labels and specials")
                                              : tr("Click a square for labels and specials");
        hints[2] = (hint){ICON_HAND, phrase_of("%s", choose)};
    } else if (controller) {
        hints[0] = (hint){ICON_GRID, phrase_of("%s", tr("A: change this square"))};
        hints[1] = (hint){ICON_TRASH, phrase_of("%s", tr("X: remove what is on it"))};
        hints[2] = (hint){ICON_NEXT, phrase_of("%s", tr("Y: go to the buttons"))};
    } else {
        hints[0] =
            (hint){ICON_LADDER, phrase_of(tr("Space: %s or %s"), words->ladder, words->snake)};
        hints[1] = (hint){ICON_TEXT, phrase_of("%s", tr("L: write a label"))};
        hints[2] = (hint){ICON_GRID, phrase_of("%s", tr("Enter: more for this square"))};
    }
}

static bool show_offer(ui *gui, rect area, int unreal) {
    ui_panel(gui, area);
    area = rect_inset(area, ui_px(gui, 11));
    rect offer = rect_cut_bottom(&area, area.h * 0.58f, ui_px(gui, 4));
    phrase note = phrase_of(
        tr_plural("%d label is only words so far", "%d labels are only words so far", unreal),
        unreal);
    ui_label(gui, area, note.text,
             (text_style){TEXT_SMALL + 1, gui->palette->panel_text, ALIGN_CENTER});
    return ui_button(
        gui, ID("make real"), offer,
        (button){tr_plural("Make it a special square", "Make them special squares", unreal),
                 ICON_SPARKLE, .text_size = TEXT_BODY - 2});
}

bool editor_guide_show(ui *gui, rect area, const jump_drag *drag, input last_used, int unreal) {
    if (drag->refused) {
        preview_dialog_warning(gui, area, preview_dialog_sentence(&drag->why).text);
        return false;
    }
    if (unreal > 0 && !drag->holding) {
        return show_offer(gui, area, unreal);
    }
    const palette *inks = gui->palette;
    hint hints[HINTS];
    list_hints(gui, drag, last_used, hints);
    canvas_box(gui->canvas, area, ui_px(gui, 18), inks->card);
    area = rect_inset(area, ui_px(gui, 8));
    for (int i = 0; i < HINTS; i++) {
        rect line = rect_cell(area, 1, HINTS, i, 0);
        ui_icon(gui, rect_center(ui_cut_leading(gui, &line, ui_px(gui, 40), ui_px(gui, 4))),
                ui_px(gui, 23), hints[i].sign, inks->card_dim);
        ui_label(gui, line, hints[i].text.text,
                 (text_style){TEXT_SMALL + 1, inks->card_text, ALIGN_LEADING});
    }
    return false;
}

bool editor_odds_show(ui *gui, rect area, grid squares, const odds_preview_figures *figures,
                      int *players) {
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
    odds_preview_draw(gui, rect_cut_top(&area, ui_text_px(gui, 54), space), figures);
    rect map = ui_cut_trailing(gui, &area, fminf(area.h, area.w * 0.35f), 2 * space);
    odds_preview_draw_histogram(gui, area, figures);
    heat_map_draw(gui, map, squares, figures);
    return asked;
}
