// A class: its pupils, the question of each round, and what each pupil answered. A pupil is not a
// seat; the seats are the teams. All of it follows from the log's class events, which no undo
// takes back.
#ifndef CLASSROOM_H
#define CLASSROOM_H

#include "lineup.h"
#include "question_list.h"

enum { CLASS_MOST_PUPILS = 1000, NO_PUPIL = -1, NO_CHOICE = -1 };

typedef enum class_event_kind {
    CLASS_JOINED,   // `text` is the name; the pupil is the next in number
    CLASS_MOVED,    // to `team`; which also brings back a pupil who was removed
    CLASS_RENAMED,  // to `text`
    CLASS_REMOVED,  // their marks stay
    CLASS_ASKED,    // this round's question, which is then open
    CLASS_ANSWERED, // by `pupil`, once: `text` is what was given, and `choice` its place
    CLASS_JUDGED,   // `team` answered aloud; a later word replaces an earlier one
    CLASS_SETTLED,  // the question takes no more answers
} class_event_kind;

typedef struct class_event {
    class_event_kind kind;
    int pupil, team; // both from 0
    const char *text;
    question_key asked;
    int choice; // NO_CHOICE for an answer that was typed
    bool right;
} class_event;

typedef struct pupil {
    char name[SEAT_NAME_BYTES];
    char distinct_name[SEAT_NAME_BYTES + 16]; // the one to show: a second Sam is "Sam 2"
    int team;
    bool removed;
} pupil;

typedef struct class_answer {
    int pupil;         // NO_PUPIL for a team that answered aloud
    int team;          // as it was then
    const char *given; // NULL for an answer that was spoken
    int choice;
    bool right;
} class_answer;

typedef struct class_question {
    question_key key;
    int round;
    class_answer *answers; // in the order that they came
    size_t answer_count, capacity;
    bool settled;
    bool team_right[SNL_MAX_PLAYERS]; // once it is settled
} class_question;

// The fields are for reading, and pointers into them last until the next event.
typedef struct classroom {
    pupil *pupils; // a pupil's number is their place here, and never changes
    int pupil_count;
    class_question *questions; // one for each round so far; the first starts the lesson
    size_t question_count;
    size_t pupils_capacity, questions_capacity;
} classroom;

// For match_add. Fails, changing nothing, when that cannot happen now. It keeps `event->text`.
bool classroom_take(classroom *of, const class_event *event, const snl_game *game);
void classroom_free(classroom *spent);

// Each is NULL when there is none. The last is that pupil's, or with NO_PUPIL that team's own.
const class_question *classroom_question_of(const classroom *of, int round);
const class_question *classroom_open_question(const classroom *of);
const class_answer *classroom_answer_of(const class_question *asked, int who, int team);

// By either of their names, in any case.
bool pupil_is_called(const pupil *who, const char *name);

// Of the pupils who have not been removed.
int classroom_team_size(const classroom *of, int team);
// The first of the smallest teams that are still playing, and not a computer's; or -1.
int classroom_smallest_team(const classroom *of, const lineup *teams, const snl_game *game);

#endif
