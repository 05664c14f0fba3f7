#include "canvas.h"

#include "alloc.h"
#include "changes.h"
#include "hash.h"
#include "tasks.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

// This many changed pixels are worth a second thread. The two share the window out in bands.
enum { PIXELS_FOR_TWO = 800000, BANDS = 8 };
// Fewer hidden pixels than this are not worth painting round.
enum { PIXELS_TO_SPARE = 3000 };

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
    stroke_trace *traces;
    size_t traces_capacity;
    changes changed;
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
    free(spent->traces);
    changes_free(&spent->changed);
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
    assert(isfinite(added.bounds.x + added.bounds.y + added.bounds.w + added.bounds.h));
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

static uint64_t hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

// Of four-byte fields, two at a time, which is far quicker than by bytes.
static uint64_t hash_words(uint64_t hash, const void *fields, size_t size) {
    const char *at = fields;
    for (uint64_t pair; size >= sizeof pair; at += sizeof pair, size -= sizeof pair) {
        memcpy(&pair, at, sizeof pair);
        hash = hash_word(hash, pair);
    }
    uint32_t odd = 0;
    if (size > 0) {
        memcpy(&odd, at, sizeof odd);
    }
    return hash_word(hash, odd);
}

static uint64_t hash_stroke(const canvas *list, const stroke *of) {
    uint64_t hash = hash_words(hash_word(HASH_START, of->source ? of->source->serial : 0),
                               &of->bounds, sizeof of->bounds);
    if (of->painter) {
        return hash_words(hash, list->notes + of->first_note, of->note_count * sizeof *list->notes);
    }
    return of->source ? hash_words(hash_words(hash, &of->placed, sizeof of->placed), &of->tint,
                                   sizeof of->tint)
                      : hash_words(hash, &of->shape, sizeof of->shape);
}

// The part of the area in which nothing shows through the stroke.
static rect hidden_by(const stroke *over, rect area) {
    if (!over->source || !(over->source->solid.w > 0) || over->tint.a < 255 ||
        !transform_is_shift(over->placed)) {
        return (rect){0};
    }
    rect solid = rect_moved(over->source->solid, over->placed.origin.x, over->placed.origin.y);
    return rect_overlap(rect_overlap(solid, over->bounds), area);
}

static bool meets(rect a, rect b) {
    return a.y < b.y + b.h && b.y < a.y + a.h && a.x < b.x + b.w && b.x < a.x + a.w;
}

static void paint_stroke(const canvas *list, image *frame, const stroke *next, rect area) {
    image_clip(frame, rect_overlap(next->bounds, area));
    if (next->painter) {
        next->painter(frame, next->source, list->notes + next->first_note);
    } else if (next->source) {
        image_draw_tinted(frame, next->source, next->placed, next->tint);
    } else {
        image_draw_shape(frame, &next->shape);
    }
}

// Of the strokes from `start` to before `end`. Those under an opaque picture are painted only round
// it.
static void paint_area(const canvas *list, image *frame, rect area, size_t start, size_t end) {
    if (!(area.w > 0 && area.h > 0)) {
        return;
    }
    for (size_t i = end; i-- > start;) {
        rect hidden = meets(list->traces[i].bounds, area) ? hidden_by(&list->strokes.items[i], area)
                                                          : (rect){0};
        if (hidden.w * hidden.h >= lesser(area.w * area.h, PIXELS_TO_SPARE)) {
            rect rest = area;
            paint_area(list, frame, rect_cut_top(&rest, hidden.y - area.y, 0), start, i);
            paint_area(list, frame, rect_cut_bottom(&rest, rest.h - hidden.h, 0), start, i);
            paint_area(list, frame, rect_cut_left(&rest, hidden.x - area.x, 0), start, i);
            paint_area(list, frame, rect_cut_right(&rest, rest.w - hidden.w, 0), start, i);
            start = i;
        }
    }
    for (size_t i = start; i < end; i++) {
        if (meets(list->traces[i].bounds, area)) {
            paint_stroke(list, frame, &list->strokes.items[i], area);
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
        for (size_t i = 0; i < list->changed.count; i++) {
            paint_area(list, frame, rect_overlap(list->changed.areas[i], band),
                       list->changed.starts[i], list->strokes.count);
        }
    }
    image_release(frame);
}

static void paint_damage(const canvas *list, image *frame) {
    float pixels = 0;
    for (size_t i = 0; i < list->changed.count; i++) {
        pixels += list->changed.areas[i].w * list->changed.areas[i].h;
    }
    bool large = pixels >= PIXELS_FOR_TWO;
    painting shared = {.list = list, .frame = frame, .bands = large ? BANDS : 1};
    tasks_share(large ? 2 : 1, paint_bands, &shared);
}

damage canvas_paint(canvas *list, image *frame, bool whole) {
    size_t count = list->strokes.count;
    list->traces = alloc_grow(list->traces, &list->traces_capacity, count, sizeof *list->traces);
    for (size_t i = 0; i < count; i++) {
        const stroke *each = &list->strokes.items[i];
        list->traces[i] = (stroke_trace){hash_stroke(list, each), each->bounds};
    }
    changes_find(&list->changed, list->window, list->traces, count, whole);
    paint_damage(list, frame);
    return (damage){list->changed.areas, list->changed.count};
}
