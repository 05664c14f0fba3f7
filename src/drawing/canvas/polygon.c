// Each edge notes, in the pixels that it crosses, how much it adds to the cover of all to their
// right. A row is then summed from one such pixel to the next, and all between is one run.
#include "polygon.h"

#include "alloc.h"
#include "lanes.h"

// A large polygon is filled in bands of about this many pixels, which stay in the processor's
// cache.
enum { BAND_CELLS = 8192, LEAST_BAND_ROWS = 8, WORD_BITS = 64 };

typedef struct polygon_edge {
    point top, bottom;
    float winding;
} edge;

typedef struct polygon_cell {
    float own, onward;
} cell;

typedef struct band {
    int left, top, width, rows;
    int words; // of `crossed`, for each row
    cell *cells;
    uint64_t *crossed; // a bit for each cell that is not empty
} band;

static void append(polygon *to, point top, point bottom, float winding) {
    if (top.y < bottom.y) {
        if (to->count == to->capacity) {
            to->edges = alloc_grow(to->edges, &to->capacity, 2 * to->count + 64, sizeof(edge));
        }
        to->edges[to->count++] = (edge){top, bottom, winding};
    }
}

// What lies beside the clip is pressed flat against it, which leaves the same cover inside.
void polygon_add_edge(polygon *to, point from, point end) {
    rect clip = to->onto->clip;
    float winding = from.y < end.y ? 1 : -1;
    point top = from.y < end.y ? from : end;
    point bottom = from.y < end.y ? end : from;
    if (!(bottom.y > clip.y && top.y < clip.y + clip.h && isfinite(top.x - bottom.x))) {
        return;
    }
    float left = clip.x;
    float right = clip.x + clip.w;
    point at = {lesser(greater(top.x, left), right), top.y};
    point last = {lesser(greater(bottom.x, left), right), bottom.y};
    if (at.x != last.x && (at.x != top.x || last.x != bottom.x)) {
        point enters = {at.x, mixf(top.y, bottom.y, (at.x - top.x) / (bottom.x - top.x))};
        point leaves = {last.x, mixf(top.y, bottom.y, (last.x - top.x) / (bottom.x - top.x))};
        append(to, at, enters, winding);
        append(to, enters, leaves, winding);
        at = leaves;
    }
    append(to, at, last, winding);
}

static inline void cross_cell(const band *in, int row, int column, float cover, float middle) {
    cell *crossed = &in->cells[row * in->words * WORD_BITS + column];
    crossed->own += cover * ((float)column + 1 - middle);
    crossed->onward += cover;
    in->crossed[row * in->words + (int)((unsigned)column / WORD_BITS)] |=
        UINT64_C(1) << (unsigned)column % WORD_BITS;
}

static inline void cross_row(const band *in, int row, float left, float right, float cover) {
    int column = (int)left;
    int last = (int)right;
    if (column < last) {
        float rate = cover / (right - left);
        for (; column < last; column++) {
            float next = (float)column + 1;
            cross_cell(in, row, column, rate * (next - left), (left + next) / 2);
            left = next;
        }
        cover = rate * (right - left);
    }
    cross_cell(in, row, last, cover, (left + right) / 2);
}

static void cross_band(band in, const edge *by) {
    point top = {by->top.x - (float)in.left, by->top.y - (float)in.top};
    float slope = (by->bottom.x - by->top.x) / (by->bottom.y - by->top.y);
    float y = greater(top.y, 0);
    float end = lesser(by->bottom.y - (float)in.top, (float)in.rows);
    float most = (float)in.width;
    float x = lesser(greater(top.x + (y - top.y) * slope, 0), most);
    for (int row = (int)y; y < end; row++) {
        float next_y = lesser((float)row + 1, end);
        float next_x = lesser(greater(top.x + (next_y - top.y) * slope, 0), most);
        cross_row(&in, row, lesser(x, next_x), greater(x, next_x), (next_y - y) * by->winding);
        x = next_x;
        y = next_y;
    }
}

// Out of 256.
static inline uint32_t amount_of(float cover, bool even_odd) {
    uint32_t amount = (uint32_t)(int)(fabsf(cover) * 256 + 0.5f);
    if (even_odd) {
        amount &= 511;
        return amount > 256 ? 512 - amount : amount;
    }
    return amount > 256 ? 256 : amount;
}

