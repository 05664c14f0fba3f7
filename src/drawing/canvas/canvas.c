#include "canvas.h"

#include "alloc.h"
#include "hash.h"
#include "tasks.h"

#include <stdatomic.h>
#include <string.h>

enum { TILE = 32 };
// This many changed pixels are worth a second thread. The two share the window out in bands.
enum { PIXELS_FOR_TWO = 800000, BANDS = 8 };

typedef struct stroke {
    rect bounds;   // clipped
    image *source; // NULL for a shape
    transform placed;
    color tint;
    shape shape;
    canvas_painter *painter;
    size_t first_note, note_count;
} stroke;

typedef struct stroke_list {
    stroke *items;
    size_t count, capacity;
} stroke_list;

struct canvas {
    rect window, clip;
    stroke_list strokes;
    uint32_t *notes; // for their painters
    size_t note_count, note_capacity;
    int columns, rows;
    uint64_t *tiles, *painted_tiles; // a hash of all that touches each tile
    // Of each tile's strokes, the first that the frame lacks. It is above 0 where the list only
    // adds to what was painted, as a dialog does.
    size_t *tile_starts;
    rect *damaged;
    size_t *damaged_starts;
    size_t damaged_count, damaged_capacity, starts_capacity;
};

static void clear(stroke_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        image_release(list->items[i].source);
    }
    list->count = 0;
}

static void append(stroke_list *list, const stroke *added) {
    list->items = alloc_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count++] = *added;
    image_retain(added->source);
}

canvas *canvas_create(void) {
    return alloc_zeroed(1, sizeof(canvas));
}

void canvas_destroy(canvas *spent) {
    clear(&spent->strokes);
    free(spent->strokes.items);
    free(spent->notes);
    free(spent->tiles);
    free(spent->painted_tiles);
    free(spent->tile_starts);
    free(spent->damaged);
    free(spent->damaged_starts);
    free(spent);
}

void canvas_begin(canvas *onto, rect window) {
    clear(&onto->strokes);
    onto->note_count = 0;
    onto->window = onto->clip = window;
}

rect canvas_clip(canvas *onto, rect area) {
    rect replaced = onto->clip;
    onto->clip = rect_overlap(
        onto->window, (rect){roundf(area.x), roundf(area.y), roundf(area.w), roundf(area.h)});
    return replaced;
}

rect canvas_clip_area(const canvas *of) {
    return of->clip;
}

static void add(canvas *onto, stroke added) {
    added.bounds = rect_overlap(added.bounds, onto->clip);
    if (added.bounds.w > 0 && added.bounds.h > 0) {
        append(&onto->strokes, &added);
    }
}

void canvas_image(canvas *onto, image *source, transform placed, color tint) {
    if (tint.a == 0) {
        return;
    }
    add(onto, (stroke){.bounds = transform_bounds(source, placed),
                       .source = source,
                       .placed = placed,
                       .tint = tint});
}

void canvas_sprite(canvas *onto, image *source, transform placed) {
    canvas_image(onto, source, placed, color_hex(0xFFFFFF));
}

void canvas_shape(canvas *onto, shape drawn) {
    add(onto, (stroke){.bounds = shape_bounds(&drawn), .shape = drawn});
}

void canvas_box(canvas *onto, rect area, float radius, color fill) {
    canvas_shape(onto, (shape){.area = area, .radius = radius, .fill = fill});
}

void canvas_outline(canvas *onto, rect area, float radius, float thickness, color ink) {
    canvas_shape(onto, (shape){.area = area, .radius = radius, .fill = ink, .outline = thickness});
}

void canvas_disc(canvas *onto, point center, float radius, color fill) {
    canvas_box(onto, rect_around(center, 2 * radius, 2 * radius), radius, fill);
}

void canvas_painted(canvas *onto, rect bounds, canvas_painter *paint, image *source,
                    const void *notes, size_t size) {
    size_t first = onto->note_count;
    size_t count = size / sizeof *onto->notes;
    onto->note_count += count;
    onto->notes =
        alloc_grow(onto->notes, &onto->note_capacity, onto->note_count, sizeof *onto->notes);
    memcpy(onto->notes + first, notes, size);
    add(onto, (stroke){bounds, source, .painter = paint, .first_note = first, .note_count = count});
}

// Of four-byte fields, which is four times as quick as by bytes.
static uint64_t hash_words(uint64_t hash, const void *fields, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)fields + at, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return hash ^ hash >> 32;
}

static uint64_t hash_stroke(const canvas *list, const stroke *of) {
    uint64_t hash = hash_words(hash_number(HASH_START, of->source ? of->source->serial : 0),
                               &of->bounds, sizeof of->bounds);
    if (of->painter) {
        return hash_words(hash, list->notes + of->first_note, of->note_count * sizeof *list->notes);
    }
    return of->source ? HASH_VALUE(hash_words(hash, &of->placed, sizeof of->placed), of->tint)
                      : hash_words(hash, &of->shape, sizeof of->shape);
}

// Returns whether the old tiles are of no use.
static bool fit_tiles(canvas *list) {
    int columns = (int)ceilf(list->window.w / TILE);
    int rows = (int)ceilf(list->window.h / TILE);
    if (list->tiles && columns == list->columns && rows == list->rows) {
        return false;
    }
    free(list->tiles);
    free(list->painted_tiles);
    free(list->tile_starts);
    list->columns = columns;
    list->rows = rows;
    list->tiles = alloc_zeroed((size_t)columns * (size_t)rows, sizeof(uint64_t));
    list->painted_tiles = alloc_zeroed((size_t)columns * (size_t)rows, sizeof(uint64_t));
    list->tile_starts = alloc_zeroed((size_t)columns * (size_t)rows, sizeof(size_t));
    return true;
}

