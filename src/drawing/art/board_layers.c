#include "board_layers.h"

#include "alloc.h"
#include "pixels.h"
#include "tasks.h"

#include <SDL_atomic.h>
#include <string.h>

enum { LEAST_CUT = 16 };

struct shared_routes {
    SDL_atomic_t references;
    routes *all;
};

shared_routes *shared_routes_retain(shared_routes *shared) {
    if (shared) {
        SDL_AtomicIncRef(&shared->references);
    }
    return shared;
}

void shared_routes_release(shared_routes *shared) {
    if (shared && SDL_AtomicDecRef(&shared->references)) {
        routes_destroy(shared->all);
        free(shared);
    }
}

static shared_routes *find_routes(const board_design *design, const snl_watcher *watcher) {
    shared_routes *made = alloc_zeroed(1, sizeof *made);
    SDL_AtomicSet(&made->references, 1);
    made->all = routes_create_watched(design, watcher);
    return made;
}

// The smallest part of the area that holds all that is drawn in it; of no size if nothing is.
static rect drawn_part(const image *sheet, rect area) {
    int first = (int)area.x;
    int end = first + (int)area.w;
    int left = end;
    int right = first;
    int top = 0;
    int bottom = 0;
    for (int y = (int)area.y; y < (int)(area.y + area.h); y++) {
        const uint32_t *row = pixels_row(sheet, y);
        int from = first;
        while (from < end && !row[from]) {
            from++;
        }
        if (from < end) {
            int to = end;
            while (!row[to - 1]) {
                to--;
            }
            top = bottom ? top : y;
            bottom = y + 1;
            left = from < left ? from : left;
            right = to > right ? to : right;
        }
    }
    return (rect){(float)left, (float)top, (float)(right - left), (float)(bottom - top)};
}

static void cut_out(image *sheet, rect part, cutout_list *into) {
    image *made = image_create(IMAGE_TRANSLUCENT, (int)part.w, (int)part.h);
    size_t bytes = (size_t)made->width * sizeof(uint32_t);
    for (int y = 0; y < made->height; y++) {
        uint32_t *row = pixels_row(sheet, (int)part.y + y) + (int)part.x;
        memcpy(pixels_row(made, y), row, bytes);
        memset(row, 0, bytes);
    }
    into->items = alloc_grow(into->items, &into->capacity, into->count + 1, sizeof(cutout));
    into->items[into->count++] = (cutout){made, {part.x, part.y}};
}

// Square by square, which leaves the sheet empty again.
static void cut_up(image *sheet, const board_place *place, cutout_list *into) {
    int side = (int)fmaxf(place->cell, LEAST_CUT);
    for (int y = (int)place->origin.y % side - side; y < sheet->height; y += side) {
        for (int x = (int)place->origin.x % side - side; x < sheet->width; x += side) {
            rect square =
                rect_overlap((rect){(float)x, (float)y, (float)side, (float)side}, sheet->clip);
            rect part = square.w > 0 && square.h > 0 ? drawn_part(sheet, square) : (rect){0};
            if (part.h > 0) {
                cut_out(sheet, part, into);
            }
        }
    }
}

static bool draw_part(board_layers *layers, const board_design *design, board_style style, int part,
                      cutout_list *cuts, const snl_watcher *watcher) {
    bool drawn = art_draw_board_parts(layers->look, layers->ground, design, layers->jumps->all,
                                      &layers->place, style, part, watcher);
    if (drawn && cuts) {
        cut_up(layers->ground, &layers->place, cuts);
    }
    return drawn;
}

static void dress_snakes(void *data) {
    board_layers *layers = data;
    const routes *jumps = layers->jumps->all;
    layers->snakes = alloc_zeroed((size_t)routes_count(jumps) + 1, sizeof *layers->snakes);
    for (int i = 0; i < routes_count(jumps); i++) {
        const route *way = routes_get(jumps, i);
        if (route_is_snake(way)) {
            layers->snakes[layers->snake_count++] = snake_figure_of(layers->look, way);
            if (!layers->costumes[way->color].skin) {
                layers->costumes[way->color] =
                    snake_costume_of(layers->look, way->color, layers->place.cell);
            }
        }
        task_pause();
    }
}

// The ground is the last picture that a new window waits for, when the other core has nothing to
// do.
static bool draw_ground_and_snakes(board_layers *layers, const board_design *design,
                                   board_style style, const snl_watcher *watcher) {
    task *second = task_start(dress_snakes, layers);
    bool drawn = draw_part(layers, design, style, BOARD_GROUND, NULL, watcher);
    task_join(second);
    return drawn;
}

board_layers *board_layers_create(art *look, const board_design *design, const board_place *place,
                                  int width, int height, board_style style, shared_routes *known,
                                  const snl_watcher *watcher) {
    board_layers *made = alloc_zeroed(1, sizeof *made);
    made->look = art_retain(look);
    made->style = style;
    made->place = *place;
    made->jumps =
        known ? shared_routes_retain(known) : find_routes(design, WATCH_PART(watcher, 0, 0.3));
    made->ground = image_create(IMAGE_TRANSLUCENT, width, height);
    made->ground->stands_in = true;
    if (!made->jumps->all ||
        (style != BOARD_THUMBNAIL && !draw_part(made, design, style, BOARD_LETTERING,
                                                &made->lettering, WATCH_PART(watcher, 0.3, 0.5))) ||
        !draw_part(made, design, style, BOARD_OVERLAY, &made->overlay,
                   WATCH_PART(watcher, 0.5, 0.55)) ||
        !draw_ground_and_snakes(made, design, style, WATCH_PART(watcher, 0.55, 1))) {
        board_layers_destroy(made);
        return NULL;
    }
    rect squares = rect_inset(board_place_frame(place), place->margin);
    squares = rect_overlap(made->ground->clip, (rect){ceilf(squares.x), ceilf(squares.y),
                                                      floorf(squares.w), floorf(squares.h)});
    if (squares.w > 0 && squares.h > 0 && pixels_are_opaque(made->ground, squares)) {
        made->ground->solid = squares;
    }
    return made;
}

static void free_cutouts(cutout_list *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        image_release(spent->items[i].picture);
    }
    free(spent->items);
}

void board_layers_destroy(board_layers *spent) {
    if (!spent) {
        return;
    }
    for (int i = 0; i < spent->snake_count; i++) {
        free(spent->snakes[i].ribs);
    }
    for (int hue = 0; hue < ROUTE_COLORS; hue++) {
        image_release(spent->costumes[hue].skin);
        image_release(spent->costumes[hue].shadow);
        image_release(spent->costumes[hue].head);
    }
    free(spent->snakes);
    free_cutouts(&spent->overlay);
    free_cutouts(&spent->lettering);
    image_release(spent->ground);
    shared_routes_release(spent->jumps);
    art_release(spent->look);
    free(spent);
}
