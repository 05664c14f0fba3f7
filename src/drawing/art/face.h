// A player's own face: a circle out of their photo or drawing.
#ifndef FACE_H
#define FACE_H

#include "buffer.h"
#include "lineup.h"
#include "picture.h"

enum { FACE_SIDE = 320 }; // pixels, as it is kept

// In pixels of the photo.
typedef struct face_crop {
    point middle;
    float width;
} face_crop;

// Any picture, upright and on white paper. It is slow, and NULL on failure.
image *face_photo_load(const char *path, problem *why);
// Where a face most often is.
face_crop face_usual_crop(const image *photo);
// The nearest to it that lies wholly on the photo.
face_crop face_crop_within(face_crop wanted, const image *photo);

// A disc, with nothing of the photo outside it.
image *face_cut(const image *photo, face_crop crop, int side);
// As a PNG, which has none of what a camera wrote in the photo.
void face_write(const image *face, buffer *out);
// NULL when it is missing or damaged.
image *face_read(const char *path);

// Draws it in a ring of that colour. A photo cannot smile, so it stretches, blushes and is crowned.
void face_draw(image *onto, const image *face, point center, float width, color ring, mood feeling);

#endif
