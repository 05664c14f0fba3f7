// The changes that the workshop makes to a board. Each leaves `design` as it is and returns a new
// design, or NULL with the engine's reason when the result would be invalid or could not be played.
// A board that already cannot be played may be changed freely, so that it can be mended in steps.
#ifndef DESIGN_EDIT_H
#define DESIGN_EDIT_H

#include "design.h"
#include "problem.h"

// Takes away the jump that starts on `removed`, then adds one. Either square may be 0, for none.
board_design *design_with_jump(const board_design *design, int removed, snl_jump added,
                               problem *why);
// A short ladder (`way` 1) or snake (-1) that starts on the square, and ends on a clear one if it
// can. Where the board leaves no room for that, it ends on the square instead.
board_design *design_with_jump_at(const board_design *design, int square, int way, problem *why);
// Takes away the special on `removed`, then puts `added` in place of any special on its square.
// `removed` may be 0, and `added` of kind SNL_SPECIAL_NONE, for none.
board_design *design_with_special(const board_design *design, int removed, snl_special added,
                                  problem *why);
board_design *design_with_goal(const board_design *design, int goal, problem *why);
// Jumps, specials, labels and an early goal keep their numbers. Those that no longer fit are
// dropped, and the goal is then the last square.
board_design *design_with_size(const board_design *design, int squares, int columns, problem *why);
board_design *design_with_rules(const board_design *design, const snl_rules *rules, problem *why);
// Spreads labels evenly, in order, over the squares that have none. The ends of jumps and of the
// board are used only when the other squares are too few.
board_design *design_with_words(const board_design *design, const char *const *words, int count,
                                problem *why);

// These cannot fail.
board_design *design_with_label(const board_design *design, int square, const char *text);
// The same two for pictures.
board_design *design_with_pictures(const board_design *design, const char *const *pictures,
                                   int count, problem *why);
board_design *design_with_picture(const board_design *design, int square, const char *picture);
board_design *design_with_name(const board_design *design, const char *name);
// The size, jumps, specials and goal of `donor`, under the name, rules and labels of `design`.
board_design *design_with_jumps_of(const board_design *design, const board_design *donor);

board_design *design_empty(const char *name, int columns, int rows);
int design_label_count(const board_design *of);
// Of all that its file would hold.
uint64_t design_hash(const board_design *of);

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

// A new design in which `added`, which may be NULL, stands for the `removed` questions from `first`
// on; or NULL when there would be too many. A board's first questions turn asking on, and losing
// its last turns it off.
board_design *design_with_questions(const board_design *design, size_t first, size_t removed,
                                    const question_list *added, problem *why);

// Words that somebody typed or pasted, made fit to be labels. Zeroed, it is empty.
typedef struct word_list {
    char **words;
    int count;
    size_t capacity;
} word_list;

// Adds one, unless it is blank or there are more already than any board in the window has room for.
void word_list_add(word_list *list, const char *text);
// Forgets all but the first `count`.
void word_list_shorten(word_list *list, int count);
void word_list_free(word_list *spent);

#endif
