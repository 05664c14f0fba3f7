// Times opening an album of 2,000 games, beside playing them all through. See docs/album.md.
#include "album/album.h"
#include "album/album_folder.h"
#include "disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GAMES = 2000, PLAYERS = 4, REPEATS = 20 };

static void need(bool done, const problem *why) {
    if (!done) {
        fprintf(stderr, "%s\n", problem_describe(why).text);
        exit(EXIT_FAILURE);
    }
}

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

int main(void) {
    need(disk_kind_of(album_folder().text) == DISK_NOTHING,
         &(problem){.reason = "XDG_DATA_HOME must name a folder with no album in it"});
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        keep_game(seed);
    }
    double rebuilding = open_album(GAMES, GAMES);
    double opening = 0;
    for (int i = 0; i < REPEATS; i++) {
        opening += open_album(GAMES, 0) / REPEATS;
    }
    keep_game(GAMES + 1);
    double after_a_game = open_album(GAMES + 1, 1);
    printf("Opening %d games: %.1f ms, %.1f frames at 60 Hz\n", GAMES, opening,
           opening * 60 / 1000);
    printf("With one new game: %.1f ms, %.1f x that\n", after_a_game, after_a_game / opening);
    printf("With no index: %.0f ms, %.0f x that\n", rebuilding, rebuilding / opening);
    return 0;
}
