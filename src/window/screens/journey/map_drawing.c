// Where things are on the map, and the picture of an island.
#include "art.h"
#include "disk.h"
#include "journey_state.h"
#include "picture.h"
#include "watch.h"

#include <string.h>

// The pages are equally full, but that the first may have fewer.
static int page_start(const journey *way, int page) {
    int pages = (way->count + PAGE_STAGES - 1) / PAGE_STAGES;
    int each = (way->count + pages - 1) / pages;
    return page ? way->count - (pages - page) * each : 0;
}

int map_page_of(const journey *way, int stage) {
    int page = 0;
    while (page_start(way, page + 1) <= stage) {
        page++;
    }
    return page;
}

// The road is rows joined by bends, with a little more at each end.
typedef struct road {
    float left, row, bend, tail, length;
} road;

static road road_of(const map_layout *map) {
    float left = fminf(1.2f * map->row_gap, 0.27f * map->area.w);
    road made = {left, map->area.w - 2 * left, 1.4f * map->row_gap, 0.22f * left, 0};
    made.length = (float)map->rows * (made.row + made.bend) - made.bend + 2 * made.tail;
    return made;
}

map_layout map_layout_of(const ui *gui, const journey *way, int page, rect area) {
    map_layout map = {.area = area, .first = page_start(way, page), .mirrored = gui->right_to_left};
    map.count = page_start(way, page + 1) - map.first;
    map.rows = clampi((int)roundf(sqrtf((float)(map.count + 1) * area.h / area.w)), 2, 6);
    map.row_gap = area.h / ((float)map.rows + 0.6f);
    float spacing = road_of(&map).length / (float)map.count;
    map.radius = fmaxf(floorf(fminf(0.3f * spacing, 0.235f * map.row_gap)), 4);
    return map;
}

point map_road_at(const map_layout *map, float stops) {
    road way = road_of(map);
    float gone = stops / (float)map->count * way.length - way.tail;
    int row = clampi((int)floorf(gone / (way.row + way.bend)), 0, map->rows - 1);
    point at = {gone - (float)row * (way.row + way.bend), (float)row};
    if (at.x > way.row && row < map->rows - 1) {
        float turned = PI * (at.x - way.row) / way.bend;
        at = (point){way.row + 0.38f * way.left * sinf(turned), at.y + (1 - cosf(turned)) / 2};
    }
    at.x = way.left + ((row % 2 == 1) != map->mirrored ? way.row - at.x : at.x);
    at.y += 0.74f + 0.075f * sinf(3.7f * gone / map->row_gap);
    return (point){map->area.x + at.x, map->area.y + map->area.h - at.y * map->row_gap};
}

// Each has a sheet of landmarks. A person's own world looks like the first.
static const struct land {
    const char *world;
    uint32_t ground;
} LANDS[] = {
    {"jungle", 0x4DB052}, {"playground", 0xB4E06A}, {"cloth", 0xF0A050}, {"night", 0x5B4BA0}};

static const struct land *land_of(const char *world) {
    size_t index = COUNT_OF(LANDS) - 1;
    while (index > 0 && strcmp(LANDS[index].world, world) != 0) {
        index--;
    }
    return &LANDS[index];
}

color island_ground(const char *world) {
    return color_hex(land_of(world)->ground);
}

// A sheet is a row of squares, which take turns. One that is missing is only left out.
static void draw_cell(image *onto, const char *name, int cell, rect area) {
    picture strip;
    file_path path = folders_shipped(phrase_of("map/%s.svg", name).text);
    if (picture_load(path.text, onto->width, &strip, &(problem){0})) {
        float cells = fmaxf(roundf(picture_aspect(&strip)), 1);
        point corner = {area.x - area.w * fmodf((float)cell, cells), area.y};
        image_clip(onto, area);
        picture_draw(onto, &strip, (transform){corner, {area.w * cells, 0}, {0, area.h}},
                     &(paints){0});
        image_unclip(onto);
        picture_free(&strip);
    }
}

static image *render(const char *name, int side) {
    image *made = image_create(IMAGE_TRANSLUCENT, side, side);
    draw_cell(made, name, 0, made->clip);
    return made;
}

void map_draw_picture(ui *gui, rect area, const char *name) {
    int side = (int)fmaxf(area.h, 2);
    uint64_t key = hash_number(hash_text(hash_text(HASH_START, "map"), name), side);
    ui_centered(gui, area, UI_CACHED(gui, key, render(name, side)));
}

static float chance(snl_generator *random) {
    return (float)snl_generator_face(random, 1000) / 1000;
}

