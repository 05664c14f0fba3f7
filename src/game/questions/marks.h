// Every answer that was given in a match, in a class or not, worked out from its log.
#ifndef MARKS_H
#define MARKS_H

#include "match.h"

// The texts are the match's, and last until it changes. quiz_recall gives the question's words.
typedef struct answer_mark {
    int round;
    int pupil; // their number in the class; NO_PUPIL outside one, and for a team that spoke
    int team;  // the seat that it was given for
    const char *pupil_name, *team_name; // with NO_PUPIL, both are the seat's
    question_key asked;
    const char *given; // NULL for an answer that was spoken
    bool right;
} answer_mark;

// In the order that they were given; to be freed. An undo takes back a move and not a mark, but a
// verdict that was turned round counts once. A computer's answers are only chance, and are left
// out.
answer_mark *marks_of(const match *played, size_t *count);

#endif
