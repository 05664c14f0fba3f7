#include "board_views.h"

image *celebration_sprite(ui *gui, sprite which, int index, player_color wearing, float size) {
    const int facts[] = {(int)which, index, (int)wearing, (int)size};
    uint64_t key = HASH_VALUE(hash_text(HASH_START, "win"), facts);
    return UI_CACHED(gui, key, art_win_sprite(gui->look, which, index, wearing, (int)size));
}

// It waits, so that the piece is seen to arrive.
static const float WREATH_FROM = 0.45f;
static const float WREATH_UNTIL = 3.2f;

float ease_spring(float t) {
    float left = 1 - clampf(t, 0, 1);
    return 1 - left * left * (2.7f * left - 1.7f);
}

void celebration_draw_rosette(ui *gui, point center, float radius, player_color which) {
    enum { PETALS = 18 };
    color ink = ui_piece_color(gui, which);
    const palette *inks = gui->palette;
    for (int i = 0; i < PETALS; i++) {
        float angle = 2 * PI * (float)i / PETALS;
        point at = point_add(center, point_scale((point){cosf(angle), sinf(angle)}, radius));
        canvas_disc(gui->canvas, at, 0.19f * radius, i % 2 ? inks->button : ink);
    }
    canvas_disc(gui->canvas, center, radius, inks->button_edge);
    canvas_disc(gui->canvas, center, 0.96f * radius, inks->card);
}

static void draw_ribbon(ui *gui, rect area, const char *text, float size, color ink) {
    canvas_box(gui->canvas, rect_inset(area, -ui_px(gui, 5)), area.h, ink);
    canvas_box(gui->canvas, area, area.h, gui->palette->card);
    ui_label(gui, rect_around(rect_center(area), area.w - area.h / 2, area.h), text,
             (text_style){size, gui->palette->card_text, ALIGN_CENTER});
}

// It spins in, and goes on turning slowly.
static void draw_wreath(ui *gui, point center, float size, float grown, player_color wearing,
                        float seconds) {
    image *wreath = celebration_sprite(gui, SPRITE_WREATH, 0, wearing, size);
    float angle = gui->calm ? 0 : 0.3f * seconds - 2 * expf(-5 * seconds);
    canvas_sprite(
        gui->canvas, wreath,
        transform_about(wreath, (point){0.5f, 0.5f}, center, (point){grown, grown}, angle));
}

void celebration_draw(ui *gui, rect board, const seat *finisher, int place, bool over,
                      float seconds) {
    float shown = fminf(seconds - WREATH_FROM, WREATH_UNTIL - seconds);
    if (over && shown > 0) { // the table fades, so that what flies shows against any board
        canvas_box(gui->canvas, gui->window, 0,
                   color_fade(gui->palette->background, 0.84f * fminf(shown / 0.2f, 1)));
        ui_keep_moving(gui);
    }
    confetti_draw(gui, rect_inset(gui->window, -gui->window.h), seconds);
    if (place && shown > 0) {
        ui_keep_moving(gui);
        float grown = gui->calm ? 1
                                : fminf(ease_spring((seconds - WREATH_FROM) / 0.35f),
                                        (WREATH_UNTIL - seconds) / 0.2f);
        float radius =
            roundf(fminf(ui_px(gui, over ? 200 : 130), 0.3f * fminf(gui->window.w, gui->window.h)));
        point center = point_mix(rect_center(board), rect_center(gui->window), over ? grown : 0);
        color ink = ui_piece_color(gui, finisher->color);
        draw_wreath(gui, center, 3 * radius, fmaxf(grown, 0.02f), finisher->color,
                    seconds - WREATH_FROM);
        float height = 1.4f * radius;
        float leap = gui->calm ? 0 : fabsf(sinf(seconds * 6));
        pose at = {.foot = {center.x, center.y + 0.7f * radius * grown},
                   .height = fmaxf(height * grown, 1),
                   .lift = 0.16f * radius * leap * grown,
                   .squash = gui->calm ? 0 : 0.1f * powf(1 - leap, 3),
                   .lean = gui->calm ? 0 : 0.1f * sinf(seconds * 6),
                   .mood = MOOD_WINNING};
        pieces_view_draw_one(gui, finisher, at, height);

        phrase text = place == 1
                          ? phrase_of(tr("%s wins!"), seat_name(finisher))
                          : phrase_of(tr("%s is %s"), seat_name(finisher), narrate_place(place));
        float size = 50;
        float band = ui_text_px(gui, 80);
        float width = fminf(ui_label_width(gui, text.text, size) + band, 0.8f * gui->window.w);
        if (grown > 0.9f) {
            draw_ribbon(gui, rect_around((point){center.x, center.y + 1.15f * radius}, width, band),
                        text.text, size, ink);
        }
    }
}
