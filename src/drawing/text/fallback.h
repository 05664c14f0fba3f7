// The system fonts that have been opened for letters which a font lacks. Safe between threads.
#ifndef FALLBACK_H
#define FALLBACK_H

#include "typeface.h"

typedef struct fallback fallback;

// Asks nothing of the system yet.
fallback *fallback_create(void);
void fallback_free(fallback *spent);
// A typeface that has the letter and lasts until fallback_free, or NULL.
typeface *fallback_find(fallback *spares, uint32_t letter);
// The same for emoji in colour.
typeface *fallback_emoji(fallback *spares);

#endif
