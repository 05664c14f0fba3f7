// A lesson's questions. A list is filled by its maker and never changes once it has been shared,
// so a copy of a design, on any thread, costs one count. NULL is an empty list.
#ifndef QUESTION_LIST_H
#define QUESTION_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Which question was asked, in few enough numbers to keep with every throw.
typedef enum question_kind {
    QUESTION_ALOUD,    // a person asks it; and a computer's, which nobody sees
    QUESTION_LABEL,    // of square `first`
    QUESTION_LISTED,   // number `first` in the board's list, from 1
    QUESTION_COUNTING, // `first` pictures
    QUESTION_ADDING,   // `first` and `second`
    QUESTION_TAKING,
    QUESTION_TIMES,
    QUESTION_KIND_COUNT
} question_kind;

// The numbers that a kind does not use are 0.
typedef struct question_key {
    question_kind kind;
    int first, second;
} question_key;

#define QUESTION_LIST_MOST 5000
#define QUESTION_LETTERS 500 // in a question or an answer
#define QUESTION_CHOICES 6   // right and wrong together

// With wrong choices, a player picks among all of them. Without, the answers are revealed, and
// there may be none. Any of the texts may have several lines.
typedef struct question {
    const char *text;
    const char *answers[QUESTION_CHOICES]; // the right ones
    const char *wrong[QUESTION_CHOICES];
    int answer_count, wrong_count;
} question;

typedef struct question_list question_list;

question_list *question_list_create(void);
// Copies the texts. The list must not have been shared yet, and the limits must hold.
void question_list_add(question_list *to, const question *added);
// The same list with one more owner. Each owner releases it.
question_list *question_list_share(const question_list *list);
void question_list_release(question_list *spent);

// A new list in which `added` stands for the `removed` questions from `first` on. It shares the
// questions themselves, so that each step of undo keeps only pointers.
question_list *question_list_splice(const question_list *list, size_t first, size_t removed,
                                    const question_list *added);

size_t question_list_count(const question_list *list);
// It lasts as long as the list.
const question *question_list_at(const question_list *list, size_t index);
// Of all the texts in their order. It is kept, not worked out.
uint64_t question_list_hash(const question_list *list);

#endif
