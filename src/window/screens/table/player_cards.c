#include "player_cards.h"

#include "controls.h"
#include "sign_view.h"
#include "sprites.h"

// For a card with no room for a sentence.
static phrase briefly(const snl_game *game, int player) {
    int place = snl_game_place(game, player);
    return place                   ? phrase_of("%s", narrate_place(place))
           : game->squares[player] ? phrase_of("%d", game->squares[player])
                                   : phrase_of("%s", tr_in("where a piece stands", "Start"));
}

// A game that is not over is never called certain.
static int percent_of(double chance) {
    return clampi((int)lround(chance * 100), 1, 99);
}

// Takes its room from the trailing end of `words`.
static void draw_chance(ui *gui, rect *words, double chance, color piece_ink, color ink) {
    bool roomy = words->w > ui_text_px(gui, 230);
    rect area = ui_cut_trailing(gui, words, ui_text_px(gui, roomy ? 90 : 38), ui_px(gui, 8));
    float bar = ui_px(gui, 8);
    rect lower = rect_cut_bottom(&area, area.h * 0.42f, 0);
    ui_label(gui, area, phrase_of(roomy ? tr("%d%% to win") : tr("%d%%"), percent_of(chance)).text,
             (text_style){TEXT_SMALL - 1, ink, ALIGN_TRAILING});
    ui_meter(gui, rect_around(rect_center(lower), lower.w, bar), (float)chance, piece_ink,
             color_fade(ink, 0.25f));
}

static void draw_narrate_whereabouts(ui *gui, rect area, const snl_game *game, int player,
                                     text_style style) {
    phrase text = narrate_whereabouts(game, player);
    bool fits = ui_label_width(gui, text.text, style.size) <= area.w;
    ui_label(gui, area, fits ? text.text : briefly(game, player).text, style);
}

static void draw_card(ui *gui, rect area, const seat *sitter, const snl_game *game, int player,
                      const double *chance) {
    bool active = player == (game->over ? game->ranking[0] : game->turn);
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

    bool narrow = area.w < ui_px(gui, 260);
    ui_cut_trailing(gui, &area, ui_px(gui, narrow ? 8 : 14), 0);
    rect portrait = ui_cut_leading(gui, &area, fminf(area.h, 0.32f * area.w), 0);
    portrait = rect_inset(rect_fit(portrait, 1), 0.07f * portrait.w);
    ui_character(gui, portrait, sitter,
                 snl_game_place(game, player) == 1 ? MOOD_WINNING
                 : game->must_miss[player]         ? MOOD_ASLEEP
                                                   : MOOD_WAITING);
    if (game->must_miss[player]) {
        sign_view_draw_missed_turn(gui, rect_cell(portrait, 2, 2, 1, 0));
    }
    rect words =
        rect_around(rect_center(area), area.w, fminf(area.h - ui_px(gui, 4), ui_text_px(gui, 52)));
    if (chance && !narrow) {
        draw_chance(gui, &words, *chance, own, dim);
    }
    float per_size = gui->unit * gui->text_zoom;
    float size = fminf(TEXT_LARGE - (narrow ? 6 : 2), words.h * 0.47f / per_size);
    // Two lines could not grow on a low card, so larger text has one.
    bool one_line = gui->text_zoom > 1 && size < TEXT_BODY - 2 && !narrow;
    rect name = one_line ? ui_cut_leading(gui, &words, 0.62f * words.w, ui_px(gui, 4))
                         : rect_cut_top(&words, words.h * 0.56f, 0);
    size = one_line ? TEXT_BODY : size;
    ui_label(gui, name, seat_name(sitter), (text_style){size, text, ALIGN_LEADING});
    if (chance && narrow) {
        text_style style = {size * 0.74f, dim, ALIGN_TRAILING};
        ui_cut_trailing(
            gui, &words,
            ui_label(gui, words, phrase_of(tr("%d%%"), percent_of(*chance)).text, style),
            ui_px(gui, 4));
    }
    if (sitter->computer) {
        float side = 0.85f * size * per_size;
        ui_icon(gui, rect_center(ui_cut_leading(gui, &words, side, side / 4)), side, ICON_COMPUTER,
                dim);
    }
    draw_narrate_whereabouts(gui, words, game, player,
                             (text_style){size * (one_line ? 0.85f : 0.74f), dim,
                                          one_line ? ALIGN_TRAILING : ALIGN_LEADING});
}

void player_cards_draw(ui *gui, const rect *areas, const lineup *players, const snl_game *shown,
                       const double *chances) {
    for (int i = 0; i < players->count; i++) {
        bool racing = chances && players->count > 1 && shown->ranked == 0;
        draw_card(gui, areas[i], &players->seats[i], shown, i, racing ? &chances[i] : NULL);
    }
}
