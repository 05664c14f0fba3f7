// Which parts of a frame differ from the last, going by the lists of strokes that describe them.
#ifndef CHANGES_H
#define CHANGES_H

#include "geometry.h"

#include <stddef.h>
#include <stdint.h>

// All that is remembered of a stroke.
typedef struct stroke_trace {
    uint64_t hash;
    rect bounds; // of whole pixels, inside the window
} stroke_trace;

typedef struct changes {
    rect *areas; // which do not overlap
    // For each area, the first stroke that the frame lacks there. It is above 0 where the list only
    // adds to what was painted, as a dialog does.
    size_t *starts;
    size_t count;
    struct changes_memory *memory;
} changes;

// Compares the strokes with those of the last call. `found` starts as zeros.
void changes_find(changes *found, rect window, const stroke_trace *strokes, size_t count,
                  bool whole);
void changes_free(changes *spent);

#endif
