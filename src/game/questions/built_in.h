// The questions that need no file: counting, adding, taking away, times and dividing.
#ifndef BUILT_IN_H
#define BUILT_IN_H

#include "lineup.h"
#include "phrase.h"
#include "question_list.h"

enum { BUILT_IN_MOST_PICTURES = 10, BUILT_IN_MOST_WRONG = 3 };

// All of the seat's level, ordered by kind and then by their numbers. To be freed.
question_key *built_in_list(const seat *sitter, size_t *count);
// The seat's choice, or the usual one where its level has no such sums.
sum_choice built_in_sums(const seat *sitter);
// Whether the two are asked the same questions.
bool built_in_alike(const seat *first, const seat *second);
// Whether some level has it.
bool built_in_has(question_key key);

phrase built_in_text(question_key key);
int built_in_answer(question_key key);
// Different answers that a child's usual slips would give. Returns how many.
int built_in_wrong_answers(question_key key, snl_generator *chance, int wrong[BUILT_IN_MOST_WRONG]);

#endif
