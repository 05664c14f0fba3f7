#include "lesson_plan.h"

#include "house_rules.h"
#include "question_source.h"

lesson_plan lesson_plan_begin(shell *app, game_setup *setup, const board_design *board) {
    lesson_plan plan = {.app = app, .setup = setup};
    lesson_plan_set_board(&plan, board);
    return plan;
}

void lesson_plan_set_board(lesson_plan *plan, const board_design *board) {
    problem why;
    plan->board = board;
    uint64_t before = plan->boards_own;
    plan->boards_own = question_list_hash(board->questions);
    if (plan->list && (!board->questions || plan->boards_own == before)) {
        return;
    }
    lesson_plan_end(plan);
    if (plan->setup->rules.ask != SNL_ASK_OFF && !last_questions_find(board, &plan->list, &why)) {
        shell_report(plan->app, &why);
    }
}

void lesson_plan_end(lesson_plan *spent) {
    question_list_release(spent->list);
    spent->list = NULL;
}

static void set_list(lesson_plan *plan, const question_list *questions) {
    lesson_plan_end(plan);
    plan->list = question_list_share(questions);
    problem why;
    if (!last_questions_keep(plan->board, questions, &why)) {
        shell_report(plan->app, &why);
    }
}

void lesson_plan_take_list(void *plan, shell *app, const question_list *questions) {
    (void)app;
    game_setup *setup = ((lesson_plan *)plan)->setup;
    set_list(plan, questions);
    rules_begin_asking(&setup->rules);
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        setup->players.seats[player].level = LEVEL_BOARD;
    }
}

void lesson_plan_remove_list(lesson_plan *plan) {
    set_list(plan, NULL);
    bool has_others = question_list_count(plan->board->questions) > 0;
    for (int player = 0; player < plan->setup->players.count; player++) {
        has_others |= plan->setup->players.seats[player].level != LEVEL_BOARD;
    }
    plan->setup->rules.ask = has_others ? plan->setup->rules.ask : SNL_ASK_OFF;
}

const question_list *lesson_plan_questions(const lesson_plan *of) {
    return of->list ? of->list : of->board->questions;
}

board_design *lesson_plan_design(const lesson_plan *of) {
    board_design *design = design_copy(of->board);
    design->rules = of->setup->rules;
    if (of->list && design->rules.ask != SNL_ASK_OFF) {
        design_set_questions(design, of->list);
    }
    return design;
}
