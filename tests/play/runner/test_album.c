// However a game comes to its end, the album counts it once. The linker sends each flush and
// rename here (see tests/CMakeLists.txt), where the program can be killed.
#include "album.h"
#include "disk.h"
#include "rehearsal.h"
#include "scratch.h"
#include "testing.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static int chances_until_killed; // 0 for never

static void may_die(void) {
    if (chances_until_killed > 0 && --chances_until_killed == 0) {
        raise(SIGKILL);
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
#define WRAP(name, parameters, arguments)                                                          \
    int __real_##name parameters;                                                                  \
    int __wrap_##name parameters;                                                                  \
    int __wrap_##name parameters {                                                                 \
        may_die();                                                                                 \
        int result = __real_##name arguments;                                                      \
        may_die();                                                                                 \
        return result;                                                                             \
    }

WRAP(fsync, (int descriptor), (descriptor))
WRAP(rename, (const char *from, const char *to), (from, to))
// NOLINTEND(bugprone-reserved-identifier)

typedef struct window {
    save_store *store;
    runner *runner;
    int reports;
} window;

static void count_report(void *context, const problem *why) {
    (void)why;
    ((window *)context)->reports++;
}

// Goes on with the game in progress, if there is one. Otherwise `runner` is NULL, unless a seed is
// given for a new game.
static void open_window(window *opened, uint64_t seed) {
    problem why;
    *opened = (window){.store = save_store_open(folders_user("saves").text)};
    match *game = seed ? NULL : save_store_continue(opened->store, &why);
    if (seed) {
        board_design *design = design_create("Short", snl_board_create(20, NULL, 0, NULL));
        lineup players = lineup_of_people(2);
        game = match_create(design, &players, &(match_die){.seed = seed}, &why);
        design_destroy(design);
        require(game && save_store_begin(opened->store, game, &why));
    }
    if (game) {
        opened->runner = runner_create(game, odds_cache_create(match_design(game), &why),
                                       (autosave_place){opened->store, NULL, count_report, opened});
    }
}

static void close_window(window *spent) {
    runner_destroy(spent->runner);
    save_store_close(spent->store);
}

static void settle(runner *game) {
    while (runner_is_busy(game)) {
        runner_advance(game, 0.25);
    }
}

static void throw_once(runner *game) {
    require(runner_submit(game, runner_command(game, SEAT_ROLLS)));
    settle(game);
}

static void play_to_the_end(runner *game) {
    while (!match_game(game->match)->over) {
        throw_once(game);
    }
}

static void play_to_the_brink(runner *game) {
    for (;;) {
        snl_game ahead = *match_game(game->match);
        snl_game_play(&ahead, match_next_dice(game->match), 0, &(snl_report){0});
        if (ahead.over) {
            return;
        }
        throw_once(game);
    }
}

static int wins_counted(void) {
    album *book = album_read(NULL);
    lineup players = lineup_of_people(2);
    album_figures red = album_figures_of(book, seat_person(&players.seats[0]));
    album_figures blue = album_figures_of(book, seat_person(&players.seats[1]));
    assert_int_equal(book->unusable, 0);
    assert_int_equal(red.games, red.wins + blue.wins);
    album_destroy(book);
    return red.wins + blue.wins;
}

// Returns whether it was killed before it had finished.
static bool win_in_a_child(int chance) {
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        window doomed;
        open_window(&doomed, 0);
        chances_until_killed = chance;
        throw_once(doomed.runner);
        album_destroy(album_read(NULL)); // as the podium does
        runner_undo(doomed.runner);
        runner_redo(doomed.runner);
        _exit(0);
    }
    int status;
    require(waitpid(child, &status, 0) == child);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

static void a_kill_as_a_win_is_recorded_counts_it_exactly_once(void **state) {
    (void)state;
    int games = 0;
    int resumed = 0;
    for (bool killed = true; killed;) {
        window game;
        open_window(&game, (uint64_t)++games);
        play_to_the_brink(game.runner);
        close_window(&game);
        killed = win_in_a_child(games);
        assert_in_range(wins_counted(), games - 1, games);
        open_window(&game, 0);
        if (game.runner) {
            resumed++;
            play_to_the_end(game.runner);
        }
        close_window(&game);
        assert_int_equal(wins_counted(), games);
    }
    // Six writes, each with at least a flush and a rename; kills fell on both sides of the save.
    assert_true(games > 6 * 4);
    assert_in_range(resumed, 1, games - 2);
}

static void undoing_playing_on_and_watching_again_count_once(void **state) {
    (void)state;
    window game;
    open_window(&game, 1);
    play_to_the_end(game.runner);
    assert_int_equal(wins_counted(), 1);
    runner_undo(game.runner);
    assert_int_equal(wins_counted(), 0);
    play_to_the_end(game.runner);
    assert_int_equal(wins_counted(), 1);

    runner *replay = runner_create_replay(game.runner->match);
    while (runner_replay_next(replay)) {
        settle(replay);
    }
    assert_true(match_game(replay->match)->over);
    runner_seek(replay, 0);
    runner_destroy(replay);
    assert_int_equal(wins_counted(), 1);

    runner_play_on(game.runner);
    assert_false(match_game(game.runner->match)->over);
    assert_int_equal(wins_counted(), 1);
    play_to_the_end(game.runner);
    assert_int_equal(wins_counted(), 1);
    album *book = album_read(NULL);
    assert_int_equal(book->games[0].seats[0].place + book->games[0].seats[1].place, 1 + 2);
    album_destroy(book);
    close_window(&game);
}

static void two_windows_that_finish_one_game_count_it_once(void **state) {
    (void)state;
    window first;
    window second;
    open_window(&first, 1);
    throw_once(first.runner);
    open_window(&second, 0);
    require(second.runner);
    play_to_the_end(first.runner);
    throw_once(second.runner);
    assert_int_equal(wins_counted(), 1);
    play_to_the_end(second.runner);
    assert_int_equal(wins_counted(), 1);
    close_window(&second);
    close_window(&first);
}

static void an_album_that_cannot_be_written_is_tried_again(void **state) {
    (void)state;
    window game;
    open_window(&game, 1);
    scratch_write(album_folder().text, "in the way");
    play_to_the_end(game.runner);
    assert_int_equal(game.reports, 1);
    assert_false(runner_save_again(game.runner));
    assert_true(disk_remove(album_folder().text, &(problem){0}));
    assert_true(runner_save_again(game.runner));
    assert_int_equal(wins_counted(), 1);
    close_window(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_kill_as_a_win_is_recorded_counts_it_exactly_once),
        scratch_test(undoing_playing_on_and_watching_again_count_once),
        scratch_test(two_windows_that_finish_one_game_count_it_once),
        scratch_test(an_album_that_cannot_be_written_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
