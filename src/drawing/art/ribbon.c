// Each pixel between two ribs works out how far along and how far across it is, and takes its
// colour from there in the skin. The cost is that of the pixels covered, however the line winds.
#include "ribbon.h"

#include "picture.h"
#include "pixels.h"

#include <SDL_stdinc.h>

// A skin is finer than the screen, since bending it blurs it a little.
static const float SKIN_DETAIL = 1.4f;
static const float LONGEST_SKIN = 8; // times its width

enum { RUN = 4 };

typedef struct stroke {
    image skin;
    point offset;
    uint32_t outline;
    float outline_width;
    float sharpness;  // 1 over the pixels that the edge fades across
    float opacity[2]; // at the two ribs of a stretch
} stroke;

image *ribbon_skin(const picture *drawn, float width, const paints *colors) {
    float across = ceilf(width * SKIN_DETAIL);
    float down = roundf(across * fminf(1 / picture_aspect(drawn), LONGEST_SKIN));
    return picture_render(drawn, (int)across, (int)down, colors);
}

static inline int out_of_256(float share) {
    share = share > 0 ? share : 0;
    return (int)((share < 1 ? share : 1) * 256);
}

static inline float ahead_of(const ribbon_rib *rib, point pixel) {
    return (pixel.x - rib->at.x) * rib->heading.x + (pixel.y - rib->at.y) * rib->heading.y;
}

// A few pixels of a row. They are worked out with no branches, so that the compiler does all at
// once.
typedef struct run {
    float skin_x[RUN], skin_y[RUN];
    int cover[RUN], inside_outline[RUN]; // out of 256
} run;

static inline void measure_run(const stroke *pen, const ribbon_rib *rib, point start, int x,
                               run *out) {
    for (int i = 0; i < RUN; i++) {
        point pixel = {start.x + (float)(x + i), start.y};
        float past = ahead_of(&rib[0], pixel);
        float beyond = ahead_of(&rib[1], pixel);
        bool between = (past >= 0) & (beyond < 0);
        float along = (between ? past : 0) / (between ? past - beyond : 1);
        point from = point_sub(pixel, point_mix(rib[0].at, rib[1].at, along));
        point heading = point_mix(rib[0].heading, rib[1].heading, along);
        float across = from.x * heading.y - from.y * heading.x;
        float half_width = mixf(rib[0].half_width, rib[1].half_width, along);
        float depth = half_width - fabsf(across);
        float edge = depth * pen->sharpness + 0.5f;
        float opacity = between ? mixf(pen->opacity[0], pen->opacity[1], along) : 0;
        float row = rib->row + rib->rows * along;
        out->cover[i] = out_of_256((edge < 1 ? edge : 1) * opacity);
        out->inside_outline[i] = out_of_256(depth - pen->outline_width + 0.5f);
        out->skin_x[i] = (across / (half_width + 0.01f) + 1) * 0.5f * (float)pen->skin.width;
        out->skin_y[i] = (row - (float)(int)row) * (float)pen->skin.height;
    }
}

static inline void shade_run(const stroke *pen, const run *measured, uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) {
        if (!measured->cover[i]) {
            continue;
        }
        uint32_t value = pixels_sample(&pen->skin, measured->skin_x[i], measured->skin_y[i]);
        if (pen->outline_width > 0 && measured->inside_outline[i] < 256) {
            value = pixel_mix(pen->outline, value, (uint32_t)measured->inside_outline[i]);
        }
        value = pixel_scale(value, (uint32_t)measured->cover[i]);
        pixels[i] = pixel_over(value, pixels[i]);
    }
}

static rect bounds_of(const stroke *pen, const ribbon_rib *rib, int count) {
    point least = {INFINITY, INFINITY};
    point most = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        float reach = rib[i].half_width + 0.5f / pen->sharpness;
        point spread = {fabsf(rib[i].heading.y) * reach + 1, fabsf(rib[i].heading.x) * reach + 1};
        point at = point_add(rib[i].at, pen->offset);
        least = (point){SDL_min(least.x, at.x - spread.x), SDL_min(least.y, at.y - spread.y)};
        most = (point){SDL_max(most.x, at.x + spread.x), SDL_max(most.y, at.y + spread.y)};
    }
    least = (point){floorf(least.x), floorf(least.y)};
    return (rect){least.x, least.y, ceilf(most.x) - least.x, ceilf(most.y) - least.y};
}

