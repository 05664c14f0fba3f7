// Strokes that are in both lists, in the same order, change nothing. The bounds of the others are
// gathered by tiles, which keeps the areas few and apart, and each area is then as small as they
// allow.
#include "changes.h"

#include "alloc.h"

#include <string.h>

enum { TILE = 32 };

typedef enum tile_state { TILE_SAME, TILE_COVERED, TILE_CHANGED } tile_state;

// The part of a tile that differs, from its own corner.
typedef struct tile_part {
    uint8_t left, top, right, bottom;
} tile_part;

typedef struct tile_block {
    int left, right, bottom;
} tile_block;

typedef struct changes_memory {
    rect window;
    int columns, rows;
    uint8_t *states;
    tile_part *parts;
    stroke_trace *last;
    size_t last_count, last_capacity;
    uint32_t *places; // a hash table: where in `last` a stroke is, counted from 1
    size_t places_count, places_capacity;
    tile_block *blocks; // the tiles of each area
    size_t areas_capacity, starts_capacity, blocks_capacity;
} memory;

// Returns whether the window is new.
static bool fit_tiles(memory *kept, rect window) {
    if (kept->states && window.w == kept->window.w && window.h == kept->window.h) {
        return false;
    }
    free(kept->states);
    free(kept->parts);
    kept->window = window;
    kept->columns = (int)ceilf(window.w / TILE);
    kept->rows = (int)ceilf(window.h / TILE);
    kept->states = alloc_zeroed((size_t)kept->columns * (size_t)kept->rows, sizeof *kept->states);
    kept->parts = alloc_zeroed((size_t)kept->columns * (size_t)kept->rows, sizeof *kept->parts);
    return true;
}

static void mark(memory *kept, rect area, tile_state state) {
    int left = (int)area.x;
    int top = (int)area.y;
    int right = (int)ceilf(area.x + area.w);
    int bottom = (int)ceilf(area.y + area.h);
    for (int row = top / TILE; row * TILE < bottom; row++) {
        for (int column = left / TILE; column * TILE < right; column++) {
            int tile = row * kept->columns + column;
            tile_part was = kept->states[tile] ? kept->parts[tile] : (tile_part){TILE, TILE, 0, 0};
            kept->parts[tile] = (tile_part){(uint8_t)clampi(left - column * TILE, 0, was.left),
                                            (uint8_t)clampi(top - row * TILE, 0, was.top),
                                            (uint8_t)clampi(right - column * TILE, was.right, TILE),
                                            (uint8_t)clampi(bottom - row * TILE, was.bottom, TILE)};
            kept->states[tile] = (uint8_t)clampi((int)state, kept->states[tile], TILE_CHANGED);
        }
    }
}

static void mark_strokes(memory *kept, const stroke_trace *strokes, size_t from, size_t end,
                         tile_state state) {
    for (size_t i = from; i < end; i++) {
        mark(kept, strokes[i].bounds, state);
    }
}

static size_t first_slot(const memory *kept, uint64_t hash) {
    return (size_t)(hash >> 32) & (kept->places_count - 1);
}

static size_t next_slot(const memory *kept, size_t slot) {
    return (slot + 1) & (kept->places_count - 1);
}

static void remember(memory *kept, const stroke_trace *strokes, size_t count) {
    kept->last = alloc_grow(kept->last, &kept->last_capacity, count, sizeof *kept->last);
    kept->last_count = count;
    kept->places_count = 1;
    while (kept->places_count <= 2 * count) {
        kept->places_count *= 2;
    }
    kept->places =
        alloc_grow(kept->places, &kept->places_capacity, kept->places_count, sizeof *kept->places);
    memset(kept->places, 0, kept->places_count * sizeof *kept->places);
    for (size_t i = 0; i < count; i++) {
        kept->last[i] = strokes[i];
        size_t slot = first_slot(kept, strokes[i].hash);
        while (kept->places[slot]) {
            slot = next_slot(kept, slot);
        }
        kept->places[slot] = (uint32_t)i + 1;
    }
}

