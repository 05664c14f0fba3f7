// Asking for labels: one for a square, or a list of words to spread over the board.
#ifndef LABELLER_H
#define LABELLER_H

#include "design_edit.h"
#include "edit_session.h"

// Zeroed but for `work` to begin with. It must outlive the prompts that it opens.
typedef struct labeller {
    edit_session *session;
    int square;
    word_list list;
    board_design *before_list;
} labeller;

void labeller_ask_for_square(labeller *labels, shell *app, int square);
// Asks for word after word until one is left empty. The whole list is one step to undo.
void labeller_ask_for_list(labeller *labels, shell *app);
// The clipboard's lines, as a list.
void labeller_paste(labeller *labels, shell *app);
void labeller_end(labeller *spent);

#endif
