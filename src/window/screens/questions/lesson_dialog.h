// Saves the two tables of `snl analyze --csv` and `snl simulate --csv`, for a spreadsheet.
#ifndef LESSON_DIALOG_H
#define LESSON_DIALOG_H

#include "workshop/edit_session.h"

// It borrows the session.
void lesson_dialog_open(const edit_session *session, shell *app);

#endif
