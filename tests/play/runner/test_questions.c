// Which question is up, what an answer does, and what undo and a save keep of both.
#include "testing.h"

#include "cases.h"
#include "marks.h"
#include "rehearsal.h"
#include "save_file.h"

enum { QUESTIONS = 7 };

// "Q1" is answered by "A1", and so on.
static board_design *lesson(snl_ask ask, int questions, bool with_choices) {
    board_design *design = design_create("Lesson", snl_board_classic());
    design->rules.ask = ask;
    question_list *list = question_list_create();
    for (int i = 1; i <= questions; i++) {
        phrase text = phrase_of("Q%d", i);
        phrase answer = phrase_of("A%d", i);
        question_list_add(
            list,
            &(question){
                text.text, {answer.text}, {"x", "y"}, 1, .wrong_count = with_choices ? 2 : 0});
    }
    design_set_questions(design, list);
    question_list_release(list);
    return design;
}

static rehearsal *begin(board_design *design, lineup players, uint64_t seed) {
    rehearsal *show = rehearsal_create(design, players, (match_die){.seed = seed});
    require(show);
    return show;
}

static rehearsal *begin_with_a_four(board_design *design, lineup players) {
    rehearsal *show =
        rehearsal_create(design, players, (match_die){.script = (int[]){4}, .script_length = 1});
    require(show);
    return show;
}

static const open_question *throw_until_asked(rehearsal *show) {
    while (!show->runner->question.state) {
        require(rehearsal_roll(show));
        while (director_is_playing(show->director)) {
            runner_advance(show->runner, 0.1);
        }
    }
    return &show->runner->question;
}

static void choose(rehearsal *show, bool right) {
    int choice = 0;
    while (show->runner->question.posed.right[choice] != right) {
        choice++;
    }
    assert_true(rehearsal_answer(show, choice));
}

// Returns the question's number.
static int answer_next(rehearsal *show, bool right) {
    int number = throw_until_asked(show)->posed.key.first;
    choose(show, right);
    assert_true(rehearsal_do(show, SEAT_GOES_ON));
    rehearsal_finish(show, 0.1);
    return number;
}

static phrase as_seen(const posed_question *posed) {
    phrase seen = phrase_of("%s", posed->text);
    for (int i = 0; i < posed->choice_count; i++) {
        seen = phrase_of("%s|%s", seen.text, posed->choices[i]);
    }
    return seen;
}

static void the_piece_walks_to_the_ladder_and_waits(void **state) {
    (void)state;
    rehearsal *show = begin_with_a_four(lesson(SNL_ASK_JUMPS, 1, true), lineup_of_people(2));
    const open_question *asked = throw_until_asked(show);
    assert_string_equal(buffer_text(&show->heard), "throw hop0 hop1 hop2 hop3 ");
    assert_int_equal(director_beat(show->director)->to, 4);
    assert_int_equal(match_throw_count(show->match), 0);
    assert_string_equal(open_question_remark(asked).text, "Get it right to go on to 14");
    assert_false(rehearsal_roll(show) || rehearsal_answer(show, 3) || rehearsal_judge(show, true));

    choose(show, true);
    assert_int_equal(match_game(show->match)->squares[0], 14);
    assert_int_equal(director_shown_throws(show->director), 0);
    assert_false(rehearsal_answer(show, 0));
    buffer_free(&show->heard);
    rehearsal_finish(show, FRAME_SECONDS);
    assert_contains(buffer_text(&show->heard), "saved rung0");
    assert_true(runner_awaits(show->runner, SEAT_ROLLS));
    rehearsal_destroy(show);
}

