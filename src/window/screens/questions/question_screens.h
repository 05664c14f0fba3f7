// Questions in the window: bringing them in, planning, asking and editing them.
#ifndef QUESTION_SCREENS_H
#define QUESTION_SCREENS_H

#include "open_question.h"
#include "question_sets.h"
#include "workshop/editor.h"

// Shows what was understood of a question list, or why it cannot be used, before it is used.

// Called once the preview has gone, unless the person backed out. The list is never empty, and is
// lent: share it to keep it. It has an id only if it is kept already; one from a file has the
// file's name. `context` should belong to the screen that asks, which stays below.
typedef void list_taker(void *context, shell *app, const question_set *given);

// Offers the sets that are kept, which can also be edited, renamed, exported and deleted there.
void set_chooser_open(shell *app, list_taker *take, void *context);

// A list, or a board that holds one.
void list_preview_open_file(shell *app, const char *path, list_taker *take, void *context);
void list_preview_open_text(shell *app, const char *text, list_taker *take, void *context);
void list_preview_open_clipboard(shell *app, list_taker *take, void *context);
// Begins with the system's file chooser.
void list_preview_open_chooser(shell *app, list_taker *take, void *context);

// Text for a board's squares. The first adds its words if it is a plain list of them, and says
// whether it was. The second shows any other, which the person may use as words or as questions.
typedef void words_taker(void *context, shell *app, const word_list *words);
bool list_preview_plain_words(const char *text, word_list *words);
void list_preview_open_words(shell *app, const char *text, words_taker *take_words,
                             list_taker *take, void *context);

// Whether a dropped file is a list, and not a board, a game or a theme.
bool list_preview_suits(const char *path);
// For a screen's `show`: when the pass's event is a paste or a dropped list, uses it up and opens
// the preview.
void list_preview_follow(shell *app, list_taker *take, void *context);

// The questions of a game that is being set up.
typedef struct lesson_plan {
    shell *app; // these three are borrowed
    game_setup *setup;
    const board_design *board;
    uint64_t boards_own; // the hash of its questions
    question_set set;    // in place of the board's own; zeroed for none
} lesson_plan;

// With the list that was last given, if questions are on.
lesson_plan lesson_plan_begin(shell *app, game_setup *setup, const board_design *board);
// For each board that is chosen. A list stays, unless that board brings other questions of its own.
void lesson_plan_set_board(lesson_plan *plan, const board_design *board);
void lesson_plan_end(lesson_plan *spent);

// A list_taker, whose context is the plan. The list is kept as a set, and everybody is asked from
// it.
void lesson_plan_take_list(void *plan, shell *app, const question_set *given);
// A copy of the board, with those questions.
board_design *lesson_plan_design(const lesson_plan *of);

// The button that opens the plan's own screen, which says what the plan has.
void lesson_plan_show_button(lesson_plan *plan, rect area);

// A question's words and choices, as large as their room allows.

// The colours of a verdict in every world, under white.
#define RIGHT_ANSWER_GREEN color_hex(0x187A3A)
#define WRONG_ANSWER_RED color_hex(0xB3261E)

// How a settled question looks, that many seconds after the verdict: a tick that leaps up among
// stars, or a cross that shakes its head. It asks for frames while it moves.
void question_verdict_draw(ui *gui, rect area, bool right, float seconds);
// The sign alone, as large as the area.
void question_verdict_draw_still(ui *gui, rect area, bool right);

// What is counted is the asker's own character.
void question_card_show(ui *gui, rect area, const posed_question *posed, const seat *asker);
// The right answer is green and ticked only for somebody who gave it. Others have it pointed out.
void question_card_draw_answer(ui *gui, rect area, const open_question *asked);
// What was typed, where that is not the answer.
void question_card_draw_typed(ui *gui, rect area, const open_question *asked);
void question_card_draw_explanation(ui *gui, rect area, const char *text);
// On a card. It is made ready at `size`, which should not change with the area.
struct landing_view;
void question_picture_draw(struct landing_view *view, shell *app, rect area, const char *which,
                           point size);

// The share of the room under the header that the choices would like.
float question_choices_share(const ui *gui, const posed_question *posed);
// Returns the one that was picked, or NO_CHOICE. A settled question shows which were right.
// There is a view for each choice.
int question_choices_show(struct landing_view *views, shell *app, rect area,
                          const open_question *asked);

// For a class, whose pupils choose on their own devices. `counts` may be NULL, or else has how many
// chose each.
void question_choices_draw(struct landing_view *views, shell *app, rect area,
                           const open_question *asked, const int *counts);

// Over a class's game, for as long as its runner has a question up.
void class_question_open(shell *app);

// One question as a row of a table.
float question_row_height(const ui *gui);
// Draws on what is there already: its number, the question, and its choices with their marks.
void question_row_draw(ui *gui, rect area, size_t index, const question *shown, color ink,
                       color dim);
// A text of any length and any number of lines, as one line.
phrase question_row_line(const char *text);
phrase question_row_join(const char *const *texts, int count);

// The workshop's table of questions. Both borrow the session.
void question_table_open(edit_session *session, shell *app);
// A list_taker for the editor: adds the questions, and shows the table.
void question_table_take(void *session, shell *app, const question_set *given);
// As design_with_questions, and the same for one question. When they fail, the reason is shown.
bool question_table_splice(edit_session *session, shell *app, size_t first, size_t removed,
                           const question_list *added);
bool question_table_put(edit_session *session, shell *app, size_t first, size_t removed,
                        const question *added);
// The dialog for one question: its choices, pictures and explanation, and how it is answered.
void question_form_open(edit_session *session, shell *app, size_t index);

#endif
