// The workshop's table of questions. Each of these borrows the session.
#ifndef QUESTION_TABLE_H
#define QUESTION_TABLE_H

#include "workshop/edit_session.h"

void question_table_open(edit_session *session, shell *app);
// A list_taker for the editor: adds the questions, and shows the table.
void question_table_take(void *session, shell *app, const question_list *questions);
// As design_with_questions, for one question. When it fails, the reason is shown.
bool question_table_put(edit_session *session, shell *app, size_t first, size_t removed,
                        const question *added);

// The dialog for one question and its choices.
void question_form_open(edit_session *session, shell *app, size_t index);

#endif
