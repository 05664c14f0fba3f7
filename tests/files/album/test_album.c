#include "album.h"
#include "alloc.h"
#include "disk.h"
#include "games.h"
#include "people.h"
#include "save_file.h"
#include "scratch.h"
#include "testing.h"

static file_path in_album(const char *name) {
    return path_join(album_folder().text, name);
}

// Returns how many games had to be played through.
static size_t expect(size_t games, int unusable) {
    album *book = album_read(NULL);
    assert_int_equal(book->count, games);
    assert_int_equal(book->unusable, unusable);
    assert_int_equal(album_figures_of(book, games_person("Ann")).games, games);
    assert_int_equal(album_figures_of(book, games_person("Ann")).wins +
                         album_figures_of(book, games_person("Bo")).wins,
                     games);
    size_t replayed = book->replayed;
    album_destroy(book);
    return replayed;
}

static void an_empty_album_writes_nothing(void **state) {
    (void)state;
    expect(0, 0);
    assert_int_equal(disk_kind_of(album_folder().text), DISK_NOTHING);
}

static void the_index_is_only_a_cache(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        games_keep("Ann,Bo", seed);
    }
    assert_int_equal(expect(5, 0), 5);
    assert_int_equal(expect(5, 0), 0);
    games_keep("Ann,Bo", 6);
    assert_int_equal(expect(6, 0), 1);

    file_path index = in_album(SUMMARIES_NAME);
    buffer bytes = {0};
    require(disk_read(index.text, 1 << 20, &bytes, &(problem){0}));
    bytes.bytes[offsetof(album_game, seats) + offsetof(album_seat, place)] ^= 1;
    scratch_write_bytes(index.text, bytes.bytes, bytes.length);
    assert_int_equal(expect(6, 0), 6);
    scratch_write_bytes(index.text, bytes.bytes, bytes.length / 2);
    assert_int_equal(expect(6, 0), 6);
    assert_true(disk_remove(index.text, &(problem){0}));
    assert_int_equal(expect(6, 0), 6);
    buffer_free(&bytes);
}

static void a_damaged_file_costs_itself_and_a_copy_adds_nothing(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        games_keep("Ann,Bo", seed);
    }
    album *book = album_read(NULL);
    file_path path = in_album(book->games[1].file);
    album_destroy(book);
    char *text = testing_read_file(path.text);
    scratch_write_bytes(path.text, text, strlen(text) / 2);
    expect(2, 1);
    scratch_write(path.text, text);
    scratch_write(in_album("a copy.game").text, text);
    expect(3, 0);
    free(text);
}

static void rematches_add_up_and_stickers_are_new_once(void **state) {
    (void)state;
    lineup players = games_lineup("Ann,Bo,*");
    match_occasion occasion = {0};
    int wins[PLAYER_COLOR_COUNT] = {0};
    sticker_set had[PLAYER_COLOR_COUNT] = {0};
    games_keep("Cy,Di", 99);
    for (int round = 1; round <= 10; round++) {
        match *game = games_finished(&players, (uint64_t)round, occasion);
        assert_true(album_keep(game, &(problem){0}));
        wins[players.seats[match_game(game)->ranking[0]].color]++;
        album *book = album_read(NULL);
        album_news news = album_news_of(book, album_id_of(game));
        assert_int_equal(news.games, round);
        for (int i = 0; i < players.count; i++) {
            const seat *sitter = &players.seats[i];
            assert_int_equal(news.wins[i], wins[sitter->color]);
            assert_int_equal(news.stickers[i] & had[sitter->color], 0);
            had[sitter->color] |= news.stickers[i];
            assert_int_equal(had[sitter->color],
                             album_figures_of(book, seat_person(sitter)).stickers);
        }
        assert_int_equal(!!(had[PLAYER_RED] & STICKER_BIT(STICKER_TEN_GAMES)), round == 10);
        occasion.series = album_series_of(game);
        players = lineup_rotated(&players);
        album_destroy(book);
        match_destroy(game);
    }
    assert_int_equal(had[PLAYER_YELLOW], 0);
    assert_false(had[PLAYER_RED] & STICKER_BIT(STICKER_THREE_BOARDS));
}

