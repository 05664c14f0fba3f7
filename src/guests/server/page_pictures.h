// One of a scene's pictures as a PNG, drawn on a worker from copies.
#ifndef PAGE_PICTURES_H
#define PAGE_PICTURES_H

#include "art.h"
#include "scene.h"

typedef struct picture_order picture_order;

picture_order *picture_order_create(const room_view *view, art *look, scene_picture which);
void picture_order_draw(void *order, snl_watcher *watcher);
// Each of these ends the order.
web_content *picture_order_finish(picture_order *drawn);
void picture_order_discard(void *order);

#endif
