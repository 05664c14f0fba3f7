// A board as it was after each edit, for undo and redo.
#ifndef VERSIONS_H
#define VERSIONS_H

#include "design.h"

// The oldest is forgotten when there would be more.
enum { MOST_VERSIONS = 500 };

typedef struct versions {
    board_design *items[MOST_VERSIONS];
    int count;
    int current;
} versions;

// Each of these takes over the design that it is given.
void versions_begin(versions *all, board_design *first);
// Forgets what could have been redone. A design that is the same as the current one is no edit.
void versions_add(versions *all, board_design *changed);
// The same, but as part of the last edit, so that one undo takes back both.
void versions_amend(versions *all, board_design *changed);
void versions_end(versions *spent);

// Good until a version is next added or amended.
const board_design *versions_current(const versions *all);
// `way` is -1 to undo and 1 to redo. A step that cannot be taken does nothing.
bool versions_can_step(const versions *all, int way);
void versions_step(versions *all, int way);

#endif
