// One font file, shaped and drawn by SDL2_ttf. It is held at one size at a time, so memory does not
// grow with use. Any number of threads may use one typeface at once.
#ifndef TYPEFACE_H
#define TYPEFACE_H

#include "buffer.h"
#include "image.h"

#include <stdbool.h>

typedef struct typeface typeface;

// Letters that are shaped together.
typedef struct text_run {
    typeface *face;
    char script[5]; // an ISO 15924 code, such as "Deva"
    bool right_to_left;
    bool emoji;   // pictures in their own colours, not shapes to be inked
    bool stacked; // a fraction: digits, a fraction slash and digits
    buffer text;
} text_run;

// Each gives NULL unless there is a font there. The first takes over the bytes.
typeface *typeface_from_bytes(buffer *file);
typeface *typeface_from_path(const char *path, int index);
void typeface_close(typeface *spent);

// What it was opened from: a path and an index, or else the bytes.
typedef struct typeface_origin {
    const char *path;
    int index;
    const buffer *file;
} typeface_origin;

typeface_origin typeface_origin_of(const typeface *face);

bool typeface_has(typeface *face, uint32_t letter);
// In pixels, as is `size`, which is the em.
int typeface_capital_height(typeface *face, int size);
int text_run_width(const text_run *run, int size);
// Adds the run to a mask, with its left end at `x` and its baseline above row `baseline`.
void text_run_draw(const text_run *run, int size, image *mask, int x, int baseline);

// Whether that letter comes in colours of its own.
bool typeface_is_colored(typeface *face, uint32_t letter);
// A run of such letters at the typeface's own size, or NULL.
image *text_run_picture(const text_run *run);
// For a run that is `emoji`. A `size` is the em of the text around it.
int emoji_run_width(const text_run *run, int size);
// With its left end at `x`, in the middle of the image's height.
void emoji_run_draw(const text_run *run, int size, image *onto, int x);

// The system fonts that have been opened for letters which a font lacks. Safe between threads.
typedef struct fallback fallback;

// Asks nothing of the system yet.
fallback *fallback_create(void);
void fallback_free(fallback *spent);
// A typeface that has the letter and lasts until fallback_free, or NULL.
typeface *fallback_find(fallback *spares, uint32_t letter);
// The same for emoji in colour.
typeface *fallback_emoji(fallback *spares);

#endif
