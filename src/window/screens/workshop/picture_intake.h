// Pictures on their way on to the board that is being edited: dropped or chosen, one or many.
#ifndef PICTURE_INTAKE_H
#define PICTURE_INTAKE_H

#include "edit_session.h"
#include "file_chooser.h"
#include "parts/picture_check.h"

// Zeroed but for `session` to begin with.
typedef struct picture_intake {
    edit_session *session;
    picture_check check;
    file_chooser *chooser;
    int chosen_for;                // a square, or 0
    struct picture_batch *dropped; // files that were dropped together come one by one
    double dropped_at;
} picture_intake;

// Opens the system's chooser: for that square, or with 0 for any number to spread.
void picture_intake_ask(picture_intake *intake, int square);
// On every pass. It uses up the drop of a picture or of a folder of them.
void picture_intake_follow(picture_intake *intake, shell *app, const board_place *place);
void picture_intake_end(picture_intake *spent);

#endif
