// A class's rounds, as its pupils' pages meet them.
#include "alloc.h"
#include "class_round.h"
#include "marks.h"
#include "party.h"
#include "save_file.h"
#include "scratch.h"
#include "testing.h"

#include <inttypes.h>

enum { PUPILS = 7, QUESTIONS = 40 };

typedef struct lesson {
    gathering *all;
    save_store *store;
    secret pupils[PUPILS];
} lesson;

static void ignore(void *context, const problem *why) {
    (void)context;
    (void)why;
}

static void put_on_show(lesson *of, match *played) {
    require(played);
    runner_destroy(of->all->game);
    of->all->game = runner_create(played, odds_cache_create(match_design(played), &(problem){0}),
                                  (autosave_place){of->store, .report = ignore});
    party_wait(of->all, 0);
}

// Each question is `model` with a number for its text.
static lesson lesson_begin(question model, int teams) {
    lesson made = {party_create(snl_rules_default(), 1, LEVEL_BOARD),
                   .store = save_store_open("saves")};
    board_design *design = design_create("Long", snl_board_create(400, NULL, 0, NULL));
    design->rules.ask = SNL_ASK_EVERY;
    design->questions = question_list_create();
    for (int i = 0; i < QUESTIONS; i++) {
        phrase text = phrase_of("Number %d", i);
        model.text = text.text;
        question_list_add(design->questions, &model);
    }
    lineup players = lineup_of_people(teams);
    match *played = match_create(design, &players, &(match_die){.seed = 9}, &(problem){0});
    design_destroy(design);
    match_occasion occasion = {0};
    match_occasion_for_class(&occasion, "4B");
    match_set_occasion(played, &occasion);
    put_on_show(&made, played);
    for (int i = 0; i < PUPILS; i++) {
        made.pupils[i] = party_join(made.all, phrase_of("{\"name\":\"P%d\"}", i).text);
    }
    return made;
}

static void lesson_end(lesson *spent) {
    party_destroy(spent->all);
    save_store_close(spent->store);
}

static const question CHOSEN = {.answers = {"yes"},
                                .wrong = {"no"},
                                .answer_count = 1,
                                .wrong_count = 1,
                                .explanation = "Because"};

static bool answer(lesson *of, int who, bool right) {
    const runner *game = of->all->game;
    return party_act(of->all, &of->pupils[who], "answer", game->ticket,
                     game->question.posed.right[1] == right);
}

static const char *seen(lesson *of, int who, const char *path) {
    static phrase kept;
    kept = party_sees(of->all, &of->pupils[who], path);
    return kept.text;
}

static void pass_with(lesson *of, double seconds, int there) {
    for (int step = 0; step < seconds * 4; step++) {
        for (int i = 0; i < there; i++) {
            seen(of, i, "you");
        }
        party_wait(of->all, 0.25);
    }
}

// Returns the seconds that it took.
static double go_to_next_question(lesson *of) {
    double began = of->all->now;
    class_go_on(of->all->game);
    while (!of->all->game->question.state) {
        pass_with(of, 0.25, PUPILS);
    }
    return of->all->now - began;
}

static void a_round_settles_once_all_have_answered_and_tells_nothing_before(void **state) {
    (void)state;
    lesson of = lesson_begin(CHOSEN, 3);
    assert_string_equal(seen(&of, 4, "you/seat"), "1");
    assert_string_equal(seen(&of, 4, "seats/1/name"), "\"Blue\"");
    assert_string_equal(seen(&of, 0, "phase"), "\"waiting\"");
    assert_false(answer(&of, 0, true));
    class_start(of.all->game);
    static const bool RIGHT[PUPILS] = {true, true, false, false, false, false, false};
    for (int i = 0; i < PUPILS; i++) {
        assert_string_equal(seen(&of, i, "you/may"), "[\"answer\"]");
        assert_null(strstr(seen(&of, 0, "question"), "Because"));
        assert_string_equal(seen(&of, 0, "question/right_choices"), "null");
        assert_string_equal(seen(&of, 0, "question/answer"), "null");
        assert_true(i == 0 || strcmp(seen(&of, 0, "you/answer/right"), "null") == 0);
        assert_true(answer(&of, i, RIGHT[i]));
        assert_false(answer(&of, i, true));
    }
    assert_string_equal(seen(&of, 0, "you/answer/right"), "true");
    assert_string_equal(seen(&of, 2, "you/answer/right"), "false");
    assert_string_equal(seen(&of, 2, "question/explanation"), "\"Because\"");
    assert_string_equal(seen(&of, 2, "class/teams_right"), "[false,true,false]");
    assert_false(party_act(of.all, &of.pupils[0], "go_on", of.all->game->ticket, 0));
    go_to_next_question(&of);
    const snl_game *game = match_game(of.all->game->match);
    assert_true(game->round == 2 && !game->squares[0] && game->squares[1] && !game->squares[2]);
    assert_string_equal(seen(&of, 0, "you/answer"), "null");
    lesson_end(&of);
}

