// What a JPEG says of itself before its pixels.
#ifndef JPEG_HEADER_H
#define JPEG_HEADER_H

#include "buffer.h"

#include <stdbool.h>

// Exif's orientations are 1, which is upright, to 8. From this one on, rows are stored as columns.
enum { JPEG_FIRST_SIDEWAYS = 5 };

typedef struct jpeg_header {
    int width, height; // as stored
    int orientation;
} jpeg_header;

bool jpeg_header_begins(const buffer *bytes);
// Fails when it gives no size.
bool jpeg_header_read(const buffer *bytes, jpeg_header *header);

#endif
