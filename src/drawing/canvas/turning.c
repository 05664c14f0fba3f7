#include "turning.h"

#include "lanes.h"
#include "wide.h"

// Places in the source are counted in these parts of a pixel, from the middle of its first. Being
// whole numbers, they are the same wherever a clip makes a row begin.
enum { FINE = 1 << 16, LONGEST_SIDE = 8192, LONGEST_STEP = 64 };

// One direction of the source, along a row of what is drawn on.
typedef struct axis {
    int64_t start; // at the row's first pixel
    int32_t step;
    int32_t last; // the middle of the source's last pixel
} axis;

// Narrows [from, to) to about the pixels that the source reaches.
static void trim_row(axis along, int *from, int *to) {
    if (along.step == 0) {
        *to = along.start > -FINE && along.start < along.last + FINE ? *to : *from;
        return;
    }
    int64_t first = ((along.step > 0 ? -FINE : along.last + FINE) - along.start) / along.step;
    int64_t last = ((along.step > 0 ? along.last + FINE : -FINE) - along.start) / along.step;
    *from = first <= *from ? *from : first < *to ? (int)first : *to;
    *to = last >= *to ? *to : last >= *from ? (int)last + 1 : *from;
}

static inline int_lanes first_places(axis along, int x) {
    return (int32_t)(along.start + (int64_t)x * along.step) + LANE_NUMBERS * along.step;
}

// Beyond its edge an image is transparent, so it fades out over one of its own pixels. This brings
// places inside, and gives how much of the image is at them.
static inline float_lanes bring_inside(int_lanes at, int32_t last, pixel_lanes *inside) {
    float_lanes coarse = __builtin_convertvector(at >> 8, float_lanes);
    float half = (float)last / 512;
    *inside = lanes_whole(coarse, 2 * half - 1);
    return lanes_clamp(half + 256 - lanes_abs(coarse - half), 256) / 256;
}

// The image is a copy, which storing a pixel cannot change.
static void draw_row(image source, color tint, uint32_t light, axis across, axis down,
                     uint32_t *row, int x, int end) {
    uint32_t opacity = tint.a + (tint.a >> 7U);
    pixel_lanes ink = lanes_of(pixel_of((color){tint.r, tint.g, tint.b, 255}));
    int_lanes u = first_places(across, x);
    int_lanes v = first_places(down, x);
    for (; x < end; x += LANES, u += LANES * across.step, v += LANES * down.step) {
        lanes_places places = {(pixel_lanes)u >> 8, (pixel_lanes)v >> 8};
        pixel_lanes amounts = lanes_of(opacity);
        bool at_edge =
            lanes_any((pixel_lanes)(u | v | (across.last - 1 - u) | (down.last - 1 - v)) >> 31);
        if (at_edge) {
            float_lanes share =
                bring_inside(u, across.last, &places.x) * bring_inside(v, down.last, &places.y);
            amounts = (pixel_lanes) __builtin_convertvector(share * (float)opacity, int_lanes);
        }
        if (source.kind == IMAGE_MASK) {
            amounts = lanes_sample_mask(&source, places, amounts);
            lanes_draw(row + x, end - x, lanes_scale(ink, amounts));
            continue;
        }
        pixel_lanes found = lanes_sample(&source, places);
        if (!lanes_any(found)) {
            continue;
        }
        if (light < 256) {
            found = (lanes_scale(found, lanes_of(light)) & 0xFFFFFF) | (found & 0xFF000000);
        }
        lanes_draw(row + x, end - x,
                   at_edge || opacity < 256 ? lanes_scale(found, amounts) : found);
    }
}

// Rows of the source are crossed aslant, and the processor cannot tell which come next. So all that
// will be read is asked for first, in order, unless much of it would be skipped or not stay near.
static void fetch_source(const image *source, point corner, point across, point down, float drawn) {
    enum { MOST_FETCHED = 100000 };
    rect part =
        rect_overlap((rect){corner.x + lesser(across.x, 0) + lesser(down.x, 0),
                            corner.y + lesser(across.y, 0) + lesser(down.y, 0),
                            fabsf(across.x) + fabsf(down.x), fabsf(across.y) + fabsf(down.y)},
                     (rect){0, 0, (float)source->width, (float)source->height});
    if (source->kind == IMAGE_MASK ||
        !(part.w * part.h > 0 && part.w * part.h < lesser(8 * drawn, MOST_FETCHED))) {
        return;
    }
    for (int y = (int)part.y; y < (int)(part.y + part.h); y++) {
        pixels_fetch(pixels_row(source, y) + (int)part.x, (int)part.w);
    }
}

bool WIDE_TOO(turning_draw)(image *onto, const image *source, transform placed, color tint,
                            float light) {
    float area = placed.x_axis.x * placed.y_axis.y - placed.x_axis.y * placed.y_axis.x;
    point step = {placed.y_axis.y / area, -placed.x_axis.y / area};
    point next_row = {-placed.y_axis.x / area, placed.x_axis.x / area};
    // Of these pixman has a quick way.
    bool only_scaled = source->kind == IMAGE_TRANSLUCENT && tint.a == 255 && light == 1 &&
                       step.x > 0 && step.y == 0 && next_row.x == 0;
    if (only_scaled || onto->kind == IMAGE_MASK || source->kind == IMAGE_OPAQUE ||
        source->stands_in || source->width != clampi(source->width, 2, LONGEST_SIDE) ||
        source->height != clampi(source->height, 2, LONGEST_SIDE) ||
        !(point_distance(step, (point){0, 0}) + point_distance(next_row, (point){0, 0}) <
          LONGEST_STEP)) {
        return false;
    }
    rect bounds = transform_bounds(source, placed);
    rect seen = rect_overlap(bounds, onto->clip);
    axis across = {0, (int32_t)(step.x * FINE), (source->width - 1) * FINE};
    axis down = {0, (int32_t)(step.y * FINE), (source->height - 1) * FINE};
    point corner = point_scale(step, bounds.x + 0.5f - placed.origin.x);
    fetch_source(source,
                 point_add(point_scale(step, seen.x - placed.origin.x),
                           point_scale(next_row, seen.y - placed.origin.y)),
                 point_scale(step, seen.w), point_scale(next_row, seen.h), seen.w * seen.h);
    for (int y = (int)seen.y; seen.w > 0 && y < (int)(seen.y + seen.h); y++) {
        point start = point_add(corner, point_scale(next_row, (float)y + 0.5f - placed.origin.y));
        across.start = (int64_t)((start.x - 0.5f) * FINE) - (int64_t)bounds.x * across.step;
        down.start = (int64_t)((start.y - 0.5f) * FINE) - (int64_t)bounds.x * down.step;
        int from = (int)seen.x;
        int to = (int)(seen.x + seen.w);
        trim_row(across, &from, &to);
        trim_row(down, &from, &to);
        if (from < to) {
            draw_row(*source, tint, (uint32_t)(256 * light + 0.5f), across, down,
                     pixels_row(onto, y), from, to);
        }
    }
    return true;
}
