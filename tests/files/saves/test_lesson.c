// A class in the log: its pupils, its verdicts and its marks, and that a save keeps them all.
#include "buffer.h"
#include "cases.h"
#include "marks.h"
#include "samples.h"
#include "save_file.h"
#include "testing.h"

static match *game_of(bool is_class) {
    board_design *design = design_create("", snl_board_create(100, NULL, 0, NULL));
    design->rules.ask = SNL_ASK_EVERY;
    lineup teams = lineup_of_people(3);
    match *made = match_create(design, &teams, &(match_die){.seed = 5}, &(problem){0});
    design_destroy(design);
    require(made);
    match_occasion occasion = {0};
    if (is_class) {
        match_occasion_for_class(&occasion, "4 \"B\"; #2");
    }
    match_set_occasion(made, &occasion);
    return made;
}

static const question_key SUM = {QUESTION_TIMES, 7, 5};

static bool join(match *game, const char *name, int team) {
    return match_add_event(
        game, (class_event){CLASS_JOINED, match_class(game)->pupil_count, team, .text = name});
}

static bool answer(match *game, int who, bool right) {
    return match_add_event(
        game, (class_event){CLASS_ANSWERED, who, .text = right ? "35" : "42", .right = right});
}

static void throw_with(match *game, snl_answer verdict, const char *given) {
    throw_command command = {match_next_dice(game), .answer = verdict, .asked = SUM,
                             .given = given};
    match_play(game, command, &(snl_report){0});
}

static char *marks_text(const match *game) {
    size_t count;
    answer_mark *marks = marks_of(game, &count);
    buffer text = {0};
    buffer_add(&text, ">");
    for (const answer_mark *each = marks; each < marks + count; each++) {
        buffer_printf(&text, " %d %s/%s %s %s;", each->round, each->pupil_name, each->team_name,
                      each->given ? each->given : "-", each->right ? "right" : "wrong");
    }
    free(marks);
    return text.bytes;
}

static void assert_marks(const match *game, const char *expected) {
    char *text = marks_text(game);
    assert_string_equal(text, expected);
    free(text);
}

static void half_of_those_who_answered_make_a_team_right(void **state) {
    (void)state;
    match *game = game_of(true);
    for (int i = 0; i < 9; i++) {
        assert_true(join(game, "Sam", i / 3));
    }
    assert_false(answer(game, 0, true));
    assert_true(match_add_event(game, (class_event){CLASS_ASKED, .asked = SUM}));
    assert_true(answer(game, 0, true) && answer(game, 1, false));
    assert_true(answer(game, 3, true) && answer(game, 4, false) && answer(game, 5, false));
    assert_false(answer(game, 1, true));
    assert_true(match_add_event(game, (class_event){.kind = CLASS_SETTLED}));
    assert_false(answer(game, 6, true));
    assert_false(match_add_event(game, (class_event){CLASS_ASKED, .asked = SUM}));
    const bool *right = classroom_question_of(match_class(game), 1)->team_right;
    assert_true(right[0] && !right[1] && !right[2]);
    match_destroy(game);
}

static void a_mark_stays_with_its_pupil_and_the_team_that_it_was_for(void **state) {
    (void)state;
    match *game = game_of(true);
    assert_true(join(game, "Sam", 0) && join(game, "sam", 1));
    match_add_event(game, (class_event){CLASS_ASKED, .asked = SUM});
    assert_true(answer(game, 1, false) && answer(game, 0, true));
    match_add_event(game, (class_event){.kind = CLASS_SETTLED});
    throw_with(game, SNL_ANSWER_RIGHT, NULL);
    assert_true(match_add_event(game, (class_event){CLASS_MOVED, 1, .team = 2}));
    assert_true(match_add_event(game, (class_event){CLASS_RENAMED, 0, .text = "Samir"}));
    assert_true(match_add_event(game, (class_event){CLASS_REMOVED, .pupil = 0}));
    match_seek(game, 0);
    assert_marks(game, "> 1 sam 2/Blue 42 wrong; 1 Samir/Red 35 right;");
    match_destroy(game);
}

static void outside_a_class_an_undo_keeps_a_mark_and_an_overruling_replaces_it(void **state) {
    (void)state;
    match *game = game_of(false);
    assert_false(match_add_event(game, (class_event){CLASS_JOINED, .text = "Sam"}));
    throw_with(game, SNL_ANSWER_WRONG, "42");
    match_undo(game);
    throw_with(game, SNL_ANSWER_WRONG, "thirty-five");
    match_seek(game, 0);
    throw_with(game, SNL_ANSWER_RIGHT, "thirty-five");
    seat other = match_seat_to_edit(game, 0);
    strcpy(other.name, "Bo");
    match_edit_seat(game, 0, &other);
    throw_with(game, SNL_ANSWER_RIGHT, NULL);
    assert_marks(game, "> 1 Red/Red 42 wrong; 1 Red/Red thirty-five right; 1 Blue/Blue - right;");
    match_destroy(game);
}

static void any_lesson_comes_back_from_its_save(void **state) {
    (void)state;
    snl_generator random = {27};
    match *game = game_of(true);
    for (int step = 0; step < 1500; step++) {
        char text[SEAT_NAME_BYTES];
        samples_awkward_text(&random, text, SEAT_NAME_LETTERS);
        int pupils = match_class(game)->pupil_count;
        int kind = cases_random(&random, 0, CLASS_SETTLED + 5);
        class_event event = {kind > CLASS_SETTLED ? CLASS_ANSWERED : (class_event_kind)kind,
                             .text = text, .asked = SUM};
        event.pupil = kind == CLASS_JOINED ? pupils : cases_random(&random, -1, pupils);
        event.team = cases_random(&random, -1, 3);
        event.choice = cases_random(&random, NO_CHOICE, 3);
        event.right = cases_random(&random, 0, 1);
        match_add_event(game, event);
        if (step % 20 == 0) {
            throw_with(game, SNL_ANSWER_WRONG, NULL);
        }
    }
    buffer first = {0};
    buffer second = {0};
    save_file_write(game, &first);
    match *again = save_file_parse("lesson.game", &first, &(problem){0});
    require(again);
    save_file_write(again, &second);
    assert_string_equal(first.bytes, second.bytes);
    assert_string_equal(match_occasion_of(again)->class_name, "4 \"B\"; #2");
    char *marks = marks_text(game);
    assert_true(strlen(marks) > 1000);
    assert_marks(again, marks);
    free(marks);
    buffer_free(&first);
    buffer_free(&second);
    match_destroy(again);
    match_destroy(game);
}

static void a_stored_lesson_opens(void **state) {
    (void)state;
    match *game = save_file_read(TEST_DATA "/format-3/lesson.game", &(problem){0});
    require(game);
    assert_string_equal(match_occasion_of(game)->lesson_date, "2031-03-05 09:40");
    assert_marks(game, "> 1 Zoë/Owls 42 wrong; 1 Bo/Foxes 35 right; 2 Foxes/Foxes - right;");
    assert_non_null(classroom_open_question(match_class(game)));
    match_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_of_those_who_answered_make_a_team_right),
        cmocka_unit_test(a_mark_stays_with_its_pupil_and_the_team_that_it_was_for),
        cmocka_unit_test(outside_a_class_an_undo_keeps_a_mark_and_an_overruling_replaces_it),
        cmocka_unit_test(any_lesson_comes_back_from_its_save),
        cmocka_unit_test(a_stored_lesson_opens)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