static void hash_tiles(canvas *list, bool whole) {
    uint64_t *older = list->painted_tiles;
    list->painted_tiles = list->tiles;
    list->tiles = older;
    for (int i = 0; i < list->columns * list->rows; i++) {
        list->tiles[i] = HASH_START;
        list->tile_starts[i] = 0;
    }
    for (size_t i = 0; i < list->strokes.count; i++) {
        rect bounds = list->strokes.items[i].bounds;
        uint64_t hash = hash_stroke(list, &list->strokes.items[i]);
        int right = ((int)(bounds.x + bounds.w) - 1) / TILE;
        int bottom = ((int)(bounds.y + bounds.h) - 1) / TILE;
        for (int row = (int)bounds.y / TILE; row <= bottom; row++) {
            for (int column = (int)bounds.x / TILE; column <= right; column++) {
                int tile = row * list->columns + column;
                if (!whole && list->tiles[tile] == list->painted_tiles[tile]) {
                    list->tile_starts[tile] = i;
                }
                list->tiles[tile] = list->tiles[tile] * 33 + hash;
            }
        }
    }
}

// A run of tiles joins the area above it when their sides line up.
static void add_damage(canvas *list, rect run, size_t start) {
    run = rect_overlap(run, list->window);
    for (size_t i = list->damaged_count; i-- > 0;) {
        rect *above = &list->damaged[i];
        if (above->x == run.x && above->w == run.w && above->y + above->h == run.y &&
            list->damaged_starts[i] == start) {
            above->h += run.h;
            return;
        }
    }
    list->damaged =
        alloc_grow(list->damaged, &list->damaged_capacity, list->damaged_count + 1, sizeof(rect));
    list->damaged_starts = alloc_grow(list->damaged_starts, &list->starts_capacity,
                                      list->damaged_count + 1, sizeof(size_t));
    list->damaged_starts[list->damaged_count] = start;
    list->damaged[list->damaged_count++] = run;
}

static void find_damage(canvas *list, bool whole) {
    list->damaged_count = 0;
    for (int row = 0; row < list->rows; row++) {
        const uint64_t *now = &list->tiles[row * list->columns];
        const uint64_t *before = &list->painted_tiles[row * list->columns];
        const size_t *starts = &list->tile_starts[row * list->columns];
        for (int first = 0; first < list->columns;) {
            int end = first;
            while (end < list->columns && (whole || now[end] != before[end]) &&
                   starts[end] == starts[first]) {
                end++;
            }
            if (end > first) {
                add_damage(list,
                           (rect){(float)first * TILE, (float)row * TILE,
                                  (float)(end - first) * TILE, TILE},
                           starts[first]);
            }
            first = end > first ? end : first + 1;
        }
    }
}

static bool holds(rect outer, rect inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}

static bool hides(const stroke *by, rect area) {
    return by->source && by->source->solid.w > 0 && by->tint.a == 255 && holds(by->bounds, area) &&
           transform_is_shift(by->placed) &&
           holds(rect_moved(by->source->solid, by->placed.origin.x, by->placed.origin.y), area);
}

static void paint_area(const canvas *list, image *frame, rect area, size_t start) {
    const stroke_list *strokes = &list->strokes;
    for (size_t i = start; i < strokes->count; i++) {
        start = hides(&strokes->items[i], area) ? i : start;
    }
    for (size_t i = start; i < strokes->count; i++) {
        const stroke *next = &strokes->items[i];
        rect part = rect_overlap(next->bounds, area);
        if (part.w > 0 && part.h > 0) {
            image_clip(frame, part);
            if (next->painter) {
                next->painter(frame, next->source, list->notes + next->first_note);
            } else if (next->source) {
                image_draw_tinted(frame, next->source, next->placed, next->tint);
            } else {
                image_draw_shape(frame, &next->shape);
            }
        }
    }
}

typedef struct painting {
    const canvas *list;
    image *frame;
    int bands;
    atomic_int next_band;
} painting;

static void paint_bands(void *data, int hand) {
    (void)hand;
    painting *shared = data;
    const canvas *list = shared->list;
    image *frame = image_twin(shared->frame);
    float height = ceilf(list->window.h / (float)shared->bands);
    for (int index; (index = shared->next_band++) < shared->bands;) {
        rect band = {0, height * (float)index, list->window.w, height};
        for (size_t i = 0; i < list->damaged_count; i++) {
            rect area = rect_overlap(list->damaged[i], band);
            if (area.w > 0 && area.h > 0) {
                paint_area(list, frame, area, list->damaged_starts[i]);
            }
        }
    }
    image_release(frame);
}

static void paint_damage(const canvas *list, image *frame) {
    float pixels = 0;
    for (size_t i = 0; i < list->damaged_count; i++) {
        pixels += list->damaged[i].w * list->damaged[i].h;
    }
    bool large = pixels >= PIXELS_FOR_TWO;
    painting shared = {.list = list, .frame = frame, .bands = large ? BANDS : 1};
    tasks_share(large ? 2 : 1, paint_bands, &shared);
}

damage canvas_paint(canvas *list, image *frame, bool whole) {
    whole |= fit_tiles(list);
    hash_tiles(list, whole);
    find_damage(list, whole);
    paint_damage(list, frame);
    return (damage){list->damaged, list->damaged_count};
}
