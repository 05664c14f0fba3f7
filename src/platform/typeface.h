// One font file: shaped by HarfBuzz and drawn by FreeType. Nothing is kept for any size, so memory
// does not grow with use. Any number of threads may use one typeface at once.
#ifndef TYPEFACE_H
#define TYPEFACE_H

#include "image.h"

#include <stdbool.h>

// Shaping and measuring are in these parts of an em.
#define TYPEFACE_UNITS 4096

struct hb_blob_t;
struct hb_font_t;
typedef struct typeface typeface;

// Takes over the blob, which may be NULL. Gives NULL unless face `index` has outlines.
typeface *typeface_open(struct hb_blob_t *file, int index);
void typeface_close(typeface *spent);

bool typeface_has(const typeface *face, uint32_t letter);
// The height of a capital, in ems.
float typeface_capital_height(const typeface *face);
struct hb_font_t *typeface_shaper(const typeface *face);
// Adds a glyph to a mask, with the start of its baseline at `origin`. `em` is in pixels, each way.
void typeface_draw(typeface *face, uint32_t glyph, point origin, point em, image *mask);

#endif
