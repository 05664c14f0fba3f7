// A whole folder as the release of format 2 left it. What is expected is what that program showed.
#include "testing.h"

#include "album.h"
#include "board_draft.h"
#include "board_shelf.h"
#include "disk.h"
#include "hands.h"
#include "journey.h"
#include "people.h"
#include "picture_store.h"
#include "scratch.h"

#define FOLDER TEST_DATA "/format-2/folder"

static void copy_file(const char *inside) {
    buffer bytes = {0};
    require(disk_read(path_join(FOLDER, inside).text, 1 << 20, &bytes, &(problem){0}));
    scratch_write_bytes(folders_user(inside).text, bytes.bytes, bytes.length);
    buffer_free(&bytes);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the sample
static void copy_folder(const char *inside) {
    require(disk_make_folders(folders_user(inside).text, &(problem){0}));
    disk_listing files = disk_list(path_join(FOLDER, inside).text);
    for (size_t i = 0; i < files.count; i++) {
        file_path each = path_join(inside, files.names[i]);
        if (disk_kind_of(path_join(FOLDER, each.text).text) == DISK_FOLDER) {
            copy_folder(each.text);
        } else {
            copy_file(each.text);
        }
    }
    disk_listing_free(&files);
}

static void start_with_it(rig *game) {
    copy_folder(".");
    copy_file("album/.index");
    rig_start(game, "--size", "640x480");
    assert_string_equal(rig_notices(game).text, "");
}

static void the_settings_and_the_last_list_set_up_the_next_game(void **state) {
    rig *game = *state;
    start_with_it(game);
    assert_string_equal(art_theme(game->gui->look)->id, "ours");
    assert_string_equal(art_theme(game->gui->look)->words.up, "Whee to {square}");
    assert_true(game->gui->calm);
    hand_click(game, ID("new"));
    hand_click(game, ID("start"));
    const match *played = rig_match(game);
    assert_string_equal(match_lineup(played)->seats[1].name, "Zoë");
    assert_int_equal(match_game(played)->rules.ask, SNL_ASK_JUMPS);
    require(question_list_count(match_design(played)->questions) == 2);
    assert_string_equal(question_list_at(match_design(played)->questions, 1)->answers[0], "Bamako");
}

static void the_game_goes_on_at_its_question(void **state) {
    rig *game = *state;
    start_with_it(game);
    hand_click(game, ID("continue"));
    rig_wait(game, 3);
    assert_screen(game, "question");
    const runner *continued = game->shell->game;
    assert_string_equal(continued->question.posed.text, "Capital of Mali?");
    assert_true(continued->question.seat == 1 && continued->question.reward == 31);
    assert_true(match_throw_count(continued->match) == 5 &&
                match_game(continued->match)->squares[0] == 7);
}

static void the_shelved_games_open(void **state) {
    rig *game = *state;
    start_with_it(game);
    rig_drop(game, folders_user("saves/unfinished-funfair.game").text);
    assert_int_equal(match_game(rig_match(game))->squares[0], 6);
    assert_string_equal(seat_name(&match_lineup(rig_match(game))->seats[1]), "Momo");
    rig_start(game, folders_user("saves/unfinished-say-what-you-see.game").text);
    assert_int_equal(match_game(rig_match(game))->squares[1], 5);
    assert_int_equal(match_design(rig_match(game))->picture_count, 4);
    assert_int_equal(scratch_count_files(folders_user("saves").text), 4); // with the lock
}

static void the_album_has_its_players_and_their_journey(void **state) {
    start_with_it(*state);
    people known = people_read();
    album *book = album_read(NULL);
    require(known.count == 3 && book->count == 3 && !known.unusable && !book->unusable);
    assert_string_equal(known.all[2].name, "Zoë");
    album_figures ann = album_figures_of(book, known.all[0].person);
    album_figures zoe = album_figures_of(book, known.all[2].person);
    assert_true(ann.games == 2 && ann.wins == 2 && zoe.games == 2 && zoe.wins == 0);
    assert_int_equal(__builtin_popcountll(ann.stickers), 5);
    journey *way = journey_shelf_open(JOURNEY_DEFAULT, &(problem){0});
    require(way);
    assert_int_equal(album_stage_progress(book, journey_stage_id(way, 0).text, 0).wins, 1);
    assert_int_equal(album_stage_progress(book, journey_stage_id(way, 1).text, 0).games, 0);
    journey_destroy(way);
    album_destroy(book);
    people_free(&known);
}

static void the_workshop_has_its_draft_and_its_board_with_pictures(void **state) {
    start_with_it(*state);
    draft_list drafts = board_draft_list();
    require(drafts.count == 1 && drafts.entries[0].design);
    assert_true(design_squares(drafts.entries[0].design) == 36 &&
                snl_board_jump_count(drafts.entries[0].design->board) == 1);
    draft_list_free(&drafts);
    board_design *own = board_shelf_open("say-what-you-see", &(problem){0});
    require(own);
    assert_true(own->picture_count == 4 && question_list_count(own->questions) == 1);
    assert_int_equal(disk_kind_of(picture_store_path(design_picture(own, 8)).text), DISK_FILE);
    design_destroy(own);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_settings_and_the_last_list_set_up_the_next_game),
        rig_test(the_game_goes_on_at_its_question),
        rig_test(the_shelved_games_open),
        rig_test(the_album_has_its_players_and_their_journey),
        rig_test(the_workshop_has_its_draft_and_its_board_with_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
