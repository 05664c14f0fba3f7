#include "camera.h"

// The sides of a square, in design units.
enum { SMALLEST_PLAYABLE = 42, USUAL = 58, LARGEST = 120 };
// A board with no more squares than this to a side never zooms, however small the window.
enum { MOST_SMALL_SIDE = 16, FEWEST_ROWS_SEEN = 5 };
static const float GLIDE_RATE = 7;

bool camera_is_needed(const board_place *whole, float unit) {
    return whole->cell < SMALLEST_PLAYABLE * unit &&
           (whole->grid.columns > MOST_SMALL_SIDE || whole->grid.rows > MOST_SMALL_SIDE);
}

float camera_usual_zoom(const board_place *whole, float unit) {
    float shorter = fminf((float)whole->grid.columns, (float)whole->grid.rows);
    return fmaxf(fminf(USUAL * unit / whole->cell, shorter / FEWEST_ROWS_SEEN), 1);
}

static point half_of(const board_place *whole) {
    return (point){(float)whole->grid.columns / 2, (float)whole->grid.rows / 2};
}

static float cell_of(camera_shot shot, const board_place *whole) {
    return fmaxf(roundf(whole->cell * shot.zoom), whole->cell);
}

// Nothing beyond the board's edge is ever seen.
static camera_shot kept_on_board(camera_shot shot, const board_place *whole) {
    point half = half_of(whole);
    point seen = point_scale(half, whole->cell / cell_of(shot, whole));
    shot.middle = (point){clampf(shot.middle.x, seen.x, 2 * half.x - seen.x),
                          clampf(shot.middle.y, seen.y, 2 * half.y - seen.y)};
    return shot;
}

board_place camera_place(camera_shot shot, const board_place *whole) {
    board_place place = *whole;
    place.cell = cell_of(shot, whole);
    if (place.cell > whole->cell) {
        point origin = point_sub(board_place_to_pixels(whole, half_of(whole)),
                                 point_scale(kept_on_board(shot, whole).middle, place.cell));
        place.origin = (point){roundf(origin.x), roundf(origin.y)};
        place.porthole = board_place_frame(whole);
    }
    return place;
}

void camera_zoom(camera *of, const board_place *whole, float unit, float factor, point pixel) {
    point off_middle = point_sub(pixel, board_place_to_pixels(whole, half_of(whole)));
    camera_shot shot = kept_on_board(of->wanted, whole);
    point held = point_add(shot.middle, point_scale(off_middle, 1 / cell_of(shot, whole)));
    shot.zoom = clampf(shot.zoom * factor, 1, LARGEST * unit / whole->cell);
    shot.middle = point_sub(held, point_scale(off_middle, 1 / cell_of(shot, whole)));
    of->wanted = kept_on_board(shot, whole);
}

void camera_pan(camera *of, const board_place *whole, point pixels) {
    camera_shot shot = of->wanted;
    shot.middle = point_sub(shot.middle, point_scale(pixels, 1 / cell_of(shot, whole)));
    of->wanted = kept_on_board(shot, whole);
}

void camera_follow(camera *of, const board_place *whole, point units, float slack) {
    point room = point_scale(half_of(whole), 2 * slack / of->wanted.zoom);
    point *middle = &of->wanted.middle;
    middle->x = fabsf(units.x - middle->x) > room.x ? units.x : middle->x;
    middle->y = fabsf(units.y - middle->y) > room.y ? units.y : middle->y;
    of->wanted = kept_on_board(of->wanted, whole);
}

bool camera_glide(camera *of, const board_place *whole, float seconds) {
    float share = 1 - expf(-GLIDE_RATE * seconds);
    camera_shot *shown = &of->shown;
    // The width in view changes in step with the middle, so a zoom stays on its point.
    shown->zoom = 1 / mixf(1 / shown->zoom, 1 / of->wanted.zoom, share);
    shown->middle = point_mix(shown->middle, of->wanted.middle, share);
    bool moving = fabsf(shown->zoom - of->wanted.zoom) * whole->cell > 0.3f ||
                  point_distance(shown->middle, of->wanted.middle) * cell_of(*shown, whole) > 1;
    if (!moving) {
        *shown = of->wanted;
    }
    return moving;
}