static void a_wrong_answer_stays_up_with_the_right_one(void **state) {
    (void)state;
    rehearsal *show = begin_with_a_four(lesson(SNL_ASK_JUMPS, 1, false), lineup_of_people(2));
    const open_question *asked = throw_until_asked(show);
    assert_false(rehearsal_judge(show, true));
    assert_true(rehearsal_do(show, SEAT_REVEALS) && rehearsal_judge(show, false));
    rehearsal_finish(show, FRAME_SECONDS);
    assert_int_equal(asked->state, QUESTION_SETTLED);
    assert_int_equal(asked->seat, 0);
    assert_string_equal(asked->posed.answer, "A1");
    assert_int_equal(match_game(show->match)->squares[0], 4);
    rehearsal_destroy(show);
}

static void none_repeats_and_the_missed_come_back_first(void **state) {
    (void)state;
    unsigned openers = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        rehearsal *show = begin(lesson(SNL_ASK_EVERY, QUESTIONS, true), lineup_of_people(6), seed);
        int order[2][QUESTIONS];
        for (int round = 0; round < 2; round++) {
            unsigned seen = 0;
            for (int i = 0; i < QUESTIONS; i++) {
                order[round][i] = answer_next(show, round || (i != 2 && i != 5));
                seen |= 1U << order[round][i];
            }
            assert_int_equal(seen, 0xFE);
        }
        assert_int_equal(order[1][0], order[0][2]);
        assert_int_equal(order[1][1], order[0][5]);
        assert_int_not_equal(answer_next(show, true), order[1][QUESTIONS - 1]);
        openers |= 1U << order[0][0];
        rehearsal_destroy(show);
    }
    assert_true(openers & (openers - 1));
}

static void the_right_choice_is_anywhere_and_the_die_is_untouched(void **state) {
    (void)state;
    rehearsal *show = begin(lesson(SNL_ASK_EVERY, QUESTIONS, true), lineup_of_people(6), 5);
    snl_generator die = {5};
    unsigned places = 0;
    for (int i = 0; i < 30; i++) {
        const posed_question *posed = &throw_until_asked(show)->posed;
        for (int place = 0; place < posed->choice_count; place++) {
            assert_int_equal(posed->right[place], posed->choices[place][0] == 'A');
            places |= (unsigned)posed->right[place] << place;
        }
        answer_next(show, false);
        assert_int_equal(match_last_report(show->match)->steps, snl_generator_face(&die, 6));
    }
    assert_int_equal(places, 7);
    rehearsal_destroy(show);
}

static void undo_asks_the_same_again_and_redo_keeps_the_answer(void **state) {
    (void)state;
    rehearsal *show = begin(lesson(SNL_ASK_EVERY, QUESTIONS, true), lineup_of_people(2), 1);
    answer_next(show, true);
    phrase first = as_seen(&throw_until_asked(show)->posed);
    answer_next(show, false);
    runner_undo(show->runner);
    runner_redo(show->runner);
    assert_int_equal(match_last_report(show->match)->answer, SNL_ANSWER_WRONG);
    runner_undo(show->runner);
    assert_string_equal(as_seen(&throw_until_asked(show)->posed).text, first.text);
    answer_next(show, true);
    assert_int_equal(match_last_report(show->match)->answer, SNL_ANSWER_RIGHT);
    assert_int_equal(match_throws_with_undone(show->match), 2);
    rehearsal_destroy(show);
}

static void a_replay_shows_the_answers_and_asks_nothing(void **state) {
    (void)state;
    rehearsal *show = begin(lesson(SNL_ASK_EVERY, QUESTIONS, true), lineup_of_people(2), 1);
    answer_next(show, false);
    answer_next(show, true);
    runner *replay = runner_create_replay(show->match);
    for (int i = 0; i < 2; i++) {
        assert_true(runner_replay_next(replay));
        assert_int_equal(replay->director.move.report.answer,
                         i ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG);
        while (runner_is_busy(replay)) {
            runner_advance(replay, 0.1);
        }
        assert_int_equal(replay->director.phase, PHASE_READY);
    }
    runner_destroy(replay);
    rehearsal_destroy(show);
}

