#include "theme_image.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_HEADER_BYTES = 33, MOST_ASPECT = 64 };

static const char PNG_START[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

static float big_endian_at(const buffer *bytes, size_t offset) {
    const uint8_t *at = (const uint8_t *)bytes->bytes + offset;
    return (float)((uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3]);
}

static bool check_size(const char *path, const theme_image *picture, problem *why) {
    float width = picture->width;
    float height = picture->height;
    if (width > THEME_IMAGE_MOST_SIDE || height > THEME_IMAGE_MOST_SIDE) {
        return problem_set(why, path, 0,
                           tr("the picture is %.0f by %.0f, and the limit is %d a side; shrink it"),
                           (double)width, (double)height, THEME_IMAGE_MOST_SIDE);
    }
    return (width >= 1 && height >= 1 && width <= height * MOST_ASPECT &&
            height <= width * MOST_ASPECT) ||
           problem_set(why, path, 0,
                       tr("the picture is too thin; make each side at least 1, and no more than %d "
                          "times the other"),
                       MOST_ASPECT);
}

bool theme_image_check(const char *path, const buffer *bytes, theme_image *checked, problem *why) {
    *checked = (theme_image){0};
    bool is_png = bytes->length >= PNG_HEADER_BYTES &&
                  memcmp(bytes->bytes, PNG_START, sizeof PNG_START - 1) == 0;
    if (is_png) {
        checked->width = big_endian_at(bytes, PNG_WIDTH_AT);
        checked->height = big_endian_at(bytes, PNG_HEIGHT_AT);
        return check_size(path, checked, why);
    }
    if (!svg_read(path, bytes, &checked->svg, why)) {
        return false;
    }
    checked->is_svg = true;
    checked->width = (float)fmin(checked->svg.width, 1e9);
    checked->height = (float)fmin(checked->svg.height, 1e9);
    bool good = check_size(path, checked, why);
    if (!good) {
        svg_free(&checked->svg);
    }
    return good;
}
