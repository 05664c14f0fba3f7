#include "album_screens.h"
#include "disk.h"
#include "picture.h"

static image *render(sticker which, int side) {
    picture drawing;
    file_path path = folders_shipped(phrase_of("stickers/%s.svg", sticker_key(which)).text);
    if (!picture_load(path.text, side, &drawing, &(problem){0})) {
        return image_create(IMAGE_TRANSLUCENT, side, side); // its name still shows
    }
    image *made = picture_render(&drawing, side, side, &(paints){0});
    picture_free(&drawing);
    return made;
}

static image *image_of(ui *gui, sticker which, rect area) {
    int side = (int)fmaxf(roundf(area.h), 2);
    uint64_t key = hash_number(hash_number(hash_text(HASH_START, "sticker"), which), side);
    return UI_CACHED(gui, key, render(which, side));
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
