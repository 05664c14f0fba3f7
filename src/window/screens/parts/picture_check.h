// Tries a board's pictures once, on a worker, and tells of those that are missing or damaged.
#ifndef PICTURE_CHECK_H
#define PICTURE_CHECK_H

#include "shell.h"

// Zeroed to begin with.
typedef struct picture_check {
    bool begun;
    job *working;
} picture_check;

// On every pass.
void picture_check_follow(picture_check *check, shell *app, const board_design *design);
void picture_check_end(picture_check *spent);

#endif