// Narrows [from, to), in the row that begins at `start`, to about the pixels that are ahead of the
// rib, or behind it.
static void trim_row(const ribbon_rib *rib, bool ahead, point start, float *from, float *to) {
    if (fabsf(rib->heading.x) > 0.05f) {
        float crossing = -ahead_of(rib, start) / rib->heading.x;
        if ((rib->heading.x > 0) == ahead) {
            *from = crossing > *from ? crossing : *from;
        } else {
            *to = crossing + 1.5f < *to ? crossing + 1.5f : *to;
        }
    }
}

// Neighbouring stretches test a pixel against their shared rib with the same sum, so that exactly
// one of them takes it. The copies tell the compiler that storing a pixel changes none of them.
static void draw_between(image *onto, stroke pen, const ribbon_rib *ribs) {
    const ribbon_rib rib[] = {ribs[0], ribs[1]};
    rect box = rect_overlap(bounds_of(&pen, rib, 2), onto->clip);
    int bottom = (int)(box.y + box.h);
    for (int y = (int)box.y; y < bottom; y++) {
        uint32_t *row = pixels_row(onto, y);
        point start = {0.5f - pen.offset.x, (float)y + 0.5f - pen.offset.y};
        float from = box.x;
        float to = box.x + box.w;
        trim_row(&rib[0], true, start, &from, &to);
        trim_row(&rib[1], false, start, &from, &to);
        for (int x = (int)from, end = (int)to; x < end; x += RUN) {
            run measured;
            measure_run(&pen, rib, start, x, &measured);
            shade_run(&pen, &measured, row + x, SDL_min(RUN, end - x));
        }
    }
}

void ribbon_draw(image *onto, const ribbon *drawn) {
    stroke pen = {*drawn->skin, {0, 0}, pixel_of(drawn->outline), drawn->outline_width, 1, {1, 1}};
    for (int i = 0; i + 1 < drawn->count; i++) {
        draw_between(onto, pen, &drawn->ribs[i]);
    }
}

static stroke shadow_pen(float drop) {
    return (stroke){.offset = {drop / 2, drop}, .sharpness = 1 / (1 + drop)};
}

rect ribbon_bounds(const ribbon_rib *ribs, int count, float drop) {
    stroke pen = shadow_pen(drop);
    return bounds_of(&pen, ribs, count);
}

image *ribbon_shadow_skin(const image *skin, color shadow, float drop) {
    if (!shadow.a) {
        return NULL;
    }
    image *blurred = pixels_shrunk(skin, 1 + (int)(drop * 0.7f));
    pixels_flatten(blurred, shadow);
    return blurred;
}

void ribbon_draw_shadow_part(image *onto, const ribbon *part, const point ends[2], float drop) {
    stroke pen = shadow_pen(drop);
    pen.skin = *part->skin;
    for (int i = 0; i + 1 < part->count; i++) {
        // It fades out at the ends, which would otherwise be cut square.
        for (int side = 0; side < 2; side++) {
            point at = part->ribs[i + side].at;
            float to_end = fminf(point_distance(at, ends[0]), point_distance(at, ends[1]));
            pen.opacity[side] = fminf(to_end / (2 * drop), 1);
        }
        draw_between(onto, pen, &part->ribs[i]);
    }
}

void ribbon_draw_shadow(image *onto, const ribbon *drawn, color shadow, float drop) {
    image *blurred = ribbon_shadow_skin(drawn->skin, shadow, drop);
    if (blurred) {
        const point ends[] = {drawn->ribs[0].at, drawn->ribs[drawn->count - 1].at};
        ribbon_draw_shadow_part(
            onto, &(ribbon){.ribs = drawn->ribs, .count = drawn->count, .skin = blurred}, ends,
            drop);
        image_release(blurred);
    }
}
