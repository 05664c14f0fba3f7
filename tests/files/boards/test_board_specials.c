// The goal and the special squares in board files and saves.
#include "alloc.h"
#include "board_file.h"
#include "rule_words.h"
#include "samples.h"
#include "save_file.h"
#include "testing.h"

#define FIXTURE TEST_DATA "/format-2/specials.board"

static board_design *parse(const char *text) {
    problem why;
    board_design *design = samples_parse_board(text, &why);
    if (!design) {
        fail_msg("%s\n%s", text, problem_describe(&why).text);
    }
    require(design);
    return design;
}

static void assert_special(const board_design *design, int square, const char *words) {
    assert_string_equal(special_spelling(snl_board_special_on(design->board, square)).text, words);
}

static void the_fixture_is_read_and_written_back(void **state) {
    (void)state;
    char *text = testing_read_file(FIXTURE);
    board_design *design = parse(text);
    assert_int_equal(snl_board_goal(design->board), 18);
    assert_int_equal(design->rules.finish, SNL_FINISH_EVERYONE);
    assert_special(design, 2, "miss a turn");
    assert_special(design, 4, "throw again");
    assert_special(design, 14, "back to start");
    assert_int_equal(snl_board_jump_from(design->board, 5), 8);
    assert_int_equal(snl_board_jump_from(design->board, 9), 6);
    assert_special(design, 7, ""); // its label is only words
    buffer out = {0};
    board_file_write(design, &out);
    *strchr(strstr(text, "format = 2"), '2') = '3';
    assert_string_equal(out.bytes, text);
    buffer_free(&out);
    design_destroy(design);
    free(text);
}

static void goals_and_specials_come_back_from_a_save(void **state) {
    (void)state;
    static const char *const rows[] = {
        "[board]\nsquares = 20\ngoal = 20\n[labels]\n6 = Miss a turn",
        "[specials]\n[rules]\nfinish = all",
        "[board]\ngoal = 90\n[snakes]\n100 = 5",
        "[specials]\n6 = back 2",
        "[rules]\nfinish = everyone",
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        problem why;
        board_design *design = parse(rows[i]);
        lineup players = lineup_of_people(2);
        match *game = match_create(design, &players, &(match_die){.seed = 3}, &why);
        require(game);
        samples_play(game, 40);
        buffer save = {0};
        save_file_write(game, &save);
        match *loaded = save_file_parse("a.game", &save, &why);
        require(loaded);
        samples_assert_same_match(game, loaded);
        assert_int_equal(design_hash_game(match_design(loaded)), design_hash_game(design));
        match_destroy(loaded);
        match_destroy(game);
        buffer_free(&save);
        design_destroy(design);
    }
}

static void specials_are_read_as_people_type_them(void **state) {
    (void)state;
    static const char *const forms[] = {
        "[specials]\n6 = Miss a go\n9 = go back 3 spaces\n[jumps]\n3 = 11",
        "3,11\n6,skip turn\n9,\"Go back three squares!\"",
        "6 miss a turn\n3 11\n9 - back 3 # a puddle",
        "From,To\n3,11\n6,MISS A TURN\n9,3 spaces back",
        "Type,From,To\nLadder,3,11\nMiss a turn,6,\nBack 3,9,",
        "Ladders:\n3-11\nSpecials:\nSquare 6: lose your next turn\n9 -> back to 6",
        "[specials]\nSquare,Action\n6,miss-a-turn,,\n9,back ٣\nLadders: 3-11",
        "[specials]\nSquare\tText\n6\tMiss 1 turn\n9\tback 3\n9\tback 3\n[ladders]\n3\t11",
        "Square;Special\n6;miss a turn\n9;back 3\nFrom;To\n3;11",
        "From,To,Notes\n3,11,kind\n6,miss a turn,mud\n9,back 3,\"wind, 2 days\"",
        "Square;Special;Notes\n6;miss a turn;mud\n9;back 3;\nLadders: 3-11",
        "Miss a turn: 6\nGo back 3: 9\nLadders: 3-11",
        ";From;To\n;3;11\n;6;miss a turn\n;9;back 3",
        "{\"ladders\":[[3,11]],\"specials\":{\"6\":\"miss a turn\",\"9\":\"back 3\"}}",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        board_design *design = parse(forms[i]);
        assert_special(design, 6, "miss a turn");
        assert_special(design, 9, "back 3");
        assert_int_equal(snl_board_plan_of(design->board).special_count, 2);
        assert_int_equal(snl_board_jump_from(design->board, 3), 11);
        design_destroy(design);
    }
}

