#include "word_list.h"

#include "alloc.h"
#include "design.h"

#include <string.h>

static void add_word(word_list *list, char *text) {
    utf8_make_printable(text);
    text += strspn(text, " ");
    const char *end = text;
    for (int letters = 0; letters < DESIGN_TEXT_LETTERS; letters++) {
        utf8_next(&end);
    }
    size_t length = (size_t)(end - text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    text[length] = '\0';
    if (length > 0) {
        list->words =
            alloc_grow(list->words, &list->capacity, (size_t)list->count + 1, sizeof(char *));
        list->words[list->count++] = alloc_text(text);
    }
}

void word_list_add(word_list *list, const char *text) {
    char *copy = alloc_text(text);
    for (char *word = copy; *word && list->count <= DESIGN_WINDOW_SQUARES;) {
        char *end = word + strcspn(word, "\r\n\t");
        char *next = *end ? end + 1 : end;
        *end = '\0';
        add_word(list, word);
        word = next;
    }
    free(copy);
}

void word_list_shorten(word_list *list, int count) {
    while (list->count > count) {
        free(list->words[--list->count]);
    }
}

void word_list_free(word_list *spent) {
    word_list_shorten(spent, 0);
    free(spent->words);
    *spent = (word_list){0};
}
