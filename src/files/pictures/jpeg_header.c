#include "jpeg_header.h"

#include <stdint.h>
#include <string.h>

enum { MARKER = 0xFF, EXIF_SEGMENT = 0xE1, START_OF_SCAN = 0xDA, ORIENTATION_TAG = 0x0112 };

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

static void read_orientation(segment exif, int *orientation) {
    enum { NAME_BYTES = 6, ENTRY_BYTES = 12, VALUE_AT = 8 };
    if (exif.length <= NAME_BYTES || memcmp(exif.bytes, "Exif", sizeof "Exif") != 0) {
        return;
    }
    segment tiff = {exif.bytes + NAME_BYTES, exif.length - NAME_BYTES,
                    exif.bytes[NAME_BYTES] == 'I'};
    size_t directory = number_at(tiff, 4, 4);
    for (size_t i = 0; i < number_at(tiff, directory, 2); i++) {
        size_t entry = directory + 2 + i * ENTRY_BYTES;
        size_t value = number_at(tiff, entry + VALUE_AT, 2);
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG && value >= 1 && value <= 8) {
            *orientation = (int)value;
        }
    }
}

// Three of the sixteen codes from 0xC0 are for tables.
static bool is_start_of_frame(size_t code) {
    return (code & 0xF0) == 0xC0 && code != 0xC4 && code != 0xC8 && code != 0xCC;
}

bool jpeg_header_begins(const buffer *bytes) {
    return bytes->length >= 3 && memcmp(bytes->bytes, "\xFF\xD8\xFF", 3) == 0;
}

bool jpeg_header_read(const buffer *bytes, jpeg_header *header) {
    *header = (jpeg_header){.orientation = 1};
    segment file = {(const uint8_t *)bytes->bytes, bytes->length, false};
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
            read_orientation(inside, &header->orientation);
        } else if (is_start_of_frame(code)) {
            header->height = (int)number_at(inside, 1, 2);
            header->width = (int)number_at(inside, 3, 2);
        }
        at += 2 + length;
    }
    return header->width && header->height;
}
