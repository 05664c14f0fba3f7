// What is heard and said as each special square acts.
#include "testing.h"

#include "alloc.h"
#include "caption.h"
#include "rehearsal.h"

static rehearsal *scripted(int players, const int *faces, size_t count) {
    static const snl_jump jumps[] = {{19, 8}, {20, 7}};
    static const snl_special specials[] = {{2, SNL_SPECIAL_MISS_TURN, 0},
                                           {3, SNL_SPECIAL_THROW_AGAIN, 0},
                                           {4, SNL_SPECIAL_FORWARD, 12},
                                           {5, SNL_SPECIAL_BACK, 4},
                                           {6, SNL_SPECIAL_BACK_TO_START, 0}};
    snl_board_plan plan = {20, jumps, COUNT_OF(jumps), 17, specials, COUNT_OF(specials)};
    rehearsal *show = rehearsal_create(design_create("Specials", snl_board_build(&plan, NULL)),
                                       lineup_of_people(players),
                                       (match_die){.script = faces, .script_length = count});
    require(show);
    return show;
}

static phrase said(const rehearsal *show) {
    jump_words words = jump_words_default();
    return caption_of(show->director, &words).detail;
}

static void play(rehearsal *show) {
    rehearsal_throw(show);
    rehearsal_finish(show, FRAME_SECONDS);
}

static void each_has_its_own_sound_and_words(void **state) {
    (void)state;
    static const struct {
        int face;
        const char *heard, *said;
    } rows[] = {
        {2, "hop1 miss ", "Red will miss a turn"},
        {3, "hop2 again ", "Red: A lucky square: one more throw"},
        {4, "hop3 forward hop1 hop2 ", "Red: Forward 12, to 16"},
        {5, "hop4 back hop3 hop2 hop1 hop0 ", "Red: Back 4, to 1"},
        {6, "hop5 restart ", "Red: Back to the start"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        rehearsal *show = scripted(2, &rows[i].face, 1);
        assert_string_equal(said(show).text, "Race to 17!");
        play(show);
        assert_contains(buffer_text(&show->heard), rows[i].heard);
        assert_null(strstr(buffer_text(&show->heard), "bump"));
        assert_string_equal(said(show).text, rows[i].said);
        rehearsal_destroy(show);
    }
}

static void whoever_misses_a_turn_is_seen_to_be_passed_over(void **state) {
    (void)state;
    rehearsal *show = scripted(2, (const int[]){2, 1}, 2);
    play(show);
    rehearsal_throw(show);
    int passing = 0;
    for (; director_beat(show->director); runner_advance(show->runner, FRAME_SECONDS)) {
        snl_game shown = director_shown_game(show->director);
        assert_true(shown.must_miss[0]);
        if (director_beat(show->director)->kind == BEAT_PASS) {
            assert_string_equal(said(show).text, "Red misses this turn");
            assert_int_equal(shown.squares[1], 1);
            assert_int_equal(shown.turn, 0);
            passing++;
        }
    }
    assert_true(passing * FRAME_SECONDS > 1);
    assert_false(director_shown_game(show->director).must_miss[0]);
    assert_contains(buffer_text(&show->heard), "snore");
    assert_string_equal(said(show).text, "Red missed a turn");
    rehearsal_destroy(show);
}

static void the_words_are_true_of_a_goal_before_the_end(void **state) {
    (void)state;
    rehearsal *show = scripted(1, (const int[]){4, 5, 2, 3}, 4);
    const char *const sentences[] = {
        "Red: Forward 12, to 16", "Red: The goal on 17 needs an exact throw of 1",
        "Red: Past the goal, on to 18", "Red: Too far! The board ends at 20"};
    for (size_t i = 0; i < COUNT_OF(sentences); i++) {
        play(show);
        assert_string_equal(said(show).text, sentences[i]);
    }
    rehearsal_destroy(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_own_sound_and_words),
        cmocka_unit_test(whoever_misses_a_turn_is_seen_to_be_passed_over),
        cmocka_unit_test(the_words_are_true_of_a_goal_before_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