static void a_round_waits_only_for_those_who_are_there_and_only_for_its_time(void **state) {
    (void)state;
    lesson of = lesson_begin(CHOSEN, 2);
    class_start(of.all->game);
    assert_true(answer(&of, 0, true));
    pass_with(&of, CLASS_ANSWER_SECONDS - 1, 2);
    assert_string_equal(seen(&of, 0, "question/stage"), "\"choosing\"");
    pass_with(&of, 2, 2);
    assert_string_equal(seen(&of, 0, "question/stage"), "\"settled\"");
    assert_false(answer(&of, 1, true));
    go_to_next_question(&of);
    assert_true(answer(&of, 0, true));
    pass_with(&of, 6, 1);
    assert_string_equal(seen(&of, 0, "question/stage"), "\"settled\"");
    lesson_end(&of);
}

static void after_the_start_nobody_changes_team_or_joins_one_unasked(void **state) {
    (void)state;
    lesson of = lesson_begin(CHOSEN, 2);
    const char *hop = "{\"name\":\"P0\",\"seat\":1}";
    assert_int_equal(party_ask(of.all, "join", of.pupils[2].text, hop), WEB_OK);
    assert_string_equal(seen(&of, 2, "you/name"), "\"P0 2\"");
    assert_string_equal(seen(&of, 2, "you/seat"), "1");
    class_start(of.all->game);
    assert_int_equal(party_ask(of.all, "join", of.pupils[0].text, hop), WEB_FORBIDDEN);
    assert_string_equal(seen(&of, 0, "you/seat"), "0");
    secret late = party_join(of.all, "{\"name\":\"Late\",\"seat\":0}");
    assert_false(party_act(of.all, &late, "answer", of.all->game->ticket, 0));
    assert_true(room_admit(of.all->room, &of.all->room->guests[PUPILS], ROOM_SMALLEST_TEAM));
    assert_true(party_act(of.all, &late, "answer", of.all->game->ticket, 0));
    lesson_end(&of);
}

static void restart_room(lesson *of) {
    buffer kept = {0};
    invitation_write(of->all->room, &kept);
    room_destroy(of->all->room);
    of->all->room = invitation_parse(&kept);
    require(of->all->room);
    buffer_free(&kept);
    utf8_copy(of->all->room->link.address, LINK_ADDRESS_BYTES, "192.168.1.20");
}

static int rejoin(lesson *of, int who, const char *message) {
    return party_ask(of->all, "join", of->pupils[who].text, message);
}

static void what_the_teacher_says_of_a_pupil_sticks_even_through_a_kill(void **state) {
    (void)state;
    lesson of = lesson_begin(CHOSEN, 2);
    room_change_pupil(of.all->room, (class_event){CLASS_MOVED, 0, .team = 1});
    room_change_pupil(of.all->room, (class_event){CLASS_RENAMED, 1, .text = "Ann"});
    room_change_pupil(of.all->room, (class_event){CLASS_REMOVED, .pupil = 2});
    door_code code = door_code_now(&of.all->room->door);
    restart_room(&of);
    put_on_show(&of, save_file_read("saves/current.game", &(problem){0}));
    assert_string_equal(door_code_now(&of.all->room->door).text, code.text);

    assert_int_equal(rejoin(&of, 0, "{\"name\":\"P0\",\"seat\":0}"), WEB_FORBIDDEN);
    assert_int_equal(party_ask(of.all, "leave", of.pupils[0].text, "{}"), WEB_FORBIDDEN);
    assert_string_equal(seen(&of, 0, "you/seat"), "1");
    rejoin(&of, 1, "{\"name\":\"Rude\"}");
    assert_string_equal(seen(&of, 1, "you/name"), "\"Ann\"");
    assert_string_equal(seen(&of, 2, "you/standing"), "\"out\"");
    rejoin(&of, 2, "{\"name\":\"Other\"}");
    assert_string_equal(seen(&of, 2, "you/standing"), "\"asking\"");
    secret disguised = party_join(of.all, "{\"name\":\"p2\"}");
    room_let_in_plain_cases(of.all->room);
    assert_string_equal(party_sees(of.all, &disguised, "you/standing").text, "\"asking\"");
    room_turn_away(of.all->room, &disguised);
    assert_string_equal(party_sees(of.all, &disguised, "you/standing").text, "\"out\"");
    room_let_in(of.all->room, &of.pupils[2], NO_PUPIL);
    assert_string_equal(seen(&of, 2, "you/standing"), "\"in\"");
    assert_int_equal(room_class(of.all->room)->pupil_count, PUPILS);
    lesson_end(&of);
}

