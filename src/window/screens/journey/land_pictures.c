#include "land_pictures.h"

#include "alloc.h"
#include "emblems.h"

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
