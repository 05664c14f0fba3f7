// The questions of a game that is being set up.
#ifndef LESSON_PLAN_H
#define LESSON_PLAN_H

#include "list_preview.h"

typedef struct lesson_plan {
    shell *app; // these three are borrowed
    game_setup *setup;
    const board_design *board;
    uint64_t boards_own; // the hash of its questions
    question_list *list; // in place of the board's own; NULL for none
} lesson_plan;

// With the list that was last given, if questions are on.
lesson_plan lesson_plan_begin(shell *app, game_setup *setup, const board_design *board);
// For each board that is chosen. A list stays, unless that board brings other questions of its own.
void lesson_plan_set_board(lesson_plan *plan, const board_design *board);
void lesson_plan_end(lesson_plan *spent);

// A list_taker, whose context is the plan. Everybody is then asked from that list.
void lesson_plan_take_list(void *plan, shell *app, const question_list *questions);
void lesson_plan_remove_list(lesson_plan *plan);
// The list, or else the board's own.
const question_list *lesson_plan_questions(const lesson_plan *of);
// A copy of the board, with those questions.
board_design *lesson_plan_design(const lesson_plan *of);

// The button that opens the plan's own screen, which says what the plan has.
void lesson_plan_show_button(lesson_plan *plan, rect area);

#endif
