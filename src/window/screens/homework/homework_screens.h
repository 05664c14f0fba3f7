// A board that is handed out as a web page: saving one, and what the pupil who opens it sees.
#ifndef HOMEWORK_SCREENS_H
#define HOMEWORK_SCREENS_H

#include "screens.h"

// Hands over a file that is for somebody else: as a download, or by showing its folder.
void sending_offer_file(shell *app, const char *path);

// Copies the design.
void web_page_dialog_open(shell *app, const board_design *design);

// In such a page, it takes the title's place. Copies the design.
void pupil_open(shell *app, const board_design *design);
bool pupil_is_beneath(const shell *app);

// Whether the game is a pupil's finished homework.
bool hand_in_is_due(const shell *app, const match *played);
// Borrows the match.
void hand_in_open(shell *app, const match *played);

#endif
