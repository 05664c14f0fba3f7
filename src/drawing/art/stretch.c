// Each pixel between two ribs works out how far along and how far across it is, and takes its
// colour from there in the skin. A stretch's rows are short, so its pixels are listed first, which
// fills every lane.
#include "stretch.h"

#include "lanes.h"
#include "wide.h"

enum { BATCH = 256, GROUPS = BATCH / LANES + 1, FENCES = 4 };

static inline float_lanes ahead_of(const ribbon_rib *rib, float_lanes x, float_lanes y) {
    return (x - rib->at.x) * rib->heading.x + (y - rib->at.y) * rib->heading.y;
}

static inline float_lanes mixed(float from, float to, float_lanes amounts) {
    return from + (to - from) * amounts;
}

// Four straight fences stand round a stretch. A row is inside from the last that opens to the first
// that does not.
typedef struct fence {
    point at;
    float slope;
    int32_t opens; // -1 or 0
} fence;

static fence fence_at(const stretch_pen *pen, point at, point inward) {
    // It stands a little further out, so that a level one can lean.
    at = point_sub(at, point_scale(inward, 0.1f));
    inward.x -= fabsf(inward.x) < 1e-6f ? 2e-6f : 0;
    return (fence){point_add(at, point_sub(pen->offset, (point){0.5f, 0.5f})), -inward.y / inward.x,
                   inward.x > 0 ? -1 : 0};
}

static void put_up_fences(fence round[FENCES], const stretch_pen *pen, const ribbon_rib *rib) {
    point side = {rib[0].heading.y, -rib[0].heading.x};
    point run = point_sub(rib[1].at, rib[0].at);
    float reach = greater(rib[0].half_width, rib[1].half_width) + 0.5f / pen->sharpness + 0.5f +
                  fabsf(run.x * side.x + run.y * side.y);
    round[0] = fence_at(pen, rib[0].at, rib[0].heading);
    round[1] = fence_at(pen, rib[1].at, point_scale(rib[1].heading, -1));
    round[2] = fence_at(pen, point_add(rib[0].at, point_scale(side, reach)), point_scale(side, -1));
    round[3] = fence_at(pen, point_sub(rib[0].at, point_scale(side, reach)), side);
}

typedef struct spans {
    int_lanes starts, ends;
} spans;

// Of a row for each lane, from `top` down.
static spans spans_inside(const fence round[FENCES], rect box, int top) {
    float_lanes start = {0};
    float_lanes end = start + box.w;
    for (const fence *each = round; each < round + FENCES; each++) {
        float_lanes meets = each->at.x + (lanes_from(top) - each->at.y) * each->slope;
        meets = lanes_clamp(meets + 1 - box.x, box.w);
        start = lanes_greater(start, (float_lanes)((int_lanes)meets & each->opens));
        end = lanes_lesser(end, meets + (each->opens ? box.w : 0));
    }
    return (spans){__builtin_convertvector(start, int_lanes) + (int)box.x,
                   __builtin_convertvector(end, int_lanes) + (int)box.x};
}

// It is worked through in several short loops, in which the processor can overlap one group of
// pixels with the next.
typedef struct batch {
    uint32_t x[(GROUPS + 1) * LANES], y[(GROUPS + 1) * LANES];
    int groups;
    float_lanes along[GROUPS], across[GROUPS];
    pixel_lanes cover[GROUPS], inside[GROUPS], inks[GROUPS];
    lanes_places places[GROUPS];
} batch;

static inline float_lanes middles_of(const uint32_t *pixels) {
    return __builtin_convertvector((int_lanes)lanes_load(pixels), float_lanes) + 0.5f;
}

