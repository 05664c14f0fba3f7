#ifndef COLOR_H
#define COLOR_H

#include <stdint.h>

// sRGB, not premultiplied.
typedef struct color {
    uint8_t r, g, b, a;
} color;

// An opaque colour from 0xRRGGBB.
color color_hex(uint32_t rgb);
// Multiplies the colour's opacity by `opacity`, from 0 to 1.
color color_fade(color base, float opacity);
color color_mix(color from, color to, float amount);
// WCAG 2 contrast ratio, from 1 to 21. Opacity is ignored.
float color_contrast(color first, color second);

#endif
