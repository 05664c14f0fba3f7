#include "celebration.h"

#include "confetti.h"
#include "label.h"
#include "pieces_view.h"
#include "sprites.h"

// It waits, so that the piece is seen to arrive.
static const float ROSETTE_FROM = 0.45f;
static const float ROSETTE_UNTIL = 3.2f;

// From 0 to 1, by way of a little more.
static float pop(float t) {
    t = clampf(t, 0, 1) - 1;
    return 1 + t * t * (2.7f * t + 1.7f);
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

void celebration_draw(ui *gui, rect board, const seat *finisher, int place, float seconds) {
    confetti_draw(gui, gui->window, seconds);
    if (place && seconds > ROSETTE_FROM && seconds < ROSETTE_UNTIL) {
        float grown = gui->calm ? 1
                                : fminf(pop((seconds - ROSETTE_FROM) / 0.35f),
                                        (ROSETTE_UNTIL - seconds) / 0.2f);
        float radius = ui_px(gui, 140);
        point center = rect_center(board);
        color ink = ui_piece_color(gui, finisher->color);
        celebration_draw_rosette(gui, center, radius * grown, finisher->color);
        float height = 1.25f * radius;
        float lift = gui->calm ? 0 : 0.14f * radius * fabsf(sinf(seconds * 6));
        pose at = {{center.x, center.y + 0.62f * radius * grown},
                   fmaxf(height * grown, 1),
                   lift * grown,
                   0,
                   0,
                   MOOD_WINNING};
        pieces_view_draw_one(gui, finisher, at, height);

        phrase text = place == 1
                          ? phrase_of(tr("%s wins!"), seat_name(finisher))
                          : phrase_of(tr("%s is %s"), seat_name(finisher), narrate_place(place));
        float size = 44;
        float ribbon = ui_text_px(gui, 72);
        float width = fminf(ui_label_width(gui, text.text, size) + ribbon, 0.6f * gui->window.w);
        if (grown > 0.9f) {
            draw_ribbon(gui,
                        rect_around((point){center.x, center.y + 1.08f * radius}, width, ribbon),
                        text.text, size, ink);
        }
    }
}
