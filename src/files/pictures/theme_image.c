#include "theme_image.h"

#include "alloc.h"
#include "disk.h"
#include "jpeg_header.h"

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

static bool is_png(const buffer *bytes) {
    return bytes->length >= PNG_HEADER_BYTES &&
           memcmp(bytes->bytes, PNG_START, sizeof PNG_START - 1) == 0;
}

bool theme_image_is_raster(const buffer *bytes) {
    return is_png(bytes) || jpeg_header_begins(bytes);
}

// Those that cannot be used still count, so that whoever drops one is told what to do.
static const char *other_kind(const char *path) {
    static const char *const extensions[] = {".avif", ".bmp", ".gif",  ".heic",
                                             ".heif", ".tif", ".tiff", ".webp"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (path_has_extension(path, extensions[i])) {
            return extensions[i];
        }
    }
    return NULL;
}

bool theme_image_is_meant(const char *path) {
    buffer start = {0};
    disk_read_start(path, &start);
    bool meant = theme_image_is_raster(&start);
    buffer_free(&start);
    return meant || other_kind(path) || path_has_extension(path, ".svg") ||
           path_has_extension(path, ".png") || path_has_extension(path, ".jpg") ||
           path_has_extension(path, ".jpeg");
}

static bool check_jpeg(const char *path, const buffer *bytes, theme_image *checked, problem *why) {
    jpeg_header header;
    if (!jpeg_header_read(bytes, &header)) {
        return problem_set(why, path, 0, "%s",
                           tr("the JPEG is damaged or cut short; save it again"));
    }
    bool sideways = header.orientation >= JPEG_FIRST_SIDEWAYS;
    checked->is_jpeg = true;
    checked->orientation = header.orientation;
    checked->width = (float)(sideways ? header.height : header.width);
    checked->height = (float)(sideways ? header.width : header.height);
    return check_size(path, checked, why);
}

bool theme_image_check(const char *path, const buffer *bytes, theme_image *checked, problem *why) {
    *checked = (theme_image){0};
    if (is_png(bytes)) {
        checked->width = big_endian_at(bytes, PNG_WIDTH_AT);
        checked->height = big_endian_at(bytes, PNG_HEIGHT_AT);
        return check_size(path, checked, why);
    }
    if (jpeg_header_begins(bytes)) {
        return check_jpeg(path, bytes, checked, why);
    }
    if (!svg_read(path, bytes, &checked->svg, why)) {
        return other_kind(path) &&
               problem_set(why, path, 0,
                           tr("%s pictures cannot be used; save it as a JPEG or a PNG"),
                           other_kind(path));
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
