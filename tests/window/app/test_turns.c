// Taking turns, undoing them, watching them again and hearing them.
#include "testing.h"

#include "album.h"
#include "disk.h"
#include "hands.h"
#include "scratch.h"
#include "sight.h"
#include "spoken_words.h"
#include "tasks.h"

static const snl_game *engine(const rig *game) {
    return match_game(rig_match(game));
}

static size_t throws_made(const rig *game) {
    return match_throw_count(rig_match(game));
}

static void click_square(rig *game, int square) {
    hand_tap(game, HAND_MOUSE, rect_center(playfield_square(&rig_table(game)->field, square)));
    rig_finish_move(game);
}

static void roll(rig *game) {
    hand_key(game, SDLK_SPACE, 0);
    rig_finish_move(game);
}

static void undo_goes_back_to_a_person_and_the_same_throw_comes_again(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--players", "Ann,computer", "--seed", "9");
    assert_false(rig_offers(game, ID("undo")));
    for (size_t throws = 0; throws < 10; throws += 2) {
        roll(game);
        snl_game first = *engine(game);
        hand_key(game, SDLK_z, KMOD_LCTRL);
        assert_int_equal(throws_made(game), throws);
        hand_click(game, ID("redo"));
        assert_memory_equal(engine(game)->squares, first.squares, sizeof first.squares);
        hand_click(game, ID("undo"));
        rig_rest(game);
        sight_assert_pieces(game);
        roll(game);
        assert_memory_equal(engine(game)->squares, first.squares, sizeof first.squares);
        assert_int_equal(throws_made(game), throws + 2);
    }
}

static void clicking_undo_twice_in_one_place_undoes_twice(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--seed", "9");
    roll(game);
    roll(game);
    const widget *undo = ui_find(game->shell->gui, ID("undo"));
    require(undo);
    point at = rect_center(undo->area);
    hand_tap(game, HAND_MOUSE, at);
    hand_tap(game, HAND_MOUSE, at);
    assert_int_equal(throws_made(game), 0);
}

static void the_list_of_throws_tells_of_changes_at_the_table(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--players", "Ann,Bo,Cy", "--throws", "2,3,5", "--voice", "on");
    roll(game);
    assert_true(runner_change(game->shell->game, (snl_change){SNL_CHANGE_LEAVE, .player = 2}));
    roll(game);
    assert_true(runner_limit_time(game->shell->game, 300));
    hand_click(game, ID("menu"));
    hand_click(game, ID("history"));
    rig_draw(game);
    buffer words = {0};
    spoken_words_write(game->gui, WORDS_TEXT, &words);
    const char *rest = buffer_text(&words);
    for (const char **next =
             (const char *[]){"The sun sets in 5", "Bo", "Cy leaves the game", "Ann", NULL};
         *next; next++) {
        assert_contains(rest, *next);
        rest = strstr(rest, *next);
    }
    buffer_free(&words);
}

static void a_move_drops_rolls_and_undos(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--throws", "6");
    hand_click(game, ID("board"));
    for (; runner_is_busy(rig_table(game)->runner); rig_wait(game, 0.1)) {
        assert_false(rig_offers(game, ID("act")));
        hand_key(game, SDLK_z, KMOD_LCTRL);
        hand_key(game, SDLK_RETURN, 0);
        hand_click(game, ID("dice"));
    }
    rig_rest(game);
    assert_int_equal(throws_made(game), 1);
}

static void a_pick_is_made_on_the_board_or_in_the_tray(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--dice", "pick", "--throws", "2,5,3,6");
    roll(game);
    click_square(game, 3);
    assert_int_equal(throws_made(game), 0);
    click_square(game, 5);
    roll(game);
    hand_click(game, ID_AT("die", 0));
    assert_true(engine(game)->squares[0] == 5 && engine(game)->squares[1] == 3);
}

// Its dice are on the table before the throw is in the log.
static void a_first_pick_can_lead_to_a_question(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--dice", "pick", "--ask", "every", "--throws", "2,5");
    roll(game);
    hand_click(game, ID_AT("die", 1));
    rig_finish_move(game);
    rig_draw(game);
    assert_screen(game, "question");
    assert_int_equal(throws_made(game), 0);
}

static void counting_takes_only_the_next_square(void **state) {
    rig *game = *state;
    rig_start(game, "--throws", "3");
    hand_click(game, ID("new"));
    hand_click(game, ID("counting"));
    hand_click(game, ID("start"));
    roll(game);
    for (int square = 1; square <= 3; square++) {
        click_square(game, square + 1);
        click_square(game, 50);
        assert_int_equal(director_beat(rig_table(game)->director)->to, square);
        click_square(game, square);
    }
    assert_int_equal(rig_table(game)->director->phase, PHASE_READY);
    assert_int_equal(throws_made(game), 1);
}

static void start_with_real_dice(rig *game, const char *rule, const char *value) {
    remove(settings_path().text);
    rig_start(game, rule, value, "--speed", "instant");
    hand_click(game, ID("new"));
    hand_click(game, ID("real dice"));
    hand_click(game, ID("start"));
}

