#include "emoji.h"

#include <utf8proc.h>

enum { AS_TEXT = 0xFE0E, AS_PICTURE = 0xFE0F };
static const float HEIGHT_IN_EMS = 1.2f;

bool emoji_is_cluster(const uint32_t *letters, int count) {
    if (count > 1 && (letters[1] == AS_TEXT || letters[1] == AS_PICTURE)) {
        return letters[1] == AS_PICTURE;
    }
    // Narrow ones, such as the copyright sign, are text unless something is joined to them.
    const utf8proc_property_t *first = utf8proc_get_property((utf8proc_int32_t)letters[0]);
    return first->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR ||
           (first->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
            (first->charwidth == 2 || count > 1 || letters[0] >= 0x1F300));
}

int emoji_run_width(const text_run *run, int size) {
    return (int)ceilf(HEIGHT_IN_EMS * (float)size * text_run_aspect(run));
}

void emoji_run_draw(const text_run *run, int size, image *onto, int x) {
    float height = HEIGHT_IN_EMS * (float)size;
    image *picture = text_run_picture(run);
    // By halves, so that every pixel counts towards the small one.
    while (picture && (float)picture->height > 2 * height) {
        image *half =
            image_create(IMAGE_TRANSLUCENT, (picture->width + 1) / 2, (picture->height + 1) / 2);
        image_draw(half, picture, (transform){{0, 0}, {0.5f, 0}, {0, 0.5f}});
        image_release(picture);
        picture = half;
    }
    if (picture) {
        rect area = {(float)x, ((float)onto->height - height) / 2,
                     (float)emoji_run_width(run, size), height};
        image_draw(onto, picture, transform_onto(picture, area));
    }
    image_release(picture);
}
