// What the pupil sees in an exported page. tests/devices/browser plays the page itself.
#include "board_shelf.h"
#include "disk.h"
#include "hands.h"
#include "homework.h"
#include "homework/homework_screens.h"
#include "marks.h"
#include "scratch.h"
#include "sight.h"
#include "testing.h"

static void open_page(rig *game, const char *ask) {
    scratch_write(
        "quiz.board",
        phrase_of("[board]\nsquares = 9\n[rules]\nask = %s\novershoot = win\n[questions]\n"
                  "question = Two and two?\nanswer = 4\nwrong = 5\n",
                  ask)
            .text);
    rig_start(game, "--seed", "3", "--speed", "instant");
    board_design *design = board_shelf_open("quiz.board", &(problem){0});
    require(design);
    pupil_open(game->shell, design);
    design_destroy(design);
    rig_rest(game);
}

static void play_to_the_end(rig *game, hand which) {
    for (int i = 0;
         i < 200 && (!strcmp(rig_screen(game), "play") || !strcmp(rig_screen(game), "question"));
         i++) {
        if (rig_offers(game, ID_AT("choice", 0))) {
            hand_use(game, which, ID_AT("choice", 0));
        } else if (!match_game(game->shell->game->match)->over) {
            hand_key(game, SDLK_SPACE, 0);
        }
        rig_wait(game, 1);
    }
}

static void a_pupil_hands_in_with_any_hand(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_CONTROLLER; which++) {
        open_page(game, "every");
        if (which == HAND_CONTROLLER) {
            hand_plug_in(game);
            hand_press(game, which, KEY_DOWN); // which brings the drawn keys
        }
        assert_false(rig_offers(game, ID("play")));
        if (rig_offers(game, ID("keys"))) {
            hand_use(game, which, ID("keys"));
        }
        hand_use(game, which, ID_AT("letter", 'q' + (int)which));
        hand_use(game, which, ID("play"));
        play_to_the_end(game, which);
        assert_screen(game, "score");
        phrase name = phrase_of("to-send/%s", homework_file_name(game->shell->game->match).text);
        hand_use(game, which, ID("hand in"));
        hand_in read;
        require(homework_read(folders_user(name.text).text, &read, NULL, &(problem){0}));
        assert_int_equal(marks_lone_person(read.game)->name[0], 'Q' + (int)which);
        match_destroy(read.game);
    }
}

static void a_finished_game_is_still_there_to_hand_in(void **state) {
    rig *game = *state;
    open_page(game, "every");
    assert_null(rig_widget(game, ID("continue")));
    hand_type(game, "Ann");
    hand_key(game, SDLK_RETURN, 0);
    play_to_the_end(game, HAND_MOUSE);
    open_page(game, "every");
    hand_click(game, ID("continue"));
    assert_screen(game, "score");
}

static void a_board_that_asks_nothing_ends_on_the_podium(void **state) {
    rig *game = *state;
    open_page(game, "off");
    hand_type(game, "Ann");
    hand_click(game, ID("play"));
    play_to_the_end(game, HAND_MOUSE);
    assert_screen(game, "results");
}

static void the_teacher_chooses_when_a_page_asks(void **state) {
    rig *game = *state;
    open_page(game, "jumps");
    rig_start(game, "--seed", "3"); // back on the title
    board_design *design = board_shelf_open("quiz.board", &(problem){0});
    web_page_dialog_open(game->shell, design);
    design_destroy(design);
    rig_rest(game);
    rect every = rig_widget(game, ID_AT("ask", SNL_ASK_EVERY))->area;
    int before = sight_count(game, every, game->gui->palette->card);
    hand_click(game, ID_AT("ask", SNL_ASK_EVERY));
    rig_rest(game);
    assert_true(sight_count(game, every, game->gui->palette->card) > before + 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_pupil_hands_in_with_any_hand),
        rig_test(a_finished_game_is_still_there_to_hand_in),
        rig_test(the_teacher_chooses_when_a_page_asks),
        rig_test(a_board_that_asks_nothing_ends_on_the_podium),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