static void three_boards_make_a_traveller(void **state) {
    (void)state;
    lineup players = games_lineup("Ann");
    for (int squares = 10; squares < 13; squares++) {
        board_design *design = design_create("Plain", snl_board_create(squares, NULL, 0, NULL));
        match *game = match_create(design, &players, &(match_die){.seed = 1}, &(problem){0});
        while (match_give_dice(game, match_next_dice(game))) {
        }
        assert_true(album_keep(game, &(problem){0}));
        assert_int_equal(
            !!(games_figures(games_person("Ann")).stickers & STICKER_BIT(STICKER_THREE_BOARDS)),
            squares == 12);
        match_destroy(game);
        design_destroy(design);
    }
}

static void a_kept_game_knows_its_stage(void **state) {
    (void)state;
    match *game = save_file_read(TEST_DATA "/format-2/occasion.game", &(problem){0});
    require(game);
    assert_int_equal(album_series_of(game), 77);
    assert_true(album_keep(game, &(problem){0}));
    album *book = album_read(NULL);
    assert_int_equal(album_stage_progress(book, "first snake", 0).games, 1);
    assert_int_equal(album_stage_progress(book, "first snake", 12345678).wins, 1);
    assert_int_equal(album_stage_progress(book, "first snake", games_person("Bo")).games, 0);
    assert_int_equal(album_stage_progress(book, "two dice", 0).games, 0);
    album_destroy(book);
    match_destroy(game);
}

static void a_stage_that_nobody_finished_is_not_done(void **state) {
    (void)state;
    match *game = save_file_read(TEST_DATA "/format-2/occasion.game", &(problem){0});
    require(game);
    match_seek(game, 0);
    assert_true(match_change(game, (snl_change){.kind = SNL_CHANGE_LAST_ROUND, .number = 1}));
    while (match_give_dice(game, match_next_dice(game))) {
    }
    assert_true(match_game(game)->out_of_rounds && album_keep(game, &(problem){0}));
    album *book = album_read(NULL);
    assert_int_equal(book->count, 1);
    assert_int_equal(album_stage_progress(book, "first snake", 0).games, 0);
    album_destroy(book);
    match_destroy(game);
}

// The files are as the release named and wrote them, in formats 1 and 2.
static void a_released_game_counts_once_when_it_is_kept_again(void **state) {
    (void)state;
    static const char *const names[] = {"42acbbf4924aad85.game", "fa0a8ffdb00717c1.game"};
    problem why;
    require(disk_make_folders(album_folder().text, &why));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *text = testing_read_file(path_join(TEST_DATA "/format-2/album", names[i]).text);
        scratch_write(in_album(names[i]).text, text);
        scratch_write(in_album(phrase_of("copy of %s", names[i]).text).text, text);
        free(text);
        match *old = save_file_read(in_album(names[i]).text, &why);
        require(old && album_keep(old, &why));
        match_destroy(old);
        text = testing_read_file(in_album(names[i]).text);
        assert_contains(text, "format = 3");
        free(text);
    }
    album *book = album_read(NULL);
    assert_int_equal(book->count, COUNT_OF(names));
    assert_int_equal(book->unusable, 0);
    album_destroy(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_empty_album_writes_nothing),
        scratch_test(a_released_game_counts_once_when_it_is_kept_again),
        scratch_test(the_index_is_only_a_cache),
        scratch_test(a_damaged_file_costs_itself_and_a_copy_adds_nothing),
        scratch_test(rematches_add_up_and_stickers_are_new_once),
        scratch_test(three_boards_make_a_traveller),
        scratch_test(a_kept_game_knows_its_stage),
        scratch_test(a_stage_that_nobody_finished_is_not_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
