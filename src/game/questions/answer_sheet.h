// How the questions went: each player's right answers, and those that were missed.
#ifndef ANSWER_SHEET_H
#define ANSWER_SHEET_H

#include "buffer.h"
#include "quiz.h"

typedef struct missed_question {
    posed_question question;
    int asked, missed; // how often
    bool missed_by[SNL_MAX_PLAYERS];
} missed_question;

// A computer's answers are only chance, and are left out.
typedef struct answer_sheet {
    lineup players;
    int asked[SNL_MAX_PLAYERS], right[SNL_MAX_PLAYERS];
    missed_question *missed; // the most missed first; none that was asked aloud
    size_t missed_count;
} answer_sheet;

// Of the throws that are played.
answer_sheet answer_sheet_of(const match *played);
void answer_sheet_free(answer_sheet *spent);

// Whether the player has a line: a person, or a seat that a person answered for.
bool answer_sheet_lists(const answer_sheet *of, int player);
// "Ann, Bo".
phrase answer_sheet_who_missed(const answer_sheet *of, const missed_question *missed);

// Adds a whole file for a spreadsheet to `out`. No cell of it can run as a formula.
void answer_sheet_write_csv(const answer_sheet *of, buffer *out);

#endif
