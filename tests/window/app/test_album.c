#include "album.h"
#include "disk.h"
#include "hands.h"
#include "people.h"
#include "picture.h"
#include "scratch.h"
#include "testing.h"

static void start_short_game(rig *game) {
    scratch_write("short.board", "[board]\nname = Short\nsquares = 12\n[ladders]\n2 = 9\n");
    rig_start(game, "short.board", "--players", "Ann,Bo", "--seed", "1", "--speed", "instant");
}

static void play_to_the_podium(rig *game) {
    while (!match_game(rig_match(game))->over) {
        hand_click(game, ID("act"));
        rig_finish_move(game);
    }
    rig_rest(game);
    assert_screen(game, "results");
}

static int games_of(const char *name) {
    people known = people_read();
    album *book = album_read(NULL);
    int games = -1;
    for (int i = 0; i < known.count; i++) {
        if (strcmp(known.all[i].name, name) == 0) {
            games = album_figures_of(book, known.all[i].person).games;
        }
    }
    album_destroy(book);
    people_free(&known);
    return games;
}

static void open_page(rig *game, int index) {
    hand_click(game, ID("album"));
    rig_draw(game);
    hand_click(game, ID_AT("person", index));
    assert_screen(game, "person");
}

static void a_player_who_is_renamed_on_the_podium_stays_one_player(void **state) {
    rig *game = *state;
    start_short_game(game);
    play_to_the_podium(game);
    hand_click(game, ID_AT("stickers", 0));
    hand_click(game, ID("rename"));
    hand_type(game, "a");
    hand_click(game, ID("done"));
    hand_click(game, ID("back"));
    rig_rest(game);
    hand_click(game, ID("rematch"));
    const char *name = match_lineup(rig_match(game))->seats[1].name;
    assert_string_not_equal(name, "Ann");
    play_to_the_podium(game);
    assert_int_equal(games_of(name), 2);
    assert_int_equal(games_of("Ann"), -1);
    album *book = album_read(NULL);
    assert_int_equal(album_news_of(book, book->games[0].id).games, 2);
    album_destroy(book);
}

static void the_same_seed_again_is_another_game(void **state) {
    rig *game = *state;
    for (int round = 1; round <= 2; round++) {
        start_short_game(game);
        play_to_the_podium(game);
        assert_int_equal(games_of("Ann"), round);
        assert_int_equal(rig_offers(game, ID_AT("stickers", 0)), round == 1);
    }
}

static void one_press_seats_a_player_until_they_are_removed(void **state) {
    rig *game = *state;
    lineup players = lineup_of_people(1);
    players.seats[0] =
        (seat){"Cy", PLAYER_GREEN, .counting = true, .character = 2, .level = LEVEL_WITHIN_10};
    assert_true(people_remember(&players, &(problem){0}));
    rig_start(game, "--seed", "1");
    hand_click(game, ID("new"));
    hand_click(game, ID_AT("regular", 0));
    hand_click(game, ID("start"));
    const seat *first = &match_lineup(rig_match(game))->seats[0];
    assert_string_equal(first->name, "Cy");
    assert_true(first->color == PLAYER_GREEN && first->counting && first->character == 2 &&
                first->level == LEVEL_WITHIN_10);

    rig_start(game, "--seed", "2");
    open_page(game, 0);
    hand_click(game, ID("remove"));
    rig_wait(game, 2);
    hand_click(game, ID("yes"));
    rig_rest(game);
    assert_screen(game, "album");
    hand_click(game, ID("back"));
    hand_play_afresh(game);
    assert_string_equal(match_lineup(rig_match(game))->seats[0].name, "");
    assert_int_equal(games_of("Cy"), -1);
}

static void every_sticker_has_a_picture(void **state) {
    (void)state;
    for (sticker which = 0; which < STICKER_COUNT; which++) {
        picture drawing;
        problem why;
        if (!picture_load(
                folders_shipped(phrase_of("stickers/%s.svg", sticker_key(which)).text).text, 64,
                &drawing, &why)) {
            fail_msg("%s", problem_describe(&why).text);
        }
        picture_free(&drawing);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_player_who_is_renamed_on_the_podium_stays_one_player),
        rig_test(the_same_seed_again_is_another_game),
        rig_test(one_press_seats_a_player_until_they_are_removed),
        cmocka_unit_test(every_sticker_has_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