// Where the last list next has that stroke, or its length.
static size_t find_again(const memory *kept, uint64_t hash, size_t from) {
    if (from == kept->last_count || kept->last[from].hash == hash) {
        return from;
    }
    for (size_t slot = first_slot(kept, hash); kept->places[slot]; slot = next_slot(kept, slot)) {
        size_t place = kept->places[slot] - 1;
        if (place > from && kept->last[place].hash == hash) {
            return place;
        }
    }
    return kept->last_count;
}

// Returns the first of the strokes that lie over all that stays.
static size_t mark_differences(memory *kept, const stroke_trace *strokes, size_t count) {
    size_t old = 0;
    size_t fresh = 0;
    for (size_t i = 0; i < count; i++) {
        size_t place = find_again(kept, strokes[i].hash, old);
        if (place < kept->last_count) {
            mark_strokes(kept, kept->last, old, place, TILE_CHANGED);
            mark_strokes(kept, strokes, fresh, i, TILE_CHANGED);
            old = place + 1;
            fresh = i + 1;
        }
    }
    mark_strokes(kept, kept->last, old, kept->last_count, TILE_CHANGED);
    mark_strokes(kept, strokes, fresh, count, TILE_COVERED);
    return fresh;
}

static rect joined(rect a, rect b) {
    float x = lesser(a.x, b.x);
    float y = lesser(a.y, b.y);
    return (rect){x, y, greater(a.x + a.w, b.x + b.w) - x, greater(a.y + a.h, b.y + b.h) - y};
}

static rect part_of(const memory *kept, int row, int column) {
    tile_part part = kept->parts[row * kept->columns + column];
    return (rect){(float)(column * TILE + part.left), (float)(row * TILE + part.top),
                  (float)(part.right - part.left), (float)(part.bottom - part.top)};
}

// A run of tiles joins the area above it when their sides line up.
static void add_run(changes *found, tile_block run, rect area, size_t start) {
    memory *kept = found->memory;
    for (size_t i = found->count; i-- > 0;) {
        tile_block *above = &kept->blocks[i];
        if (above->left == run.left && above->right == run.right &&
            above->bottom + 1 == run.bottom && found->starts[i] == start) {
            *above = run;
            found->areas[i] = joined(found->areas[i], area);
            return;
        }
    }
    size_t last = found->count++;
    found->areas = alloc_grow(found->areas, &kept->areas_capacity, last + 1, sizeof area);
    found->starts = alloc_grow(found->starts, &kept->starts_capacity, last + 1, sizeof start);
    kept->blocks = alloc_grow(kept->blocks, &kept->blocks_capacity, last + 1, sizeof run);
    found->areas[last] = area;
    found->starts[last] = start;
    kept->blocks[last] = run;
}

// Leaves the row's tiles unmarked again.
static void gather_row(changes *found, int row, size_t first_over) {
    const memory *kept = found->memory;
    uint8_t *states = &kept->states[row * kept->columns];
    for (int column = 0; column < kept->columns;) {
        int first = column++;
        if (states[first] != TILE_SAME) {
            rect area = part_of(kept, row, first);
            for (; column < kept->columns && states[column] == states[first]; column++) {
                area = joined(area, part_of(kept, row, column));
            }
            add_run(found, (tile_block){first, column, row + 1}, area,
                    states[first] == TILE_COVERED ? first_over : 0);
        }
    }
    memset(states, TILE_SAME, (size_t)kept->columns);
}

void changes_find(changes *found, rect window, const stroke_trace *strokes, size_t count,
                  bool whole) {
    if (!found->memory) {
        found->memory = alloc_zeroed(1, sizeof(memory));
    }
    memory *kept = found->memory;
    size_t first_over = 0;
    if (fit_tiles(kept, window) || whole) {
        mark(kept, window, TILE_CHANGED);
    } else {
        first_over = mark_differences(kept, strokes, count);
    }
    remember(kept, strokes, count);
    found->count = 0;
    for (int row = 0; row < kept->rows; row++) {
        gather_row(found, row, first_over);
    }
}

void changes_free(changes *spent) {
    if (spent->memory) {
        free(spent->memory->states);
        free(spent->memory->parts);
        free(spent->memory->last);
        free(spent->memory->places);
        free(spent->memory->blocks);
    }
    free(spent->memory);
    free(spent->areas);
    free(spent->starts);
}
