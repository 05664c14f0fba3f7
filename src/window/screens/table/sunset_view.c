// The setting sun, which shows the end of a game coming to those who cannot read a clock.
#include "table.h"

#include "table_changes.h"

// From day through sunset to night.
static color by_light(float light, uint32_t day, uint32_t sunset, uint32_t night) {
    float low = light / DAYLIGHT_LAST_ROUND;
    return low < 1 ? color_mix(color_hex(night), color_hex(sunset), low)
                   : color_mix(color_hex(sunset), color_hex(day),
                               (light - DAYLIGHT_LAST_ROUND) / (1 - DAYLIGHT_LAST_ROUND));
}

static void draw_sun(ui *gui, point center, float radius, color ink) {
    enum { RAYS = 10 };
    canvas_disc(gui->canvas, center, 1.7f * radius, color_fade(ink, 0.22f));
    for (int i = 0; i < RAYS; i++) {
        float angle = 2 * PI * (float)i / RAYS;
        point out = point_scale((point){cosf(angle), sinf(angle)}, 1.36f * radius);
        canvas_disc(gui->canvas, point_add(center, out), 0.14f * radius, ink);
    }
    canvas_disc(gui->canvas, center, radius, ink);
}

rect sunset_draw(ui *gui, rect area, float light) {
    static const point STARS[] = {{0.14f, 0.34f}, {0.33f, 0.62f}, {0.52f, 0.28f}, {0.87f, 0.3f}};
    float radius = fminf(ui_px(gui, CONTROL_RADIUS), 0.15f * area.h);
    canvas_shape(gui->canvas, (shape){.area = area,
                                      .radius = radius,
                                      .fill = by_light(light, 0x3FA2EE, 0x8A4FA8, 0x151A45),
                                      .bottom = by_light(light, 0xC4E9FF, 0xFFB04A, 0x8A3F6E)});
    rect sky = area;
    rect ground = rect_cut_bottom(&sky, roundf(0.3f * area.h), 0);
    for (size_t i = 0; i < COUNT_OF(STARS) && light < DAYLIGHT_LAST_ROUND; i++) {
        ui_icon(gui, (point){sky.x + STARS[i].x * sky.w, sky.y + STARS[i].y * sky.h}, 0.26f * sky.h,
                ICON_SPARKLE, color_fade(color_hex(0xFFF3C4), 1 - light / DAYLIGHT_LAST_ROUND));
    }
    // It crosses the sky to rest on the horizon as the last round begins, and then goes under.
    float size = fminf(0.27f * sky.h, 0.16f * sky.w);
    float high = fmaxf(light - DAYLIGHT_LAST_ROUND, 0) / (1 - DAYLIGHT_LAST_ROUND);
    float sunk = fmaxf(1 - light / DAYLIGHT_LAST_ROUND, 0);
    point sun = {sky.x + sky.w * mixf(0.7f, 0.26f, high),
                 mixf(ground.y - 0.45f * size, sky.y + 1.5f * size, high) + 0.9f * size * sunk};
    rect outer = canvas_clip_area(gui->canvas);
    canvas_clip(gui->canvas, rect_overlap(outer, sky));
    if (light > 0) {
        draw_sun(gui, sun, size, by_light(light, 0xFFE45C, 0xFFD23C, 0xFF7A33));
    }
    canvas_clip(gui->canvas, outer);
    color land = by_light(light, 0x2A7440, 0x3A2A4A, 0x141630);
    canvas_box(gui->canvas, ground, radius, land);
    canvas_box(gui->canvas, (rect){ground.x, ground.y, ground.w, ground.h / 2}, 0, land);
    return ground;
}

void sunset_draw_dusk(ui *gui, float light) {
    // In steps, since each has the whole window painted again.
    float depth = roundf(clampf(1 - light / 0.8f, 0, 1) * 12) / 12;
    if (depth > 0) {
        canvas_shape(gui->canvas,
                     (shape){.area = gui->window,
                             .fill = color_fade(color_hex(0x2B1A5E), 0.6f * depth),
                             .bottom = color_fade(color_hex(0xF0702A), 0.45f * depth)});
    }
}
