// Lists of questions that are kept under a name in the person's folder, for any board. Each file is
// a bare board that carries the questions, so it holds whatever a board can.
#ifndef QUESTION_SETS_H
#define QUESTION_SETS_H

#include "design.h"
#include "path.h"

// Zeroed, it is none.
typedef struct question_set {
    phrase id; // its file's name, which a renaming leaves alone; empty until it is kept
    phrase name;
    question_list *questions;
} question_set;

question_set question_set_share(const question_set *set);
// Leaves it zeroed.
void question_set_release(question_set *spent);

file_path question_set_path(const char *id);
bool question_set_open(const char *id, question_set *set, problem *why);
// Keeps a new set, and gives it its id. It never replaces another: a name that is taken gets a
// number. With no name, it is called after its first question. When a set has these very questions
// already, it becomes that one.
bool question_set_add(question_set *set, problem *why);
// Writes a set's changed name or questions.
bool question_set_save(const question_set *set, problem *why);
// Moves it to the per-user "deleted" folder.
bool question_set_delete(const char *id, problem *why);

typedef struct question_shelf {
    question_set *sets;
    size_t count;
    note_list unread; // why each file that is not among them cannot be used
} question_shelf;

// All the sets, by name.
question_shelf question_shelf_read(void);
void question_shelf_free(question_shelf *spent);
bool question_shelf_is_empty(void);

// The set that was last chosen in New game, which the next game has too. An empty `id` is none.
bool question_set_use(const char *id, const board_design *chosen_for, problem *why);
// Leaves `set` zeroed when there is none, and when the board has questions of its own, unless they
// are the very ones that the set was chosen in place of.
bool question_set_in_use(const board_design *design, question_set *set, problem *why);

#endif