static void check_resumes(const rehearsal *show) {
    buffer text = {0};
    buffer again = {0};
    problem why;
    save_file_write(show->match, &text);
    match *saved = save_file_parse("a.game", &text, &why);
    require(saved);
    save_file_write(saved, &again);
    assert_string_equal(again.bytes, text.bytes);
    runner *resumed =
        runner_create(saved, odds_cache_create(match_design(saved), &why), (autosave_place){0});
    require(resumed->question.state);
    assert_string_equal(as_seen(&resumed->question.posed).text,
                        as_seen(&show->runner->question.posed).text);
    assert_int_equal(resumed->question.time_limit, show->runner->question.time_limit);
    runner_destroy(resumed);
    buffer_free(&text);
    buffer_free(&again);
}

static void a_save_comes_back_to_the_question(void **state) {
    (void)state;
    lineup players = lineup_of_people(LEVEL_COUNT);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        players.seats[i].level = (question_level)i;
        players.seats[i].sums = i == LEVEL_TIMES_TABLES ? SUMS_DIVIDING : (sum_choice)i;
        players.seats[i].tables = 1U << 7 | 1U << 12;
        players.seats[i].answer_seconds = 10 * i;
    }
    board_design *design = lesson(SNL_ASK_EVERY, QUESTIONS, true);
    design->rules.dice = SNL_DICE_PICK;
    rehearsal *show = begin(design, players, 2);
    runner_set_speed(show->runner, SPEED_INSTANT);
    for (int i = 0; i < 30; i++) {
        assert_true(rehearsal_roll(show));
        rehearsal_pick(show, i % 2);
        check_resumes(show);
        answer_next(show, i % 4);
    }
    rehearsal_destroy(show);
}

static void an_altered_answer_or_question_is_refused(void **state) {
    (void)state;
    char *good = testing_read_file(TEST_DATA "/format-2/questions.game");
    const char *const changes[][2] = {{"2 = 4 question 1 wrong", "2 = 4 question 1 right"},
                                      {"question 1 wrong", "question 9 wrong"},
                                      {"question 1 wrong", "question 1      "},
                                      {"times 7 5", "times 7 1"},
                                      {"asking = 2", "asking = 3"},
                                      {"asking = 2", "asking = 2"}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        buffer text = {0};
        problem why;
        buffer_add(&text, good);
        char *at = strstr(text.bytes, changes[i][0]);
        require(at);
        memcpy(at, changes[i][1], strlen(changes[i][1]));
        match *saved = save_file_parse("a.game", &text, &why);
        assert_int_equal(saved != NULL, strcmp(text.bytes, good) == 0);
        match_destroy(saved);
        buffer_free(&text);
    }
    free(good);
}

static void with_no_list_the_label_is_asked_or_else_a_person_asks(void **state) {
    (void)state;
    for (int labelled = 0; labelled < 2; labelled++) {
        board_design *design = lesson(SNL_ASK_EVERY, 0, false);
        design_set_label(design, labelled ? 4 : 5, "Name a fruit");
        rehearsal *show = begin_with_a_four(design, lineup_of_people(2));
        assert_string_equal(throw_until_asked(show)->posed.text,
                            labelled ? "Name a fruit" : "Ask a question aloud");
        assert_true(runner_awaits(show->runner, SEAT_JUDGES));
        rehearsal_destroy(show);
    }
}

static void time_runs_out_at_any_speed_but_not_while_paused(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[0].answer_seconds = 10;
    for (int choices = 0; choices < 2; choices++) {
        rehearsal *show = begin_with_a_four(lesson(SNL_ASK_JUMPS, 1, choices), players);
        runner_set_speed(show->runner, SPEED_INSTANT);
        const open_question *asked = throw_until_asked(show);
        runner_set_watched(show->runner, false);
        runner_advance(show->runner, 0.2);
        runner_set_watched(show->runner, true);
        assert_true(fabs(rehearsal_finish(show, FRAME_SECONDS) - 10) < 0.1);
        assert_int_equal(asked->state, choices ? QUESTION_SETTLED : QUESTION_JUDGING);
        assert_false(asked->right);
        size_t count;
        answer_mark *marks = marks_of(show->match, &count);
        assert_true(choices ? count == 1 && marks[0].timed_out : count == 0);
        free(marks);
        rehearsal_destroy(show);
    }
}

