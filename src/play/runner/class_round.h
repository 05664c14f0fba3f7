// A class's round: one question for everybody, its settling, and then the teams' throws, which the
// runner makes itself. The question is the runner's own, with nobody's verdict in it.
#ifndef CLASS_ROUND_H
#define CLASS_ROUND_H

#include "runner.h"

// Unless the first team's seat has a time of its own.
enum { CLASS_ANSWER_SECONDS = 30 };

// Whether the game is a class that has not begun. Starting it puts the first question.
bool class_is_waiting(const runner *game);
void class_start(runner *game);

// What pupils do is not on the disk until class_save, which waits for that, or until the autosave
// has caught up in the background. Nobody may be told that it was taken before then. The first is
// for joining, moving, renaming and removing, and works even while the game is paused.
bool class_change(runner *game, class_event event);
bool class_may_answer(const runner *game, int who);
bool class_answer_with(runner *game, int who, seat_command command);
bool class_save(runner *game);

// The question that is up, as the log has it; or NULL.
const class_question *class_shown_question(const runner *game);
// That pupil's answer to it, once it is on the disk; or NULL.
const class_answer *class_saved_answer(const runner *game, int who);
// Says how many who are there have yet to answer. With none, and some answer given, it settles.
void class_expect(runner *game, int awaited);

// The teacher's. Each does nothing when it does not apply.
void class_give_more_time(runner *game);
void class_repeat_word(runner *game);
void class_reveal(runner *game);
void class_judge(runner *game, int team, bool right);
void class_settle(runner *game);
void class_go_on(runner *game);

// For runner.c: puts back the question that was up when the game was saved; whether time changes
// anything while nothing moves; and a step of that time.
void class_resume(runner *game);
bool class_is_busy(const runner *game);
void class_step(runner *game);

#endif
