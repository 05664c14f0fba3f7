#include "player_cards.h"

#include "controls.h"
#include "sprites.h"

static phrase whereabouts(const snl_game *game, int player) {
    int place = snl_game_place(game, player);
    if (place) {
        return place == 1 ? phrase_of("%s", tr("Winner!"))
                          : phrase_of(tr("%s place"), narrate_place(place));
    }
    return game->squares[player] ? phrase_of(tr("Square %d"), game->squares[player])
                                 : phrase_of("%s", tr("At the start"));
}

// Takes its room from the trailing end of `words`. A game that is not over is never called certain.
static void draw_chance(ui *gui, rect *words, double chance, color piece_ink, color ink) {
    int percent = clampi((int)lround(chance * 100), 1, 99);
    bool roomy = words->w > ui_text_px(gui, 200);
    rect area = ui_cut_trailing(gui, words, ui_text_px(gui, roomy ? 90 : 38), ui_px(gui, 8));
    float bar = ui_px(gui, 8);
    rect lower = rect_cut_bottom(&area, area.h * 0.42f, 0);
    ui_label(gui, area, phrase_of(roomy ? tr("%d%% to win") : tr("%d%%"), percent).text,
             (text_style){TEXT_SMALL - 1, ink, ALIGN_TRAILING});
    ui_meter(gui, rect_around(rect_center(lower), lower.w, bar), (float)chance, piece_ink,
             color_fade(ink, 0.25f));
}

static void draw_card(ui *gui, rect area, const seat *sitter, const char *where, bool active,
                      const double *chance) {
    const palette *inks = gui->palette;
    color own = ui_piece_color(gui, sitter->color);
    float radius = fminf(ui_px(gui, 18), area.h * 0.3f);
    if (active) {
        float line = ui_px(gui, 4);
        canvas_box(gui->canvas, rect_inset(area, -line), radius + line, own);
    }
    canvas_box(gui->canvas, area, radius, active ? inks->card : inks->panel);
    if (!active) {
        canvas_outline(gui->canvas, area, radius, 1, color_fade(inks->panel_text, 0.14f));
    }
    color text = active ? inks->card_text : inks->panel_text;
    color dim = active ? inks->card_dim : inks->panel_dim;

    ui_cut_trailing(gui, &area, ui_px(gui, 14), 0);
    rect portrait = ui_cut_leading(gui, &area, area.h * 0.92f, 0);
    ui_piece(gui, rect_inset(portrait, area.h * 0.12f), sitter->color);
    rect words =
        rect_around(rect_center(area), area.w, fminf(area.h - ui_px(gui, 4), ui_text_px(gui, 52)));
    if (chance) {
        draw_chance(gui, &words, *chance, own, dim);
    }
    float size = fminf(TEXT_LARGE - 2, words.h * 0.47f / (gui->unit * gui->text_zoom));
    ui_label(gui, rect_cut_top(&words, words.h * 0.56f, 0), seat_name(sitter),
             (text_style){size, text, ALIGN_LEADING});
    if (sitter->computer) {
        float side = words.h * 0.85f;
        ui_icon(gui, rect_center(ui_cut_leading(gui, &words, side, side / 4)), side, ICON_COMPUTER,
                dim);
    }
    ui_label(gui, words, where, (text_style){size * 0.74f, dim, ALIGN_LEADING});
}

void player_cards_draw(ui *gui, const rect *areas, const lineup *players, const snl_game *shown,
                       const double *chances) {
    int active = shown->over ? shown->ranking[0] : shown->turn;
    for (int i = 0; i < players->count; i++) {
        bool racing = chances && players->count > 1 && shown->ranked == 0;
        draw_card(gui, areas[i], &players->seats[i], whereabouts(shown, i).text, i == active,
                  racing ? &chances[i] : NULL);
    }
}