static void draw_oval(image *onto, point at, float width, float height, color fill) {
    image_draw_shape(
        onto, &(shape){.area = rect_around(at, width, height), .radius = height, .fill = fill});
}

// How far along the road the nearest part of it is.
static float nearest_on_road(const map_layout *map, point to, float *distance) {
    enum { SAMPLES = 8 };
    float nearest = 0;
    *distance = INFINITY;
    for (int i = -SAMPLES / 2; i <= map->count * SAMPLES; i++) {
        float apart = point_distance(to, map_road_at(map, (float)i / SAMPLES));
        nearest = apart < *distance ? (float)i / SAMPLES : nearest;
        *distance = fminf(*distance, apart);
    }
    return nearest;
}

static const char *world_at(const island *made, float stops) {
    return made->stops[clampi((int)roundf(stops), 0, made->map.count - 1)].world;
}

// The land is a chain of discs along the road, drawn once for each layer from the shallows up.
static void draw_land(island *made, const snl_watcher *watcher) {
    static const struct {
        float wider, lower, wobble; // in rows
        uint32_t fill;              // 0 for the ground
    } LAYERS[] = {{0.13f, 0.05f, 1, 0x62CBEB},
                  {0.06f, 0.06f, 1, 0xE9FBFF},
                  {0.045f, 0.05f, 1, 0xC98F4E},
                  {0.045f, 0.01f, 1, 0xFBE3A4},
                  {0, 0, 1, 0},
                  {-0.02f, 0, 0.25f, 0}};
    const map_layout *map = &made->map;
    int discs = (int)(2.4f * road_of(map).length / map->row_gap) + 1;
    for (size_t layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        snl_generator random = {(uint64_t)map->first};
        for (int i = 0; i <= discs && watch_carry_on(watcher, 0); i++) {
            float stops = (float)(i * map->count) / (float)discs;
            float rows =
                0.5f + 0.15f * LAYERS[layer].wobble * chance(&random) + LAYERS[layer].wider;
            point at = map_road_at(map, stops);
            at.y += LAYERS[layer].lower * map->row_gap;
            draw_oval(made->scenery, at, 2 * rows * map->row_gap, 2 * rows * map->row_gap,
                      LAYERS[layer].fill ? color_hex(LAYERS[layer].fill)
                                         : island_ground(world_at(made, stops)));
        }
    }
}

// Waves at sea, and tufts on land.
static void draw_specks(island *made, snl_generator *random) {
    const map_layout *map = &made->map;
    for (int i = 0; i < 420; i++) {
        point at = {map->area.w * chance(random), map->area.h * chance(random)};
        float size = map->row_gap * (0.02f + 0.03f * chance(random));
        float distance;
        nearest_on_road(map, at, &distance);
        if (distance > 0.8f * map->row_gap) {
            draw_oval(made->scenery, at, 3 * size, 0.014f * map->row_gap,
                      (color){255, 255, 255, 120});
        } else if (distance < 0.46f * map->row_gap) {
            draw_oval(made->scenery, at, size, 0.45f * size,
                      i % 2 ? (color){255, 255, 255, 60} : (color){30, 20, 40, 30});
        }
    }
}

static void draw_road(island *made) {
    const map_layout *map = &made->map;
    float width = 0.62f * map->radius;
    int steps = (int)(8 * road_of(map).length / width);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i <= steps; i++) {
            float stops = mixf(-0.45f, (float)map->count, (float)i / (float)steps);
            float size = pass ? 0.8f * width : width;
            draw_oval(made->scenery, map_road_at(map, stops), size, size,
                      color_hex(pass ? 0xFFEFC4 : 0x9A6535));
        }
    }
}

enum { MOST_PLOTS = PAGE_STAGES + 48 };

// Round patches that something stands on.
typedef struct plots {
    int count;
    point middles[MOST_PLOTS];
    float radii[MOST_PLOTS];
} plots;

static bool take_plot(plots *taken, point middle, float radius) {
    for (int i = 0; i < taken->count; i++) {
        if (point_distance(middle, taken->middles[i]) < radius + taken->radii[i]) {
            return false;
        }
    }
    if (taken->count == MOST_PLOTS) {
        return false;
    }
    taken->middles[taken->count] = middle;
    taken->radii[taken->count++] = radius;
    return true;
}

// NULL at sea. Where rows of land overlap, the higher was drawn last.
static const struct land *land_under(const island *made, point at) {
    for (int i = 4 * made->map.count; i >= 0; i--) {
        if (point_distance(at, map_road_at(&made->map, (float)i / 4)) < 0.51f * made->map.row_gap) {
            return land_of(world_at(made, (float)i / 4));
        }
    }
    return NULL;
}

