#include "disk.h"
#include "games.h"
#include "people.h"
#include "scratch.h"
#include "testing.h"

static int count_people(void) {
    people known = people_read();
    int count = known.count;
    people_free(&known);
    return count;
}

static void rename_person(uint64_t person, const char *name, lineup *last) {
    assert_true(people_rename(&(seat){.person = person}, name, last, &(problem){0}));
}

static void only_people_with_names_are_remembered(void **state) {
    (void)state;
    lineup players = games_lineup("Ann,,Robo");
    players.seats[2].computer = true;
    assert_true(people_remember(&players, &(problem){0}));
    assert_int_equal(count_people(), 1);
    assert_int_equal(players.seats[0].person, 0);
    // Saved games that name nobody's number rely on this one.
    assert_int_equal(seat_person(&players.seats[0]), UINT64_C(0xE6F79D19051FFCB8));
    games_keep("ANN", 1);
    assert_int_equal(count_people(), 1);
}

static void a_player_comes_back_as_they_last_played(void **state) {
    (void)state;
    char *text = testing_read_file(TEST_DATA "/format-2/12345678.player");
    assert_true(disk_make_folders(folders_user("players").text, &(problem){0}));
    scratch_write(folders_user("players/12345678.player").text, text);
    scratch_write(folders_user("players/7.player").text, "[remembered]\n[player]\nname = Cut");
    people known = people_read();
    require(known.count == 1 && known.unusable == 1);
    lineup players = lineup_of_people(5);
    people_seat(&players, 0, &known.all[0]);
    const seat *ann = &players.seats[0];
    assert_true(ann->color == PLAYER_GREEN && ann->character == 1 && ann->counting);
    assert_int_equal(ann->level, LEVEL_WITHIN_10);
    assert_int_equal(players.seats[4].color, PLAYER_RED);
    assert_true(people_remember(&players, &(problem){0}));
    scratch_assert_holds(folders_user("players/12345678.player").text, text);
    players.seats[0].level = LEVEL_WITHIN_20;
    assert_true(people_remember(&players, &(problem){0}));
    people_free(&known);
    known = people_read();
    assert_int_equal(known.all[0].level, LEVEL_WITHIN_20);
    char *written = testing_read_file(folders_user("players/12345678.player").text);
    assert_contains(written, "format = 2\n");
    free(written);
    people_free(&known);
    char *divider = testing_read_file(TEST_DATA "/format-3/12345678.player");
    players.seats[0].level = LEVEL_TIMES_TABLES;
    players.seats[0].sums = SUMS_DIVIDING;
    assert_true(people_remember(&players, &(problem){0}));
    scratch_assert_holds(folders_user("players/12345678.player").text, divider);
    free(divider);
    known = people_read();
    assert_int_equal(known.all[0].sums, SUMS_DIVIDING);
    people_free(&known);
    lineup named = games_lineup("Bo,ann");
    people_recall(&named);
    assert_true(!named.seats[0].counting && named.seats[1].counting);
    assert_int_equal(named.seats[1].color, PLAYER_BLUE);
    free(text);
}

static void renaming_keeps_the_games_and_frees_the_name(void **state) {
    (void)state;
    games_keep("Sam,Bo", 1);
    uint64_t sam = games_person("Sam");
    lineup last = games_lineup("Bo,Sam");
    rename_person(sam, "Samuel", &last);
    assert_string_equal(last.seats[1].name, "Samuel");
    assert_int_equal(seat_person(&last.seats[1]), sam);
    games_keep("Samuel,Sam", 2);
    assert_int_equal(games_figures(games_person("Samuel")).games, 2);
    assert_int_equal(games_figures(games_person("Sam")).games, 1);
    assert_false(people_rename(&(seat){.person = sam}, "", &last, &(problem){0}));
}

static void a_colour_can_take_a_name(void **state) {
    (void)state;
    games_keep(",", 1);
    uint64_t red = games_person("");
    assert_int_equal(red, 1);
    lineup last = games_lineup(",");
    rename_person(red, "Mia", &last);
    assert_string_equal(last.seats[0].name, "Mia");
    games_keep(",Mia", 2);
    assert_int_equal(games_figures(games_person("Mia")).games, 2);
    assert_int_equal(games_figures(games_person("")).games, 1);
}

static void namesakes_stay_two_people(void **state) {
    (void)state;
    lineup first = games_lineup("Sam,Sam");
    lineup swapped = lineup_rotated(&first);
    assert_true(people_remember(&first, &(problem){0}) && people_remember(&swapped, &(problem){0}));
    assert_int_equal(count_people(), 2);
    assert_int_not_equal(seat_person(&first.seats[0]), seat_person(&first.seats[1]));
    assert_int_equal(seat_person(&first.seats[0]), seat_person(&swapped.seats[1]));
}

static void removing_somebody_leaves_the_others_their_games(void **state) {
    (void)state;
    games_keep("Ann,Bo", 1);
    lineup last = games_lineup("Ann,Bo");
    lineup rematch = last;
    rematch.seats[0].person = games_person("Ann");
    assert_true(people_remove(games_person("Ann"), &last, &(problem){0}));
    assert_string_equal(last.seats[0].name, "");
    assert_true(people_remember(&rematch, &(problem){0}));
    assert_int_equal(count_people(), 1);
    assert_int_equal(games_figures(games_person("Bo")).games, 1);
}

static void a_seat_that_is_named_in_mid_game_is_remembered(void **state) {
    (void)state;
    lineup players = games_lineup("Sam,");
    assert_true(people_remember(&players, &(problem){0}));
    uint64_t sam = games_person("Sam");
    rename_person(sam, "Samuel", &(lineup){0});
    seat edited = players.seats[1];
    utf8_copy(edited.name, sizeof edited.name, "Mia");
    assert_true(people_remember_change(&players, 1, &edited, &(problem){0}));
    assert_int_equal(seat_person(&edited), games_person("Mia"));
    edited = players.seats[0];
    edited.counting = true;
    assert_true(people_remember_change(&players, 0, &edited, &(problem){0}));
    assert_int_equal(seat_person(&edited), sam);
    assert_int_equal(count_people(), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_people_with_names_are_remembered),
        scratch_test(a_player_comes_back_as_they_last_played),
        scratch_test(renaming_keeps_the_games_and_frees_the_name),
        scratch_test(a_colour_can_take_a_name),
        scratch_test(a_seat_that_is_named_in_mid_game_is_remembered),
        scratch_test(namesakes_stay_two_people),
        scratch_test(removing_somebody_leaves_the_others_their_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
