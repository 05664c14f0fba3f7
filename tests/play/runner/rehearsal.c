#include "rehearsal.h"

#include "alloc.h"
#include "cases.h"
#include "testing.h"

static void on_cue(void *context, cue which, int step) {
    static const char *const NAMES[] = {
        [CUE_THROW] = "throw",    [CUE_HOP] = "hop",           [CUE_RUNG] = "rung",
        [CUE_SNAKE] = "snake",    [CUE_NO_MOVE] = "no",        [CUE_BUMP] = "bump",
        [CUE_WIN] = "win",        [CUE_FORWARD] = "forward",   [CUE_BACK] = "back",
        [CUE_MISS_TURN] = "miss", [CUE_THROW_AGAIN] = "again", [CUE_BACK_TO_START] = "restart",
        [CUE_SNORE] = "snore",    [CUE_GULP] = "gulp",         [CUE_POP] = "pop",
        [CUE_NUDGE] = "nudge",    [CUE_TOKEN] = "token"};
    rehearsal *show = context;
    for (; show->throws_heard < show->runner->saving.throws; show->throws_heard++) {
        buffer_add(&show->heard, "saved ");
    }
    buffer_add(&show->heard, NAMES[which]);
    buffer_add(&show->heard,
               which == CUE_HOP || which == CUE_RUNG ? phrase_of("%d ", step).text : " ");
}

rehearsal *rehearsal_create(board_design *design, lineup players, match_die die) {
    problem why;
    match *played = match_create(design, &players, &die, &why);
    rehearsal *show = played ? alloc_zeroed(1, sizeof *show) : NULL;
    if (show) {
        show->match = played;
        show->runner = runner_create(played, odds_cache_create(design, &why), (autosave_place){0});
        runner_listen(show->runner, on_cue, show);
        show->jumps = show->runner->jumps;
        show->director = &show->runner->director;
        show->field = (playfield){
            .board = board_place_fit(grid_of(show->runner->drawn), (rect){100, 0, 900, 900}),
            .start = {10, 500, 70, 380},
            .jumps = show->jumps};
    }
    design_destroy(design);
    return show;
}

rehearsal *rehearsal_scripted(snl_rules rules, lineup players, const int *faces, size_t count) {
    board_design *design = design_create("Classic", snl_board_classic());
    design->rules = rules;
    rehearsal *show =
        rehearsal_create(design, players, (match_die){.script = faces, .script_length = count});
    require(show);
    return show;
}

rehearsal *rehearsal_random(snl_generator *random) {
    return rehearsal_random_asking(random, SNL_ASK_OFF);
}

rehearsal *rehearsal_random_asking(snl_generator *random, snl_ask ask) {
    rehearsal *show = NULL;
    while (!show) {
        board_design *design = design_create("Random", cases_random_special_board(random, 24));
        design->rules = cases_random_rules(random);
        design->rules.ask = ask;
        design->columns = cases_random(random, 2, 8);
        design->rules.nudges = design->columns % 3;
        design_set_label(design, cases_random(random, 1, design_squares(design)), "A label");
        lineup players = lineup_of_people(cases_random(random, 1, SNL_MAX_PLAYERS));
        show = rehearsal_create(design, players, (match_die){.seed = snl_generator_next(random)});
    }
    return show;
}

void rehearsal_destroy(rehearsal *spent) {
    runner_destroy(spent->runner);
    buffer_free(&spent->heard);
    free(spent);
}

double rehearsal_finish(rehearsal *show, double frame_seconds) {
    int frames = 0;
    for (; runner_is_busy(show->runner); frames++) {
        require(frames * frame_seconds < 600);
        runner_advance(show->runner, frame_seconds);
    }
    return frames * frame_seconds;
}

bool rehearsal_roll(rehearsal *show) {
    return runner_submit(show->runner, runner_command(show->runner, SEAT_ROLLS));
}

bool rehearsal_enter_dice(rehearsal *show, snl_dice dice) {
    seat_command command = runner_command(show->runner, SEAT_ENTERS_DICE);
    command.dice = dice;
    return runner_submit(show->runner, command);
}

static bool choose(rehearsal *show, seat_action action, int choice) {
    seat_command command = runner_command(show->runner, action);
    command.choice = choice;
    return runner_submit(show->runner, command);
}

bool rehearsal_pick(rehearsal *show, int die) {
    return choose(show, SEAT_PICKS, die);
}

bool rehearsal_count(rehearsal *show, int square) {
    return choose(show, SEAT_COUNTS, square);
}

bool rehearsal_answer(rehearsal *show, int choice) {
    return choose(show, SEAT_ANSWERS, choice);
}

bool rehearsal_judge(rehearsal *show, bool right) {
    return choose(show, SEAT_JUDGES, right);
}

bool rehearsal_do(rehearsal *show, seat_action action) {
    return choose(show, action, 0);
}

void rehearsal_throw(rehearsal *show) {
    assert_true(rehearsal_roll(show));
    if (show->director->phase == PHASE_THROWING || show->director->phase == PHASE_CHOOSING) {
        rehearsal_finish(show, FRAME_SECONDS);
        int count = match_choices(show->match, (snl_choice[SNL_MAX_CHOICES]){{0}});
        assert_true(rehearsal_pick(show, (int)match_throw_count(show->match) % count));
    }
    if (match_needs(show->match) == MATCH_NEEDS_ANSWER) {
        rehearsal_finish(show, FRAME_SECONDS);
        assert_true(rehearsal_judge(show, match_throw_count(show->match) % 3));
        assert_true(rehearsal_do(show, SEAT_GOES_ON));
    }
}
