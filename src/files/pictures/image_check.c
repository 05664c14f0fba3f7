#include "image_check.h"

#include "alloc.h"
#include "disk.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_HEADER_BYTES = 33, MOST_ASPECT = 64 };

static const char PNG_START[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

enum { MARKER = 0xFF, EXIF_SEGMENT = 0xE1, START_OF_SCAN = 0xDA };
enum { TIFF_MARK = 42, ORIENTATION_TAG = 0x0112 };

typedef struct segment {
    const uint8_t *bytes;
    size_t length;
    bool little_endian;
} segment;

// 0 past the end.
static size_t number_at(segment in, size_t offset, size_t size) {
    size_t number = 0;
    for (size_t i = 0; offset <= in.length && size <= in.length - offset && i < size; i++) {
        number = number << 8 | in.bytes[offset + (in.little_endian ? size - 1 - i : i)];
    }
    return number;
}

static void read_exif(segment tiff, checked_image *checked) {
    enum { NAME_BYTES = 6, ENTRY_BYTES = 12, VALUE_AT = 8 };
    if (tiff.length > NAME_BYTES && memcmp(tiff.bytes, "Exif", sizeof "Exif") == 0) {
        tiff = (segment){tiff.bytes + NAME_BYTES, tiff.length - NAME_BYTES, false};
    }
    tiff.little_endian = number_at(tiff, 0, 1) == 'I';
    size_t directory = number_at(tiff, 2, 2) == TIFF_MARK ? number_at(tiff, 4, 4) : tiff.length;
    for (size_t i = 0; i < number_at(tiff, directory, 2); i++) {
        size_t entry = directory + 2 + i * ENTRY_BYTES;
        size_t value = number_at(tiff, entry + VALUE_AT, 2);
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG && value >= 1 && value <= 8) {
            checked->orientation = (int)value;
        }
    }
}

static void read_png(segment file, checked_image *checked) {
    enum { FIRST_CHUNK = 8, WRAPPING = 12 }; // a chunk's length and name, and its checksum after it
    checked->width = (float)number_at(file, PNG_WIDTH_AT, 4);
    checked->height = (float)number_at(file, PNG_HEIGHT_AT, 4);
    for (size_t at = FIRST_CHUNK; at + WRAPPING <= file.length;) {
        size_t length = number_at(file, at, 4);
        if (length > file.length - at - WRAPPING) {
            break;
        }
        if (memcmp(file.bytes + at + 4, "eXIf", 4) == 0) {
            read_exif((segment){file.bytes + at + 8, length, false}, checked);
        }
        at += WRAPPING + length;
    }
}

// Three of the sixteen codes from 0xC0 are for tables.
static bool is_start_of_frame(size_t code) {
    return (code & 0xF0) == 0xC0 && code != 0xC4 && code != 0xC8 && code != 0xCC;
}

static void read_jpeg(segment file, checked_image *checked) {
    for (size_t at = 2; at + 4 <= file.length;) {
        size_t code = number_at(file, at + 1, 1);
        if (file.bytes[at] != MARKER || code == MARKER || code == 0) { // padding
            at++;
            continue;
        }
        size_t length = number_at(file, at + 2, 2);
        if (code == START_OF_SCAN || length < 2 || length > file.length - at - 2) {
            break;
        }
        segment inside = {file.bytes + at + 4, length - 2, false};
        if (code == EXIF_SEGMENT) {
            read_exif(inside, checked);
        } else if (is_start_of_frame(code)) {
            checked->height = (float)number_at(inside, 1, 2);
            checked->width = (float)number_at(inside, 3, 2);
        }
        at += 2 + length;
    }
}

static bool check_size(const char *path, const checked_image *picture, problem *why) {
    float width = picture->width;
    float height = picture->height;
    if (width > IMAGE_MOST_SIDE || height > IMAGE_MOST_SIDE) {
        return problem_set(why, path, 0,
                           tr("the picture is %.0f by %.0f, and the limit is %d a side; shrink it"),
                           (double)width, (double)height, IMAGE_MOST_SIDE);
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

bool image_is_raster(const buffer *bytes) {
    return is_png(bytes) || (bytes->length >= 3 && memcmp(bytes->bytes, "\xFF\xD8\xFF", 3) == 0);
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

bool image_is_meant(const char *path) {
    buffer start = {0};
    disk_read_start(path, &start);
    bool meant = image_is_raster(&start);
    buffer_free(&start);
    return meant || other_kind(path) || path_has_extension(path, ".svg") ||
           path_has_extension(path, ".png") || path_has_extension(path, ".jpg") ||
           path_has_extension(path, ".jpeg");
}

static bool check_raster(const char *path, const buffer *bytes, checked_image *checked,
                         problem *why) {
    checked->is_jpeg = !is_png(bytes);
    (checked->is_jpeg ? read_jpeg : read_png)(
        (segment){(const uint8_t *)bytes->bytes, bytes->length, false}, checked);
    if (checked->is_jpeg && (checked->width == 0 || checked->height == 0)) {
        return problem_set(why, path, 0, "%s",
                           tr("the JPEG is damaged or cut short; save it again"));
    }
    if (checked->orientation >= EXIF_FIRST_SIDEWAYS) {
        float stored_width = checked->width;
        checked->width = checked->height;
        checked->height = stored_width;
    }
    return check_size(path, checked, why);
}

bool image_check(const char *path, const buffer *bytes, checked_image *checked, problem *why) {
    *checked = (checked_image){.orientation = 1};
    if (image_is_raster(bytes)) {
        return check_raster(path, bytes, checked, why);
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
