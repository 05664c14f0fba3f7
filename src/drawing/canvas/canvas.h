// A frame is described whole, as a list of things to draw, and only the parts that differ from the
// last frame are painted. So a hop costs a few pixels, and an unchanged frame costs nothing.
#ifndef CANVAS_H
#define CANVAS_H

#include "image.h"

typedef struct canvas canvas;

// The parts of a frame that were painted. Good until the canvas next paints.
typedef struct damage {
    const rect *areas;
    size_t count;
} damage;

canvas *canvas_create(void);
void canvas_destroy(canvas *spent);

// Starts the list again.
void canvas_begin(canvas *onto, rect window);
// Keeps what is added next inside the area. Returns the clip that it replaces.
rect canvas_clip(canvas *onto, rect area);
rect canvas_clip_area(const canvas *of);

// The canvas keeps the image as long as it needs it. Its pixels must not change afterwards.
void canvas_image(canvas *onto, image *source, transform placed, color tint);
void canvas_sprite(canvas *onto, image *source, transform placed);
void canvas_shape(canvas *onto, shape drawn);
void canvas_box(canvas *onto, rect area, float radius, color fill);
void canvas_outline(canvas *onto, rect area, float radius, float thickness, color ink);
void canvas_disc(canvas *onto, point center, float radius, color fill);

// For what changes shape too often to be worth keeping as an image. What a painter draws must
// depend only on `source` and `notes`, and stay inside the frame's clip. Two threads may call it at
// once.
typedef void canvas_painter(image *frame, const image *source, const void *notes);
// The canvas copies the notes, which are made of four-byte fields, and compares them between
// frames.
void canvas_painted(canvas *onto, rect bounds, canvas_painter *paint, image *source,
                    const void *notes, size_t size);

// Brings `frame`, which holds what was last painted, up to date. `whole` paints all of it.
damage canvas_paint(canvas *list, image *frame, bool whole);

#endif
