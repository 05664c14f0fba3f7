#include "podium_news.h"

#include "album/sticker_view.h"
#include "buttons.h"
#include "sprites.h"

static const float POP_SECONDS = 0.35f;
static const float STAGGER_SECONDS = 0.18f;

// From 0, a little past 1, and back to it.
static float popped(ui *gui, double since) {
    float left = 1 - clampf((float)(gui->now - since) / POP_SECONDS, 0, 1);
    if (gui->calm || left == 0) {
        return 1;
    }
    ui_keep_moving(gui);
    return 1 - left * left * (3.5f * left - 2.5f);
}

void podium_news_draw_stickers(ui *gui, rect area, sticker_set fresh, double since) {
    static const float STEP = 0.8f; // of a sticker's width, so that they overlap a little
    int count = stickers_count(fresh);
    if (count == 0) {
        return;
    }
    int per_row = count;
    float side = fminf(area.h, area.w / (1 + STEP * (float)(count - 1)));
    int half = (count + 1) / 2;
    float halved = fminf(area.h / (1 + STEP), area.w / (1 + STEP * (float)(half - 1)));
    if (halved > side) {
        per_row = half;
        side = halved;
    }
    int shown = 0;
    for (sticker which = 0; which < STICKER_COUNT; which++) {
        if (!(fresh & STICKER_BIT(which))) {
            continue;
        }
        bool lower = shown >= per_row;
        float across =
            (float)(shown % per_row) - (float)((lower ? count - per_row : per_row) - 1) / 2;
        float down = per_row == count ? 0 : lower ? 0.5f : -0.5f;
        point away = point_scale((point){across * (float)ui_forward(gui), down}, STEP * side);
        float scale = popped(gui, since + STAGGER_SECONDS * (float)shown++);
        if (scale > 0.05f) {
            sticker_draw(gui, rect_around(point_add(rect_center(area), away), side, side), which,
                         scale, 0);
        }
    }
}

void podium_news_draw_score(ui *gui, rect area, const album_news *news, const lineup *players) {
    const palette *inks = gui->palette;
    float gap = ui_px(gui, 8);
    phrase words =
        phrase_of(tr_plural("After %d game", "After %d games", news->games), news->games);
    float words_width = fminf(ui_label_width(gui, words.text, TEXT_BODY) + gap, 0.3f * area.w);
    float each = fminf(2.2f * area.h, (area.w - words_width) / (float)players->count - gap);
    area =
        rect_around(rect_center(area), words_width + (each + gap) * (float)players->count, area.h);
    ui_label(gui, ui_cut_leading(gui, &area, words_width, gap), words.text,
             (text_style){TEXT_BODY, inks->panel_text, ALIGN_CENTER});
    // By colour, so that nobody changes places from one game to the next.
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        for (int player = 0; player < players->count; player++) {
            if (players->seats[player].color != which) {
                continue;
            }
            rect chip = ui_cut_leading(gui, &area, each, gap);
            canvas_box(gui->canvas, chip, chip.h / 2, inks->card);
            canvas_outline(gui->canvas, chip, chip.h / 2, ui_px(gui, 3),
                           ui_piece_color(gui, which));
            chip = rect_inset(chip, ui_px(gui, 5));
            ui_character(gui, rect_fit(ui_cut_leading(gui, &chip, 0.55f * chip.w, 0), 1),
                         &players->seats[player], MOOD_GLAD);
            ui_label(gui, chip, phrase_of("%d", news->wins[player]).text,
                     (text_style){TEXT_LARGE, inks->card_text, ALIGN_CENTER});
        }
    }
}