static inline uint32_t ramp_at(const polygon_ink *ink, int x, int y) {
    const transform *onto = &ink->onto_ramp;
    point at = point_add(onto->origin, point_add(point_scale(onto->x_axis, (float)x + 0.5f),
                                                 point_scale(onto->y_axis, (float)y + 0.5f)));
    float along = ink->is_radial ? point_distance(at, (point){0, 0}) : at.x;
    return ink->ramp[(int)(lesser(greater(along, 0), 1) * (RAMP_LENGTH - 1) + 0.5f)];
}

static inline void paint_run(uint32_t *row, int x, int end, int y, const polygon_ink *ink,
                             uint32_t amount) {
    if (ink->ramp) {
        for (; x < end; x++) {
            row[x] = pixel_over(pixel_scale(ramp_at(ink, x, y), amount), row[x]);
        }
        return;
    }
    lanes_fill(row, x, end, pixel_scale(ink->solid, amount));
}

// Leaves the row's cells empty again.
static void sum_row(band in, int index, image *onto, polygon_ink ink) {
    int y = in.top + index;
    uint32_t *row = pixels_row(onto, y);
    cell *cells = &in.cells[index * in.words * WORD_BITS];
    uint64_t *crossed = &in.crossed[index * in.words];
    float cover = 0;
    int next = in.left;
    for (int word = 0; word < in.words; word++) {
        for (uint64_t bits = crossed[word]; bits; bits &= bits - 1) {
            int column = word * WORD_BITS + __builtin_ctzll(bits);
            int x = in.left + column;
            uint32_t amount = x > next ? amount_of(cover, ink.even_odd) : 0;
            if (amount) {
                paint_run(row, next, x, y, &ink, amount);
            }
            if (column < in.width) {
                amount = amount_of(cover + cells[column].own, ink.even_odd);
                uint32_t over = ink.ramp ? ramp_at(&ink, x, y) : ink.solid;
                row[x] = pixel_over(pixel_scale(over, amount), row[x]);
            }
            cover += cells[column].onward;
            cells[column] = (cell){0, 0};
            next = x + 1;
        }
        crossed[word] = 0;
    }
}

// All of the clip that the edges reach.
static band reach_of(const polygon *of) {
    rect clip = of->onto->clip;
    point least = of->edges[0].top;
    point most = least;
    for (const edge *each = of->edges; each < of->edges + of->count; each++) {
        least = (point){lesser(least.x, lesser(each->top.x, each->bottom.x)),
                        lesser(least.y, each->top.y)};
        most = (point){greater(most.x, greater(each->top.x, each->bottom.x)),
                       greater(most.y, each->bottom.y)};
    }
    band whole = {.left = (int)least.x, .top = (int)greater(least.y, clip.y)};
    whole.width = (int)lesser(most.x + 1, clip.x + clip.w) - whole.left;
    whole.rows = (int)lesser(most.y + 1, clip.y + clip.h) - whole.top;
    whole.words = whole.width / WORD_BITS + 1;
    return whole;
}

void polygon_fill(polygon *filled, const polygon_ink *ink) {
    band in = filled->count ? reach_of(filled) : (band){.words = 1};
    int bottom = in.width > 0 ? in.top + in.rows : in.top;
    int most_rows = clampi(BAND_CELLS / WORD_BITS / in.words, LEAST_BAND_ROWS, BAND_CELLS);
    size_t needed = (size_t)clampi(most_rows * in.words * WORD_BITS, BAND_CELLS, INT32_MAX);
    if (needed > filled->cell_count) {
        free(filled->cells);
        free(filled->crossed);
        filled->cell_count = needed;
        filled->cells = alloc_zeroed(needed, sizeof(cell));
        filled->crossed = alloc_zeroed(needed / WORD_BITS, sizeof(uint64_t));
    }
    in.cells = filled->cells;
    in.crossed = filled->crossed;
    for (; in.top < bottom; in.top += in.rows) {
        in.rows = clampi(bottom - in.top, 1, most_rows);
        for (const edge *each = filled->edges; each < filled->edges + filled->count; each++) {
            if (each->bottom.y > (float)in.top && each->top.y < (float)(in.top + in.rows)) {
                cross_band(in, each);
            }
        }
        for (int row = 0; row < in.rows; row++) {
            sum_row(in, row, filled->onto, *ink);
        }
    }
    filled->count = 0;
}

void polygon_free(polygon *spent) {
    free(spent->edges);
    free(spent->cells);
    free(spent->crossed);
}
