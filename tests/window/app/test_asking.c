// The question screen, for a child who cannot read it.
#include "testing.h"

#include "hands.h"
#include "questions/question_screens.h"
#include "scratch.h"
#include "sight.h"

static const color MAGENTA = {255, 0, 255, 255};
static int last_sound;

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)
void __wrap_sound_play(audio *sounds, sound_name name, int step);
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __wrap_sound_play(audio *sounds, sound_name name, int step) {
    (void)sounds, (void)step;
    last_sound = name == SOUND_CLICK ? last_sound : (int)name;
}

// The first throw is to square 2, which has a ladder and a picture.
static const open_question *ask(rig *game, const char *when, const char *list, const char *face) {
    scratch_write("spot.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>"
                              "<rect width='10' height='10' fill='#ff00ff'/></svg>");
    scratch_write("spot.board", "[board]\nformat = 2\nsquares = 30\n[ladders]\n2 = 9\n4 = 12\n"
                                "[pictures]\n2 = spot.svg\n");
    scratch_write("list.tsv", phrase_of("Question\tCorrect answer\tWrong answer\n%s", list).text);
    rig_start(game, "spot.board", "--throws", face, "--ask", when, "--questions", "list.tsv");
    hand_click(game, ID("act"));
    rig_finish_move(game);
    rig_wait(game, 1);
    rig_draw(game);
    assert_screen(game, "question");
    last_sound = -1;
    return &game->shell->game->question;
}

static int count(rig *game, color ink) {
    rig_draw(game);
    return sight_count(game, game->gui->window, ink);
}

static void assert_verdict(rig *game, bool right) {
    rig_wait(game, 0.1);
    rig_draw(game);
    uint64_t early = sight_hash(display_frame(game->app->window));
    rig_wait(game, 0.15);
    rig_draw(game);
    assert_true(sight_hash(display_frame(game->app->window)) != early);
    rig_wait(game, 0.6);
    assert_int_equal(last_sound, right ? SOUND_CHIME : SOUND_NO_MOVE);
    assert_true(count(game, right ? RIGHT_ANSWER_GREEN : WRONG_ANSWER_RED) > 5000);
    assert_int_equal(count(game, right ? WRONG_ANSWER_RED : RIGHT_ANSWER_GREEN), 0);
}

static void right_and_wrong_differ_in_picture_and_sound(void **state) {
    rig *game = *state;
    for (int right = 0; right < 2; right++) {
        const open_question *asked = ask(game, "every", "7 × 5\t35\t30\n", "2");
        hand_click(game, ID_AT("choice", asked->posed.right[0] != right));
        assert_verdict(game, right);

        ask(game, "every", "7 × 5\t35\n", "2");
        hand_click(game, ID("reveal"));
        assert_int_equal(count(game, RIGHT_ANSWER_GREEN), 0);
        hand_click(game, ID(right ? "right" : "wrong"));
        assert_verdict(game, right);
    }
}

// As a guest's answer does, and the end of the time allowed.
static void a_verdict_that_was_not_clicked_here_is_heard_too(void **state) {
    rig *game = *state;
    const open_question *asked = ask(game, "every", "7 × 5\t35\t30\n", "2");
    seat_command answer = runner_command(game->shell->game, SEAT_ANSWERS);
    answer.choice = !asked->posed.right[0];
    require(runner_submit(game->shell->game, answer));
    assert_verdict(game, true);
}

static void a_question_shows_the_picture_of_its_square(void **state) {
    rig *game = *state;
    static const char *const WHEN[] = {"every", "jumps"};
    for (size_t i = 0; i < SDL_arraysize(WHEN); i++) {
        ask(game, WHEN[i], "What is this?\tA spot\tA cat\n", "2");
        assert_true(count(game, MAGENTA) > 100 * 100);
        ask(game, WHEN[i], "What is this?\tA spot\tA cat\n", "4");
        assert_int_equal(count(game, MAGENTA), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(right_and_wrong_differ_in_picture_and_sound),
        rig_test(a_verdict_that_was_not_clicked_here_is_heard_too),
        rig_test(a_question_shows_the_picture_of_its_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
