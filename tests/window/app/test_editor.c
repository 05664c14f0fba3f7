// The board editor under each kind of input. What it holds is read back from its draft.
#include "testing.h"

#include "board_file.h"
#include "design_edit.h"
#include "disk.h"
#include "hands.h"
#include "rule_words.h"
#include "scratch.h"
#include "sight.h"

static const grid SIX_BY_SIX = {.squares = 36, .columns = 6, .rows = 6};

static void open_empty_board(rig *game, hand which) {
    rig_start(game, "--mute");
    if (which == HAND_CONTROLLER) {
        hand_plug_in(game);
    }
    hand_use(game, which, ID("workshop"));
    hand_use(game, which, ID("empty"));
    assert_screen(game, "editor");
}

// NULL when there is no unsaved work.
static board_design *read_draft(void) {
    problem why;
    return board_file_read(folders_user("drafts/draft.board").text, &why);
}

// As in "3>16 5=a 7:back 2 30!", for a jump, a label, a special and an early goal.
static void assert_board(const char *expected) {
    board_design *design = read_draft();
    buffer found = {0};
    for (int square = 1; design && square <= design_squares(design); square++) {
        snl_special special = snl_board_special_on(design->board, square);
        if (square == snl_board_goal(design->board) && square < design_squares(design)) {
            buffer_printf(&found, " %d!", square);
        } else if (special.kind) {
            buffer_printf(&found, " %d:%s", square, special_spelling(special).text);
        } else if (snl_board_jump_from(design->board, square)) {
            buffer_printf(&found, " %d>%d", square, snl_board_jump_from(design->board, square));
        }
        if (design_label(design, square)) {
            buffer_printf(&found, " %d=%s", square, design_label(design, square));
        }
    }
    assert_string_equal(buffer_text(&found) + (found.length > 0), expected);
    buffer_free(&found);
    design_destroy(design);
}

static point middle_of(const rig *game, int square) {
    const widget *board = rig_widget(game, ID("squares"));
    require(board);
    return point_add((point){board->area.x, board->area.y},
                     point_scale(grid_center(SIX_BY_SIX, square), board->area.w / 6));
}

static void press(rig *game, hand which, SDL_Keycode key, SDL_GameControllerButton on_controller) {
    if (which == HAND_KEYBOARD) {
        hand_key(game, key, 0);
    } else {
        hand_button(game, on_controller);
    }
}

