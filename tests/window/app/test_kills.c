// The program is killed at seeded moments, and continued. All that it had shown must be on the
// disk. SNL_KILLS asks for that many kills in each kind of game.
#include "testing.h"

#include "album.h"
#include "alloc.h"
#include "cases.h"
#include "disk.h"
#include "hands.h"
#include "hash.h"
#include "journey.h"
#include "save_file.h"
#include "scratch.h"
#include "visitors.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { FEW_KILLS = 3, MOST_STEPS = 40 };

#define LOCAL "--size", "480x400", "--speed", "instant", "--port", "0", "--listen", "127.0.0.1"

typedef struct pastime {
    void (*begin)(rig *game, const char *seed);
    void (*step)(rig *game, snl_generator *random);
} pastime;

// A log is only added to, so a later one must begin with the same bytes.
typedef struct log_mark {
    uint64_t game, hash;
    size_t length;
} log_mark;

static log_mark mark_of(const match *played, size_t most) {
    buffer text = {0};
    save_file_write(played, &text);
    const char *end = strstr(buffer_text(&text), "\n[end]\n");
    const char *log = strstr(buffer_text(&text), "\n[log]\n");
    require(end);
    log = log ? log : end;
    size_t length = (size_t)(end - log) < most ? (size_t)(end - log) : most;
    log_mark mark = {album_id_of(played), hash_bytes(HASH_START, log, length), length};
    buffer_free(&text);
    return mark;
}

static void assert_has(const match *played, log_mark shown) {
    log_mark kept = mark_of(played, shown.length);
    assert_int_equal(kept.length, shown.length);
    assert_true(kept.game == shown.game && kept.hash == shown.hash);
}

static void press_one_of(rig *game, snl_generator *random, const widget_id *ids, size_t count) {
    size_t first = (size_t)cases_random(random, 0, (int)count - 1);
    for (size_t i = 0; i < count; i++) {
        if (rig_offers(game, ids[(first + i) % count])) {
            hand_click(game, ids[(first + i) % count]);
            break;
        }
    }
    rig_wait(game, 0.6);
}

static void begin_at_the_table(rig *game, const char *seed) {
    rig_start(game, "first-steps", "--players", "Ann,Bo,computer", "--seed", seed, LOCAL);
}

static void change_or_throw(rig *game, snl_generator *random) {
    runner *going = game->shell->game;
    int player = cases_random(random, 0, match_game(going->match)->players - 1);
    switch (cases_random(random, 0, 11)) {
    case 0: runner_join(going, &(seat){.name = "Cy"}); break;
    case 1: runner_change(going, (snl_change){SNL_CHANGE_HEAD_START, player, 5}); break;
    case 2: runner_change(going, (snl_change){SNL_CHANGE_LEAVE, .player = player}); break;
    case 3: runner_limit_time(going, 60 * player); break;
    case 4: runner_undo(going); break;
    case 5: runner_redo(going); break;
    default: press_one_of(game, random, (widget_id[]){ID("act")}, 1);
    }
    rig_pump(game);
}

static void begin_a_puzzle(rig *game, const char *seed) {
    assert_true(disk_make_folders(folders_user("journeys/" JOURNEY_DEFAULT).text, &(problem){0}));
    scratch_write(folders_user("journeys/" JOURNEY_DEFAULT "/journey.ini").text,
                  "[stage]\nboard = hop\nthrows = 4, 5\n");
    scratch_write(folders_user("journeys/" JOURNEY_DEFAULT "/hop.board").text,
                  "size = 16\n[ladders]\n3 = 11\n[rules]\nnudges = 1\n");
    rig_start(game, "--seed", seed, LOCAL);
    hand_click(game, ID("journey"));
    if (strcmp(rig_screen(game), "party") == 0) {
        hand_click(game, ID("done"));
    }
    hand_click(game, ID_AT("stage", 0));
    hand_click(game, ID("start"));
    assert_screen(game, "puzzle");
}

static void try_a_move(rig *game, snl_generator *random) {
    widget_id ids[] = {ID("act"), ID_AT("pick", 1), ID_AT("pick", 2), ID_AT("pick", 0), ID("undo")};
    press_one_of(game, random, ids, COUNT_OF(ids));
}

