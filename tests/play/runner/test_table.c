// Changes at the table and the time limit, through the runner, its save and the album.
#include "album.h"
#include "caption.h"
#include "cases.h"
#include "disk.h"
#include "rehearsal.h"
#include "save_file.h"
#include "scratch.h"
#include "table_changes.h"
#include "testing.h"

#include <math.h>

static void fail_on_report(void *context, const problem *why) {
    (void)context;
    fail_msg("%s", why->reason);
}

static runner *run(match *game, save_store *store) {
    runner *made = runner_create(game, odds_cache_create(match_design(game), &(problem){0}),
                                 (autosave_place){store, NULL, fail_on_report, NULL});
    runner_set_speed(made, SPEED_INSTANT);
    return made;
}

// Takes over `design`.
static runner *begin(board_design *design, int people, uint64_t seed, int seconds,
                     save_store *store) {
    lineup players = lineup_of_people(people);
    match *game = match_create(design, &players, &(match_die){.seed = seed}, &(problem){0});
    design_destroy(design);
    if (!game) {
        return NULL;
    }
    match_set_occasion(game, &(match_occasion){.seconds = seconds});
    require(!store || save_store_begin(store, game, &(problem){0}));
    return run(game, store);
}

static board_design *classic(void) {
    return design_create("Classic", snl_board_classic());
}

static runner *quit_and_continue(runner *game, save_store *store) {
    runner_destroy(game);
    match *loaded = save_store_continue(store, &(problem){0});
    require(loaded);
    return run(loaded, store);
}

static void throw_once(runner *game) {
    runner_submit(game, runner_command(game, SEAT_ROLLS));
    runner_submit(game, runner_command(game, SEAT_PICKS));
}

static void wait_for(runner *game, int seconds) {
    for (int i = 0; i < seconds; i++) {
        runner_pass_time(game, 1);
    }
}

static void assert_same_game(const snl_game *a, const snl_game *b) {
    assert_true(a->players == b->players && a->turn == b->turn && a->round == b->round);
    assert_true(a->over == b->over && a->last_round == b->last_round);
    for (int player = 0; player < a->players; player++) {
        assert_int_equal(a->squares[player], b->squares[player]);
        assert_int_equal(a->left[player], b->left[player]);
        assert_int_equal(snl_game_place(a, player), snl_game_place(b, player));
    }
}

static void assert_replays_as(const match *watched, const snl_game *game) {
    runner *replay = runner_create_replay(watched);
    runner_set_speed(replay, SPEED_INSTANT);
    while (runner_replay_next(replay)) {
    }
    snl_game shown = director_shown_game(&replay->director);
    assert_same_game(&shown, game);
    runner_destroy(replay);
}

static void assert_in_album(const match *finished) {
    album *book = album_read(NULL);
    const album_game *kept = book->games;
    while (kept->id != album_id_of(finished)) {
        require(++kept < book->games + book->count);
    }
    const snl_game *game = match_game(finished);
    assert_int_equal(kept->players, game->players);
    for (int player = 0; player < game->players; player++) {
        assert_int_equal(kept->seats[player].place, snl_game_place(game, player));
        assert_int_equal(kept->seats[player].left, game->left[player]);
    }
    match *opened = album_open_game(kept, &(problem){0});
    require(opened);
    assert_replays_as(opened, game);
    match_destroy(opened);
    album_destroy(book);
}

static runner *do_something(runner *game, save_store *store, snl_generator *random) {
    snl_game before = *match_game(game->match);
    int player = cases_random(random, 0, before.players - 1);
    seat newcomer = seat_of_color(PLAYER_RED);
    int what = cases_random(random, 0, 19);
    switch (before.over && what > 7 ? 6 + what % 2 : what) {
    case 0: runner_join(game, &newcomer); break;
    case 1: runner_change(game, (snl_change){SNL_CHANGE_LEAVE, .player = player}); break;
    case 2: runner_change(game, (snl_change){SNL_CHANGE_HEAD_START, player, 7}); break;
    case 3: runner_change(game, (snl_change){SNL_CHANGE_LAST_ROUND, 0, before.round}); break;
    case 4: runner_limit_time(game, 2 * player); break;
    case 5: runner_redo(game); break;
    case 6: runner_undo(game); break;
    case 7: runner_play_on(game); break;
    case 8: {
        double left = match_seconds_left(game->match);
        game = quit_and_continue(game, store);
        assert_same_game(match_game(game->match), &before);
        assert_true(match_seconds_left(game->match) == left);
        break;
    }
    default: wait_for(game, 1); throw_once(game);
    }
    return game;
}