static void a_pupil_on_another_device_is_the_same_pupil_only_when_that_is_sure(void **state) {
    (void)state;
    lesson of = lesson_begin(CHOSEN, 2);
    class_start(of.all->game);
    pass_with(&of, 5, PUPILS - 1);
    secret spare = party_join(of.all, "{\"name\":\"P6\"}");
    room_let_in_plain_cases(of.all->room); // the first tablet may only be asleep
    assert_int_equal(room_count_asking(of.all->room), 1);
    room_let_in(of.all->room, &spare, 6);
    assert_string_equal(party_sees(of.all, &spare, "you/name").text, "\"P6\"");
    assert_false(answer(&of, 6, true));

    guest_link link = of.all->room->link; // the next day, with a new invitation
    room_destroy(of.all->room);
    of.all->room = room_create(&link);
    party_wait(of.all, 0);
    const char *const names[] = {"p3", "New", "P1", "P1"};
    for (int i = 0; i < 4; i++) {
        of.pupils[i] = party_join(of.all, phrase_of("{\"name\":\"%s\"}", names[i]).text);
    }
    room_let_in_plain_cases(of.all->room);
    const int numbers[] = {3, PUPILS, NO_PUPIL, NO_PUPIL};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(of.all->room->guests[i].pupil, numbers[i]);
    }
    lesson_end(&of);
}

static void a_lesson_ends_with_the_round_in_which_its_time_runs_out(void **state) {
    enum { LESSON_SECONDS = 100 };
    (void)state;
    lesson of = lesson_begin(CHOSEN, 3);
    runner *game = of.all->game;
    runner_limit_time(game, LESSON_SECONDS);
    runner_pass_time(game, 5);
    assert_near(match_seconds_left(game->match), LESSON_SECONDS, 0); // the lobby is not counted
    class_start(game);
    int seconds = 0;
    for (; !match_game(game->match)->over; seconds++) {
        class_go_on(game);
        runner_pass_time(game, 1);
        party_wait(of.all, 1);
    }
    assert_in_range(seconds, LESSON_SECONDS, LESSON_SECONDS + CLASS_ANSWER_SECONDS + 10);
    lesson_end(&of);
}

static size_t marks_on_disk(void) {
    match *kept = save_file_read("saves/current.game", &(problem){0});
    require(kept);
    size_t count;
    free(marks_of(kept, &count));
    match_destroy(kept);
    return count;
}

static void an_answer_is_on_the_disk_before_it_is_confirmed_and_outlives_a_kill(void **state) {
    (void)state;
    lesson of = lesson_begin(CHOSEN, 2);
    class_start(of.all->game);
    visit sent = {0};
    party_prepare(of.all, &sent, "act", of.pupils[0].text,
                  phrase_of("{\"action\":\"answer\",\"choice\":1,\"ticket\":%" PRIu32 "}",
                            of.all->game->ticket)
                      .text);
    room_take(of.all->room, &sent.asked);
    assert_int_equal(sent.status, 0);
    assert_null(class_saved_answer(of.all->game, 0));
    assert_int_equal(marks_on_disk(), 0);
    party_await_receipts(of.all);
    assert_int_equal(sent.status, WEB_OK);
    assert_int_equal(marks_on_disk(), 1);
    party_forget(&sent);

    phrase asked = party_sees(of.all, NULL, "question/text");
    phrase choices = party_sees(of.all, NULL, "question/choices");
    restart_room(&of);
    put_on_show(&of, save_file_read("saves/current.game", &(problem){0}));
    pass_with(&of, 5, 1); // the first to come back does not settle it for the rest
    assert_string_equal(seen(&of, 0, "question/text"), asked.text);
    assert_string_equal(seen(&of, 0, "question/choices"), choices.text);
    assert_string_equal(seen(&of, 0, "you/answer/chosen"), "1");
    assert_false(answer(&of, 0, true));
    assert_true(answer(&of, 1, true));
    assert_int_equal(marks_on_disk(), 2);
    lesson_end(&of);
}

