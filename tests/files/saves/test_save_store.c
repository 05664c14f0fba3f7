// No game is lost: to a new game, to damage, to a kill, or to a second copy of the program.
#include "disk.h"
#include "samples.h"
#include "save_file.h"
#include "save_store.h"
#include "scratch.h"
#include "testing.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define CURRENT "saves/current.game"

static match *begin(save_store *store, const char *name, int throws) {
    match *game = samples_game(name, strlen(name), throws);
    problem why;
    assert_true(save_store_begin(store, game, &why));
    return game;
}

static int count_saves(const save_store *store) {
    save_list list = save_store_list(store);
    int count = list.count;
    save_list_free(&list);
    return count;
}

static void a_game_continues_where_it_was(void **state) {
    (void)state;
    problem why;
    save_store *store = save_store_open("saves");
    assert_int_equal(save_store_progress(store, &why), SAVE_NOTHING);
    assert_null(save_store_continue(store, &why));
    match *game = begin(store, "One", 5);
    save_store_close(store);

    store = save_store_open("saves");
    assert_int_equal(save_store_progress(store, &why), SAVE_UNFINISHED);
    match *resumed = save_store_continue(store, &why);
    samples_assert_same_match(resumed, game);
    samples_play(resumed, 10000);
    assert_true(save_store_keep(store, resumed, &why));
    samples_assert_saved(CURRENT, resumed);
    assert_int_equal(save_store_progress(store, &why), SAVE_NOTHING);
    assert_int_equal(count_saves(store), 0);
    save_store_close(store);
    match_destroy(resumed);
    match_destroy(game);
}

static void a_new_game_keeps_the_unfinished_one(void **state) {
    (void)state;
    problem why;
    save_store *store = save_store_open("saves");
    match_destroy(begin(store, "Never begun", 0));
    match_destroy(begin(store, "Finished", 10000));
    match *first = begin(store, "Same", 5);
    match *second = begin(store, "Same", 8);
    match *third = begin(store, "Other", 3);
    samples_assert_saved("saves/unfinished-same.game", first);
    samples_assert_saved("saves/unfinished-same-2.game", second);

    save_list list = save_store_list(store);
    require(list.count == 3);
    assert_true(list.entries[0].in_progress && list.entries[0].usable);
    assert_string_equal(list.entries[0].board_name, "Other");
    assert_int_equal(list.entries[0].round, 2);
    assert_int_equal(list.entries[0].players.count, 2);
    assert_near((double)list.entries[0].saved_at, (double)time(NULL), 600);
    save_list_free(&list);

    match_destroy(save_store_load(store, "saves/unfinished-same.game", &why));
    match_destroy(save_store_load(store, "./saves/../" CURRENT, &why));
    samples_assert_saved(CURRENT, first);
    samples_assert_saved("saves/unfinished-other.game", third);
    assert_int_equal(count_saves(store), 3);
    assert_true(save_store_delete(store, "saves/unfinished-other.game", &why));
    assert_int_equal(count_saves(store), 2);
    save_store_close(store);
    match_destroy(first);
    match_destroy(second);
    match_destroy(third);
}

static void a_save_from_elsewhere_is_left_alone(void **state) {
    (void)state;
    problem why;
    char *text = testing_read_file(TEST_DATA "/format-1/sample.game");
    scratch_write("unfinished-gift.game", text);
    save_store *store = save_store_open("saves");
    match *game = save_store_load(store, "unfinished-gift.game", &why);
    samples_play(game, 4);
    assert_true(save_store_keep(store, game, &why));
    assert_false(save_store_delete(store, "unfinished-gift.game", &why));
    assert_null(save_store_load(store, "missing.game", &why));
    scratch_assert_holds("unfinished-gift.game", text);
    samples_assert_saved(CURRENT, game);
    save_store_close(store);
    match_destroy(game);
    free(text);
}

static void an_unusable_save_is_never_overwritten(void **state) {
    (void)state;
    problem why;
    save_store *store = save_store_open("saves");
    scratch_write(CURRENT, "[game]\ncut");
    assert_int_equal(save_store_progress(store, &why), SAVE_UNUSABLE);
    assert_contains(why.reason, "set aside as damaged.game");
    scratch_write(CURRENT, "rubbish");
    match_destroy(begin(store, "New", 0));
    scratch_assert_holds("saves/damaged.game", "[game]\ncut");
    scratch_assert_holds("saves/damaged-2.game", "rubbish");

    const char *newer = "[game]\nformat = 4\nweather = fine\n";
    scratch_write(CURRENT, newer);
    assert_null(save_store_continue(store, &why));
    assert_contains(why.reason, "newer version");
    scratch_assert_holds(CURRENT, newer);
    match_destroy(begin(store, "New", 1));
    scratch_assert_holds("saves/newer-version.game", newer);
    assert_int_equal(count_saves(store), 4);
    save_store_close(store);
}

