// Bad input, or a failure outside the program, as a value.
#ifndef PROBLEM_H
#define PROBLEM_H

#include "phrase.h"

#include <stdbool.h>
#include <stdio.h>

#define PATH_BYTES 4096

typedef struct problem {
    char file[PATH_BYTES]; // empty when no file is at fault
    int line;              // 0 when no line is
    char reason[512];      // what is wrong and how to mend it, with no full stop
} problem;

// Returns false, for the caller to pass on. `file` may be NULL.
PRINTF_LIKE(4) bool problem_set(problem *why, const char *file, int line, const char *format, ...);
// "FILE:LINE: reason", with the parts that there are and without control characters.
phrase problem_describe(const problem *why);

// What a person should know about a file that was read all the same. A zeroed list is empty.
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
