// Times the markbook's list, and a sheet, at two sizes. See docs/reference/markbook.md.
#include "markbook.h"
#include "disk.h"
#include "need.h"

#include <stdio.h>
#include <time.h>

enum { LESSONS = 200, PUPILS = 100, QUESTIONS = 25, TEAMS = 4, REPEATS = 20 };

static void keep_lesson(uint64_t seed, int pupils) {
    board_design *design = design_create("Classic", snl_board_classic());
    design->rules.ask = SNL_ASK_EVERY;
    lineup teams = lineup_of_people(TEAMS);
    problem why;
    match *game = match_create(design, &teams, &(match_die){.seed = seed}, &why);
    need(game, &why);
    match_occasion occasion = {.last_round = QUESTIONS};
    match_occasion_for_class(&occasion, phrase_of("Class %d", (int)(seed % 5)).text);
    match_set_occasion(game, &occasion);
    for (int i = 0; i < pupils; i++) {
        phrase name = phrase_of("Pupil %d", i);
        match_add_event(game, (class_event){CLASS_JOINED, i, i % TEAMS, .text = name.text});
    }
    while (!match_game(game)->over) {
        question_key sum = {QUESTION_TIMES, 1 + match_game(game)->round % 12, 7};
        if (match_add_event(game, (class_event){CLASS_ASKED, .asked = sum})) {
            for (int i = 0; i < pupils; i++) {
                match_add_event(game,
                                (class_event){CLASS_ANSWERED, i, .text = "42", .right = i % 3});
            }
            match_add_event(game, (class_event){.kind = CLASS_SETTLED});
        }
        throw_command command = {match_next_dice(game), .answer = SNL_ANSWER_WRONG, .asked = sum};
        need(match_play(game, command, &(snl_report){0}), &(problem){.reason = "it cannot throw"});
    }
    need(album_keep(game, &why), &why);
    match_destroy(game);
    design_destroy(design);
}

static double since(clock_t began) {
    return (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
}

typedef struct timing {
    double first, list, sheet; // in milliseconds
} timing;

static timing measure(int lessons, int pupils) {
    for (int seed = 1; seed <= lessons; seed++) {
        keep_lesson((uint64_t)seed, pupils);
    }
    clock_t began = clock();
    markbook *book = markbook_read(NULL);
    timing taken = {.first = since(began)};
    began = clock();
    for (int i = 0; i < REPEATS; i++) {
        markbook_destroy(markbook_read(NULL));
    }
    taken.list = since(began) / REPEATS;
    began = clock();
    marked_games games;
    problem why;
    need(markbook_open(book->lessons, &games, &(note_list){0}, &why), &why);
    mark_sheet marks = mark_sheet_of(&games);
    taken.sheet = since(began);
    need(book->count == (size_t)lessons && marks.cell_count == (size_t)pupils * QUESTIONS,
         &(problem){.reason = "it miscounts"});
    for (size_t i = 0; i < book->count; i++) {
        need(disk_remove(folders_user(book->lessons[i].file).text, &why), &why);
    }
    mark_sheet_free(&marks);
    marked_games_free(&games);
    markbook_destroy(book);
    return taken;
}

int main(void) {
    need(disk_kind_of(folders_user("").text) == DISK_NOTHING,
         &(problem){.reason = "XDG_DATA_HOME must name an empty folder"});
    timing few = measure(LESSONS / 10, PUPILS / 10);
    timing many = measure(LESSONS, PUPILS);
    printf("Listing %d lessons of %d pupils: %.1f ms, %.1f x a tenth as many of both\n", LESSONS,
           PUPILS, many.list, many.list / few.list);
    printf("With the index lost: %.0f ms\n", many.first);
    printf("Opening one: %.1f ms, %.1f x a tenth of the pupils\n", many.sheet,
           many.sheet / few.sheet);
    return 0;
}
