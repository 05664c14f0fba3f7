// Allocation for the two programs. Every input is bounded by a limit and a game is saved before it
// is shown, so running out of memory ends the program with a message, not with a half-done change.
#ifndef ALLOC_H
#define ALLOC_H

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __GNUC__
#define NEVER_NULL __attribute__((returns_nonnull))
#else
#define NEVER_NULL
#endif

NEVER_NULL void *alloc_zeroed(size_t count, size_t size);
NEVER_NULL char *alloc_text(const char *text);
// Makes room for `needed` items in a growing array.
NEVER_NULL void *alloc_grow(void *items, size_t *capacity, size_t needed, size_t size);
// Passes on what a library allocated.
NEVER_NULL void *alloc_check(void *memory);
// For memory that is about to be written all over: where the system can, it hands over the pages at
// once, which is far quicker than a fault for each.
void alloc_claim_pages(void *memory, size_t size);

#endif
