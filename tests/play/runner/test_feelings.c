// Which mood each character is in, and the stars that go with it.
#include "testing.h"

#include "alloc.h"
#include "design_edit.h"
#include "director.h"
#include "poses.h"
#include "rehearsal.h"

static const char *const NAMES[MOOD_COUNT] = {"waiting", "blinking", "turn",   "glad",
                                              "alarmed", "dizzy",    "asleep", "winning"};

// Plays a throw to its end, and checks each mood that the player went through.
static void assert_throw_feels(rehearsal *show, int player, const char *expected) {
    buffer seen = {0};
    mood last = MOOD_COUNT;
    rehearsal_throw(show);
    for (bool playing = true; playing; runner_advance(show->runner, FRAME_SECONDS)) {
        playing = director_is_playing(show->director);
        mood now = feelings_of(show->director, player);
        if (now != last) {
            buffer_printf(&seen, "%s%s", seen.length ? " " : "", NAMES[now]);
        }
        last = now;
    }
    assert_string_equal(seen.bytes, expected);
    buffer_free(&seen);
}

// Ten squares, with a ladder from 2 to 8, a snake from 5 to 1, and a missed turn on 4.
static rehearsal *begin(const int *faces, size_t count) {
    static const snl_jump JUMPS[] = {{2, 8}, {5, 1}};
    board_design *bare = design_create("", snl_board_create(10, JUMPS, COUNT_OF(JUMPS), NULL));
    problem why;
    board_design *design = design_with_special(
        bare, 0, (snl_special){.square = 4, .kind = SNL_SPECIAL_MISS_TURN}, &why);
    design_destroy(bare);
    require(design);
    design->rules.bump = true;
    design->rules.again = false;
    return rehearsal_create(design, lineup_of_people(3), (match_die){0, faces, count, false});
}
#define BEGIN(...) begin((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static void only_the_thrower_is_eager(void **state) {
    (void)state;
    rehearsal *show = BEGIN(3, 1);
    assert_int_equal(feelings_of(show->director, 0), MOOD_TURN);
    assert_int_equal(feelings_of(show->director, 1), MOOD_WAITING);
    assert_throw_feels(show, 0, "turn waiting");
    assert_throw_feels(show, 2, "waiting turn");
    rehearsal_destroy(show);
}

static void a_climb_ends_in_a_cheer_and_the_goal_in_triumph(void **state) {
    (void)state;
    rehearsal *show = BEGIN(2, 1, 3, 6, 6, 3, 2);
    assert_throw_feels(show, 0, "turn glad turn glad");
    assert_throw_feels(show, 0, "waiting");
    assert_throw_feels(show, 0, "waiting turn");
    assert_throw_feels(show, 0, "turn alarmed waiting"); // too many to finish
    assert_throw_feels(show, 0, "waiting");
    assert_throw_feels(show, 0, "waiting turn");
    assert_throw_feels(show, 0, "turn winning");
    assert_int_equal(feelings_of(show->director, 1), MOOD_WAITING);
    rehearsal_destroy(show);
}

static void a_snake_alarms_and_leaves_it_dizzy(void **state) {
    (void)state;
    rehearsal *show = BEGIN(5);
    assert_throw_feels(show, 0, "turn alarmed dizzy");
    rehearsal_destroy(show);
}

static void a_bumped_piece_knows_nothing_until_it_is_hit(void **state) {
    (void)state;
    rehearsal *show = BEGIN(3, 3);
    assert_throw_feels(show, 2, "waiting");
    assert_throw_feels(show, 0, "waiting alarmed dizzy");
    rehearsal_destroy(show);
}

static void it_sleeps_until_its_turn_has_been_missed(void **state) {
    (void)state;
    rehearsal *show = BEGIN(4, 1, 3, 6);
    assert_throw_feels(show, 0, "turn alarmed blinking asleep");
    assert_throw_feels(show, 0, "asleep");
    assert_throw_feels(show, 0, "asleep");
    assert_throw_feels(show, 0, "waiting");
    rehearsal_destroy(show);
}

static void only_the_waiting_blink_and_one_at_a_time(void **state) {
    (void)state;
    enum { SAMPLES = 600 };
    int shut[SNL_MAX_PLAYERS] = {0};
    for (int sample = 0; sample < SAMPLES; sample++) {
        double now = sample * FRAME_SECONDS;
        int together = 0;
        for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
            bool blinks = feelings_with_blinks(MOOD_WAITING, now, player) == MOOD_BLINKING;
            shut[player] += blinks;
            together += blinks;
            assert_int_equal(feelings_with_blinks(MOOD_DIZZY, now, player), MOOD_DIZZY);
        }
        assert_in_range(together, 0, 1);
    }
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        assert_in_range(shut[player], SAMPLES / 50, SAMPLES / 10);
    }
}

static void stars_fly_at_a_bump_unless_motion_is_reduced(void **state) {
    (void)state;
    rehearsal *show = BEGIN(3, 3);
    rehearsal_throw(show);
    rehearsal_finish(show, FRAME_SECONDS);
    rehearsal_throw(show);
    const timeline *move = &show->director->move;
    int bumps = 0;
    for (const beat *each = move->beats; each < move->beats + move->count; each++) {
        float time = each->start + each->seconds / 2;
        puff_star stars[PUFF_MOST_STARS];
        bumps += each->kind == BEAT_BUMP;
        for (int calm = 0; calm < 2; calm++) {
            show->field.calm = calm;
            int count = puff_stars(&show->field, move, time, (pose){.height = 50}, stars);
            assert_int_equal(count > 0, each->kind == BEAT_BUMP && !calm);
        }
    }
    assert_int_equal(bumps, 1);
    rehearsal_destroy(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_thrower_is_eager),
        cmocka_unit_test(a_climb_ends_in_a_cheer_and_the_goal_in_triumph),
        cmocka_unit_test(a_snake_alarms_and_leaves_it_dizzy),
        cmocka_unit_test(a_bumped_piece_knows_nothing_until_it_is_hit),
        cmocka_unit_test(it_sleeps_until_its_turn_has_been_missed),
        cmocka_unit_test(only_the_waiting_blink_and_one_at_a_time),
        cmocka_unit_test(stars_fly_at_a_bump_unless_motion_is_reduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
