#include "gallery.h"

#include "alloc.h"
#include "art.h"
#include "board_layers.h"
#include "controls.h"
#include "hash.h"

typedef enum subject {
    SUBJECT_BACKDROP,
    SUBJECT_PROP,
    SUBJECT_BOARD,
    SUBJECT_LAYERS,
    SUBJECT_START,
} subject;

// All that a worker needs, in copies of its own.
typedef struct commission {
    art *look;
    subject subject;
    board_design *design; // this and the next four are only for a board
    board_place place;
    board_style style;
    uint64_t design_key;
    shared_routes *jumps; // found earlier, or NULL
    int prop;
    int width, height; // for a prop, of the window
    image *result;
    board_layers *layers; // in place of a result
} commission;

typedef struct exhibit {
    widget_id id;
    image *picture;
    board_layers *layers;
    uint64_t design_key; // of those
    art *look;           // of the last commission; held, since the key has its address in it
    uint64_t key;        // of the last commission
    job *drawing;
    bool used;
} exhibit;

struct gallery {
    workers *pool;
    exhibit *exhibits;
    size_t count, capacity;
};

static void paint(void *data, snl_watcher *watcher) {
    commission *order = data;
    if (order->subject == SUBJECT_LAYERS) {
        order->layers = board_layers_create(order->look, order->design, &order->place, order->width,
                                            order->height, order->style, order->jumps, watcher);
        return;
    }
    if (order->subject == SUBJECT_PROP) {
        order->result = art_prop_sprite(order->look, (sprite)(SPRITE_PROP + order->prop),
                                        (rect){0, 0, (float)order->width, (float)order->height});
        return;
    }
    bool opaque = order->subject == SUBJECT_BACKDROP;
    order->result =
        image_create(opaque ? IMAGE_OPAQUE : IMAGE_TRANSLUCENT, order->width, order->height);
    order->result->stands_in = true;
    if (order->subject == SUBJECT_START) {
        art_draw_start(order->look, order->result, order->result->clip);
    } else if (order->subject == SUBJECT_BOARD) {
        art_draw_board_watched(order->look, order->result, order->design, &order->place,
                               order->style, watcher);
    } else {
        art_draw_bare_backdrop(order->look, order->result);
    }
}

static void discard(void *data) {
    commission *order = data;
    image_release(order->result);
    board_layers_destroy(order->layers);
    shared_routes_release(order->jumps);
    design_destroy(order->design);
    art_release(order->look);
    free(order);
}

gallery *gallery_create(workers *pool) {
    gallery *made = alloc_zeroed(1, sizeof *made);
    made->pool = pool;
    return made;
}

void gallery_trim(gallery *pictures) {
    size_t kept = 0;
    for (size_t i = 0; i < pictures->count; i++) {
        exhibit shown = pictures->exhibits[i];
        if (shown.used) {
            shown.used = false;
            pictures->exhibits[kept++] = shown;
        } else {
            job_abandon(&shown.drawing, discard);
            image_release(shown.picture);
            board_layers_destroy(shown.layers);
            art_release(shown.look);
        }
    }
    pictures->count = kept;
}

void gallery_destroy(gallery *spent) {
    while (spent->count > 0) {
        gallery_trim(spent);
    }
    free(spent->exhibits);
    free(spent);
}

bool gallery_is_busy(const gallery *pictures) {
    for (size_t i = 0; i < pictures->count; i++) {
        if (pictures->exhibits[i].used && pictures->exhibits[i].drawing) {
            return true;
        }
    }
    return false;
}

static exhibit *exhibit_for(gallery *pictures, widget_id id) {
    size_t index = 0;
    while (index < pictures->count && !ui_same_id(pictures->exhibits[index].id, id)) {
        index++;
    }
    if (index == pictures->count) {
        pictures->exhibits =
            alloc_grow(pictures->exhibits, &pictures->capacity, index + 1, sizeof(exhibit));
        pictures->exhibits[pictures->count++] = (exhibit){.id = id};
    }
    pictures->exhibits[index].used = true;
    return &pictures->exhibits[index];
}

// By its fields, since a grid has padding, which may differ from one frame to the next.
static uint64_t key_of_board(const board_design *design, const grid *cells) {
    uint64_t key = hash_number(design_hash_layout(design), cells->squares);
    key = hash_number(hash_number(key, cells->columns), cells->rows);
    return hash_number(hash_number(key, cells->starts_right), cells->crested);
}

static shared_routes *known_routes(const gallery *pictures, uint64_t design_key) {
    for (size_t i = 0; i < pictures->count; i++) {
        if (pictures->exhibits[i].layers && pictures->exhibits[i].design_key == design_key) {
            return shared_routes_retain(pictures->exhibits[i].layers->jumps);
        }
    }
    return NULL;
}

// One drawing at a time for each place, so a window being dragged larger cannot pile them up.
static image *latest(gallery *pictures, widget_id id, uint64_t key, commission order,
                     const board_design *design) {
    exhibit *shown = exhibit_for(pictures, id);
    commission *finished = job_collect(&shown->drawing);
    if (finished) {
        image_release(shown->picture);
        shown->picture = image_retain(finished->result);
        board_layers_destroy(shown->layers);
        shown->layers = finished->layers;
        shown->design_key = finished->design_key;
        finished->layers = NULL;
        discard(finished);
    }
    key =
        hash_number(hash_number(hash_number(key, (intptr_t)order.look), order.width), order.height);
    if (key != shown->key && shown->drawing && design) {
        job_abandon_if_slow(&shown->drawing, discard);
    }
    if (key != shown->key && !shown->drawing) {
        commission *started = alloc_zeroed(1, sizeof *started);
        *started = order;
        started->look = art_retain(order.look);
        started->design = design ? design_copy(design) : NULL;
        started->jumps =
            order.subject == SUBJECT_LAYERS ? known_routes(pictures, order.design_key) : NULL;
        if (order.subject == SUBJECT_PROP && order.look != shown->look) {
            image_release(shown->picture); // another world's would stand in the wrong place
            shown->picture = NULL;
        }
        art_release(shown->look);
        shown->look = art_retain(order.look);
        shown->key = key;
        shown->drawing = job_start(pictures->pool, JOB_PICTURE, paint, started);
    }
    return shown->picture;
}

