// Every answer that was given in a match, in a class or not, worked out from its log.
#ifndef MARKS_H
#define MARKS_H

#include "match.h"

// The texts last until the match changes or the marks are freed.
typedef struct answer_mark {
    int round;
    int pupil; // their number in the class; NO_PUPIL outside one, and for a team that spoke
    int team;  // the seat that it was given for
    const char *pupil_name, *team_name; // with NO_PUPIL, both are the seat's
    question_key asked;
    const char *given; // NULL for an answer that was spoken
    bool right;
    bool timed_out; // it was wrong for the piece, but is no wrong answer
} answer_mark;

// In the order that they were given; to be freed. An undo takes back a move and not a mark, but a
// verdict that was turned round counts once. A computer's answers are only chance, and are left
// out.
answer_mark *marks_of(const match *played, size_t *count);
// To be freed. A word to spell is shown, as its list has it.
char *marks_question_text(const board_design *design, question_key key);
// The only seat that is not a computer's, or NULL.
const seat *marks_lone_person(const match *played);
// A copy with the whole log, and so with every mark. `design` must play as the original's does.
match *marks_copy_game(const match *original, const board_design *design);

#endif
