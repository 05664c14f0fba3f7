// Times opening an album of 2,000 games, beside playing them all through. See
// docs/reference/album.md.
#include "album.h"
#include "disk.h"
#include "need.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GAMES = 2000, PLAYERS = 4, REPEATS = 20 };

static void keep_game(uint64_t seed) {
    board_design *design = design_create("Classic", snl_board_classic());
    lineup players = lineup_of_people(PLAYERS);
    problem why;
    match *game = match_create(design, &players, &(match_die){.seed = seed}, &why);
    need(game, &why);
    while (!match_game(game)->over) {
        match_give_dice(game, match_next_dice(game));
    }
    need(album_keep(game, &why), &why);
    match_destroy(game);
    design_destroy(design);
}

// Reads it, and works out each player's figures. Returns the milliseconds that took.
static double open_album(int games, size_t to_replay) {
    clock_t began = clock();
    album *book = album_read(NULL);
    lineup players = lineup_of_people(PLAYERS);
    int wins = 0;
    for (int i = 0; i < PLAYERS; i++) {
        wins += album_figures_of(book, seat_person(&players.seats[i])).wins;
    }
    double taken = (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
    need(wins == games && book->replayed == to_replay, &(problem){.reason = "it miscounts"});
    album_destroy(book);
    return taken;
}

static void keep_games(uint64_t first, uint64_t last) {
    for (uint64_t seed = first; seed <= last; seed++) {
        keep_game(seed);
    }
}

static double open_as_last_seen(int games) {
    double taken = 0;
    for (int i = 0; i < REPEATS; i++) {
        taken += open_album(games, 0) / REPEATS;
    }
    return taken;
}

int main(void) {
    need(disk_kind_of(album_folder().text) == DISK_NOTHING,
         &(problem){.reason = "XDG_DATA_HOME must name a folder with no album in it"});
    keep_games(1, GAMES / 10);
    open_album(GAMES / 10, GAMES / 10);
    double a_tenth = open_as_last_seen(GAMES / 10);
    keep_games(GAMES / 10 + 1, GAMES);
    problem why;
    need(disk_remove(path_join(album_folder().text, SUMMARIES_NAME).text, &why), &why);
    double rebuilding = open_album(GAMES, GAMES);
    double opening = open_as_last_seen(GAMES);
    keep_game(GAMES + 1);
    double after_a_game = open_album(GAMES + 1, 1);
    printf("Opening %d games: %.1f ms, %.1f frames at 60 Hz, %.1f x a tenth as many\n", GAMES,
           opening, opening * 60 / 1000, opening / a_tenth);
    printf("With one new game: %.1f ms, %.1f x that\n", after_a_game, after_a_game / opening);
    printf("With no index: %.0f ms, %.0f x that\n", rebuilding, rebuilding / opening);
    return 0;
}
