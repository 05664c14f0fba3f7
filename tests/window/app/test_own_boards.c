// Pictures and a person's own boards, in the window.
#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "hands.h"
#include "picture_store.h"
#include "scratch.h"
#include "sight.h"
#include "testing.h"

#define SAMPLES TEST_DATA "/format-2/"
#define TYPED "# Ours\nname = Week 1\nsquares = 16\n[ladders]\n3 = 9\n"

static void await_screen(rig *game, const char *name) {
    for (int i = 0; i < 6000 && strcmp(rig_screen(game), name) != 0; i++) {
        rig_wait(game, 0.1);
        rig_draw(game);
    }
    assert_screen(game, name);
}

static void bring_in(rig *game) {
    await_screen(game, "wait");
    await_screen(game, "editor");
}

static int pink_pixels(rig *game) {
    rig_draw(game);
    rig_draw(game);
    return sight_count(game, game->gui->window, color_hex(0xFF00FF));
}

static board_design *draft(void) {
    board_design *design = board_file_read(folders_user("drafts/draft.board").text, &(problem){0});
    require(design);
    return design;
}

static void assert_drafted(int pictures) {
    board_design *design = draft();
    assert_int_equal(design->picture_count, pictures);
    design_destroy(design);
}

static bool has_own(const char *name) {
    return disk_kind_of(folders_user(path_of("boards/%s", name).text).text) == DISK_FILE;
}

static void pictures_dropped_together_are_spread_as_one_edit(void **state) {
    rig *game = *state;
    scratch_write("broken.png", "no picture");
    rig_start(game, "--mute");
    hand_click(game, ID("workshop"));
    hand_click(game, ID("empty"));
    rig_drop(game, SAMPLES "pictures/pink.svg");
    rig_drop(game, "broken.png");
    rig_drop(game, SAMPLES "pictures/quarters.jpg");
    bring_in(game);
    assert_drafted(2);
    assert_contains(rig_notices(game).text, "broken.png");
    assert_true(pink_pixels(game) > 100);
    rig_drop(game, SAMPLES "pictures");
    bring_in(game);
    assert_drafted(8);
    hand_key(game, SDLK_z, KMOD_CTRL);
    assert_drafted(2);
}

static void a_picture_is_removed_from_its_square(void **state) {
    rig *game = *state;
    scratch_write("one.board", "squares = 36\n[pictures]\n2 = " SAMPLES "pictures/pink.svg");
    rig_start(game, "--mute");
    hand_click(game, ID("workshop"));
    rig_drop(game, "one.board");
    assert_true(pink_pixels(game) > 100);
    hand_tap(game, HAND_MOUSE,
             rect_center(rect_cell(rig_widget(game, ID("squares"))->area, 6, 6, 31, 0)));
    hand_click(game, ID("remove picture"));
    assert_int_equal(pink_pixels(game), 0);
}

static void a_sent_copy_is_played_and_a_lost_picture_noted_in_its_save(void **state) {
    rig *game = *state;
    const char *copy = SAMPLES "pictures.snlboard";
    rig_start(game, copy, "--throws", "2,1", "--mute");
    assert_true(has_own("say-what-you-see.board"));
    rig_wait(game, 10);
    int small = pink_pixels(game);
    hand_key(game, SDLK_SPACE, 0);
    rig_finish_move(game);
    assert_true(small > 100 && pink_pixels(game) > 2 * small);

    file_path picture = picture_store_path(design_picture(match_design(rig_match(game)), 8));
    require(disk_remove(picture.text, &(problem){0}));
    rig_start(game, "--continue", "--mute");
    rig_rest(game);
    rig_draw(game);
    assert_contains(rig_notices(game).text, "square 8 is missing");

    rig_drop(game, copy);
    assert_int_equal(disk_kind_of(picture.text), DISK_FILE);
    assert_int_equal(scratch_count_files(folders_user("boards").text), 1);
}

static void open_menu_of_typed_board(rig *game) {
    require(disk_make_folders(folders_user("boards").text, &(problem){0}));
    scratch_write(folders_user("boards/week.txt").text, TYPED);
    rig_start(game, "--mute");
    utf8_copy(game->shell->settings.last.board, PATH_BYTES, folders_user("boards/week.txt").text);
    hand_click(game, ID("workshop"));
    hand_click(game, ID_AT("more", 0));
}

