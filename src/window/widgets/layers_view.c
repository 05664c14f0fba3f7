#include "layers_view.h"

static transform placing(const board_layers *layers, const board_place *place, point at) {
    float scale = place->cell / layers->place.cell;
    return (transform){
        point_add(place->origin, point_scale(point_sub(at, layers->place.origin), scale)),
        {scale, 0},
        {0, scale}};
}

rect layers_view_area(const board_layers *layers, const board_place *place) {
    return transform_bounds(layers->ground, placing(layers, place, (point){0, 0}));
}

void layers_view_draw_ground(ui *gui, const board_layers *layers, const board_place *place) {
    canvas_sprite(gui->canvas, layers->ground, placing(layers, place, (point){0, 0}));
}

void layers_view_draw_cutouts(ui *gui, const board_layers *layers, const cutout_list *cutouts,
                              const board_place *place) {
    for (const cutout *each = cutouts->items; each && each < cutouts->items + cutouts->count;
         each++) {
        canvas_sprite(gui->canvas, each->picture, placing(layers, place, each->at));
    }
}