static void two_copies_keep_to_their_own_games(void **state) {
    (void)state;
    problem why;
    save_store *first = save_store_open("saves");
    save_store *second = save_store_open("saves");
    match *one = begin(first, "One", 5);
    match *fork_of_one = save_store_continue(second, &why);
    samples_assert_same_match(fork_of_one, one);
    samples_play(fork_of_one, 3);
    assert_true(save_store_keep(second, fork_of_one, &why));
    match *two = begin(second, "Two", 7);
    save_store_close(save_store_open("saves"));
    assert_false(save_store_delete(second, CURRENT, &why));
    samples_assert_saved("saves/current-2.game", two);
    save_store_close(second);

    samples_assert_saved(CURRENT, one);
    samples_assert_saved("saves/unfinished-one.game", fork_of_one);
    samples_assert_saved("saves/unfinished-two.game", two);
    save_store_close(first);
    match_destroy(one);
    match_destroy(two);
    match_destroy(fork_of_one);
}

// Saves a game without end, and writes a byte to `told` after each throw that is safe.
static void play_until_killed(int told) {
    board_design *design = design_create("Long", snl_board_create(SNL_MAX_SQUARES, NULL, 0, NULL));
    lineup players = lineup_of_people(6);
    problem why;
    match *game = match_create(design, &players, &(match_die){.seed = 1}, &why);
    save_store *store = save_store_open("saves");
    do {
        samples_play(game, 1);
    } while (save_store_keep(store, game, &why) && write(told, "+", 1) == 1);
    _exit(1);
}

static void copies_killed_at_any_moment_lose_nothing(void **state) {
    (void)state;
    enum { COPIES = 3, THROWS = 20 };
    pid_t copies[COPIES];
    int pipes[COPIES][2];
    for (int i = 0; i < COPIES; i++) {
        require(pipe(pipes[i]) == 0);
        copies[i] = fork();
        require(copies[i] >= 0);
        if (copies[i] == 0) {
            close(pipes[i][0]);
            play_until_killed(pipes[i][1]);
        }
        close(pipes[i][1]);
    }
    for (int i = 0; i < COPIES * THROWS; i++) {
        char mark;
        assert_int_equal(read(pipes[i % COPIES][0], &mark, 1), 1);
    }
    for (int i = 0; i < COPIES; i++) {
        kill(copies[i], SIGKILL);
        waitpid(copies[i], NULL, 0);
        close(pipes[i][0]);
    }
    save_store *store = save_store_open("saves");
    save_list list = save_store_list(store);
    assert_int_equal(list.count, COPIES);
    for (int i = 0; i < list.count; i++) {
        assert_true(list.entries[i].usable && list.entries[i].round > THROWS / 6);
    }
    save_list_free(&list);
    save_store_close(store);
}

static void saving_resumes_once_the_folder_can_be_made(void **state) {
    (void)state;
    problem why;
    scratch_write("saves", "in the way");
    save_store *store = save_store_open("saves");
    match *game = samples_game("One", 1, 3);
    assert_false(save_store_begin(store, game, &why));
    assert_contains(problem_describe(&why).text, "saves: the folder cannot be made");
    assert_true(disk_remove("saves", &why));
    assert_true(save_store_keep(store, game, &why));
    samples_assert_saved(CURRENT, game);
    save_store_close(store);
    match_destroy(game);
}

static void a_game_too_long_to_open_keeps_its_last_save(void **state) {
    (void)state;
    problem why;
    save_store *store = save_store_open("saves");
    match *last = begin(store, "One", 3);
    board_design *design = design_create("Wordy", snl_board_create(SNL_MAX_SQUARES, NULL, 0, NULL));
    // One enormous label stands in for a million throws, which would take too long.
    char *label = calloc(SAVE_FILE_MOST_BYTES + 1, 1);
    require(label);
    design_set_label(design, 1, memset(label, 'x', SAVE_FILE_MOST_BYTES));
    match *huge = match_create(design, match_lineup(last), &(match_die){0}, &why);
    assert_false(save_store_keep(store, huge, &why));
    assert_contains(why.reason, "16 MiB");
    samples_assert_saved(CURRENT, last);
    free(label);
    design_destroy(design);
    match_destroy(huge);
    match_destroy(last);
    save_store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_continues_where_it_was),
        scratch_test(a_new_game_keeps_the_unfinished_one),
        scratch_test(a_save_from_elsewhere_is_left_alone),
        scratch_test(an_unusable_save_is_never_overwritten),
        scratch_test(two_copies_keep_to_their_own_games),
        scratch_test(copies_killed_at_any_moment_lose_nothing),
        scratch_test(saving_resumes_once_the_folder_can_be_made),
        scratch_test(a_game_too_long_to_open_keeps_its_last_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
