// A seat's character in saves and settings.
#include "samples.h"
#include "save_file.h"
#include "settings.h"
#include "testing.h"

static void a_save_keeps_its_characters(void **state) {
    (void)state;
    problem why;
    match *game = save_file_read(TEST_DATA "/format-2/characters.game", &why);
    require(game);
    const seat *seats = match_lineup(game)->seats;
    assert_int_equal(seats[0].color, PLAYER_GREEN);
    assert_int_equal(seats[0].character, 5);
    assert_int_equal(seats[1].character, 1);
    buffer text = {0};
    save_file_write(game, &text);
    assert_non_null(strstr(text.bytes, "character = 6"));
    buffer_free(&text);
    match_destroy(game);
}

static void settings_keep_a_chosen_character(void **state) {
    (void)state;
    for (int character = 0; character < CHARACTER_COUNT; character++) {
        settings chosen = settings_default();
        chosen.last.players.seats[1].character = character;
        buffer text = {0};
        settings_write(&chosen, &text);
        bool usual = character == PLAYER_BLUE;
        assert_int_equal(strstr(text.bytes, "character") == NULL, usual);
        settings read;
        problem why;
        assert_true(settings_parse("settings.ini", &text, &read, &why));
        samples_assert_same_seats(&read.last.players, &chosen.last.players, SNL_MAX_PLAYERS);
        buffer_free(&text);
    }
}

static void a_seventh_character_is_refused(void **state) {
    (void)state;
    buffer text = samples_bytes("[player 1]\ncharacter = 7\n");
    settings read;
    problem why;
    assert_false(settings_parse("settings.ini", &text, &read, &why));
    assert_int_equal(why.line, 2);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_keeps_its_characters),
        cmocka_unit_test(settings_keep_a_chosen_character),
        cmocka_unit_test(a_seventh_character_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
