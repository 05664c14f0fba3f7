// The marks of a game, a lesson or a homework as a grid of pupils by questions.
#ifndef MARK_SHEET_H
#define MARK_SHEET_H

#include "marks.h"

// What a sheet is made from: one game, or all that were handed in for one homework.
typedef struct marked_games {
    match **all; // at least one, and all with the same questions
    size_t count;
    bool is_homework;
    char date[sizeof "2031-12-31 09:05"]; // empty for a family's game
} marked_games;

// Takes over the match.
marked_games marked_games_of(match *played);
void marked_games_free(marked_games *spent);

typedef struct sheet_pupil {
    char *name;
    char *team; // the one that they ended in; NULL outside a class, and for a team's own row
    int right, answered;
    int unanswered; // of the questions that were put to the whole class
} sheet_pupil;

typedef struct sheet_question {
    question_key key;
    char *text;
    char *answer;         // NULL when only the asker knows
    int answered, missed; // over all its askings
    const char *slip;     // the wrong answer that was given most, or NULL
} sheet_question;

// One asking. A question that came back has a column for each time.
typedef struct sheet_column {
    const sheet_question *question;
    bool put_to_all; // so that an empty cell is a pupil who did not answer, and not one never asked
} sheet_column;

typedef struct sheet_cell {
    size_t pupil, column;
    char *given; // NULL for an answer that was spoken
    bool right;
} sheet_cell;

// It needs nothing of its games once it is made.
typedef struct mark_sheet {
    board_design *design;
    phrase title; // the class, or else the board
    char date[sizeof "2031-12-31 09:05"];
    sheet_pupil *pupils; // by name; outside a class, the seats as they were when they answered
    sheet_question *questions;
    sheet_column *columns; // in the order that they were first asked
    sheet_cell *cells;     // by pupil and then column
    // Those that at least a quarter of the answers got wrong, the most missed first.
    const sheet_question **hard;
    size_t pupil_count, question_count, column_count, cell_count, hard_count;
} mark_sheet;

mark_sheet mark_sheet_of(const marked_games *games);
void mark_sheet_free(mark_sheet *spent);
// NULL where there was no answer.
const sheet_cell *mark_sheet_cell(const mark_sheet *of, size_t who, size_t column);
// "18 right out of 22", of those that were answered.
phrase mark_sheet_score(const sheet_pupil *of);
// A lesson's date for people to read; empty for none.
phrase mark_sheet_date(const char *date);
// The hard questions as a list to ask again. To be released.
question_list *mark_sheet_hard_list(const mark_sheet *of);

#endif
