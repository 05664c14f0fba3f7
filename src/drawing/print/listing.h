// Numbered entries in columns: the labels that their squares cannot hold, or the answers.
#ifndef LISTING_H
#define LISTING_H

#include "pen.h"

typedef struct listing_entry {
    int number;
    char *text;
    char *answer; // beside it, or NULL
} listing_entry;

typedef struct listing {
    listing_entry *entries;
    size_t count, capacity;
} listing;

// It copies the texts.
void listing_add(listing *to, int number, const char *text, const char *answer);
void listing_free(listing *spent);

// A height that holds it all, or INFINITY when that is more than `most`.
float listing_height(font *face, const listing *all, float width, int columns, float size,
                     float most);
void listing_draw(const pen *with, const listing *all, rect area, int columns, float size);
// On as many pages of its own as it needs, which may be none.
void listing_draw_pages(pen *with, const char *heading, const listing *all, int columns);

#endif
