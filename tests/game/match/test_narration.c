#include "buffer.h"
#include "narration.h"
#include "testing.h"

static void write_down(void *listener, const char *sentence) {
    buffer_printf(listener, "%s. ", sentence);
}

// Checks what is said of the last throw of the script, whose faces are digits.
static void assert_told(snl_rules rules, const char *faces, const char *expected) {
    board_design *design =
        design_create("", snl_board_create(14, (snl_jump[]){{2, 9}, {9, 7}}, 2, NULL));
    design->rules = rules;
    lineup players = lineup_of_people(2);
    utf8_copy(players.seats[1].name, SEAT_NAME_BYTES, "%s Zoë");
    int script[16];
    for (size_t i = 0; faces[i]; i++) {
        script[i] = faces[i] - '0';
    }
    problem why;
    match *game =
        match_create(design, &players, &(match_die){0, script, strlen(faces), false}, &why);
    snl_report report = {0};
    for (size_t used = 0; !match_game(game)->over && used < strlen(faces);
         used += (size_t)report.dice.count) {
        require(
            match_play(game, (throw_command){.dice = match_next_dice(game), .pick = 0}, &report));
    }
    buffer told = {0};
    jump_words words = jump_words_default();
    narrate_report(match_game(game), &players, &words, &report, write_down, &told);
    assert_string_equal(buffer_text(&told), expected);
    buffer_free(&told);
    match_destroy(game);
    design_destroy(design);
}

static void moves_and_jumps_are_told_in_order(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    assert_told(rules, "2", "Red threw 2. On to 2. Up the ladder to 9. Down the snake to 7. ");
    assert_told(rules, "61614", "Red threw 4. The last square needs an exact throw of 2. ");
    assert_told(rules, "61612", "Red threw 2. On to 14. Red finishes first and wins. ");
}

static void house_rules_are_told(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.overshoot = SNL_OVERSHOOT_BOUNCE;
    rules.bump = true;
    assert_told(rules, "61615", "Red threw 5. Too far! Bounces back from 14 to 11. ");
    assert_told(rules, "33", "%s Zoë threw 3. On to 3. Red is bumped back to the start. ");
    rules.again = true;
    rules.triple = SNL_TRIPLE_UNDO;
    assert_told(rules, "6", "Red threw 6. On to 6. Red throws again. ");
    assert_told(rules, "13666", "Red threw 6. Three in a row: back to 1. ");
    rules.start = SNL_START_SIX;
    rules.dice = SNL_DICE_TWO;
    assert_told(rules, "12", "Red threw 1 and 2. Needs to throw 6 to start. ");
    assert_told(rules, "16", "Red threw 1 and 6. Comes in on square 1. ");
}

static void a_themes_words_stay_text(void **state) {
    (void)state;
    jump_words words = {.up = "100%s {square}%n!", .down = "Whee"};
    assert_string_equal(narrate_jump(&words, (snl_jump){2, 9}).text, "100%s 9%n!");
    assert_string_equal(narrate_jump(&words, (snl_jump){9, 2}).text, "Whee to 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_jumps_are_told_in_order),
        cmocka_unit_test(house_rules_are_told),
        cmocka_unit_test(a_themes_words_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