static void real_dice_are_clicked_typed_or_dialled(void **state) {
    rig *game = *state;
    start_with_real_dice(game, "--dice", "two");
    click_square(game, 50);
    hand_click(game, ID_AT("face", 6));
    hand_key(game, SDLK_BACKSPACE, 0);
    hand_click(game, ID_AT("face", 2));
    hand_key(game, SDLK_7, 0);
    assert_int_equal(throws_made(game), 0);
    hand_key(game, SDLK_5, 0);
    assert_int_equal(engine(game)->squares[0], 7);

    start_with_real_dice(game, "--sides", "20");
    hand_click(game, ID_AT("dial", 1));
    hand_click(game, ID_AT("dial", 1));
    hand_click(game, ID("act"));
    assert_int_equal(engine(game)->squares[0], 3);
}

static void play_to_the_end(rig *game) {
    while (!engine(game)->over) {
        roll(game);
    }
    rig_rest(game);
    assert_screen(game, "results");
}

static void a_game_is_watched_again_with_pause_step_and_scrubber(void **state) {
    rig *game = *state;
    rig_start(game, "ten-minutes", "--seed", "4");
    play_to_the_end(game);
    size_t all = throws_made(game);
    char *save = testing_read_file(folders_user("saves/current.game").text);
    hand_click(game, ID("replay"));
    rig_wait(game, 5);
    hand_click(game, ID("act"));
    size_t paused_at = throws_made(game);
    assert_in_range(paused_at, 1, 4);
    rig_rest(game);
    assert_int_equal(throws_made(game), paused_at);
    hand_click(game, ID("step on"));
    rig_rest(game);
    assert_int_equal(throws_made(game), paused_at + 1);
    sight_assert_pieces(game);
    hand_click(game, ID("step back"));
    assert_int_equal(throws_made(game), paused_at);

    rect bar = rig_widget(game, ID("scrubber"))->area;
    hand_drag(game, HAND_TOUCH, (point){bar.x + 2, bar.y + 2}, rect_center(bar));
    assert_near((double)throws_made(game), (double)all / 2, 1);
    rig_rest(game);
    sight_assert_pieces(game);
    hand_click(game, ID("act"));
    rig_rest(game);
    assert_int_equal(throws_made(game), all);
    hand_drag(game, HAND_MOUSE, rect_center(bar), (point){-50, 0});
    assert_int_equal(throws_made(game), 0);

    hand_key(game, SDLK_ESCAPE, 0);
    assert_screen(game, "results");
    assert_true(engine(game)->over);
    scratch_assert_holds(folders_user("saves/current.game").text, save);
    free(save);
}

static int loudest_sample(const char *path) {
    int peak = 0;
    buffer bytes = {0};
    problem absent;
    disk_read(path, 256 << 20, &bytes, &absent);
    const int16_t *samples = (const void *)bytes.bytes;
    for (size_t i = 0; i < bytes.length / 2; i++) {
        peak = SDL_max(peak, abs(samples[i]));
    }
    buffer_free(&bytes);
    return peak;
}

// Returns the save, to be freed.
static char *play_with_audio_driver(rig *game, const char *driver, const char *option) {
    rig_stop(game);
    setenv("SDL_AUDIODRIVER", driver, 1);
    rig_start(game, "first-steps", "--seed", "4", option);
    play_to_the_end(game);
    // Or the next game with this seed would be marked as another.
    assert_true(album_withdraw(rig_match(game), &(problem){0}));
    return testing_read_file(folders_user("saves/current.game").text);
}

static void a_game_is_heard_and_is_the_same_game_in_silence(void **state) {
    rig *game = *state;
    setenv("SDL_DISKAUDIOFILE", "recording", 1);
    char *muted = play_with_audio_driver(game, "disk", "--mute");
    rig_stop(game);
    assert_int_equal(disk_kind_of("recording"), DISK_NOTHING);
    char *deaf = play_with_audio_driver(game, "no such driver", NULL);
    assert_string_equal(rig_notices(game).text, "");
    char *heard = play_with_audio_driver(game, "disk", NULL);
    for (int tries = 0; loudest_sample("recording") < 1000; tries++) {
        require(tries < 12000);
        task_sleep(0.01);
    }
    assert_string_equal(heard, muted);
    assert_string_equal(heard, deaf);
    free(heard);
    free(deaf);
    free(muted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(undo_goes_back_to_a_person_and_the_same_throw_comes_again),
        rig_test(clicking_undo_twice_in_one_place_undoes_twice),
        rig_test(the_list_of_throws_tells_of_changes_at_the_table),
        rig_test(a_move_drops_rolls_and_undos),
        rig_test(a_pick_is_made_on_the_board_or_in_the_tray),
        rig_test(a_first_pick_can_lead_to_a_question),
        rig_test(counting_takes_only_the_next_square),
        rig_test(real_dice_are_clicked_typed_or_dialled),
        rig_test(a_game_is_watched_again_with_pause_step_and_scrubber),
        rig_test(a_game_is_heard_and_is_the_same_game_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
