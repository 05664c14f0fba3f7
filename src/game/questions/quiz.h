// A question as it is put to a player: its words, its choices in their order, and which are right.
#ifndef QUIZ_H
#define QUIZ_H

#include "match.h"

typedef struct posed_question {
    question_key key;
    char *text;
    char *answer;     // the right ones together; NULL when only the asker knows
    int pictures;     // how many to show, for counting
    int choice_count; // 0 when a person judges the answer
    char *choices[QUESTION_CHOICES];
    bool right[QUESTION_CHOICES];
    // The rest is borrowed from the list, and is zero for a question that has no such thing.
    const char *picture, *choice_pictures[QUESTION_CHOICES];
    const char *answer_picture; // to be revealed, where there are no choices
    const char *explanation;
    const question *marked_by; // when the answer is to be typed
    const char *spoken_word;   // to be spelled; `text` does not have it
} posed_question;

// The next question, for a match that needs an answer. It is the same until the match moves on.
posed_question quiz_pose(const match *played);
// For a whole class, whose pupils type any answer that is short enough to be marked fairly.
posed_question quiz_pose_to_class(const match *played, question_key key);
// One that the board has, without choices.
posed_question quiz_recall(const board_design *design, question_key key);
// A list's question, with its choices dealt by `chance`; or with none, if that is NULL.
posed_question quiz_pose_listed(const question *asked, snl_generator *chance);
// As the log keeps it: a choice that is only a picture goes by the picture's name.
const char *posed_choice_words(const posed_question *posed, int choice);
void posed_question_free(posed_question *spent);

// Whether a game on the board could have asked that question.
bool quiz_has(const board_design *design, question_key key);

// Which question comes next. None repeats until all have been asked, and then those that were
// missed come back first. It follows from the seed and the log alone, so undo, redo and a resumed
// game need keep nothing more.
// For a match that needs an answer: of the seat's level, or else of the board's list, or else the
// square's label, or else one that is asked aloud.
question_key question_order_next(const match *played);
// The same for a class's next round, by its first team's level. A question that a third or more
// missed does not wait for all the others: it comes back a few rounds later.
question_key question_order_for_class(const match *played);

// For qsort and bsearch.
int question_key_compare(const void *first, const void *second);

#endif