// Neighbouring stretches test a pixel against their shared rib with the same sum, so that exactly
// one of them takes it.
static void locate(batch *restrict of, const stretch_pen *pen, const ribbon_rib *rib) {
    for (int i = 0; i < of->groups; i++) {
        float_lanes x = middles_of(of->x + i * LANES) - pen->offset.x;
        float_lanes y = middles_of(of->y + i * LANES) - pen->offset.y;
        float_lanes past = ahead_of(&rib[0], x, y);
        float_lanes beyond = ahead_of(&rib[1], x, y);
        int_lanes between = (past >= 0) & (beyond < 0);
        of->along[i] = (float_lanes)((int_lanes)(past / (past - beyond)) & between);
        of->cover[i] = (pixel_lanes)between;
    }
    for (int i = 0; i < of->groups; i++) {
        float_lanes along = of->along[i];
        float_lanes x = middles_of(of->x + i * LANES) - pen->offset.x;
        float_lanes y = middles_of(of->y + i * LANES) - pen->offset.y;
        of->across[i] = (x - mixed(rib[0].at.x, rib[1].at.x, along)) *
                            mixed(rib[0].heading.y, rib[1].heading.y, along) -
                        (y - mixed(rib[0].at.y, rib[1].at.y, along)) *
                            mixed(rib[0].heading.x, rib[1].heading.x, along);
    }
    for (int i = 0; i < of->groups; i++) {
        float_lanes depth =
            mixed(rib[0].half_width, rib[1].half_width, of->along[i]) - lanes_abs(of->across[i]);
        float_lanes share = lanes_clamp(depth * pen->sharpness + 0.5f, 1) *
                            mixed(256 * pen->opacity[0], 256 * pen->opacity[1], of->along[i]);
        of->cover[i] &= (pixel_lanes) __builtin_convertvector(share, int_lanes);
        of->inside[i] = lanes_whole((depth + (0.5f - pen->outline_width)) * 256, 256);
    }
}

static void sample_skin(batch *restrict of, const stretch_pen *pen, const ribbon_rib *rib) {
    for (int i = 0; i < of->groups; i++) {
        float_lanes half_width = mixed(rib[0].half_width, rib[1].half_width, of->along[i]);
        float_lanes row = rib->row + rib->rows * of->along[i];
        row -= __builtin_convertvector(__builtin_convertvector(row, int_lanes), float_lanes);
        of->places[i] = lanes_place(&pen->skin,
                                    (of->across[i] / (half_width + 0.01f) + 1) *
                                        (0.5f * (float)pen->skin.width),
                                    row * (float)pen->skin.height);
    }
    for (int i = 0; i < of->groups; i++) {
        of->inks[i] = lanes_sample(&pen->skin, of->places[i]);
    }
    for (int i = 0; pen->outline_width > 0 && i < of->groups; i++) {
        of->inks[i] = lanes_mix(lanes_of(pen->outline), of->inks[i], of->inside[i]);
    }
}

static void draw_batch(const image *onto, const stretch_pen *pen, const ribbon_rib *ribs,
                       batch *restrict listed, int count) {
    // Spare lanes do the last pixel again, with the same result.
    lanes_store(listed->x + count, lanes_of(listed->x[count - 1]));
    lanes_store(listed->y + count, lanes_of(listed->y[count - 1]));
    listed->groups = (count + LANES - 1) / LANES;
    locate(listed, pen, ribs);
    bool is_plain = pen->skin.width == 1;
    if (!is_plain) {
        sample_skin(listed, pen, ribs);
    }
    pixel_lanes plain = lanes_of(pen->plain);
    uint32_t *pixels = onto->pixels;
    uint32_t row_length = (uint32_t)onto->stride / 4;
    for (int i = 0; i < listed->groups; i++) {
        uint32_t at[LANES];
        lanes_store(at, lanes_load(listed->y + i * LANES) * row_length +
                            lanes_load(listed->x + i * LANES));
        pixel_lanes made =
            lanes_over(lanes_scale(is_plain ? plain : listed->inks[i], listed->cover[i]),
                       lanes_gather(pixels, at));
        for (int lane = 0; lane < LANES; lane++) {
            pixels[at[lane]] = made[lane];
        }
    }
}

void WIDE_TOO(stretch_draw)(image *onto, const stretch_pen *pen, const ribbon_rib ribs[2],
                            rect box) {
    fence round[FENCES];
    put_up_fences(round, pen, ribs);
    batch listed;
    int count = 0;
    int bottom = (int)(box.y + box.h);
    for (int top = (int)box.y; top < bottom; top += LANES) {
        spans rows = spans_inside(round, box, top);
        for (int i = 0; i < LANES && top + i < bottom; i++) {
            for (int x = rows.starts[i]; x < rows.ends[i]; x += LANES) {
                lanes_store(listed.x + count, (pixel_lanes)(LANE_NUMBERS + x));
                lanes_store(listed.y + count, lanes_of((uint32_t)(top + i)));
                count += rows.ends[i] - x < LANES ? rows.ends[i] - x : LANES;
                if (count >= BATCH) {
                    draw_batch(onto, pen, ribs, &listed, count);
                    count = 0;
                }
            }
        }
    }
    if (count > 0) {
        draw_batch(onto, pen, ribs, &listed, count);
    }
}
