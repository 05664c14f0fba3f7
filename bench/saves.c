// Times a save of a very long game, and of a lesson, beside the bare write of its bytes. See
// docs/developers/performance.md.
#include "disk.h"
#include "need.h"
#include "save_file.h"
#include "save_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define FOLDER "saves-benchmark"

enum { THROWS = 10000, LESSON_THROWS = 200, LESSON_QUESTIONS = 500, REPEATS = 200 };

static double milliseconds_each(clock_t began) {
    return (double)(clock() - began) * 1000 / CLOCKS_PER_SEC / REPEATS;
}

static void add_questions(board_design *design, int count) {
    question_list *list = question_list_create();
    for (int i = 0; i < count; i++) {
        phrase text =
            phrase_of("%d. Which of these rivers flows through the capital of France?", i);
        question_list_add(list, &(question){text.text,
                                            {"The Seine"},
                                            {"The Rhône", "The Loire", "The Garonne"},
                                            1,
                                            .wrong_count = 3});
    }
    design_set_questions(design, list);
    question_list_release(list);
}

static match *game_of(int throws, int questions) {
    board_design *design = design_create("Long", snl_board_create(SNL_MAX_SQUARES, NULL, 0, NULL));
    add_questions(design, questions);
    lineup players = lineup_of_people(SNL_MAX_PLAYERS);
    problem why;
    match *game = match_create(design, &players, &(match_die){.seed = 1}, &why);
    need(game, &why);
    design_destroy(design);
    for (int i = 0; i < throws; i++) {
        snl_report report;
        match_play(game, (throw_command){.dice = match_next_dice(game), .pick = 0}, &report);
    }
    return game;
}

static void measure(int throws, int questions) {
    match *game = game_of(throws, questions);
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

    printf("Saving %d throws and %d questions (%d KB): %.2f ms, %.1f x writing its bytes, %.3f of "
           "a 60 Hz frame\n",
           (int)match_throw_count(game), questions, (int)(text.length / 1000), saving,
           saving / writing, saving * 60 / 1000);
    printf("Loading it: %.2f ms, %.1f x saving it\n", loading, loading / saving);
    need(save_store_delete(store, FOLDER "/current.game", &why), &why);
    buffer_free(&text);
    save_store_close(store);
    match_destroy(game);
}

int main(void) {
    measure(THROWS, 0);
    measure(LESSON_THROWS, LESSON_QUESTIONS);
    return 0;
}
