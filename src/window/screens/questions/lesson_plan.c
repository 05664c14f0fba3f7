// Where the questions come from, when they are asked, and how long there is to answer.
#include "built_in.h"
#include "question_screens.h"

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
    if (plan->set.questions && (!board->questions || plan->boards_own == before)) {
        return;
    }
    lesson_plan_end(plan);
    if (plan->setup->rules.ask != SNL_ASK_OFF && !question_set_in_use(board, &plan->set, &why)) {
        shell_report(plan->app, &why);
    }
}

void lesson_plan_end(lesson_plan *spent) {
    question_set_release(&spent->set);
}

// A list that cannot be kept is still played.
static void use_set(lesson_plan *plan, const question_set *given) {
    lesson_plan_end(plan);
    plan->set = question_set_share(given);
    problem why;
    bool is_kept = !given->questions || given->id.text[0] || question_set_add(&plan->set, &why);
    if (!is_kept) {
        shell_report(plan->app, &why);
    }
    if (!question_set_use(plan->set.id.text, plan->board, &why) && is_kept) {
        shell_report(plan->app, &why);
    }
}

void lesson_plan_take_list(void *plan, shell *app, const question_set *given) {
    (void)app;
    game_setup *setup = ((lesson_plan *)plan)->setup;
    use_set(plan, given);
    rules_begin_asking(&setup->rules);
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        setup->players.seats[player].level = LEVEL_BOARD;
    }
}

static void lesson_plan_remove_list(lesson_plan *plan) {
    use_set(plan, &(question_set){0});
    bool has_others = question_list_count(plan->board->questions) > 0;
    for (int player = 0; player < plan->setup->players.count; player++) {
        has_others |= plan->setup->players.seats[player].level != LEVEL_BOARD;
    }
    plan->setup->rules.ask = has_others ? plan->setup->rules.ask : SNL_ASK_OFF;
}

// The list, or else the board's own.
static const question_list *lesson_plan_questions(const lesson_plan *of) {
    return of->set.questions ? of->set.questions : of->board->questions;
}

board_design *lesson_plan_design(const lesson_plan *of) {
    board_design *design = design_copy(of->board);
    design->rules = of->setup->rules;
    if (of->set.questions && design->rules.ask != SNL_ASK_OFF) {
        design_set_questions(design, of->set.questions);
    }
    return design;
}

typedef struct lesson_plan_screen {
    lesson_plan *plan;
    bool has_sets;
    scroll rows;
} lesson_plan_screen;

// With a list the plan is ready to play, so this screen goes too.
static void take_list(void *plan, shell *app, const question_set *given) {
    lesson_plan_take_list(plan, app, given);
    shell_pop(app);
}

static void show_list(lesson_plan_screen *form, shell *app) {
    lesson_plan *plan = form->plan;
    scroll *rows = &form->rows;
    ui *gui = app->gui;
    int count = (int)question_list_count(lesson_plan_questions(plan));
    phrase about =
        !count ? phrase_of("%s", tr("Copy two columns from a spreadsheet: questions and answers."))
        : plan->set.questions
            ? phrase_of(tr_plural("%d question is ready.", "%d questions are ready.", count), count)
            : phrase_of(
                  tr_plural("This board has %d question.", "This board has %d questions.", count),
                  count);
    rect all =
        scroll_setting(gui, rows, plan->set.questions ? plan->set.name.text : tr("Your own list"),
                       about.text, form->has_sets ? 620 : 500);
    int buttons = 2 + form->has_sets + (plan->set.questions != NULL);
    float gap = ui_px(gui, 8);
    if (ui_button(gui, ID("paste"), ui_cell(gui, all, buttons, 1, 0, gap),
                  (button){.text = tr("Paste"), .icon = ICON_LIST})) {
        list_preview_open_clipboard(app, take_list, plan);
    }
    if (ui_button(gui, ID("open"), ui_cell(gui, all, buttons, 1, 1, gap),
                  (button){.text = tr("Open…"), .icon = ICON_FOLDER})) {
        list_preview_open_chooser(app, take_list, plan);
    }
    if (form->has_sets && ui_button(gui, ID("sets"), ui_cell(gui, all, buttons, 1, 2, gap),
                                    (button){.text = tr("Your sets"), .icon = ICON_BOOK})) {
        set_chooser_open(app, take_list, plan);
    }
    if (plan->set.questions &&
        ui_button(gui, ID("remove"), ui_cell(gui, all, buttons, 1, buttons - 1, gap),
                  (button){.text = tr("Remove"), .icon = ICON_CLOSE})) {
        lesson_plan_remove_list(plan);
    }
}

static const char *board_words(const lesson_plan *plan) {
    bool labelled = false;
    for (int square = 1; square <= design_squares(plan->board); square++) {
        labelled |= design_label(plan->board, square) != NULL;
    }
    return question_list_count(lesson_plan_questions(plan)) ? tr("The list")
           : labelled                                       ? tr("The squares")
                                                            : tr("Asked aloud");
}