static void an_answer_that_cannot_be_saved_is_not_confirmed(void **state) {
    (void)state;
    lesson of = lesson_begin(CHOSEN, 2);
    class_start(of.all->game);
    assert_int_equal(rename("saves", "away"), 0);
    scratch_write("saves", "in the folder's way");
    phrase sent = phrase_of("{\"action\":\"answer\",\"choice\":1,\"ticket\":%" PRIu32 "}",
                            of.all->game->ticket);
    assert_int_equal(party_ask(of.all, "act", of.pupils[0].text, sent.text), WEB_UNAVAILABLE);
    assert_string_equal(seen(&of, 0, "you/answer"), "null");
    assert_int_equal(remove("saves") || rename("away", "saves"), 0);
    assert_true(answer(&of, 1, true));
    assert_int_equal(marks_on_disk(), 2);
    assert_string_equal(seen(&of, 0, "you/answer/chosen"), "1");
    lesson_end(&of);
}

static void a_missed_question_comes_back_and_six_teams_move_briskly(void **state) {
    (void)state;
    enum { ROUNDS = 10, TALKING_SECONDS = 8 };
    lesson of = lesson_begin(CHOSEN, 6);
    class_start(of.all->game);
    double moving = 0;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < PUPILS; i++) {
            assert_true(answer(&of, i, round != 0 || i > 2));
        }
        moving += go_to_next_question(&of);
    }
    const class_question *asked = match_class(of.all->game->match)->questions;
    for (int round = 1; round < ROUNDS; round++) {
        assert_int_equal(asked[round].key.first == asked[0].key.first, round == 4);
    }
    assert_true(25 * (CLASS_ANSWER_SECONDS + TALKING_SECONDS + moving / ROUNDS) <= 20 * 60);
    lesson_end(&of);
}

static void a_short_answer_is_typed_and_a_long_one_is_judged_aloud(void **state) {
    (void)state;
    lesson of = lesson_begin((question){.answers = {"le chat"}, .answer_count = 1}, 2);
    class_start(of.all->game);
    phrase typed = phrase_of("{\"action\":\"answer\",\"text\":\"Le Chat\",\"ticket\":%" PRIu32 "}",
                             of.all->game->ticket);
    assert_int_equal(party_ask(of.all, "act", of.pupils[1].text, typed.text), WEB_OK);
    class_settle(of.all->game);
    assert_string_equal(seen(&of, 1, "you/answer"),
                        "{\"chosen\":null,\"typed\":\"Le Chat\",\"right\":true}");
    lesson_end(&of);

    of = lesson_begin((question){.answers = {"It makes sugar from light"}, .answer_count = 1}, 2);
    class_start(of.all->game);
    assert_string_equal(seen(&of, 0, "you/may"), "[]");
    class_judge(of.all->game, 1, true);
    pass_with(&of, 2 * CLASS_ANSWER_SECONDS, 1);
    assert_string_equal(seen(&of, 0, "question/answer"), "null");
    class_settle(of.all->game);
    assert_string_equal(seen(&of, 0, "class/teams_right"), "[false,true]");
    lesson_end(&of);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_round_settles_once_all_have_answered_and_tells_nothing_before),
        scratch_test(a_round_waits_only_for_those_who_are_there_and_only_for_its_time),
        scratch_test(after_the_start_nobody_changes_team_or_joins_one_unasked),
        scratch_test(what_the_teacher_says_of_a_pupil_sticks_even_through_a_kill),
        scratch_test(a_pupil_on_another_device_is_the_same_pupil_only_when_that_is_sure),
        scratch_test(a_lesson_ends_with_the_round_in_which_its_time_runs_out),
        scratch_test(an_answer_is_on_the_disk_before_it_is_confirmed_and_outlives_a_kill),
        scratch_test(an_answer_that_cannot_be_saved_is_not_confirmed),
        scratch_test(a_missed_question_comes_back_and_six_teams_move_briskly),
        scratch_test(a_short_answer_is_typed_and_a_long_one_is_judged_aloud)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