static void begin_a_lesson(rig *game, const char *seed) {
    assert_true(disk_make_folders(folders_user("questions").text, &(problem){0}));
    scratch_write(folders_user("questions/peru.board").text,
                  "[questions]\nQ: Capital of Peru?\nA: Lima\nwrong = Cusco\nwrong = Quito\n");
    rig_start(game, "--seed", seed, LOCAL);
    hand_click(game, ID("grown-ups"));
    hand_click(game, ID("class"));
    hand_click(game, ID_AT("set", 0));
    hand_click(game, ID("show code"));
    while (strcmp(rig_screen(game), "wait") == 0) {
        rig_draw(game);
        rig_wait(game, 0.5);
    }
    assert_screen(game, "lobby");
}

static void teach(rig *game, snl_generator *random) {
    int lot = cases_random(random, 0, 99);
    if (lot == 0) {
        int round = match_game(game->shell->game->match)->round;
        runner_change(game->shell->game, (snl_change){SNL_CHANGE_LAST_ROUND, .number = round});
    } else if (lot < 60) {
        visitors_act(game, random);
    } else {
        press_one_of(game, random, (widget_id[]){ID("done"), ID("close"), ID("go on")}, 3);
    }
}

// Sends a mark after every step. With nothing to continue, it begins a game.
static void play_until_killed(rig *game, pastime kind, uint64_t seed, const log_mark *continued,
                              int told) {
    setenv("CMOCKA_TEST_ABORT", "1", 1); // or this copy would go on to the other tests
    snl_generator random = {seed};
    phrase seed_text = phrase_of("%u", (unsigned)seed);
    if (continued) {
        rig_start(game, "--continue", LOCAL);
        assert_has(game->shell->game->match, *continued);
    } else {
        kind.begin(game, seed_text.text);
    }
    for (;;) {
        const match *played = game->shell->game->match;
        log_mark shown = mark_of(played, SIZE_MAX);
        if (write(told, &shown, sizeof shown) != sizeof shown) {
            _exit(1);
        }
        if (!match_game(played)->over) {
            kind.step(game, &random);
        }
    }
}

static log_mark kill_a_copy(rig *game, pastime kind, snl_generator *random,
                            const log_mark *continued) {
    uint64_t seed = snl_generator_next(random);
    int ends[2];
    require(pipe(ends) == 0);
    fflush(NULL);
    pid_t copy = fork();
    require(copy >= 0);
    if (copy == 0) {
        close(ends[0]);
        play_until_killed(game, kind, seed, continued, ends[1]);
    }
    close(ends[1]);
    log_mark last = {0};
    for (int steps = cases_random(random, 1, MOST_STEPS);
         steps > 0 && read(ends[0], &last, sizeof last) == sizeof last; steps--) {
    }
    // Some way into a step, which may be in the middle of a write.
    nanosleep(&(struct timespec){.tv_nsec = cases_random(random, 0, 3000000)}, NULL);
    kill(copy, SIGKILL);
    int status;
    waitpid(copy, &status, 0);
    while (read(ends[0], &last, sizeof last) == sizeof last) {
    }
    close(ends[0]);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return last;
}

static void kill_often(rig *game, pastime kind) {
    const char *asked = getenv("SNL_KILLS");
    long kills = asked ? strtol(asked, NULL, 10) : FEW_KILLS;
    snl_generator random = {1};
    log_mark kept = {0};
    bool goes_on = false;
    int finished = 0;
    size_t rows = 0;
    for (long i = 0; i < kills; i++) {
        log_mark shown = kill_a_copy(game, kind, &random, goes_on ? &kept : NULL);
        match *saved = save_file_read(folders_user("saves/current.game").text, &(problem){0});
        require(saved);
        assert_has(saved, shown);
        kept = mark_of(saved, SIZE_MAX);
        goes_on = !match_game(saved)->over;
        assert_true(goes_on || album_has(saved));
        finished += !goes_on;
        rows += !goes_on || i + 1 == kills ? match_entry_count(saved) : 0;
        match_destroy(saved);
    }
    print_message("%ld kills, in %zu rows of log, and %d games finished\n", kills, rows, finished);
    assert_true(rows > 0);
}

static void changes_at_the_table_outlive_kills(void **state) {
    kill_often(*state, (pastime){begin_at_the_table, change_or_throw});
}

static void puzzles_outlive_kills(void **state) {
    kill_often(*state, (pastime){begin_a_puzzle, try_a_move});
}

static void lessons_outlive_kills(void **state) {
    kill_often(*state, (pastime){begin_a_lesson, teach});
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(changes_at_the_table_outlive_kills),
                                       rig_test(puzzles_outlive_kills),
                                       rig_test(lessons_outlive_kills)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
