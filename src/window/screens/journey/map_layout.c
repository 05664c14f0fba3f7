#include "map_layout.h"

#include "ui.h"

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
