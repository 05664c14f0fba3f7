// The question that is up: from when it is put until the game goes on.
#ifndef OPEN_QUESTION_H
#define OPEN_QUESTION_H

#include "quiz.h"

typedef enum question_state {
    QUESTION_NONE,
    QUESTION_CHOOSING, // among its choices
    QUESTION_TYPING,   // an answer that the game marks
    QUESTION_THINKING, // until its answer is revealed
    QUESTION_JUDGING,  // somebody says whether the player was right
    QUESTION_SETTLED,  // the throw is played and saved, and the verdict is on show
} question_state;

enum { WHOLE_CLASS = -1 };

// The fields are for reading.
typedef struct open_question {
    question_state state;
    posed_question posed;
    int seat;           // WHOLE_CLASS for a class's, which has no verdict of its own
    int square, reward; // where the piece stands, and where a right answer takes it
    int landing;        // the square that the throw is for
    int time_limit;     // in seconds; 0 for none
    float seconds;      // in this state
    int repeats;        // how often its spoken word has been asked for again
    int ruled_out;      // the choice that was a first try, counted from 1; or 0
    // Once it is settled.
    bool right;
    int chosen;  // NO_CHOICE when a person judged, or the time ran out
    char *typed; // NULL unless an answer was
} open_question;

// For a match that needs a person's answer.
open_question open_question_put(const match *played);
open_question open_question_put_to_class(const match *played, question_key key);
void open_question_close(open_question *spent);

// Whether its answer may be seen.
bool open_question_is_revealed(const open_question *of);
void open_question_reveal(open_question *of);
// These give the match its answer, but a seat with counting help has a second try at a choice.
// The first fails for a choice that there is not, and the
// second for NULL.
bool open_question_choose(open_question *of, match *played, int choice);
bool open_question_type(open_question *of, match *played, const char *text);
bool open_question_judge(open_question *of, match *played, bool right);
// A person may turn the game's verdict on a typed answer round, until the next move.
// The log has that as an undo, and the throw again.
bool open_question_can_overrule(const open_question *of, const match *played);
bool open_question_overrule(open_question *of, match *played);

// What is at stake, or else the verdict.
phrase open_question_remark(const open_question *of);

// Whether its state ends by itself: an answer has a time limit, and a verdict that has nothing to
// teach passes in a moment. And then what is left of that time, from 1 down to 0.
bool open_question_is_timed(const open_question *of);
float open_question_time_left(const open_question *of);

#endif
