#include "pixels.h"

bool pixels_are_opaque(const image *of, rect area) {
    uint32_t common = UINT32_MAX;
    for (int y = (int)area.y; y < (int)(area.y + area.h); y++) {
        const uint32_t *row = pixels_row(of, y) + (int)area.x;
        for (int x = 0; x < (int)area.w; x++) {
            common &= row[x];
        }
    }
    return common >> 24 == 255;
}

static uint32_t average(const image *source, int left, int top, int right, int bottom) {
    uint64_t sums[4] = {0};
    for (int y = top; y < bottom; y++) {
        const uint32_t *row = pixels_row(source, y);
        for (int x = left; x < right; x++) {
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += row[x] >> 8 * channel & 255;
            }
        }
    }
    uint64_t count = (uint64_t)clampi((right - left) * (bottom - top), 1, INT32_MAX);
    uint32_t mean = 0;
    for (int channel = 0; channel < 4; channel++) {
        mean |= (uint32_t)(sums[channel] / count) << 8 * channel;
    }
    return mean;
}

image *pixels_shrunk(const image *source, int factor) {
    image *small = image_create(IMAGE_TRANSLUCENT, (source->width + factor - 1) / factor,
                                (source->height + factor - 1) / factor);
    for (int y = 0; y < small->height; y++) {
        int top = y * source->height / small->height;
        int bottom = (y + 1) * source->height / small->height;
        for (int x = 0; x < small->width; x++) {
            pixels_row(small, y)[x] = average(source, x * source->width / small->width, top,
                                              (x + 1) * source->width / small->width, bottom);
        }
    }
    return small;
}

image *pixels_recolored(const image *source, color red, color green, color blue) {
    image *made = image_create(IMAGE_TRANSLUCENT, source->width, source->height);
    const uint32_t inks[] = {pixel_of(blue), pixel_of(green), pixel_of(red)};
    for (int y = 0; y < source->height; y++) {
        const uint32_t *from = pixels_row(source, y);
        uint32_t *to = pixels_row(made, y);
        for (int x = 0; x < source->width; x++) {
            uint32_t blend = pixel_scale(inks[0], from[x] & 255) +
                             pixel_scale(inks[1], from[x] >> 8 & 255) +
                             pixel_scale(inks[2], from[x] >> 16 & 255);
            to[x] = from[x] == 0xFFFF0000 ? inks[2] : (from[x] & 0xFF000000) | (blend & 0xFFFFFF);
        }
    }
    return made;
}

void pixels_flatten(image *changed, color fill) {
    uint32_t solid = pixel_of(fill);
    for (int y = 0; y < changed->height; y++) {
        uint32_t *row = pixels_row(changed, y);
        for (int x = 0; x < changed->width; x++) {
            row[x] = pixel_scale(solid, (row[x] >> 24) + 1);
        }
    }
}

void pixels_bleach(image *changed) {
    // Brightness between these becomes grey, which keeps the edges smooth.
    enum { BLACK_BELOW = 50, WHITE_ABOVE = 150 };
    for (int y = 0; y < changed->height; y++) {
        uint32_t *row = pixels_row(changed, y);
        for (int x = 0; x < changed->width; x++) {
            int alpha = (int)(row[x] >> 24);
            int light =
                (int)((row[x] >> 16 & 255) * 4 + (row[x] >> 8 & 255) * 3 + (row[x] & 255)) / 8;
            int grey = (light * 255 - BLACK_BELOW * alpha) / (WHITE_ABOVE - BLACK_BELOW);
            bool glow = grey >= alpha && alpha < 255; // it would only wash out the lines below
            row[x] = glow ? 0 : (uint32_t)alpha << 24 | (uint32_t)clampi(grey, 0, alpha) * 0x010101;
        }
    }
}

void pixels_draw_atop(image *onto, const image *source, int x, int y) {
    for (int row = 0; row < source->height; row++) {
        const uint32_t *from = pixels_row(source, row);
        uint32_t *to = pixels_row(onto, y + row) + x;
        for (int i = 0; i < source->width; i++) {
            uint32_t alpha = to[i] >> 24;
            if (from[i] && alpha) {
                to[i] = pixel_scale(from[i], alpha + 1) + pixel_scale(to[i], 256 - (from[i] >> 24));
            }
        }
    }
}
