// The workshop's changes to a board's questions.
#ifndef QUESTION_EDIT_H
#define QUESTION_EDIT_H

#include "design.h"
#include "problem.h"

// A new design in which `added`, which may be NULL, stands for the `removed` questions from `first`
// on; or NULL when there would be too many. A board's first questions turn asking on, and losing
// its last turns it off.
board_design *design_with_questions(const board_design *design, size_t first, size_t removed,
                                    const question_list *added, problem *why);
// Whether pasted text is a spreadsheet's columns side by side, and so no list of labels. One row of
// three cells or more is a list that runs across.
bool text_has_columns(const char *text);

#endif
