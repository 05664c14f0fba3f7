#include "confetti.h"

#include "hash.h"
#include "sprites.h"

enum { SCRAPS = 130 };

static float chance(snl_generator *random) {
    return (float)snl_generator_face(random, 1000) / 1000;
}

static image *scrap_image(ui *gui) {
    int width = (int)ui_px(gui, 17);
    uint64_t key = hash_number(hash_text(HASH_START, "scrap"), width);
    image *found = image_cache_find(gui->images, key);
    int height = width * 2 / 3;
    shape paper = {.area = {0, 0, (float)width, (float)height}, .radius = (float)width / 7};
    return found ? found
                 : image_cache_keep(gui->images, key, image_mask_of_shape(width, height, paper));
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

void confetti_draw(ui *gui, rect area, float seconds) {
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
