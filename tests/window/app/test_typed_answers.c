// Answers that are typed, words that are dictated, and questions with pictures and explanations.
#include "testing.h"

#include "disk.h"
#include "ear.h"
#include "hands.h"
#include "scratch.h"
#include "sight.h"

static const color MAGENTA = {255, 0, 255, 255};
#define SPOT                                                                                       \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>"                                 \
    "<rect width='10' height='10' fill='#ff00ff'/></svg>"
#define HALF "question = 1 ÷ 2\nanswer = 0.5\nanswered = typed\n"
#define WORD "question = Tea is Necessary.\nanswer = necessary\nanswered = spelled\n"

static const open_question *throw_and_wait(rig *game) {
    hand_click(game, ID("act"));
    rig_finish_move(game);
    rig_wait(game, 1);
    rig_draw(game);
    assert_screen(game, "question");
    return &game->shell->game->question;
}

static const open_question *ask(rig *game, const char *list, const char *voice_is) {
    scratch_write("quiz.board", phrase_of("[board]\nsquares = 30\n[questions]\n%s", list).text);
    rig_start(game, "quiz.board", "--throws", "2", "--ask", "every", "--voice", voice_is);
    return throw_and_wait(game);
}

static void answer(rig *game, const char *text) {
    hand_type(game, text);
    hand_key(game, SDLK_RETURN, 0);
    rig_wait(game, 0.5);
    rig_draw(game);
}

static void a_typed_answer_is_marked_and_waits_for_a_person(void **state) {
    rig *game = *state;
    const open_question *asked = ask(game, HALF, "off");
    hand_key(game, SDLK_RETURN, 0);
    assert_int_equal(asked->state, QUESTION_TYPING);
    game->shell->child_lock = true;
    answer(game, " 1/2");
    rig_wait(game, 5);
    assert_true(asked->state == QUESTION_SETTLED && asked->right);
    assert_false(rig_offers(game, ID("overrule")));
}

static void an_overruled_answer_is_played_and_saved_as_the_person_said(void **state) {
    rig *game = *state;
    const open_question *asked = ask(game, HALF, "off");
    answer(game, "\"a half\" ; #1");
    assert_false(asked->right);
    hand_click(game, ID("overrule"));
    assert_true(asked->right);
    hand_click(game, ID("go on"));
    rig_finish_move(game);
    rig_draw(game);
    sight_assert_pieces(game);

    rig_start(game, "--continue");
    assert_int_equal(match_throw_count(rig_match(game)), 1);
    assert_int_equal(match_game(rig_match(game))->squares[0], 2);
    assert_string_equal(match_command(rig_match(game), 0).given, "\"a half\" ; #1");
}

static void a_controller_can_type_an_answer(void **state) {
    rig *game = *state;
    const open_question *asked = ask(game, HALF, "off");
    hand_plug_in(game);
    hand_spell(game, HAND_CONTROLLER, ".5");
    hand_use(game, HAND_CONTROLLER, ID("done"));
    assert_true(asked->right);
}

static void a_spelling_word_is_spoken_whether_or_not_voice_is_on(void **state) {
    rig *game = *state;
    static const char *const VOICE[] = {"off", "on"};
    for (int i = 0; i < 2; i++) {
        ear_reset(VOICE_READY);
        const open_question *asked = ask(game, WORD, VOICE[i]);
        assert_string_equal(asked->posed.text, "Spell the word\nTea is ____.");
        assert_contains(ear_take(), "necessary");
        hand_click(game, ID("say again"));
        rig_wait(game, 0.5);
        rig_draw(game);
        assert_contains(ear_take(), "necessary");
        answer(game, "Necessary");
        assert_true(asked->right);
        rig_stop(game);
        assert_int_equal(ear_open_voices(), 0);
    }
}

