#include "route_parts.h"

#include "alloc.h"

#include <stdint.h>
#include <string.h>

route_field route_field_create(grid over) {
    int width = over.columns * FIELD_PER_UNIT + 1;
    int height = over.rows * FIELD_PER_UNIT + 1;
    return (route_field){width, height,
                         alloc_zeroed((size_t)width * (size_t)height, sizeof(float))};
}

// Between 0 and 1. Floats above 0 are in the order of their bits, and compared as those they can be
// done several at a time.
static float held_to_one(float share) {
    enum { BITS_OF_ONE = 0x3F800000 };
    int32_t bits;
    memcpy(&bits, &share, sizeof bits);
    bits = bits < 0 ? 0 : bits > BITS_OF_ONE ? BITS_OF_ONE : bits;
    memcpy(&share, &bits, sizeof share);
    return share;
}

void route_field_add(route_field *field, point center, float inner, float outer, float height) {
    int left = clampi((int)((center.x - outer) * FIELD_PER_UNIT) + 1, 0, field->width);
    int right = clampi((int)((center.x + outer) * FIELD_PER_UNIT) + 1, 0, field->width);
    int top = clampi((int)((center.y - outer) * FIELD_PER_UNIT) + 1, 0, field->height);
    int bottom = clampi((int)((center.y + outer) * FIELD_PER_UNIT) + 1, 0, field->height);
    // The fall is even in the square of the distance, which spares a root for each value.
    float slope = 1 / (outer * outer - inner * inner);
    for (int y = top; y < bottom; y++) {
        float dy = (float)y / FIELD_PER_UNIT - center.y;
        float *row = &field->values[y * field->width];
        for (int x = left; x < right; x++) {
            float dx = (float)x / FIELD_PER_UNIT - center.x;
            row[x] += height * held_to_one((outer * outer - dx * dx - dy * dy) * slope);
        }
    }
}

// Splits a coordinate into a place on the lattice and the share of the way to the next.
static int split(float units, int size, float *share) {
    float scaled = units * FIELD_PER_UNIT;
    int whole = clampi((int)scaled, 0, size - 2);
    float rest = scaled - (float)whole;
    *share = rest < 0 ? 0 : rest > 1 ? 1 : rest;
    return whole;
}

float route_field_at(const route_field *field, point at) {
    point share;
    int x = split(at.x, field->width, &share.x);
    int y = split(at.y, field->height, &share.y);
    const float *above = &field->values[y * field->width + x];
    const float *below = above + field->width;
    return mixf(mixf(above[0], above[1], share.x), mixf(below[0], below[1], share.x), share.y);
}
