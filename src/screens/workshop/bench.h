// The board that is being made. Every change goes through here, so that each can be undone and
// each is on the disk before it is shown.
#ifndef BENCH_H
#define BENCH_H

#include "board_draft.h"
#include "shell.h"
#include "versions.h"

typedef struct bench {
    versions versions;
    board_draft *draft;
    bool at_risk; // the last change could not be written
    bool named;   // by the person, so saving need not ask
    int players;  // for whom the length is worked out
} bench;

// These take over what they are given.
void bench_begin(bench *work, shell *app, design *board, board_draft *draft);
void bench_change(bench *work, shell *app, design *changed);
// As part of the last change.
void bench_amend(bench *work, shell *app, design *changed);
void bench_end(bench *spent);

// Good until the next change.
const design *bench_board(const bench *work);
// `way` is -1 to undo and 1 to redo.
void bench_step(bench *work, shell *app, int way);
// A jump that the board cannot do without stays, and the reason is shown.
void bench_remove_jump(bench *work, shell *app, int from);
// Shows why an edit cannot be made.
void bench_refuse(shell *app, const problem *why);

// Each of these opens a dialog, which borrows the bench.
void name_dialog_open(bench *work, shell *app);
void size_dialog_open(bench *work, shell *app);
void rules_dialog_open(bench *work, shell *app);
void print_dialog_open(bench *work, shell *app);
// This one only when there is something to ask.
void save_dialog_open(bench *work, shell *app);

#endif
