// Setting up a game with questions, and answering them.
#include "testing.h"

#include "disk.h"
#include "hands.h"
#include "scratch.h"

static phrase sixty(void) {
    phrase list = {""};
    for (int i = 0; i < 60; i++) {
        int first = i % 12 + 1;
        int second = i / 12 + 2;
        list = phrase_of("%s%d × %d\t%d\r\n", list.text, first, second, first * second);
    }
    return list;
}

static size_t questions_in_play(const rig *game) {
    return question_list_count(match_design(rig_match(game))->questions);
}

static const open_question *roll_until_asked(rig *game) {
    while (strcmp(rig_screen(game), "question") != 0) {
        hand_click(game, ID("act"));
        rig_finish_move(game);
        rig_wait(game, 0.05);
    }
    return &game->shell->game->question;
}

static int click(rig *game, widget_id id) {
    hand_click(game, id);
    return 1;
}

static void a_teacher_is_playing_within_ten_clicks(void **state) {
    static const char *const names[] = {"Owls", "Foxes", "Bees", "Newts"};
    rig *game = *state;
    rig_start(game, "--seed", "1");
    SDL_SetClipboardText(sixty().text);
    int clicks = click(game, ID("new"));
    clicks += click(game, ID("questions"));
    clicks += click(game, ID("paste"));
    clicks += click(game, ID("use"));
    for (int team = 0; team < 4; team++) {
        clicks += click(game, team < 2 ? ID_AT("name", team) : ID("add"));
        hand_type(game, names[team]);
        hand_key(game, SDLK_RETURN, 0);
    }
    clicks += click(game, ID("start"));
    assert_true(clicks <= 10);
    assert_int_equal(questions_in_play(game), 60);
    assert_string_equal(match_lineup(rig_match(game))->seats[3].name, "Newts");
    assert_contains(roll_until_asked(game)->posed.text, " × ");
}

static void a_pasted_list_is_kept_until_it_is_removed(void **state) {
    rig *game = *state;
    rig_start(game, "--seed", "1");
    hand_paste(game, sixty().text);
    hand_click(game, ID("use"));
    assert_screen(game, "setup");
    rig_start(game, "--seed", "1");
    hand_click(game, ID("play"));
    hand_click(game, ID("start")); // the first Play asks who is playing
    assert_int_equal(questions_in_play(game), 60);

    rig_start(game, "--seed", "1");
    hand_click(game, ID("new"));
    hand_click(game, ID("questions"));
    hand_click(game, ID("remove"));
    hand_click(game, ID("done"));
    hand_click(game, ID("start"));
    assert_int_equal(questions_in_play(game), 0);
    assert_int_equal(match_game(rig_match(game))->rules.ask, SNL_ASK_OFF);
}

static void a_list_that_cannot_be_kept_is_still_played(void **state) {
    rig *game = *state;
    rig_start(game, "--seed", "1");
    problem why;
    require(disk_make_folders(folders_user("").text, &why));
    scratch_write(folders_user("questions").text, "in the way of the folder");
    hand_paste(game, sixty().text);
    hand_click(game, ID("use"));
    assert_contains(rig_notices(game).text, "questions");
    rig_wait(game, 30);
    hand_use(game, HAND_KEYBOARD, ID("start"));
    assert_int_equal(questions_in_play(game), 60);
}

static void answer_prompt(rig *game, const char *text) {
    hand_type(game, text);
    hand_click(game, ID("done"));
}

static void open_sets(rig *game) {
    rig_start(game, "--seed", "1");
    hand_click(game, ID("new"));
    hand_click(game, ID("questions"));
    hand_click(game, ID("sets"));
}

static void a_second_list_leaves_the_first_to_be_edited_and_chosen(void **state) {
    rig *game = *state;
    rig_start(game, "--seed", "1");
    hand_paste(game, sixty().text);
    hand_click(game, ID("use"));
    scratch_write("Capitals.txt", "Peru\tLima\nMali\tBamako\n");
    rig_drop(game, "Capitals.txt");
    hand_click(game, ID("use"));

    open_sets(game);
    hand_click(game, ID_AT("more", 0));
    hand_click(game, ID("rename"));
    answer_prompt(game, "Tables");
    hand_click(game, ID_AT("more", 1));
    hand_click(game, ID("edit"));
    hand_click(game, ID_AT("delete", 0));

    open_sets(game);
    hand_click(game, ID_AT("set", 1));
    hand_click(game, ID("start"));
    assert_int_equal(questions_in_play(game), 59);
    question_shelf shelf = question_shelf_read();
    require(shelf.count == 2);
    assert_string_equal(shelf.sets[0].name.text, "Capitals");
    assert_string_equal(shelf.sets[1].name.text, "Tables");
    question_shelf_free(&shelf);
}

