// The list that was last given in New game, kept so that the next game can have it too. Its file is
// a board, named after the one that the list was given for.
#ifndef LAST_QUESTIONS_H
#define LAST_QUESTIONS_H

#include "design.h"
#include "path.h"

file_path last_questions_path(void);
// An empty list removes the file.
bool last_questions_keep(const board_design *given_for, const question_list *questions,
                         problem *why);
// Sets `questions` to a list to be released, or to NULL: when there is none, and when the board has
// its own, unless they are the very ones that the list was given in place of.
bool last_questions_find(const board_design *design, question_list **questions, problem *why);

#endif
