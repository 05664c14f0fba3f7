// What a person should know about a file that was read all the same. A zeroed list is empty.
#ifndef NOTE_LIST_H
#define NOTE_LIST_H

#include "problem.h"

#include <stdio.h>

typedef struct note_list {
    problem *items;
    size_t count, capacity;
} note_list;

// Of the notes that have a line only the first twenty are kept, and then one that says so.
PRINTF_LIKE(4)
void note_list_add(note_list *notes, const char *file, int line, const char *format, ...);
// A line for each, as "FILE:LINE: note: what".
void note_list_print(const note_list *notes, FILE *out);
void note_list_free(note_list *spent);

#endif
