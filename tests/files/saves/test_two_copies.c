// Continue goes on from where a game was last played, in whichever copy of the program that was.
#include "samples.h"
#include "save_store.h"
#include "scratch.h"
#include "testing.h"

#include <fcntl.h>
#include <sys/stat.h>

#define CURRENT "saves/current.game"

typedef struct copies {
    save_store *first, *second;
    match *in_first, *in_second;
} copies;

// Two writes can fall within one tick of the file system's clock; two people's throws cannot.
static void backdate(const char *path, time_t seconds) {
    struct timespec then = {.tv_sec = time(NULL) - seconds};
    require(utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0) == 0);
}

static void play_on(save_store *store, match *game, int throws) {
    problem why;
    samples_play(game, throws);
    assert_true(save_store_keep(store, game, &why));
}

// The second copy continues the first one's game, and plays on.
static copies fork_game(int throws) {
    problem why;
    copies both = {.first = save_store_open("saves"), .in_first = samples_game("One", 1, 5)};
    both.second = save_store_open("saves");
    assert_true(save_store_begin(both.first, both.in_first, &why));
    backdate(CURRENT, 20);
    both.in_second = save_store_continue(both.second, &why);
    play_on(both.second, both.in_second, throws);
    backdate("saves/current-2.game", 10);
    return both;
}

static void assert_continues(save_store *store, const match *game) {
    problem why;
    match *resumed = save_store_continue(store, &why);
    require(resumed);
    samples_assert_same_match(resumed, game);
    match_destroy(resumed);
}

static void forget(copies *both) {
    match_destroy(both->in_first);
    match_destroy(both->in_second);
}

static void close_in_order(bool first_first) {
    copies both = fork_game(3);
    save_store_close(first_first ? both.first : both.second);
    save_store_close(first_first ? both.second : both.first);
    samples_assert_saved(CURRENT, both.in_second);
    save_store *store = save_store_open("saves");
    assert_continues(store, both.in_second);
    save_list list = save_store_list(store);
    require(list.count == 2);
    samples_assert_saved(list.entries[1].path, both.in_first);
    save_list_free(&list);
    save_store_close(store);
    forget(&both);
}

static void the_first_copy_closes_first(void **state) {
    (void)state;
    close_in_order(true);
}

static void the_second_copy_closes_first(void **state) {
    (void)state;
    close_in_order(false);
}

static void both_copies_stay_open(void **state) {
    (void)state;
    copies both = fork_game(3);
    assert_continues(both.first, both.in_second);
    play_on(both.first, both.in_second, 1);
    assert_continues(both.second, both.in_second);
    save_store_close(both.second);
    save_store_close(both.first);
    samples_assert_saved(CURRENT, both.in_second);
    forget(&both);
}

static void the_first_copy_plays_last(void **state) {
    (void)state;
    copies both = fork_game(3);
    play_on(both.first, both.in_first, 1);
    save_store_close(both.first);
    save_store_close(both.second);
    samples_assert_saved(CURRENT, both.in_first);
    samples_assert_saved("saves/unfinished-one.game", both.in_second);
    forget(&both);
}

static void the_second_copy_goes_on_to_another_game(void **state) {
    (void)state;
    problem why;
    copies both = fork_game(3);
    match *other = samples_game("Two", 2, 1);
    assert_true(save_store_begin(both.second, other, &why));
    assert_continues(both.first, both.in_second);
    assert_continues(both.second, other);
    save_store_close(both.second);
    save_store_close(both.first);
    match_destroy(other);
    forget(&both);
}

static void the_second_copy_finishes_the_game(void **state) {
    (void)state;
    problem why;
    copies both = fork_game(10000);
    assert_int_equal(save_store_progress(both.first, &why), SAVE_NOTHING);
    save_store_close(both.second);
    assert_int_equal(save_store_progress(both.first, &why), SAVE_NOTHING);
    save_store_close(both.first);
    forget(&both);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_copy_closes_first),
        scratch_test(the_second_copy_closes_first),
        scratch_test(both_copies_stay_open),
        scratch_test(the_first_copy_plays_last),
        scratch_test(the_second_copy_goes_on_to_another_game),
        scratch_test(the_second_copy_finishes_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
