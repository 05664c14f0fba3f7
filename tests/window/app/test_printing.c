// Printing from the workshop.
#include "board_file.h"
#include "disk.h"
#include "hands.h"
#include "scratch.h"
#include "testing.h"

static void edit(rig *game, const char *board) {
    scratch_write("mine.board", board);
    rig_start(game, "--mute");
    hand_click(game, ID("workshop"));
    rig_drop(game, "mine.board");
    rig_draw(game);
    rig_draw(game);
}

static void the_editor_says_when_words_will_be_listed(void **state) {
    edit(*state, "[labels]\n12 = Short\n");
    assert_string_equal(rig_notices(*state).text, "");
    edit(*state, "[labels]\n12 = Think of a journey that you would like to make one day, then tell "
                 "the others who would go with you and what you would pack.\n");
    assert_contains(rig_notices(*state).text, "square 12 are too long to print");
}

static void extras_are_hidden_and_a_title_is_saved_with_the_board(void **state) {
    rig *game = *state;
    edit(game, "[board]\nname = Mine\nsquares = 16\n");
    hand_use_more(game, HAND_MOUSE, ID("print"));
    assert_null(rig_widget(game, ID("title")));
    hand_click(game, ID("more"));
    assert_null(rig_widget(game, ID("cards")));
    hand_click(game, ID("title"));
    hand_type(game, "Verbs");
    hand_key(game, SDLK_RETURN, 0);
    assert_screen(game, "print");
    hand_key(game, SDLK_ESCAPE, 0);
    hand_click(game, ID("save"));
    hand_key(game, SDLK_RETURN, 0); // it asks for a name
    problem why;
    board_design *saved = board_file_read(folders_user("boards/mine.board").text, &why);
    require(saved && saved->print_title);
    assert_string_equal(saved->print_title, "Verbs");
    design_destroy(saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_editor_says_when_words_will_be_listed),
        rig_test(extras_are_hidden_and_a_title_is_saved_with_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
