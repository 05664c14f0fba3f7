// Where things are on the map, and the pictures of its lands.
#include "art.h"
#include "journey_state.h"

#include <string.h>

static int land_length(const journey *way, int first) {
    int count = 1;
    while (count < LAND_STAGES && first + count < way->count &&
           strcmp(way->stages[first].world, way->stages[first + count].world) == 0) {
        count++;
    }
    return count;
}

int map_page_of(const journey *way, int stage) {
    int lands = 0;
    for (int end = land_length(way, 0); end <= stage; end += land_length(way, end)) {
        lands++;
    }
    return lands / PAGE_LANDS;
}

static void place_stops(map_layout *map, const land *in, bool rightwards) {
    for (int i = 0; i < in->count; i++) {
        int stop = in->first + i - map->first;
        float across = ((float)i + 0.72f) / ((float)in->count + 0.44f);
        float sway = (stop % 2 ? -0.075f : 0.075f) * in->area.h;
        map->stops[stop] = (point){in->area.x + in->area.w * (rightwards ? across : 1 - across),
                                   in->area.y + 0.46f * in->area.h + sway};
    }
}

map_layout map_layout_of(const ui *gui, const journey *way, int page, rect area) {
    map_layout map = {0};
    while (map_page_of(way, map.first) < page) {
        map.first++;
    }
    while (map.land_count < PAGE_LANDS && map.first + map.count < way->count) {
        int first = map.first + map.count;
        map.lands[map.land_count++] = (land){.first = first, .count = land_length(way, first)};
        map.count += land_length(way, first);
    }
    int columns = area.w > 1.1f * area.h && map.land_count == PAGE_LANDS ? 2 : 1;
    int rows = map.land_count / columns;
    for (int i = 0; i < map.land_count; i++) {
        int row = i / columns;
        int column = row % 2 ? columns - 1 - i % columns : i % columns;
        rect cell = ui_cell(gui, area, columns, rows, (rows - 1 - row) * columns + column, 0);
        map.lands[i].area = (rect){floorf(cell.x), floorf(cell.y), ceilf(cell.w), ceilf(cell.h)};
        place_stops(&map, &map.lands[i], (row % 2 == 0) != gui->right_to_left);
    }
    rect one = map.lands[0].area;
    map.name_width = one.w / (LAND_STAGES + 0.5f);
    map.radius = floorf(fminf(0.38f * map.name_width, 0.25f * one.h));
    return map;
}

point map_trail_at(const map_layout *map, int stop, float along) {
    point from = map->stops[stop];
    point to = map->stops[stop + 1];
    if (fabsf(to.x - from.x) > fabsf(to.y - from.y)) {
        return (point){mixf(from.x, to.x, along), mixf(from.y, to.y, (1 - cosf(PI * along)) / 2)};
    }
    // Up to the next row it swings outwards, clear of the name below the stop.
    float outwards = stop > 0 && map->stops[stop - 1].x > from.x ? -1 : 1;
    return (point){mixf(from.x, to.x, along) + outwards * 1.55f * map->radius * sinf(PI * along),
                   mixf(from.y, to.y, (1 - cosf(PI * along)) / 2)};
}

static void paint(void *data, snl_watcher *watcher) {
    land_pictures *made = data;
    const land_order *order = &made->order;
    art *look = art_load(order->world, &(problem){0});
    if (!look) {
        return;
    }
    made->scenery = image_create(IMAGE_OPAQUE, order->width, order->height);
    art_draw_backdrop(look, made->scenery);
    for (int i = 0; i < order->count && watch_carry_on(watcher, (double)i / order->count); i++) {
        made->stops[i] = art_emblem(look, order->emblems[i], order->stop_size);
    }
    seat who = {.color = (player_color)order->color, .character = order->character};
    made->traveller = art_character(look, &who, MOOD_TURN, 2 + order->stop_size * 2 / 3);
    art_release(look);
}

static void discard(void *data) {
    land_pictures *spent = data;
    if (spent) {
        image_release(spent->scenery);
        image_release(spent->traveller);
        for (int i = 0; i < LAND_STAGES; i++) {
            image_release(spent->stops[i]);
        }
        free(spent);
    }
}

static bool suits(const land_order *had, const land_order *wanted) {
    return had->width == wanted->width && had->height == wanted->height &&
           had->stop_size == wanted->stop_size && had->color == wanted->color &&
           had->character == wanted->character;
}

const land_pictures *land_pictures_get(land_slot *slot, shell *app, const journey *way,
                                       const land *wanted, float radius, const seat *traveller) {
    land_pictures *finished = job_collect(&slot->drawing);
    if (finished) {
        discard(slot->drawn);
        slot->drawn = finished;
    }
    land_order order = {.count = wanted->count,
                        .width = (int)wanted->area.w,
                        .height = (int)wanted->area.h,
                        .stop_size = (int)fmaxf(2 * radius, 8),
                        .color = (int)traveller->color,
                        .character = traveller->character};
    if (!slot->drawing && !(slot->drawn && suits(&slot->drawn->order, &order))) {
        utf8_copy(order.world, sizeof order.world, way->stages[wanted->first].world);
        for (int i = 0; i < wanted->count; i++) {
            order.emblems[i] = way->stages[wanted->first + i].picture;
        }
        land_pictures *started = alloc_zeroed(1, sizeof *started);
        started->order = order;
        slot->drawing = job_start(app->pool, JOB_PICTURE, paint, started);
    }
    return slot->drawn;
}

void land_slot_clear(land_slot *slot) {
    job_abandon(&slot->drawing, discard);
    discard(slot->drawn);
    slot->drawn = NULL;
}
