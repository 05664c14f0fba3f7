// The board editor and its parts.
#ifndef EDITOR_H
#define EDITOR_H

#include "board_draft.h"
#include "design_edit.h"
#include "file_chooser.h"
#include "jump_drag.h"
#include "parts/parts.h"
#include "question_sets.h"
#include "versions.h"

// The board that is being made. Every change goes through here, so that each can be undone and
// each is on the disk before it is shown.
typedef struct edit_session {
    versions versions;
    board_draft *draft; // NULL for a set of questions, which is written straight to its file
    file_path file;     // that it was read from or last saved as; or empty
    bool at_risk;       // the last change could not be written
    bool named;         // by the person, so saving need not ask
    int players;        // for whom the length is worked out
} edit_session;

// These take over what they are given. A change that the board's file could not hold is refused.
void edit_session_begin(edit_session *session, shell *app, board_design *design,
                        board_draft *draft);
bool edit_session_change(edit_session *session, shell *app, board_design *changed);
// As part of the last change.
bool edit_session_amend(edit_session *session, shell *app, board_design *changed);
// A set of questions is edited as a board that has nothing else.
void edit_session_begin_set(edit_session *session, const question_set *set);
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
void tables_dialog_open(const edit_session *session, shell *app);
void print_dialog_open(edit_session *session, shell *app);
// This one only when there is something to ask.
void save_dialog_open(edit_session *session, shell *app);

// Asking for labels: one for a square, or a list of words to spread over the board.

// Zeroed but for `session` to begin with. It must outlive the prompts that it opens.
typedef struct labeller {
    edit_session *session;
    int square;
    word_list list;
    board_design *before_list;
    char *refused; // a list that did not fit, to be offered again; or NULL
} labeller;

void labeller_ask_for_square(labeller *labels, shell *app, int square);
// Asks for words, one to a line. The whole list is one step to undo.
void labeller_ask_for_list(labeller *labels, shell *app);
// The clipboard's lines, as a list.
void labeller_paste(labeller *labels, shell *app);
void labeller_end(labeller *spent);

// Pictures on their way on to the board that is being edited: dropped or chosen, one or many.

// Zeroed but for `session` to begin with.
typedef struct picture_intake {
    edit_session *session;
    picture_check check;
    file_chooser *chooser;
    int chosen_for;                // as given to picture_intake_ask
    struct picture_batch *dropped; // files that were dropped together come one by one
    double dropped_at;
} picture_intake;

// Opens the system's chooser: for that square or DESIGN_FRAME, or with 0 for any number to spread.
void picture_intake_ask(picture_intake *intake, int square);
// On every pass. It uses up the drop of a picture or of a folder of them.
void picture_intake_follow(picture_intake *intake, shell *app, const board_place *place);
void picture_intake_end(picture_intake *spent);

// The square at that point, DESIGN_FRAME on the frame or its crest, or else 0.
int picture_intake_target(const board_place *place, point at);

// The things in the box beside the board.

typedef enum toy_kind {
    TOY_LADDER,
    TOY_SNAKE,
    TOY_SPECIAL,
    TOY_WORDS,
    TOY_PHOTO,
    TOY_PICTURE
} toy_kind;

typedef struct toy {
    toy_kind kind;
    int which; // of the specials; or of the characters and then the stickers
} toy;

// The board in the editor, and all that a pointer, the keys or a controller do on it.

// Zeroed but for its three pointers to begin with.
typedef struct editor_board {
    edit_session *session;
    labeller *labels;
    picture_intake *pictures;
    board_place place; // as of the last pass
    jump_drag drag;
    toy taken;   // while the drag is of something new
    int cursor;  // the square that the keys act on
    int pressed; // the square that the pointer went down on, until it comes up; or 0
    widget_state state;
} editor_board;

// Declares the board's widget, and acts on the event. While something is carried it takes every
// key, so the board cannot change under the drag.
void editor_board_follow(editor_board *view, shell *app, rect area);
// Carries it until it is put on a square, or back.
void editor_board_take(editor_board *view, ui *gui, toy taken);
bool editor_board_has_toy(const editor_board *view);
// The board as it would be if what is carried were let go.
const board_design *editor_board_design(const editor_board *view);
// The square that the pointer or the cursor shows, or 0.
int editor_board_pointed_square(const editor_board *view, const ui *gui);
// The cursor and what is carried, to go over the board's picture. `names_jumps` asks for a tip
// on the end of one.
void editor_board_draw_marks(const editor_board *view, ui *gui, bool names_jumps);

// "Ladder from 3 to 14", in the theme's words.
phrase editor_board_describe_jump(const ui *gui, snl_jump jump);

// What can be done on the cursor's square. `clicked` is where, in board units, or NULL after a key.
void square_menu_open(editor_board *view, shell *app, const point *clicked);

// `page` is of the pictures, and 0 to begin with.
void toy_box_show(editor_board *view, shell *app, rect area, int *page);
// What was taken from the box, to go over everything.
void toy_draw_carried(const editor_board *view, ui *gui);
snl_special toy_special(toy of);
// For words and pictures, on a square or DESIGN_FRAME.
void toy_put(const editor_board *view, shell *app, int square);

// What is behind More.
void editor_menu_open(picture_intake *pictures, shell *app);

// A character who says what to do next, with whatever was last used; or why the board, or what was
// tried, will not do. It offers to make `unreal` labels into the specials that they speak of, and
// returns whether that was taken.
bool editor_guide_show(ui *gui, rect area, const editor_board *view,
                       const odds_preview_figures *figures, int unreal);
// The length of a game, its histogram, and a stepper for `players`. Returns whether the tables
// behind them were asked for.
bool editor_odds_show(ui *gui, rect area, const odds_preview_figures *figures, int *players);

// How often each square is visited, in colour from pale to dark.

// It goes over the board in outlines, with the figure for the `pointed` square, unless that is 0.
// It draws nothing when `figures` has no traffic, or is of a board of another size.
void heat_map_overlay(ui *gui, const board_place *place, const odds_preview_figures *figures,
                      int pointed);

// The board editor.

// Takes over both. A board too large for the window is reported instead.
void editor_open(shell *app, board_design *design, board_draft *draft, int players);
void editor_open_file(shell *app, const char *path);
// When the pass's event is a dropped board file, uses it up and opens that in place of any editor.
void editor_take_drop(shell *app);

#endif