static rect whole_pixels(rect area) {
    return (rect){roundf(area.x), roundf(area.y), fmaxf(roundf(area.w), 1),
                  fmaxf(roundf(area.h), 1)};
}

void gallery_bare_backdrop(gallery *pictures, ui *gui, widget_id id) {
    rect area = whole_pixels(gui->window);
    commission order = {.look = gui->look,
                        .subject = SUBJECT_BACKDROP,
                        .width = (int)area.w,
                        .height = (int)area.h};
    image *picture = latest(pictures, id, HASH_START, order, NULL);
    if (picture) {
        canvas_sprite(gui->canvas, picture, transform_onto(picture, area));
    } else {
        canvas_box(gui->canvas, area, 0, art_theme(gui->look)->palette.background);
    }
}

image *gallery_prop(gallery *pictures, ui *gui, int index) {
    commission order = {.look = gui->look,
                        .subject = SUBJECT_PROP,
                        .prop = index,
                        .width = (int)gui->window.w,
                        .height = (int)gui->window.h};
    return latest(pictures, ID_AT("prop", index), HASH_START, order, NULL);
}

void gallery_start(gallery *pictures, ui *gui, widget_id id, rect area, float opacity) {
    area = whole_pixels(area);
    commission order = {
        .look = gui->look, .subject = SUBJECT_START, .width = (int)area.w, .height = (int)area.h};
    image *picture = latest(pictures, id, HASH_START, order, NULL);
    if (picture) {
        canvas_image(gui->canvas, picture, transform_onto(picture, area),
                     color_fade(color_hex(0xFFFFFF), opacity));
    }
}

void gallery_board(gallery *pictures, ui *gui, widget_id id, art *look, const board_design *design,
                   const board_place *place, board_style style) {
    rect frame = board_place_frame(place);
    rect area = whole_pixels(rect_inset(frame, -2 * place->margin));
    commission order = {.look = look,
                        .subject = SUBJECT_BOARD,
                        .place = *place,
                        .style = style,
                        .width = (int)area.w,
                        .height = (int)area.h};
    order.place.origin = point_sub(place->origin, (point){area.x, area.y});
    uint64_t key = hash_number(key_of_board(design, &place->grid), style);
    image *picture = latest(pictures, id, key, order, design);
    if (picture) {
        canvas_sprite(gui->canvas, picture, transform_onto(picture, area));
    } else {
        canvas_box(gui->canvas, frame, place->margin,
                   color_fade(art_theme(look)->palette.card, 0.25f));
    }
    progress_draw_bar(gui, frame, exhibit_for(pictures, id)->drawing);
}

const board_layers *gallery_layers(gallery *pictures, ui *gui, widget_id id,
                                   const board_design *design, const board_place *place, rect area,
                                   bool lettered) {
    area = whole_pixels(area);
    commission order = {.look = gui->look,
                        .subject = SUBJECT_LAYERS,
                        .place = *place,
                        .style = !lettered            ? BOARD_THUMBNAIL
                                 : gui->text_zoom > 1 ? BOARD_LARGE_NUMBERS
                                                      : BOARD_FULL,
                        .design_key = key_of_board(design, &place->grid),
                        .width = (int)area.w,
                        .height = (int)area.h};
    order.place.origin = point_sub(place->origin, (point){area.x, area.y});
    uint64_t key = HASH_VALUE(HASH_VALUE(order.design_key, order.place.origin), place->cell);
    latest(pictures, id, hash_number(key, order.style), order, design);
    const exhibit *shown = exhibit_for(pictures, id);
    return shown->design_key == order.design_key ? shown->layers : NULL;
}

void gallery_stand_in(gallery *pictures, ui *gui, widget_id id, const board_place *place) {
    const exhibit *shown = exhibit_for(pictures, id);
    rect frame = board_place_frame(place);
    if (!shown->layers) {
        canvas_box(gui->canvas, frame, place->margin, color_fade(gui->palette->card, 0.25f));
    }
    progress_draw_bar(gui, frame, shown->drawing);
}

static transform placing(const board_layers *layers, const board_place *place, point at) {
    float scale = place->cell / layers->place.cell;
    return (transform){
        point_add(place->origin, point_scale(point_sub(at, layers->place.origin), scale)),
        {scale, 0},
        {0, scale}};
}

rect gallery_layers_area(const board_layers *layers, const board_place *place) {
    return transform_bounds(layers->ground, placing(layers, place, (point){0, 0}));
}

void gallery_layers_draw_ground(ui *gui, const board_layers *layers, const board_place *place) {
    canvas_sprite(gui->canvas, layers->ground, placing(layers, place, (point){0, 0}));
}

void gallery_layers_draw_cutouts(ui *gui, const board_layers *layers, const cutout_list *cutouts,
                                 const board_place *place) {
    for (const cutout *each = cutouts->items; each && each < cutouts->items + cutouts->count;
         each++) {
        canvas_sprite(gui->canvas, each->picture, placing(layers, place, each->at));
    }
}
