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
    QUESTION_DIVIDING,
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

typedef enum answer_manner {
    ANSWER_PLAIN,   // picked where there are wrong choices, and else revealed and judged
    ANSWER_TYPED,   // marked by the game; wrong choices are not shown
    ANSWER_SPELLED, // typed too, from a word that is spoken and not shown
} answer_manner;
// As files and JSON spell them, ending with NULL.
extern const char *const answer_manner_names[];

// With wrong choices, a player picks among all of them. Without, the answers are revealed, and
// there may be none. Any of the texts may have several lines, and is empty only beside a picture.
typedef struct question {
    const char *text;
    const char *answers[QUESTION_CHOICES]; // the right ones
    const char *wrong[QUESTION_CHOICES];
    int answer_count, wrong_count;
    // All the rest is zero in a plain question. A picture is a name in the picture store, or a
    // whole path; a reader gives the name as it was typed.
    const char *picture;
    const char *answer_pictures[QUESTION_CHOICES], *wrong_pictures[QUESTION_CHOICES];
    const char *explanation; // shown after the answer
    answer_manner manner;
    unsigned right_places; // bit n is set when the list's nth choice is right; 0 puts those first
    bool keeps_order;      // whatever the choices say; see also question_keeps_order
} question;

typedef struct question_choice {
    const char *text;
    const char *picture; // or NULL
    bool right;
} question_choice;

// Right and wrong together, in their list's order.
int question_choice_count(const question *of);
question_choice question_choice_at(const question *of, int place);
// After those that it has, which must be fewer than the limit. Nothing is copied.
void question_add_choice(question *to, question_choice added);
// Whether a player picks a choice; or types, which takes an answer to mark by. Else a person
// judges.
bool question_is_chosen(const question *asked);
bool question_is_typed(const question *asked);
// Of a spelling question: its first answer, to which the text is a clue; or else its text.
const char *question_spelling_word(const question *asked);

// Where each picture of the question is named, so that it can be changed. Returns how many.
enum { QUESTION_PICTURES = 1 + QUESTION_CHOICES };
int question_pictures(question *of, const char **places[QUESTION_PICTURES]);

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

// Returns a name that is to be freed, or NULL to leave the picture's question out.
typedef char *picture_renamer(void *context, const char *picture);
// Releases the list and puts another in its place, if it has any picture.
void question_list_rename_pictures(question_list **list, picture_renamer *rename, void *context);

size_t question_list_count(const question_list *list);
// It lasts as long as the list.
const question *question_list_at(const question_list *list, size_t index);
// Of all that the questions say, in their order. It is kept, not worked out.
uint64_t question_list_hash(const question_list *list);

#endif
