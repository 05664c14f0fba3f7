// What was saved last is what is played, and whatever is accepted can be opened again.
#include "testing.h"

#include "command_line.h"
#include "disk.h"
#include "hands.h"
#include "picture_store.h"
#include "scratch.h"

enum { TAB_RULES = 2 };

#define MINE "[board]\nname = Mine\nsquares = 4\n"
#define ASKING "[rules]\nask = jumps\n[questions]\nquestion = Who purrs?\n"

static void type_board(const char *text) {
    require(disk_make_folders(folders_user("boards").text, &(problem){0}));
    scratch_write(folders_user("boards/mine.board").text, text);
}

static void play_mine(rig *game, const char *text) {
    type_board(text);
    rig_start(game, "--mute", "--speed", "instant");
    rig_drop(game, folders_user("boards/mine.board").text);
    assert_screen(game, "play");
}

static void leave_game(rig *game) {
    hand_key(game, SDLK_ESCAPE, 0);
    hand_use(game, HAND_KEYBOARD, ID("leave"));
}

static const board_design *in_play(const rig *game) {
    return match_design(rig_match(game));
}

static void a_rule_saved_in_the_workshop_is_played(void **state) {
    rig *game = *state;
    play_mine(game, MINE);
    leave_game(game);
    hand_click(game, ID("workshop"));
    rig_drop(game, folders_user("boards/mine.board").text);
    hand_use_more(game, HAND_MOUSE, ID("rules"));
    hand_click(game, ID("bump"));
    hand_key(game, SDLK_ESCAPE, 0);
    hand_click(game, ID("save"));
    hand_click(game, ID("back"));
    hand_click(game, ID("back"));
    hand_play_afresh(game);
    assert_true(in_play(game)->rules.bump);
}

static void typed_changes_are_played_and_the_players_choices_stay(void **state) {
    rig *game = *state;
    play_mine(game, MINE "[rules]\nchain = no\novershoot = win\n");
    leave_game(game);
    hand_click(game, ID("new"));
    hand_click(game, ID_AT("tab", TAB_RULES));
    hand_click(game, ID_AT("overshoot", SNL_OVERSHOOT_STAY));
    type_board(MINE "[rules]\nchain = no\novershoot = win\nbump = yes\n");
    hand_click(game, ID("start"));
    assert_true(in_play(game)->rules.bump && !in_play(game)->rules.chain);

    rig_stop(game);
    type_board(MINE "[rules]\novershoot = win\nbump = yes\nagain = yes\n");
    rig_start(game, "--again", "no");
    hand_play_afresh(game);
    const snl_rules *rules = &in_play(game)->rules;
    assert_true(rules->bump && rules->chain && !rules->again);
    assert_int_equal(rules->overshoot, SNL_OVERSHOOT_STAY);
}

static void settings_of_the_last_release_follow_the_board_too(void **state) {
    rig *game = *state;
    type_board(MINE "[rules]\nchain = no\n");
    scratch_write(settings_path().text, "[settings]\nformat = 2\n[last game]\nboard = mine\n");
    rig_start(game, NULL);
    rig_stop(game);
    type_board(MINE "[rules]\nchain = no\nbump = yes\n");
    rig_start(game, NULL);
    hand_play_afresh(game);
    assert_true(in_play(game)->rules.bump && in_play(game)->rules.chain);
}

static void a_pasted_list_gives_way_to_the_boards_newer_questions(void **state) {
    rig *game = *state;
    play_mine(game, MINE ASKING);
    leave_game(game);
    hand_paste(game, "One\t1\nTwo\t2\nThree\t3\n");
    hand_click(game, ID("use"));
    hand_click(game, ID("back"));
    type_board(MINE "[labels]\n2 = Cat\n" ASKING);
    hand_play_afresh(game);
    assert_int_equal(question_list_count(in_play(game)->questions), 3);

    type_board(MINE ASKING "question = Who barks?\n");
    leave_game(game);
    hand_play_afresh(game);
    assert_int_equal(question_list_count(in_play(game)->questions), 2);
    leave_game(game);
    hand_click(game, ID("new"));
    hand_click(game, ID("start"));
    assert_int_equal(question_list_count(in_play(game)->questions), 2);
}

static void play_to_the_podium(rig *game) {
    for (int i = 0; i < 500 && strcmp(rig_screen(game), "results") != 0; i++) {
        if (!match_game(rig_match(game))->over) {
            hand_key(game, SDLK_SPACE, 0);
        }
        rig_wait(game, 1);
    }
    rig_wait(game, 10);
}

