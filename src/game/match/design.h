// All that a board file holds: the engine's board, and what people add to it.
#ifndef DESIGN_H
#define DESIGN_H

#include "problem.h"
#include "question_list.h"
#include "utf8.h"

#include <snl/board.h>
#include <snl/error.h>
#include <snl/rules.h>

#define DESIGN_NEW_NAME TR_LATER("My board")
#define DESIGN_SURPRISE_NAME TR_LATER("Surprise")
#define DESIGN_PUZZLE_NAME TR_LATER("Puzzle")
#define DESIGN_MIN_COLUMNS 2
#define DESIGN_MAX_COLUMNS 100
#define DESIGN_WINDOW_SQUARES 1024 // the most that the window plays
#define DESIGN_TEXT_LETTERS 200    // in the name, or a label
#define DESIGN_INSTRUCTION_LETTERS 500
#define DESIGN_TEXT_BYTES (DESIGN_TEXT_LETTERS * UTF8_MAX_BYTES + 1)

// A board's file, and what it said when it was read of the things that players may change. Reading
// it again then tells their choices from changes to the board.
typedef struct board_source {
    char *path; // NULL when there is no file that could change
    snl_rules rules;
    uint64_t questions; // their question_list_hash
} board_source;

typedef struct board_design {
    char name[DESIGN_TEXT_BYTES];
    int columns;
    bool starts_right; // square 1 is at the bottom right, for those who read that way
    snl_board *board;
    snl_rules rules;
    char **labels;   // by square; use design_label and design_set_label
    char **pictures; // likewise, but NULL until there is one
    int picture_count;
    question_list *questions; // NULL without any; use design_set_questions
    char *print_title;        // these two are NULL unless a person gave them;
    char *instructions;       // use design_set_print_words
    char *remarks;            // the comments of its file, to be written again; or NULL
    board_source source;
    note_list notes; // on how its file was read; a copy has none
} board_design;

// Takes over `board`. It has the default rules and columns, and no labels.
board_design *design_create(const char *name, snl_board *board);
board_design *design_copy(const board_design *original);
// For a person to make their own, with the words that they saw.
board_design *design_copy_as_shown(const board_design *original);
void design_destroy(board_design *spent);

int design_squares(const board_design *of);
int design_default_columns(int squares);
// These three give what a person sees, so the words of a shipped board come in their language. A
// label is NULL for a square without one.
const char *design_name(const board_design *of);
const char *design_translate_name(const char *name, int squares);
const char *design_label(const board_design *of, int square);
// As files have it, like the `name` field.
const char *design_written_label(const board_design *of, int square);
// NULL or empty text removes the label.
void design_set_label(board_design *of, int square, const char *text);
// A picture is an absolute path, or a name in the picture store. NULL is none.
// The crest on the frame is the picture of DESIGN_FRAME, so a loop from there meets them all.
enum { DESIGN_FRAME = -1 };
const char *design_picture(const board_design *of, int square);
void design_set_picture(board_design *of, int square, const char *picture);
// Whether it has a label or a picture, which the jumps keep clear of and a piece stops to look at.
bool design_has_content(const board_design *of, int square);
// Shares the list, which the caller still has to release. An empty one is kept as NULL.
void design_set_questions(board_design *of, const question_list *questions);
// What the printed page has in place of the name, and of the rules. NULL or empty text is none.
void design_set_print_words(board_design *of, const char *title, const char *instructions);
// For a design that is as its file has it. NULL is for one that no longer goes by any file.
void design_set_source(board_design *of, const char *path);
// Takes over `board`. Labels and pictures past its last square are dropped.
void design_set_board(board_design *of, snl_board *board);

// Each changes when the jumps do. The first also follows the grid, labels and pictures; the second,
// the rules.
uint64_t design_hash_layout(const board_design *of);
uint64_t design_hash_game(const board_design *of);

// As problem_set, for one of the engine's refusals, in the language of whoever reads it.
bool problem_from_engine(problem *why, const char *file, int line, const snl_error *error);

#endif
