#include "album_screens.h"

static image *image_of(ui *gui, sticker which, rect area) {
    return ui_shipped_image(gui, "stickers", sticker_key(which), area.h);
}

void sticker_draw(ui *gui, rect area, sticker which, float scale, float angle) {
    image *drawn = image_of(gui, which, area);
    canvas_sprite(gui->canvas, drawn,
                  scale == 1 && angle == 0
                      ? transform_at(roundf(area.x), roundf(area.y))
                      : transform_about(drawn, (point){0.5f, 0.5f}, rect_center(area),
                                        (point){scale, scale}, angle));
}

void sticker_draw_faint(ui *gui, rect area, sticker which) {
    canvas_image(gui->canvas, image_of(gui, which, area),
                 transform_at(roundf(area.x), roundf(area.y)),
                 color_fade(color_hex(0xFFFFFF), 0.16f));
}