static void a_rematch_has_the_board_as_it_is_now(void **state) {
    rig *game = *state;
    type_board(MINE "[rules]\nchain = no\n");
    rig_start(game, "mine", "--overshoot", "win", "--seed", "1", "--mute");
    type_board(MINE "[labels]\n2 = Cat\n[rules]\nbump = yes\n");
    rig_start(game, "--continue", "--mute");
    play_to_the_podium(game);
    assert_false(in_play(game)->rules.bump);
    hand_click(game, ID("rematch"));
    const snl_rules *rules = &in_play(game)->rules;
    assert_true(rules->bump && rules->chain && rules->overshoot == SNL_OVERSHOOT_WIN);
    assert_string_equal(design_label(in_play(game), 2), "Cat");

    require(disk_remove(folders_user("boards/mine.board").text, &(problem){0}));
    play_to_the_podium(game);
    hand_click(game, ID("rematch"));
    assert_screen(game, "play");
    assert_true(in_play(game)->rules.bump);
}

static void a_saved_copy_of_an_outside_board_is_played_with_its_pictures(void **state) {
    rig *game = *state;
    char *picture = testing_read_file(TEST_DATA "/format-2/pictures/pink.svg");
    scratch_write("pink.svg", picture);
    scratch_write("sent.board", MINE "[pictures]\n2 = pink.svg\n");
    rig_start(game, "--mute");
    rig_drop(game, "sent.board");
    leave_game(game);
    hand_click(game, ID("workshop"));
    rig_drop(game, "sent.board");
    hand_click(game, ID("save"));
    hand_key(game, SDLK_RETURN, 0);
    while (strcmp(rig_screen(game), "wait") == 0) {
        rig_wait(game, 0.1);
        rig_draw(game);
    }
    require(remove("pink.svg") == 0 && remove("sent.board") == 0);
    hand_click(game, ID("save"));
    rig_start(game, "--mute");
    hand_play_afresh(game);
    assert_screen(game, "play");
    scratch_assert_holds(picture_store_path(design_picture(in_play(game), 2)).text, picture);
    free(picture);
}

// Each question and answer is a little under 500 bytes.
static void write_questions(const char *path, const char *above, int count, int wrong) {
    buffer text = {0};
    buffer_add(&text, above);
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "question = Why %0480d?\nanswer = So %0480d\n", i, i);
        for (int choice = 0; choice < wrong; choice++) {
            buffer_printf(&text, "wrong = No %0480d\n", choice);
        }
    }
    scratch_write(path, text.bytes);
    buffer_free(&text);
}

static void a_long_list_is_there_after_a_restart(void **state) {
    rig *game = *state;
    write_questions("list.txt", "", 1200, 0);
    rig_start(game, NULL);
    rig_drop(game, "list.txt");
    rig_finish_task(game);
    hand_click(game, ID("use"));
    rig_start(game, NULL);
    hand_click(game, ID("play"));
    hand_click(game, ID("start"));
    assert_screen(game, "play");
    assert_int_equal(question_list_count(in_play(game)->questions), 1200);
}

static void a_list_that_leaves_no_room_for_throws_is_refused(void **state) {
    rig *game = *state;
    write_questions("list.txt", "", 4700, 5);
    rig_start(game, NULL);
    rig_drop(game, "list.txt");
    assert_false(rig_offers(game, ID("use")));
    problem why;
    command_line *given = &game->given;
    given->common.questions_path = "list.txt";
    for (int straight_in = 0; straight_in < 2; straight_in++) {
        given->common.operand = straight_in ? "classic" : NULL;
        assert_int_equal(first_screens_open(game->shell, given, &why), STATUS_UNUSABLE);
        assert_contains(why.reason, "limit of 12 MiB");
    }
}

static void a_draft_that_is_too_large_opens_and_can_only_shrink(void **state) {
    rig *game = *state;
    file_path draft = folders_user("drafts/draft.board");
    require(disk_make_folders(path_folder(draft.text).text, &(problem){0}));
    write_questions(draft.text, MINE "[rules]\nbump = yes\n[questions]\n", 1200, 0);
    rig_start(game, "--mute");
    hand_click(game, ID("workshop"));
    hand_click(game, ID_AT("draft", 0));
    assert_screen(game, "editor");
    hand_use_more(game, HAND_MOUSE, ID("rules"));
    hand_click(game, ID("chain"));
    assert_contains(rig_notices(game).text, "limit of 1 MiB");
    hand_click(game, ID("bump"));
    char *text = testing_read_file(draft.text);
    assert_true(!strstr(text, "bump") && !strstr(text, "chain"));
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_rule_saved_in_the_workshop_is_played),
        rig_test(typed_changes_are_played_and_the_players_choices_stay),
        rig_test(settings_of_the_last_release_follow_the_board_too),
        rig_test(a_pasted_list_gives_way_to_the_boards_newer_questions),
        rig_test(a_rematch_has_the_board_as_it_is_now),
        rig_test(a_saved_copy_of_an_outside_board_is_played_with_its_pictures),
        rig_test(a_long_list_is_there_after_a_restart),
        rig_test(a_list_that_leaves_no_room_for_throws_is_refused),
        rig_test(a_draft_that_is_too_large_opens_and_can_only_shrink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
