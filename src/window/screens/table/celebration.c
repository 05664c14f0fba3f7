#include "board_views.h"

#define CONFETTI_SECONDS 4.2f
enum { SCRAPS = 130 };

static float chance(snl_generator *random) {
    return (float)snl_generator_face(random, 1000) / 1000;
}

static image *scrap_image(ui *gui) {
    int width = (int)ui_px(gui, 17);
    uint64_t key = hash_number(hash_text(HASH_START, "scrap"), width);
    int height = width * 2 / 3;
    shape paper = {.area = {0, 0, (float)width, (float)height}, .radius = (float)width / 7};
    return UI_CACHED(gui, key, image_mask_of_shape(width, height, paper));
}

// Shot from a lower corner, slowed by the air, and then fluttering down. In parts of the area.
static point flight(snl_generator *random, bool from_left, float t) {
    float travelled = 1 - expf(-3.2f * t);
    float across = (0.05f + 0.85f * chance(random)) * travelled;
    float height =
        (0.55f + 0.7f * chance(random)) * travelled - (0.17f + 0.14f * chance(random)) * t;
    float flutter =
        0.016f * sinf(t * (3 + 3 * chance(random)) + 2 * PI * chance(random)) * travelled;
    return (point){(from_left ? across : 1 - across) + flutter, 1 - height};
}

// Draws the burst as it is that long after it began, and asks for frames until it is over. With
// reduced motion it lies still and fades.
static void confetti_draw(ui *gui, rect area, float seconds) {
    if (seconds < 0 || seconds >= CONFETTI_SECONDS) {
        return;
    }
    ui_keep_moving(gui);
    image *scrap = scrap_image(gui);
    float opacity = fminf((CONFETTI_SECONDS - seconds) / 0.7f, 1);
    snl_generator random = {0}; // its own, so that nothing cosmetic draws from the die
    for (int i = 0; i < SCRAPS; i++) {
        float t = (gui->calm ? 1.4f : seconds) - 0.5f * chance(&random);
        point at = flight(&random, i % 2, fmaxf(t, 0));
        float spin = (chance(&random) - 0.5f) * 9 * t;
        float flip = cosf(t * (4 + 6 * chance(&random)));
        color ink = color_mix(ui_piece_color(gui, (player_color)(i / 2 % PLAYER_COLOR_COUNT)),
                              color_hex(0xFFFFFF), flip > 0 ? 0 : 0.35f);
        point where = {area.x + at.x * area.w, area.y + at.y * area.h};
        if (t > 0) {
            canvas_image(gui->canvas, scrap,
                         transform_about(scrap, (point){0.5f, 0.5f}, where,
                                         (point){1, fmaxf(fabsf(flip), 0.2f)}, spin),
                         color_fade(ink, opacity));
        }
    }
}

// It waits, so that the piece is seen to arrive.
static const float ROSETTE_FROM = 0.45f;
static const float ROSETTE_UNTIL = 3.2f;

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

void celebration_draw(ui *gui, rect board, const seat *finisher, int place, float seconds) {
    confetti_draw(gui, gui->window, seconds);
    if (place && seconds > ROSETTE_FROM && seconds < ROSETTE_UNTIL) {
        float grown = gui->calm ? 1
                                : fminf(ease_spring((seconds - ROSETTE_FROM) / 0.35f),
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
        float band = ui_text_px(gui, 72);
        float width = fminf(ui_label_width(gui, text.text, size) + band, 0.6f * gui->window.w);
        if (grown > 0.9f) {
            draw_ribbon(gui, rect_around((point){center.x, center.y + 1.08f * radius}, width, band),
                        text.text, size, ink);
        }
    }
}