static void deleting_the_set_in_use_turns_questions_off(void **state) {
    rig *game = *state;
    rig_start(game, "--seed", "1");
    hand_paste(game, sixty().text);
    hand_click(game, ID("use"));
    open_sets(game);
    hand_click(game, ID_AT("more", 0));
    hand_click(game, ID("delete"));
    rig_wait(game, 2);
    hand_click(game, ID("yes"));
    hand_click(game, ID("back"));
    hand_click(game, ID("done"));
    hand_click(game, ID("start"));
    assert_int_equal(questions_in_play(game), 0);
    assert_int_equal(match_game(rig_match(game))->rules.ask, SNL_ASK_OFF);
}

static void two_children_have_their_own_levels(void **state) {
    rig *game = *state;
    rig_start(game, "--seed", "1");
    hand_click(game, ID("new"));
    hand_click(game, ID("questions"));
    hand_click(game, ID_AT("level", LEVEL_COUNTING));
    hand_click(game, ID_AT("level", LEVEL_COUNT + LEVEL_TIMES_TABLES));
    hand_click(game, ID_AT("times table", 11 + 7 - FIRST_TIMES_TABLE));
    hand_click(game, ID_AT("ask", SNL_ASK_EVERY));
    hand_click(game, ID("done"));
    hand_click(game, ID("start"));

    const open_question *asked = roll_until_asked(game);
    assert_in_range(asked->posed.pictures, 1, 10);
    hand_key(game, SDLK_SPACE, 0); // one too many for the die
    assert_int_equal(asked->state, QUESTION_CHOOSING);
    hand_key(game, asked->posed.right[0] ? SDLK_b : SDLK_a, 0);
    rig_wait(game, 10);
    assert_screen(game, "question");
    hand_key(game, SDLK_SPACE, 0);
    rig_finish_move(game);
    assert_int_equal(match_last_report(rig_match(game))->outcome, SNL_HELD);
    assert_contains(roll_until_asked(game)->posed.text, " × 7");
}

static void one_level_is_given_to_everyone(void **state) {
    rig *game = *state;
    rig_start(game, "--seed", "1");
    hand_click(game, ID("new"));
    hand_click(game, ID("questions"));
    hand_click(game, ID_AT("level", LEVEL_TIMES_TABLES));
    hand_click(game, ID_AT("sums", SUMS_DIVIDING));
    hand_click(game, ID_AT("times table", 7 - FIRST_TIMES_TABLE));
    hand_use(game, HAND_KEYBOARD, ID_AT("for everyone", 0));
    hand_click(game, ID_AT("ask", SNL_ASK_EVERY));
    hand_click(game, ID("done"));
    hand_click(game, ID("start"));
    const seat *second = &match_lineup(rig_match(game))->seats[1];
    assert_true(second->sums == SUMS_DIVIDING && second->tables == 1U << 7);
    assert_contains(roll_until_asked(game)->posed.text, " ÷ 7");
}

static void the_child_lock_keeps_pupils_out_of_the_lobby(void **state) {
    rig *game = *state;
    scratch_write("list.txt", sixty().text);
    rig_start(game, "classic", "--class", "--questions", "list.txt", "--port", "0");
    rig_rest(game);
    hand_click(game, ID("done"));
    rig_wait(game, 0.1);
    assert_true(rig_offers(game, ID("lobby")));
    hand_click(game, ID("menu"));
    hand_click(game, ID("lock"));
    rig_wait(game, 0.1);
    assert_screen(game, "class question");
    assert_false(rig_offers(game, ID("lobby")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_teacher_is_playing_within_ten_clicks),
        rig_test(a_pasted_list_is_kept_until_it_is_removed),
        rig_test(a_list_that_cannot_be_kept_is_still_played),
        rig_test(a_second_list_leaves_the_first_to_be_edited_and_chosen),
        rig_test(deleting_the_set_in_use_turns_questions_off),
        rig_test(one_level_is_given_to_everyone),
        rig_test(two_children_have_their_own_levels),
        rig_test(the_child_lock_keeps_pupils_out_of_the_lobby),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
