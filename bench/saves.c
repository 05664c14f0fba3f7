// Times a save of a very long game beside the bare write of its bytes. See docs/performance.md.
#include "disk.h"
#include "save_file.h"
#include "save_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define FOLDER "saves-benchmark"

enum { THROWS = 10000, REPEATS = 200 };

static void need(bool done, const problem *why) {
    if (!done) {
        fprintf(stderr, "%s\n", problem_describe(why).text);
        exit(EXIT_FAILURE);
    }
}

static double milliseconds_each(clock_t began) {
    return (double)(clock() - began) * 1000 / CLOCKS_PER_SEC / REPEATS;
}

static match *long_game(void) {
    board_design *design = design_create("Long", snl_board_create(SNL_MAX_SQUARES, NULL, 0, NULL));
    lineup players = lineup_of_people(SNL_MAX_PLAYERS);
    problem why;
    match *game = match_create(design, &players, &(match_die){.seed = 1}, &why);
    need(game, &why);
    design_destroy(design);
    for (int i = 0; i < THROWS; i++) {
        snl_report report;
        match_play(game, (throw_command){.dice = match_next_dice(game), .pick = 0}, &report);
    }
    return game;
}

int main(void) {
    match *game = long_game();
    save_store *store = save_store_open(FOLDER);
    buffer text = {0};
    save_file_write(game, &text);
    problem why;

    clock_t began = clock();
    for (int i = 0; i < REPEATS; i++) {
        need(save_store_keep(store, game, &why), &why);
    }
    double saving = milliseconds_each(began);
    began = clock();
    for (int i = 0; i < REPEATS; i++) {
        need(disk_write(FOLDER "/current.game", text.bytes, text.length, &why), &why);
    }
    double writing = milliseconds_each(began);
    began = clock();
    for (int i = 0; i < REPEATS; i++) {
        match *loaded = save_store_continue(store, &why);
        need(loaded, &why);
        match_destroy(loaded);
    }
    double loading = milliseconds_each(began);

    printf("Saving %d throws (%d KB): %.2f ms, %.1f x writing its bytes, %.3f of a 60 Hz frame\n",
           (int)match_throw_count(game), (int)(text.length / 1000), saving, saving / writing,
           saving * 60 / 1000);
    printf("Loading it: %.2f ms, %.1f x saving it\n", loading, loading / saving);
    need(save_store_delete(store, FOLDER "/current.game", &why), &why);
    buffer_free(&text);
    save_store_close(store);
    match_destroy(game);
    return 0;
}