// The largest are placed first, wherever there is room beside the road.
static void draw_landmarks(island *made, snl_generator *random, const snl_watcher *watcher) {
    enum { TRIES = 2400, MOST_AT_SEA = 3 };
    const map_layout *map = &made->map;
    plots taken = {.count = map->count + 1};
    for (int i = 0; i <= map->count; i++) {
        taken.middles[i] = map_road_at(map, (float)i);
        taken.radii[i] = i < map->count ? 1.05f * map->radius : 0.5f * map->row_gap;
    }
    taken.middles[map->count].y -= 0.25f * map->row_gap;
    int drawn[COUNT_OF(LANDS)] = {0};
    int at_sea = 0;
    for (int i = 0; i < TRIES && watch_carry_on(watcher, 0); i++) {
        float size = roundf(map->row_gap * mixf(0.7f, 0.34f, (float)i / TRIES));
        rect area = {roundf((map->area.w - size) * chance(random)),
                     roundf((map->area.h - size) * chance(random)), size, size};
        point middle = rect_center(area);
        float clear;
        nearest_on_road(map, middle, &clear);
        // Both ends of its foot stand on one land.
        point foot = {middle.x - 0.38f * size, middle.y + 0.42f * size};
        const struct land *own = land_under(made, foot);
        foot.x += 0.76f * size;
        if (clear > 0.8f * map->row_gap && size < 0.45f * map->row_gap && at_sea < MOST_AT_SEA &&
            take_plot(&taken, middle, size)) {
            draw_cell(made->scenery, "sea", at_sea++, area);
        } else if (own && own == land_under(made, foot) &&
                   clear > 0.46f * size + 0.3f * map->radius &&
                   take_plot(&taken, middle, 0.48f * size)) {
            draw_cell(made->scenery, own->world, drawn[own - LANDS]++, area);
        }
    }
}

static void draw_emblems(island *made, const snl_watcher *watcher) {
    art *look = NULL;
    for (int i = 0; i < made->map.count && watch_carry_on(watcher, 0); i++) {
        struct island_stop *stop = &made->stops[i];
        if (stop->is_puzzle) {
            continue;
        }
        if (!look || strcmp(art_theme(look)->id, stop->world) != 0) {
            art_release(look);
            look = art_load(stop->world, &(problem){0});
        }
        stop->picture = look ? art_emblem(look, stop->subject, (int)(2 * made->map.radius)) : NULL;
    }
    art_release(look);
}

static void paint(void *data, snl_watcher *watcher) {
    island *made = data;
    snl_generator random = {(uint64_t)made->map.first};
    made->scenery = image_create(IMAGE_OPAQUE, (int)made->map.area.w, (int)made->map.area.h);
    image_draw_shape(made->scenery, &(shape){.area = rect_inset(made->map.area, -2),
                                             .fill = color_hex(0x2590D0),
                                             .bottom = color_hex(SEA)});
    draw_land(made, watcher);
    draw_specks(made, &random);
    draw_road(made);
    draw_landmarks(made, &random, watcher);
    draw_emblems(made, watcher);
}

static void discard(void *data) {
    island *spent = data;
    if (spent) {
        image_release(spent->scenery);
        for (int i = 0; i < PAGE_STAGES; i++) {
            image_release(spent->stops[i].picture);
        }
        free(spent);
    }
}

const island *island_get(island_slot *slot, shell *app, const journey *way, const map_layout *map) {
    island *finished = job_collect(&slot->drawing);
    if (finished) {
        discard(slot->drawn);
        slot->drawn = finished;
    }
    const map_layout *had = slot->drawn ? &slot->drawn->map : NULL;
    if (!slot->drawing && !(had && had->area.w == map->area.w && had->area.h == map->area.h &&
                            had->mirrored == map->mirrored)) {
        island *started = alloc_zeroed(1, sizeof *started);
        started->map = *map;
        started->map.area.x = started->map.area.y = 0;
        for (int i = 0; i < map->count; i++) {
            const journey_stage *stage = &way->stages[map->first + i];
            utf8_copy(started->stops[i].world, sizeof started->stops[i].world, stage->world);
            started->stops[i].subject = stage->picture;
            started->stops[i].is_puzzle = stage->throws.count > 0;
        }
        slot->drawing = job_start(app->pool, JOB_PICTURE, paint, started);
    }
    return slot->drawn;
}

void island_slot_clear(island_slot *slot) {
    job_abandon(&slot->drawing, discard);
    discard(slot->drawn);
    slot->drawn = NULL;
}
