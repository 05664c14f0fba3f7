#include "bench.h"

#include "design_edit.h"

static void keep(bench *work, shell *app) {
    problem why;
    bool kept = board_draft_keep(work->draft, bench_board(work), &why);
    if (!kept && !work->at_risk) {
        problem_set(&why, why.file, 0,
                    tr("%s. You can go on, but your changes are lost if the window closes"),
                    why.reason);
        shell_report(app, &why);
    }
    work->at_risk = !kept;
}

void bench_begin(bench *work, shell *app, design *board, board_draft *draft) {
    versions_begin(&work->versions, board);
    work->draft = draft;
    keep(work, app);
}

void bench_change(bench *work, shell *app, design *changed) {
    versions_add(&work->versions, changed);
    keep(work, app);
}

void bench_amend(bench *work, shell *app, design *changed) {
    versions_amend(&work->versions, changed);
    keep(work, app);
}

void bench_end(bench *spent) {
    problem ignored; // it was told when the work was first at risk
    if (spent->at_risk) {
        board_draft_keep(spent->draft, bench_board(spent), &ignored);
    }
    board_draft_close(spent->draft);
    versions_end(&spent->versions);
}

const design *bench_board(const bench *work) {
    return versions_current(&work->versions);
}

void bench_step(bench *work, shell *app, int way) {
    versions_step(&work->versions, way);
    keep(work, app);
}

void bench_remove_jump(bench *work, shell *app, int from) {
    problem why;
    design *changed = design_with_jump(bench_board(work), from, (snl_jump){0}, &why);
    if (changed) {
        bench_change(work, app, changed);
    } else {
        problem_set(&why, NULL, 0, tr("that has to stay, since without it %s"), why.reason);
        bench_refuse(app, &why);
    }
}

void bench_refuse(shell *app, const problem *why) {
    notices_add_problem(&app->notices, why, app->gui->now);
    sound_play(app->sounds, SOUND_NO_MOVE, 0);
}
