// The board that is being made. Every change goes through here, so that each can be undone and
// each is on the disk before it is shown.
#ifndef EDIT_SESSION_H
#define EDIT_SESSION_H

#include "board_draft.h"
#include "shell.h"
#include "versions.h"

typedef struct edit_session {
    versions versions;
    board_draft *draft;
    file_path file; // that it was read from or last saved as; or empty
    bool at_risk;   // the last change could not be written
    bool named;     // by the person, so saving need not ask
    int players;    // for whom the length is worked out
} edit_session;

// These take over what they are given. A change that the board's file could not hold is refused.
void edit_session_begin(edit_session *session, shell *app, board_design *design,
                        board_draft *draft);
bool edit_session_change(edit_session *session, shell *app, board_design *changed);
// As part of the last change.
bool edit_session_amend(edit_session *session, shell *app, board_design *changed);
void edit_session_end(edit_session *spent);

// Good until the next change.
const board_design *edit_session_design(const edit_session *session);
// `way` is -1 to undo and 1 to redo.
void edit_session_step(edit_session *session, shell *app, int way);
// A jump that the board cannot do without stays, and the reason is shown.
void edit_session_remove_jump(edit_session *session, shell *app, int from);
// Makes the change, or when that is NULL shows why not. Returns whether it was made.
bool edit_session_try(edit_session *session, shell *app, board_design *changed, const problem *why);
// As design_with_special does.
bool edit_session_set_special(edit_session *session, shell *app, int removed, snl_special added);
// Shows why an edit cannot be made.
void edit_session_refuse(shell *app, const problem *why);

// Each of these opens a dialog, which borrows the session.
void name_dialog_open(edit_session *session, shell *app);
void special_dialog_open(edit_session *session, shell *app, int square);
void size_dialog_open(edit_session *session, shell *app);
void rules_dialog_open(edit_session *session, shell *app);
void print_dialog_open(edit_session *session, shell *app);
// This one only when there is something to ask.
void save_dialog_open(edit_session *session, shell *app);

#endif