static void with_no_voice_a_reader_can_be_shown_the_word(void **state) {
    rig *game = *state;
    ear_reset(VOICE_NO_SERVICE);
    ask(game, WORD, "off");
    assert_false(rig_offers(game, ID("say again")));
    assert_true(rig_offers(game, ID("show word")));
}

static void an_explanation_stays_until_it_has_been_read(void **state) {
    rig *game = *state;
    ear_reset(VOICE_READY);
    const open_question *asked =
        ask(game, "Q: Who?\nA: Ann\nwrong = Bo\nexplanation = Bo was out\n", "on");
    assert_null(strstr(ear_take(), "was out"));
    hand_click(game, ID_AT("choice", !asked->posed.right[0]));
    rig_wait(game, 10);
    assert_true(asked->state == QUESTION_SETTLED && asked->right);
    assert_contains(ear_take(), "Bo was out");
}

static void a_choice_shows_its_own_picture(void **state) {
    rig *game = *state;
    scratch_write("spot.svg", SPOT);
    const open_question *asked =
        ask(game, "Q: Spot?\nanswer picture = spot.svg\nwrong = No\n", "off");
    for (int i = 0; i < 2; i++) {
        int painted = sight_count(game, rig_widget(game, ID_AT("choice", i))->area, MAGENTA);
        assert_int_equal(painted > 50 * 50, asked->posed.right[i]);
    }
}

static void a_folder_of_pictures_is_a_list_that_outlasts_the_folder(void **state) {
    rig *game = *state;
    require(disk_make_folders("spots", &(problem){0}));
    scratch_write("spots/pink_spot (2).svg", SPOT);
    scratch_write("spots/notes.txt", "no picture");
    rig_start(game, "--seed", "1");
    rig_drop(game, "spots");
    assert_screen(game, "list preview");
    assert_true(rig_offers(game, ID("use")));
    rig_start(game, "--players", "2", "--questions", "spots", "--throws", "2", "--ask", "every");
    require(disk_remove("spots/pink_spot (2).svg", &(problem){0}));
    assert_string_equal(throw_and_wait(game)->posed.answer, "pink spot");
    assert_true(sight_count(game, game->gui->window, MAGENTA) > 100 * 100);
}

static void a_picture_is_dropped_on_the_form_and_one_press_makes_all_typed(void **state) {
    rig *game = *state;
    scratch_write("spot.svg", SPOT);
    rig_start(game, "--size", "1000x760");
    hand_click(game, ID("workshop"));
    hand_click(game, ID("empty"));
    hand_use_more(game, HAND_MOUSE, ID("questions"));
    hand_paste(game, "Question\tAnswer\nWhat?\tA spot\nWho?\tAnn\n");
    hand_click(game, ID("use"));
    hand_click(game, ID_AT("question", 0));
    rig_drop(game, "spot.svg");
    rig_draw(game);
    rig_wait(game, 1);
    rig_rest(game);
    assert_screen(game, "question form");
    assert_true(sight_count(game, game->gui->window, MAGENTA) > 400);
    hand_click(game, ID_AT("answered", ANSWER_TYPED));
    hand_click(game, ID("all this way"));
    rig_draw(game);
    assert_false(rig_offers(game, ID("all this way")));
    hand_click(game, ID_AT("picture", QUESTION_CHOICES));
    rig_rest(game);
    assert_int_equal(sight_count(game, game->gui->window, MAGENTA), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_typed_answer_is_marked_and_waits_for_a_person),
        rig_test(an_overruled_answer_is_played_and_saved_as_the_person_said),
        rig_test(a_controller_can_type_an_answer),
        rig_test(a_spelling_word_is_spoken_whether_or_not_voice_is_on),
        rig_test(with_no_voice_a_reader_can_be_shown_the_word),
        rig_test(an_explanation_stays_until_it_has_been_read),
        rig_test(a_choice_shows_its_own_picture),
        rig_test(a_folder_of_pictures_is_a_list_that_outlasts_the_folder),
        rig_test(a_picture_is_dropped_on_the_form_and_one_press_makes_all_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