static void what_was_a_title_or_a_note_still_is(void **state) {
    (void)state;
    board_design *design = parse("Goal: get home first\n[jumps]\n9,6,back\n12,3,miss a turn");
    assert_int_equal(snl_board_jump_count(design->board), 2);
    design_destroy(design);
}

static void a_doubtful_special_is_refused_with_its_line(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int line;
        const char *mend;
    } faults[] = {
        {"[specials]\n6 = miss 2 turns", 2, "write miss a turn"},
        {"3,11\n6,miss two turns", 2, "write miss a turn"},
        {"[specials]\n6 = back", 2, "is not a special"},
        {"[specials]\n6 = back 0", 2, "is not a special"},
        {"[specials]\n6 = back -2", 2, "is not a special"},
        {"[specials]\n6 = back 1.5", 2, "is not a special"},
        {"[specials]\n6 = back to 9", 2, "is not a special"},
        {"[specials]\n6 = 9", 2, "is not a special"},
        {"[specials]\n6, 9 = miss a turn", 2, "is not a special"},
        {"[specials]\n12, 3, back", 2, "is not a special"},
        {"[specials]\n6 = don't miss a turn", 2, "is not a special"},
        {"[specials]\nmiss a turn", 2, "6 = miss a turn"},
        {"[specials]\n6 = back 2; 9 = back 3", 2, "a line of its own"},
        {"[specials]\n6 = back 2\n\n6 = back 3", 4, "6"},
        {"[ladders]\n6 = 9\n[specials]\n6 = back 2", 4, "6"},
        {"[specials]\n\n6 = back 6", 3, "6"},
        {"[specials]\n0 = throw again", 2, "0"},
        {"[specials]\n6 = forward 2\n8 = back 2", 3, "cycle"},
        {"[board]\ngoal = 9\n[specials]\n9 = throw again", 4, "9"},
        {"[board]\nsquares = 20\ngoal = 21", 3, "from 2 to 20"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        problem why;
        if (samples_parse_board(faults[i].text, &why)) {
            fail_msg("this was accepted:\n%s", faults[i].text);
        }
        assert_contains(problem_describe(&why).text, phrase_of(":%d: ", faults[i].line).text);
        assert_contains(why.reason, faults[i].mend);
    }
}

static void a_label_may_tell_a_story_round_its_special(void **state) {
    (void)state;
    static const char *const rows[][2] = {
        {"Stuck in the mud! Miss a turn.", "miss a turn"},
        {"Lucky you: have another go", "throw again"},
        {"Roll the dice again", "throw again"},
        {"Tail wind - move ahead 4 spaces", "forward 4"},
        {"You drop your hat and go back 2", "back 2"},
        {"Go back to the beginning", "back to start"},
        {"Go back to square 5", "back 7"},
        {"If you are wrong, miss a turn", ""},
        {"Go back 2 and miss a turn", ""},
        {"Turn", ""},
        {"Start", ""},
        {"Miss Jones", ""},
        {NULL, ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_string_equal(special_spelling(special_in_label(12, rows[i][0])).text, rows[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_is_read_and_written_back),
        cmocka_unit_test(goals_and_specials_come_back_from_a_save),
        cmocka_unit_test(specials_are_read_as_people_type_them),
        cmocka_unit_test(what_was_a_title_or_a_note_still_is),
        cmocka_unit_test(a_doubtful_special_is_refused_with_its_line),
        cmocka_unit_test(a_label_may_tell_a_story_round_its_special),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
