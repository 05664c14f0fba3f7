#include "color.h"

#include <math.h>

color color_hex(uint32_t rgb) {
    return (color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static uint8_t mix_channel(uint8_t from, uint8_t to, float amount) {
    return (uint8_t)lroundf((float)from + (float)(to - from) * fminf(fmaxf(amount, 0), 1));
}

color color_fade(color base, float opacity) {
    base.a = mix_channel(0, base.a, opacity);
    return base;
}

color color_mix(color from, color to, float amount) {
    return (color){mix_channel(from.r, to.r, amount), mix_channel(from.g, to.g, amount),
                   mix_channel(from.b, to.b, amount), mix_channel(from.a, to.a, amount)};
}

static float linear(uint8_t channel) {
    float value = (float)channel / 255;
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static float luminance(color of) {
    return 0.2126f * linear(of.r) + 0.7152f * linear(of.g) + 0.0722f * linear(of.b);
}

float color_contrast(color first, color second) {
    float a = luminance(first) + 0.05f;
    float b = luminance(second) + 0.05f;
    return fmaxf(a, b) / fminf(a, b);
}
