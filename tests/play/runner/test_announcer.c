// What a game says and when, to a voice that takes a set time over every sentence.
#include "testing.h"

#include "announcer.h"
#include "rehearsal.h"

#include <math.h>

typedef struct listener {
    rehearsal *show;
    announcer announcer;
    buffer heard;
    double now, silent_at, sentence_seconds;
    int interruptions;
} listener;

static void say(void *context, const char *text) {
    listener *ear = context;
    ear->interruptions += ear->now < ear->silent_at;
    ear->silent_at = ear->now + ear->sentence_seconds;
    buffer_add(&ear->heard, text);
}

static bool is_speaking(void *context) {
    const listener *ear = context;
    return ear->now < ear->silent_at;
}

static void pass_frame(listener *ear) {
    jump_words words = jump_words_default();
    ear->now += FRAME_SECONDS;
    runner *game = ear->show->runner;
    announcer_pass_time(&ear->announcer, game, FRAME_SECONDS);
    double left = FRAME_SECONDS;
    for (double step; (step = announcer_allows(&ear->announcer, game, &words, left)) > 0;
         left -= step) {
        runner_advance(game, step);
    }
}

// Returns how long it took for the game to come to rest.
static double hear_out(listener *ear) {
    double began = ear->now;
    do {
        pass_frame(ear);
        require(ear->now - began < 600);
    } while (runner_is_busy(ear->show->runner) || ear->announcer.waiting ||
             (is_speaking(ear) && ear->announcer.patience > 0));
    return ear->now - began;
}

static void begin(listener *ear, board_design *design, lineup players, int face, double seconds) {
    utf8_copy(players.seats[0].name, sizeof players.seats[0].name, "Ann");
    utf8_copy(players.seats[1].name, sizeof players.seats[1].name, "Bob");
    *ear = (listener){
        .show = rehearsal_create(design, players,
                                 (match_die){.script = (int[]){face, 2}, .script_length = 2}),
        .announcer.service = {say, is_speaking, ear},
        .sentence_seconds = seconds};
    require(ear->show);
    pass_frame(ear);
}

static void end(listener *ear) {
    rehearsal_destroy(ear->show);
    buffer_free(&ear->heard);
}

static board_design *classic(void) {
    return design_create("Classic", snl_board_classic());
}

static void a_throw_is_told_in_order_and_nothing_is_cut_short(void **state) {
    (void)state;
    board_design *design = classic();
    design_set_label(design, 14, "Share <b>toys</b>");
    lineup players = lineup_of_people(2);
    players.seats[1].computer = true;
    listener ear;
    begin(&ear, design, players, 4, 0.8);
    hear_out(&ear);
    require(rehearsal_roll(ear.show));
    hear_out(&ear);
    assert_string_equal(ear.heard.bytes, "Ann’s turn\nAnn threw 4\n1\n2\n3\n4\n"
                                         "Up the ladder to 14\nShare <b>toys</b>\n"
                                         "Bob’s turn\nBob threw 2\n1\n2\nAnn’s turn\n");
    assert_int_equal(ear.interruptions, 0);
    end(&ear);
}

static void nudges_are_offered_spent_and_gained_aloud(void **state) {
    (void)state;
    board_design *design = design_create("Small", snl_board_create(30, &(snl_jump){3, 1}, 1, NULL));
    design->rules.nudges = 1;
    listener ear;
    begin(&ear, design, lineup_of_people(2), 2, 0.8);
    require(rehearsal_roll(ear.show));
    hear_out(&ear);
    require(rehearsal_pick(ear.show, 1));
    hear_out(&ear);
    assert_string_equal(ear.heard.bytes,
                        "Ann’s turn\nAnn threw 2\nPick a square to go to\nTo 2\nNudge to 3\n"
                        "Nudge to 1\nA nudge: one square more\n1\n2\n3\nDown the snake to 1\n"
                        "Ann gains a nudge\nBob’s turn\n");
    end(&ear);
}

// Ann throws `face` and Bob 2, on a board of 30 with a snake from 3 to 1.
static void assert_round_tells(int face, snl_special_kind on_four, const char *told) {
    snl_special special = {4, on_four, on_four == SNL_SPECIAL_FORWARD ? 2 : 0};
    snl_board_plan plan = {.squares = 30,
                           .jumps = &(snl_jump){3, 1},
                           .jump_count = 1,
                           .specials = &special,
                           .special_count = 1};
    board_design *design = design_create("Small", snl_board_build(&plan, NULL));
    design->rules.bump = true;
    listener ear;
    begin(&ear, design, lineup_of_people(2), face, 0.8);
    for (int throws = 0; throws < 2; throws++) {
        require(rehearsal_roll(ear.show));
        hear_out(&ear);
    }
    assert_contains(ear.heard.bytes, told);
    end(&ear);
}

static void snakes_specials_and_bumps_are_told(void **state) {
    (void)state;
    assert_round_tells(3, SNL_SPECIAL_FORWARD, "3\nDown the snake to 1\nBob’s turn");
    assert_round_tells(4, SNL_SPECIAL_FORWARD, "4\nForward 2, to 6\nBob’s turn");
    assert_round_tells(4, SNL_SPECIAL_MISS_TURN, "2\nAnn misses this turn\nBob’s turn");
    assert_round_tells(4, SNL_SPECIAL_THROW_AGAIN,
                       "4\nA lucky square: one more throw\nAnn throws again");
    assert_round_tells(4, SNL_SPECIAL_BACK_TO_START, "4\nBack to the start\nBob’s turn");
    assert_round_tells(2, SNL_SPECIAL_FORWARD, "2\nAnn is bumped back to the start\nAnn’s turn");
}