// Clicks or taps the square, or else walks the cursor there from `*cursor` and presses Enter or A.
static void choose_square(rig *game, hand which, int *cursor, int square) {
    if (which == HAND_MOUSE || which == HAND_TOUCH) {
        hand_tap(game, which, middle_of(game, square));
        return;
    }
    point way = point_sub(grid_center(SIX_BY_SIX, square), grid_center(SIX_BY_SIX, *cursor));
    for (int i = 0; i < abs((int)way.x); i++) {
        press(game, which, way.x < 0 ? SDLK_LEFT : SDLK_RIGHT,
              way.x < 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    for (int i = 0; i < abs((int)way.y); i++) {
        press(game, which, way.y < 0 ? SDLK_UP : SDLK_DOWN,
              way.y < 0 ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    press(game, which, SDLK_RETURN, SDL_CONTROLLER_BUTTON_A);
    *cursor = square;
}

static void edit_by_menus(rig *game, hand which) {
    int cursor = 1;
    open_empty_board(game, which);
    choose_square(game, which, &cursor, 3);
    hand_use(game, which, ID("jump"));
    choose_square(game, which, &cursor, 16);
    assert_board("3>16");
    choose_square(game, which, &cursor, 16);
    hand_use(game, which, ID("move"));
    choose_square(game, which, &cursor, 29);
    choose_square(game, which, &cursor, 8);
    hand_use(game, which, ID("label"));
    hand_spell(game, which, "a");
    hand_use(game, which, ID("done"));
    assert_board("3>29 8=A");
    choose_square(game, which, &cursor, 3);
    hand_use(game, which, ID("remove"));
    assert_board("8=A");
    hand_use(game, which, ID("undo"));
    assert_board("3>29 8=A");
    hand_use(game, which, ID("play"));
    assert_int_equal(snl_board_jump_from(match_design(rig_match(game))->board, 3), 29);
}

static void specials_and_the_goal_are_put_and_moved_by_any_hand(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_CONTROLLER; which++) {
        int cursor = 1;
        open_empty_board(game, which);
        choose_square(game, which, &cursor, 9);
        hand_use(game, which, ID("special"));
        hand_use(game, which, ID_AT("kind", SNL_SPECIAL_BACK));
        hand_use(game, which, ID_AT("distance", 1));
        hand_use(game, which, ID("use"));
        assert_board("9:back 4");
        choose_square(game, which, &cursor, 9);
        hand_use(game, which, ID("move special"));
        choose_square(game, which, &cursor, 20);
        choose_square(game, which, &cursor, 36);
        hand_use(game, which, ID("move goal"));
        choose_square(game, which, &cursor, 33);
        assert_board("20:back 4 33! 36>27");
        rig_wait(game, 8); // for the notice to go
        choose_square(game, which, &cursor, 33);
        hand_use(game, which, ID("move goal"));
        choose_square(game, which, &cursor, 36);
        assert_board("20:back 4");
        choose_square(game, which, &cursor, 20);
        hand_use(game, which, ID("remove special"));
        assert_board("");
    }
}

static void the_box_gives_its_things_to_any_hand(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_CONTROLLER; which++) {
        int cursor = 1;
        open_empty_board(game, which);
        hand_use(game, which, ID("ladder"));
        // On its way to the box the focus may have walked along the bottom row.
        for (int i = 0; which >= HAND_KEYBOARD && i < 6; i++) {
            hand_press(game, which, KEY_LEFT);
            hand_press(game, which, KEY_DOWN);
        }
        choose_square(game, which, &cursor, 3);
        assert_board("3>16");
        hand_use(game, which, ID_AT("picture", 1));
        for (int i = 0; which >= HAND_KEYBOARD && i < 7; i++) {
            hand_press(game, which, KEY_UP);
        }
        if (which >= HAND_KEYBOARD) {
            hand_press(game, which, KEY_ENTER);
        } else {
            rect squares = rig_widget(game, ID("squares"))->area;
            hand_tap(game, which, (point){rect_center(squares).x, squares.y - 3});
        }
        board_design *design = read_draft();
        assert_non_null(design_picture(design, DESIGN_FRAME));
        design_destroy(design);
        hand_use_more(game, which, ID("remove crest"));
        hand_use(game, which, ID("undo"));
        hand_use(game, which, ID("undo"));
        hand_use(game, which, ID("undo"));
        assert_board("");
    }
}

static void drag_from_box(rig *game, widget_id id, point to) {
    hand_drag(game, HAND_TOUCH, rect_center(rig_widget(game, id)->area), to);
}

static void things_are_dragged_from_the_box(void **state) {
    rig *game = *state;
    open_empty_board(game, HAND_TOUCH);
    drag_from_box(game, ID("snake"), (point){1, 1});
    drag_from_box(game, ID("snake"), middle_of(game, 36));
    assert_board("");
    drag_from_box(game, ID("snake"), middle_of(game, 27));
    drag_from_box(game, ID("snake"), middle_of(game, 2));
    drag_from_box(game, ID("ladder"), middle_of(game, 34));
    drag_from_box(game, ID_AT("sign", SNL_SPECIAL_BACK), middle_of(game, 9));
    drag_from_box(game, ID("words"), middle_of(game, 5));
    hand_spell(game, HAND_TOUCH, "a");
    hand_click(game, ID("done"));
    assert_board("5=A 9:back 3 15>2 23>34 27>16");
    drag_from_box(game, ID_AT("picture", CHARACTER_COUNT), middle_of(game, 11));
    board_design *design = read_draft();
    assert_contains(design_picture(design, 11), ".svg");
    assert_int_equal(design->notes.count, 0);
    design_destroy(design);
}

static void typed_lines_can_be_mended_and_outlast_a_refusal(void **state) {
    rig *game = *state;
    open_empty_board(game, HAND_MOUSE);
    hand_click(game, ID("words"));
    for (int i = 0; i < 37; i++) {
        hand_type(game, i ? "1, 2" : "3 +");
        hand_key(game, SDLK_RETURN, 0);
    }
    rig_draw(game);
    hand_key(game, SDLK_RETURN, 0);
    assert_contains(rig_notices(game).text, "more words than empty squares");
    rig_wait(game, 20);
    hand_click(game, ID("words"));
    for (int i = 0; i < 34 * 5; i++) {
        hand_key(game, SDLK_BACKSPACE, 0);
    }
    hand_key(game, SDLK_UP, 0);
    hand_key(game, SDLK_UP, 0);
    hand_type(game, " 4");
    hand_click(game, ID("done"));
    assert_board("7=3 + 4 19=1, 2 30=1, 2");
}

static void a_label_stays_words_until_the_offer_is_taken(void **state) {
    rig *game = *state;
    open_empty_board(game, HAND_MOUSE);
    assert_false(rig_offers(game, ID("make real")));
    hand_paste(game, "Miss a go\nGo back 2\nSing");
    assert_board("7=Miss a go 19=Go back 2 30=Sing");
    hand_click(game, ID("make real"));
    assert_board("7:miss a turn 7=Miss a go 19:back 2 19=Go back 2 30=Sing");
    assert_false(rig_offers(game, ID("make real")));
    hand_drag(game, HAND_MOUSE, middle_of(game, 7), middle_of(game, 19));
    hand_drag(game, HAND_MOUSE, middle_of(game, 19), middle_of(game, 21));
    assert_board("7:miss a turn 7=Miss a go 19=Go back 2 21:back 2 30=Sing");
    hand_tap(game, HAND_MOUSE, middle_of(game, 19));
    hand_click(game, ID("make real"));
    assert_board("7:miss a turn 7=Miss a go 19:back 2 19=Go back 2 21:back 2 30=Sing");
}

static void the_lesson_tables_are_saved_and_replace_nothing(void **state) {
    rig *game = *state;
    open_empty_board(game, HAND_MOUSE);
    hand_click(game, ID("odds"));
    hand_click(game, ID("lesson"));
    hand_click(game, ID_AT("games", 0));
    for (int i = 0; i < 2; i++) {
        hand_click(game, ID("make"));
        rig_rest(game);
    }
    assert_int_equal(scratch_count_files(folders_user("tables").text), 4);
    char *text = testing_read_file(folders_user("tables/my-board-rounds.csv").text);
    assert_contains(text, "round,ends,ended_by\n1,0,0\n");
    assert_contains(text, "\n5,0,0\n6,4.28");
    free(text);
    text = testing_read_file(folders_user("tables/my-board-games-2.csv").text);
    assert_contains(text, "game,rounds,winner\n1,");
    assert_true(strstr(text, "\n30,") && !strstr(text, "\n31,"));
    free(text);
}

static void a_mouse_is_enough(void **state) {
    edit_by_menus(*state, HAND_MOUSE);
}

static void a_finger_is_enough(void **state) {
    edit_by_menus(*state, HAND_TOUCH);
}

static void a_keyboard_is_enough(void **state) {
    edit_by_menus(*state, HAND_KEYBOARD);
}

static void a_controller_is_enough(void **state) {
    edit_by_menus(*state, HAND_CONTROLLER);
}

static void the_keys_carry_put_back_delete_and_leave_the_board(void **state) {
    rig *game = *state;
    open_empty_board(game, HAND_KEYBOARD);
    static const SDL_Keycode keys[] = {SDLK_SPACE, SDLK_UP,  SDLK_SPACE, SDLK_SPACE,
                                       SDLK_UP,    SDLK_TAB, SDLK_ESCAPE};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        hand_key(game, keys[i], 0);
    }
    assert_screen(game, "editor");
    assert_board("1>12");
    hand_key(game, SDLK_DOWN, 0);
    hand_key(game, SDLK_DELETE, 0);
    assert_board("");
    for (int column = 1; column <= 6; column++) {
        assert_string_equal(ui_focused(game->gui).name, "squares");
        hand_key(game, SDLK_RIGHT, 0);
    }
    assert_string_not_equal(ui_focused(game->gui).name, "squares");
}

// The histogram is above the stepper for players, with its typical bar in the colour of buttons.
static int typical_bar_pixels(rig *game) {
    rig_rest(game);
    rig_draw(game);
    rect below = rig_widget(game, ID_AT("players", 0))->area;
    rect chart = {below.x, below.y - 70, 200, 70};
    return sight_count(game, chart, game->gui->palette->button);
}

static void the_histogram_follows_a_finger_before_it_lets_go(void **state) {
    rig *game = *state;
    open_empty_board(game, HAND_TOUCH);
    assert_false(rig_offers(game, ID_AT("players", 0)));
    hand_use(game, HAND_TOUCH, ID("odds"));
    int before = typical_bar_pixels(game);
    hand_point(game, HAND_TOUCH, INPUT_PRESS, middle_of(game, 35));
    hand_point(game, HAND_TOUCH, INPUT_MOVE, middle_of(game, 2));
    assert_int_not_equal(typical_bar_pixels(game), before);
    assert_board("");
    hand_point(game, HAND_TOUCH, INPUT_RELEASE, middle_of(game, 2));
    assert_board("35>2");
}

static void a_pasted_list_is_one_edit(void **state) {
    rig *game = *state;
    open_empty_board(game, HAND_MOUSE);
    hand_click(game, ID("words"));
    hand_type(game, "one");
    hand_key(game, SDLK_RETURN, 0);
    hand_paste(game, "two\r\nthree\r\n");
    hand_key(game, SDLK_ESCAPE, 0);
    assert_board("7=one 19=two 30=three");
    hand_key(game, SDLK_z, KMOD_LCTRL);
    assert_board("");
}

static void a_dropped_board_opens_and_the_work_before_it_is_kept(void **state) {
    rig *game = *state;
    scratch_write("bad.board", "[ladders]\n2 = 2\n");
    scratch_write("huge.board", "[board]\nsquares = 2000\n");
    scratch_write("good.csv", "from,to\n2,50\n");
    open_empty_board(game, HAND_MOUSE);
    hand_drag(game, HAND_MOUSE, middle_of(game, 3), middle_of(game, 16));
    rig_drop(game, "bad.board");
    rig_drop(game, "huge.board");
    assert_contains(rig_notices(game).text, "bad.board:2: ");
    assert_contains(rig_notices(game).text, "1,024");
    assert_true(rig_offers(game, ID("undo")));
    rig_drop(game, "good.csv");
    assert_screen(game, "editor");
    assert_board("3>16");
    hand_click(game, ID("play"));
    assert_int_equal(snl_board_jump_from(match_design(rig_match(game))->board, 2), 50);
}

static void work_that_cannot_be_kept_is_not_left_without_asking(void **state) {
    rig *game = *state;
    open_empty_board(game, HAND_MOUSE);
    scratch_write(folders_user("drafts").text, "in the way");
    hand_drag(game, HAND_MOUSE, middle_of(game, 3), middle_of(game, 16));
    assert_contains(rig_notices(game).text, "lost if the window closes");
    hand_key(game, SDLK_ESCAPE, 0);
    assert_screen(game, "confirmation");
}

static void save_as(rig *game, const char *name) {
    hand_click(game, ID("name"));
    hand_type(game, name);
    hand_click(game, ID("done"));
    hand_key(game, SDLK_s, KMOD_LCTRL);
}

static void a_board_made_from_set_up_is_chosen_there(void **state) {
    rig *game = *state;
    rig_start(game, "--mute");
    hand_click(game, ID("new"));
    hand_click(game, ID_AT("tab", 1));
    hand_click(game, ID("workshop"));
    hand_click(game, ID("empty"));
    hand_use_more(game, HAND_MOUSE, ID("size"));
    hand_click(game, ID_AT("rows", 0));
    hand_click(game, ID("use"));
    save_as(game, "Week 1");
    save_as(game, "Week 2");
    hand_click(game, ID("both"));
    assert_int_equal(disk_kind_of(folders_user("boards/week-1.board").text), DISK_FILE);
    hand_click(game, ID("back"));
    hand_click(game, ID("back"));
    hand_click(game, ID("start"));
    assert_string_equal(match_design(rig_match(game))->name, "Week 2");
    assert_int_equal(design_squares(match_design(rig_match(game))), 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(specials_and_the_goal_are_put_and_moved_by_any_hand),
        rig_test(the_box_gives_its_things_to_any_hand),
        rig_test(things_are_dragged_from_the_box),
        rig_test(typed_lines_can_be_mended_and_outlast_a_refusal),
        rig_test(a_label_stays_words_until_the_offer_is_taken),
        rig_test(the_lesson_tables_are_saved_and_replace_nothing),
        rig_test(a_mouse_is_enough),
        rig_test(a_finger_is_enough),
        rig_test(a_keyboard_is_enough),
        rig_test(a_controller_is_enough),
        rig_test(the_keys_carry_put_back_delete_and_leave_the_board),
        rig_test(the_histogram_follows_a_finger_before_it_lets_go),
        rig_test(a_pasted_list_is_one_edit),
        rig_test(a_dropped_board_opens_and_the_work_before_it_is_kept),
        rig_test(work_that_cannot_be_kept_is_not_left_without_asking),
        rig_test(a_board_made_from_set_up_is_chosen_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