// The first level that is chosen turns the questions on, and is everybody's until they have their
// own.
static void begin_with_level(game_setup *setup, question_level level) {
    rules_begin_asking(&setup->rules);
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        seat *other = &setup->players.seats[player];
        other->level = other->level == LEVEL_BOARD ? level : other->level;
    }
}

// The button is there only while somebody is asked something else.
static void offer_to_everyone(ui *gui, rect *heading, lineup *players, int player) {
    seat model = players->seats[player];
    bool differs = false;
    for (int other = 0; other < players->count; other++) {
        differs |=
            !players->seats[other].computer && !built_in_alike(&model, &players->seats[other]);
    }
    if (!differs) {
        return;
    }
    float width = fminf(ui_text_px(gui, 280), heading->w / 2);
    if (ui_button(gui, ID_AT("for everyone", player),
                  ui_cut_trailing(gui, heading, width, ui_px(gui, GAP)),
                  (button){.text = tr("Same for everyone")})) {
        for (int other = 0; other < SNL_MAX_PLAYERS; other++) {
            players->seats[other].level = model.level;
            players->seats[other].sums = model.sums;
            players->seats[other].tables = model.tables;
        }
    }
}

static void show_levels(lesson_plan *plan, ui *gui, scroll *rows) {
    game_setup *setup = plan->setup;
    for (int player = 0; player < setup->players.count; player++) {
        seat *sitter = &setup->players.seats[player];
        if (sitter->computer) {
            continue;
        }
        rect heading = scroll_row(gui, rows, ui_text_px(gui, CONTROL_HEIGHT - 4));
        offer_to_everyone(gui, &heading, &setup->players, player);
        ui_character(gui, ui_cut_leading(gui, &heading, heading.h, ui_px(gui, GAP)), sitter,
                     MOOD_WAITING);
        ui_label(gui, heading, phrase_of(tr("Questions for %s"), seat_name(sitter)).text,
                 (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING});
        if (level_form_show(gui, rows, sitter, player, board_words(plan)) &&
            setup->rules.ask == SNL_ASK_OFF) {
            begin_with_level(setup, sitter->level);
        }
    }
}

static void show_timer(lineup *players, ui *gui, scroll *rows) {
    enum { STEP = 5 };
    int steps = (players->seats[0].answer_seconds + STEP - 1) / STEP;
    int seconds = players->seats[0].answer_seconds;
    phrase text = seconds ? phrase_of(tr_plural("%d second", "%d seconds", seconds), seconds)
                          : phrase_of("%s", tr("No timer"));
    if (ui_stepper(gui, "timer", scroll_setting(gui, rows, tr("Time to answer"), NULL, 300),
                   text.text, &steps, 0, MOST_ANSWER_SECONDS / STEP)) {
        for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
            players->seats[player].answer_seconds = steps * STEP;
        }
    }
}

static void show(void *state, shell *app) {
    lesson_plan_screen *form = state;
    lesson_plan *plan = form->plan;
    ui *gui = app->gui;
    sheet page =
        screen_dialog(app, tr("Questions"), 1040, gui->window.h > gui->window.w ? 1040 : 740);
    rect footer = rect_cut_bottom(&page.body, ui_px(gui, 60), ui_px(gui, GAP));
    scroll_begin(gui, &form->rows, page.body, false);
    show_list(form, app);
    rules_form_show_rule(gui, &form->rows, &plan->setup->rules, RULE_ASK);
    show_timer(&plan->setup->players, gui, &form->rows);
    show_levels(plan, gui, &form->rows);
    scroll_end(gui, &form->rows);
    screen_accept(app, ID("done"), ui_cut_trailing(gui, &footer, ui_text_px(gui, 240), 0),
                  tr("Done"), true);
    list_preview_follow(app, take_list, plan);
}

// The plan's set may have been edited or deleted among the others.
static void uncover(void *state, shell *app) {
    lesson_plan *plan = ((lesson_plan_screen *)state)->plan;
    question_set now;
    (void)app;
    if (!plan->set.id.text[0]) {
        return;
    }
    if (question_set_open(plan->set.id.text, &now, &(problem){0}) && now.questions) {
        lesson_plan_end(plan);
        plan->set = now;
    } else {
        lesson_plan_remove_list(plan);
    }
}

void lesson_plan_show_button(lesson_plan *plan, rect area) {
    bool on = plan->setup->rules.ask != SNL_ASK_OFF;
    int count = (int)question_list_count(lesson_plan_questions(plan));
    phrase text = on && count ? phrase_of(tr_plural("%d question", "%d questions", count), count)
                              : phrase_of("%s", tr("Questions"));
    button face = {.text = text.text,
                   .icon = on ? ICON_CHECK : ICON_BOOK,
                   .kind = on ? BUTTON_CHOSEN : BUTTON_PLAIN};
    if (ui_button(plan->app->gui, ID("questions"), area, face)) {
        static const screen_kind PLAN = {
            .name = "question plan", .dialog = true, .show = show, .uncover = uncover};
        lesson_plan_screen *form = shell_push(plan->app, &PLAN, sizeof *form);
        form->plan = plan;
        form->has_sets = !question_shelf_is_empty();
    }
}