static void a_computer_answers_unseen_and_is_not_marked(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[1].computer = true;
    rehearsal *show = begin(lesson(SNL_ASK_EVERY, 1, true), players, 3);
    for (int i = 0; i < 3; i++) {
        answer_next(show, i == 1);
        assert_int_equal(match_last_report(show->match)->player, 1);
        assert_int_not_equal(match_last_report(show->match)->answer, SNL_ANSWER_NONE);
    }
    size_t count;
    answer_mark *marks = marks_of(show->match, &count);
    assert_int_equal(count, 3);
    for (size_t i = 0; i < count; i++) {
        assert_true(marks[i].team == 0 && marks[i].right == (i == 1) && !marks[i].timed_out);
    }
    free(marks);
    rehearsal_destroy(show);
}

static void ignore_report(void *context, const problem *why) {
    (void)context, (void)why;
}

// People get a second try or run out of time, and computers answer with no question on show.
static void every_throw_is_saved_and_logged_whoever_answers(void **state) {
    (void)state;
    snl_generator random = {7};
    for (uint64_t seed = 1; seed <= 30; seed++) {
        lineup players = lineup_of_people(3);
        for (int i = 0; i < players.count; i++) {
            players.seats[i].computer = cases_random(&random, 0, 1);
            players.seats[i].answer_seconds = cases_random(&random, 0, 1) * 10;
            players.seats[i].counting = !players.seats[i].computer && seed % 2;
        }
        snl_ask ask = seed % 3 ? SNL_ASK_EVERY : SNL_ASK_JUMPS;
        rehearsal *show = begin(lesson(ask, QUESTIONS, true), players, seed);
        runner *game = show->runner;
        FILE *log = tmpfile();
        game->saving.place = (autosave_place){.log = log, .report = ignore_report};
        for (long logged = 0; match_throw_count(show->match) < 20;) {
            size_t throws = match_throw_count(show->match);
            if (!rehearsal_roll(show) && !rehearsal_do(show, SEAT_GOES_ON) &&
                !(cases_random(&random, 0, 60) == 0 &&
                  rehearsal_answer(show, cases_random(&random, 0, 2)))) {
                director_stop_counting(show->director);
                runner_advance(game, 0.2);
            }
            assert_int_equal(game->saving.throws, match_throw_count(show->match));
            assert_int_equal(ftell(log) > logged, match_throw_count(show->match) > throws);
            logged = ftell(log);
        }
        rehearsal_destroy(show);
        fclose(log);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_piece_walks_to_the_ladder_and_waits),
        cmocka_unit_test(a_wrong_answer_stays_up_with_the_right_one),
        cmocka_unit_test(none_repeats_and_the_missed_come_back_first),
        cmocka_unit_test(the_right_choice_is_anywhere_and_the_die_is_untouched),
        cmocka_unit_test(undo_asks_the_same_again_and_redo_keeps_the_answer),
        cmocka_unit_test(a_replay_shows_the_answers_and_asks_nothing),
        cmocka_unit_test(a_save_comes_back_to_the_question),
        cmocka_unit_test(an_altered_answer_or_question_is_refused),
        cmocka_unit_test(with_no_list_the_label_is_asked_or_else_a_person_asks),
        cmocka_unit_test(time_runs_out_at_any_speed_but_not_while_paused),
        cmocka_unit_test(a_computer_answers_unseen_and_is_not_marked),
        cmocka_unit_test(every_throw_is_saved_and_logged_whoever_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