static void a_voice_that_never_ends_holds_the_game_for_seconds_only(void **state) {
    (void)state;
    board_design *design = classic();
    design_set_label(design, 2, phrase_of("%0190d", 0).text);
    listener ear;
    begin(&ear, design, lineup_of_people(2), 2, INFINITY);
    require(rehearsal_roll(ear.show));
    double last_words = ear.now;
    double longest = 0;
    while (!strstr(ear.heard.bytes, "Bob’s turn")) {
        size_t before = ear.heard.length;
        pass_frame(&ear);
        last_words = ear.heard.length > before ? ear.now : last_words;
        longest = fmax(longest, ear.now - last_words);
        require(longest < ANNOUNCER_MOST_WAIT_SECONDS + 0.5);
    }
    assert_true(longest > ANNOUNCER_MOST_WAIT_SECONDS - 0.5);
    end(&ear);
}

static void a_quick_counter_hears_each_square_at_once(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[0].counting = true;
    listener ear;
    begin(&ear, classic(), players, 3, 100);
    require(rehearsal_roll(ear.show));
    for (int square = 1; square <= 3; square++) {
        while (!rehearsal_count(ear.show, square)) {
            pass_frame(&ear);
            require(ear.now < 10);
        }
        size_t before = ear.heard.length;
        pass_frame(&ear);
        assert_string_equal(ear.heard.bytes + before, phrase_of("%d\n", square).text);
    }
    end(&ear);
}

static void a_new_game_has_no_last_throw_to_tell(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[0].counting = true;
    listener ear;
    begin(&ear, classic(), players, 3, 0);
    runner_set_speed(ear.show->runner, SPEED_INSTANT);
    require(rehearsal_roll(ear.show));
    pass_frame(&ear);
    require(ear.announcer.told.phase == PHASE_COUNTING);
    rehearsal_destroy(ear.show);
    ear.show = rehearsal_create(classic(), players, (match_die){.seed = 1});
    runner_set_speed(ear.show->runner, SPEED_INSTANT);
    size_t before = ear.heard.length;
    pass_frame(&ear);
    assert_string_equal(ear.heard.bytes + before, "Red’s turn\n");
    end(&ear);
}

static void instant_speed_tells_the_whole_throw(void **state) {
    (void)state;
    listener ear;
    begin(&ear, classic(), lineup_of_people(2), 4, 0.5);
    runner_set_speed(ear.show->runner, SPEED_INSTANT);
    require(rehearsal_roll(ear.show));
    pass_frame(&ear);
    assert_string_equal(ear.heard.bytes,
                        "Ann’s turn\nAnn threw 4\nOn to 4\nUp the ladder to 14\nBob’s turn\n");
    end(&ear);
}

static void a_question_is_read_with_its_choices_and_its_verdict(void **state) {
    (void)state;
    board_design *design = classic();
    design->rules.ask = SNL_ASK_JUMPS;
    question_list *list = question_list_create();
    question_list_add(list, &(question){"Who purrs?", {"cat"}, {"dog"}, 1, .wrong_count = 1});
    design_set_questions(design, list);
    question_list_release(list);
    listener ear;
    begin(&ear, design, lineup_of_people(2), 4, 0.5);
    require(rehearsal_roll(ear.show));
    hear_out(&ear);
    const posed_question *posed = &ear.show->runner->question.posed;
    assert_contains(ear.heard.bytes, phrase_of("4\nTime for a question\nWho purrs?\nA: %s\nB: %s\n",
                                               posed->choices[0], posed->choices[1])
                                         .text);
    require(rehearsal_answer(ear.show, posed->right[0] ? 0 : 1));
    hear_out(&ear);
    assert_contains(ear.heard.bytes, "That’s right. Well done!\nUp the ladder to 14\nBob’s turn\n");
    end(&ear);
}

static void a_game_that_is_come_back_to_says_where_it_stands_at_once(void **state) {
    (void)state;
    listener ear;
    begin(&ear, classic(), lineup_of_people(2), 4, 100);
    runner_set_watched(ear.show->runner, false);
    announcer_say(&ear.announcer, "Paused\n");
    pass_frame(&ear);
    runner_set_watched(ear.show->runner, true);
    pass_frame(&ear);
    assert_string_equal(ear.heard.bytes, "Ann’s turn\nPaused\nAnn’s turn\n");
    end(&ear);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nudges_are_offered_spent_and_gained_aloud),
        cmocka_unit_test(a_throw_is_told_in_order_and_nothing_is_cut_short),
        cmocka_unit_test(snakes_specials_and_bumps_are_told),
        cmocka_unit_test(a_voice_that_never_ends_holds_the_game_for_seconds_only),
        cmocka_unit_test(a_quick_counter_hears_each_square_at_once),
        cmocka_unit_test(a_game_that_is_come_back_to_says_where_it_stands_at_once),
        cmocka_unit_test(a_new_game_has_no_last_throw_to_tell),
        cmocka_unit_test(instant_speed_tells_the_whole_throw),
        cmocka_unit_test(a_question_is_read_with_its_choices_and_its_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