static void renaming_moves_the_file_and_keeps_what_was_typed(void **state) {
    rig *game = *state;
    open_menu_of_typed_board(game);
    hand_click(game, ID("rename"));
    hand_type(game, "../Cats");
    hand_click(game, ID("done"));
    assert_true(has_own("cats.board") && !has_own("week.txt"));
    board_design *design = board_shelf_open(game->shell->settings.last.board, &(problem){0});
    require(design);
    assert_string_equal(design->name, "../Cats");
    design_destroy(design);
    scratch_assert_holds(folders_user("deleted/week.txt").text, TYPED);
}

static void deleting_can_be_undone(void **state) {
    rig *game = *state;
    open_menu_of_typed_board(game);
    hand_click(game, ID("delete"));
    assert_false(has_own("week.txt"));
    assert_string_equal(game->shell->settings.last.board, BOARD_DEFAULT);
    hand_click(game, ID("undo"));
    scratch_assert_holds(folders_user("boards/week.txt").text, TYPED);
    assert_contains(game->shell->settings.last.board, "week.txt");
    assert_null(rig_widget(game, ID("undo")));
}

static void duplicates_of_one_name_are_marked(void **state) {
    rig *game = *state;
    open_menu_of_typed_board(game);
    hand_click(game, ID("duplicate"));
    hand_click(game, ID_AT("more", 1));
    hand_click(game, ID("duplicate"));
    board_list boards = board_shelf_list();
    assert_string_equal(boards.entries[0].design->name, "Week 1 (copy)");
    assert_true(boards.entries[0].has_namesake && boards.entries[1].has_namesake);
    assert_false(boards.entries[2].has_namesake || boards.entries[2].shipped);
    board_list_free(&boards);
}

static void a_copy_is_sent_and_opened(void **state) {
    rig *game = *state;
    open_menu_of_typed_board(game);
    scratch_write(folders_user("boards/week.txt").text,
                  TYPED "[pictures]\n2 = " SAMPLES "pictures/pink.svg");
    hand_click(game, ID("send"));
    await_screen(game, "workshop");
    assert_contains(rig_notices(game).text, "week-1.snlboard");
    rig_wait(game, 20);
    rig_drop(game, folders_user("to-send/week-1.snlboard").text);
    assert_screen(game, "editor");
    assert_true(has_own("week-1.board") && pink_pixels(game) > 100);
}

static void a_crest_is_kept_in_a_draft_a_board_a_save_and_a_copy(void **state) {
    rig *game = *state;
    rig_start(game, "--mute");
    hand_click(game, ID("workshop"));
    hand_click(game, ID("empty"));
    rect squares = rig_widget(game, ID("squares"))->area;
    file_path picture = path_of("%s", SAMPLES "pictures/pink.svg");
    shell_pass(game->shell, game->gui->window,
               (input){INPUT_DROP, {squares.x - 3, rect_center(squares).y}, .text = picture.text});
    bring_in(game);
    board_design *design = draft();
    assert_non_null(design_picture(design, DESIGN_FRAME));
    design_destroy(design);
    hand_click(game, ID("save"));
    hand_click(game, ID("done"));
    rig_wait(game, 20);
    hand_click(game, ID("play"));
    hand_click(game, ID("act"));
    rig_start(game, "--continue", "--mute");
    assert_true(pink_pixels(game) > 100);

    problem why;
    file_path sent;
    design = board_file_read(folders_user("boards/my-board.board").text, &why);
    require(design && board_send(design, &sent, &why));
    require(disk_remove(picture_store_path(design_picture(design, DESIGN_FRAME)).text, &why));
    design_destroy(design);
    rig_start(game, sent.text, "--mute");
    rig_wait(game, 20); // for the notice to go
    assert_true(pink_pixels(game) > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(pictures_dropped_together_are_spread_as_one_edit),
        rig_test(a_picture_is_removed_from_its_square),
        rig_test(a_sent_copy_is_played_and_a_lost_picture_noted_in_its_save),
        rig_test(renaming_moves_the_file_and_keeps_what_was_typed),
        rig_test(deleting_can_be_undone),
        rig_test(duplicates_of_one_name_are_marked),
        rig_test(a_copy_is_sent_and_opened),
        rig_test(a_crest_is_kept_in_a_draft_a_board_a_save_and_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