static void the_replay_and_the_album_are_always_the_game(void **state) {
    (void)state;
    snl_generator random = {26};
    save_store *store = save_store_open(folders_user("saves").text);
    int sunsets = 0;
    for (int round = 0; round < 12; round++) {
        board_design *design = design_create("Any", cases_random_special_board(&random, 30));
        design->rules = cases_random_rules(&random);
        design->rules.nudges = round % 3;
        runner *game = begin(design, 1 + round % 4, (uint64_t)round, round % 2 * 6, store);
        for (int step = 0; game && step < 50; step++) {
            game = do_something(game, store, &random);
            assert_replays_as(game->match, match_game(game->match));
            if (match_game(game->match)->over) {
                assert_in_album(game->match);
                sunsets += match_game(game->match)->out_of_rounds;
            }
        }
        runner_destroy(game);
    }
    assert_true(sunsets > 5);
    save_store_close(store);
}

static void the_clock_runs_only_in_play_and_outlasts_a_quit(void **state) {
    (void)state;
    save_store *store = save_store_open(folders_user("saves").text);
    runner *game = begin(classic(), 2, 1, 300, store);
    wait_for(game, 100);
    runner_set_watched(game, false);
    wait_for(game, 1000);
    game = quit_and_continue(game, store);
    assert_true(match_seconds_left(game->match) == 200);
    throw_once(game);
    wait_for(game, 200);
    assert_true(table_is_last_round(game->match, match_game(game->match)));
    throw_once(game);
    assert_true(match_game(game->match)->out_of_rounds && match_game(game->match)->round == 1);

    // Undo goes back past the sunset, and gains no time.
    runner_undo(game);
    runner_undo(game);
    assert_int_equal(match_throw_count(game->match), 0);
    assert_true(match_time_is_up(game->match));
    runner_redo(game);
    runner_redo(game);
    assert_true(match_game(game->match)->over);
    runner_play_on(game);
    assert_false(table_has_sunset(game->match));
    runner_destroy(game);
    save_store_close(store);
}

static void a_limit_is_undone_like_any_change(void **state) {
    (void)state;
    runner *game = begin(classic(), 2, 1, 600, NULL);
    wait_for(game, 60);
    assert_true(runner_limit_time(game, 300));
    wait_for(game, 10);
    assert_true(match_seconds_left(game->match) == 290);
    runner_undo(game);
    assert_true(match_seconds_left(game->match) == 530);
    runner_destroy(game);
}

static void equals_win_together(void **state) {
    (void)state;
    rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(3), 5, 2, 5);
    assert_true(runner_change(show->runner, (snl_change){SNL_CHANGE_LAST_ROUND, .number = 1}));
    for (int i = 0; i < 3; i++) {
        rehearsal_throw(show);
        rehearsal_finish(show, FRAME_SECONDS);
    }
    jump_words words = jump_words_default();
    assert_string_equal(caption_of(show->director, &words).headline.text, "Red and Yellow win!");
    rehearsal_destroy(show);
}

static void a_stored_game_with_every_change_opens(void **state) {
    (void)state;
    match *game = save_file_read(TEST_DATA "/format-3/table.game", &(problem){0});
    require(game);
    const snl_game *ended = match_game(game);
    assert_true(snl_game_place(ended, 0) == 1 && ended->left[1] && snl_game_place(ended, 2) == 1);
    lineup staying = table_staying(game);
    assert_int_equal(staying.count, 2);
    assert_string_equal(staying.seats[1].name, "Cy");
    match_destroy(game);
}

static void no_plain_square_is_fairer_than_the_one_suggested(void **state) {
    (void)state;
    runner *game = begin(classic(), 2, 1, 0, NULL);
    const snl_odds *odds = odds_cache_get(game->odds);
    for (int ahead = 13; ahead < 100; ahead += 28) {
        snl_game race = *match_game(game->match);
        require(snl_game_change(&race, (snl_change){SNL_CHANGE_HEAD_START, 0, ahead}));
        int suggested = table_even_start(odds, &race, 1);
        double off[100];
        for (int square = 0; square < 100; square++) {
            double chances[SNL_MAX_PLAYERS];
            race.squares[1] = square;
            require(snl_odds_win_chances(odds, &race, SNL_EFFORT_QUICK, chances));
            off[square] = fabs(chances[1] - 0.5);
        }
        assert_int_equal(snl_board_jump_from(race.board, suggested), 0);
        for (int square = 1; square < 100; square++) {
            assert_true(snl_board_jump_from(race.board, square) || off[square] >= off[suggested]);
        }
    }
    runner_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_replay_and_the_album_are_always_the_game),
        scratch_test(the_clock_runs_only_in_play_and_outlasts_a_quit),
        cmocka_unit_test(a_limit_is_undone_like_any_change),
        cmocka_unit_test(equals_win_together),
        cmocka_unit_test(a_stored_game_with_every_change_opens),
        cmocka_unit_test(no_plain_square_is_fairer_than_the_one_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
