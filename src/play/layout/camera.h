// The part of a large board that is seen. The frame stays where the whole board would be, and the
// squares grow and move behind it. `whole` is always the place of that whole board.
#ifndef CAMERA_H
#define CAMERA_H

#include "grid.h"

typedef struct camera_shot {
    float zoom;   // 1 shows it all
    point middle; // in board units
} camera_shot;

// It glides from one to the other.
typedef struct camera {
    camera_shot shown, wanted;
} camera;

// Whether the board's squares are too small to play on. `unit` is pixels to a design unit.
bool camera_is_needed(const board_place *whole, float unit);
// The zoom that plays well.
float camera_usual_zoom(const board_place *whole, float unit);
// Its origin and cell are whole pixels, so that a picture drawn for it is sharp.
board_place camera_place(camera_shot shot, const board_place *whole);

// Zooms within its limits, keeping what is under that pixel where it is.
void camera_zoom(camera *of, const board_place *whole, float unit, float factor, point pixel);
// Moves the board by that many pixels.
void camera_pan(camera *of, const board_place *whole, point pixels);
// Brings the point to the middle once it is further from there than that share of the view.
void camera_follow(camera *of, const board_place *whole, point units, float slack);
// Returns whether it is still on its way. INFINITY takes it there.
bool camera_glide(camera *of, const board_place *whole, float seconds);

#endif
