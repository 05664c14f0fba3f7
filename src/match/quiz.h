// Which question comes next, and its words. Both follow from the seed and the log alone, so undo,
// redo and a resumed game need keep nothing more.
#ifndef QUIZ_H
#define QUIZ_H

#include "match.h"

enum { QUIZ_MOST_CHOICES = 6 };

typedef struct posed_question {
    question_key key;
    char *text;
    char *answer;     // the right ones together; NULL when only the asker knows
    int pictures;     // how many to show, for counting
    int choice_count; // 0 when a person judges the answer
    char *choices[QUIZ_MOST_CHOICES];
    bool right[QUIZ_MOST_CHOICES];
} posed_question;

// For a match that needs an answer.
posed_question quiz_pose(const match *played);
void posed_question_free(posed_question *spent);

// Whether the board could have given that question.
bool quiz_has(const board_design *design, question_key key);

#endif
