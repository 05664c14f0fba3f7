// Changes to the goal and the specials that take more than one step. They return what those of
// design_edit.h do.
#ifndef SPECIAL_EDIT_H
#define SPECIAL_EDIT_H

#include "design.h"
#include "problem.h"

// Refuses a square that has a special already.
board_design *design_with_special_moved(const board_design *design, int from, int to, problem *why);

// A piece that passes the goal may need a way back, which could not be drawn beforehand, since
// nothing starts on the goal. So the last square gets a snake if the game needs one, and loses what
// starts there when it becomes the goal again.
board_design *design_with_goal_moved(const board_design *design, int goal, problem *why);

// The special that the square's label speaks of, if the square could have it and has nothing yet.
snl_special design_special_to_make_real(const board_design *design, int square);
int design_count_labels_to_make_real(const board_design *design);
// All of those at once. The labels stay.
board_design *design_with_labels_made_real(const board_design *design, problem *why);

#endif
