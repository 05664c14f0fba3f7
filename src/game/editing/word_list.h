// Words that somebody typed or pasted, one to a line, made fit to be labels.
#ifndef WORD_LIST_H
#define WORD_LIST_H

#include <stddef.h>

// Zeroed, it is empty.
typedef struct word_list {
    char **words;
    int count;
    size_t capacity;
} word_list;

// Adds each line, or each cell of a spreadsheet's row, that is not blank. It stops when there are
// more than any board in the window has room for.
void word_list_add(word_list *list, const char *text);
// Forgets all but the first `count`.
void word_list_shorten(word_list *list, int count);
void word_list_free(word_list *spent);

#endif
