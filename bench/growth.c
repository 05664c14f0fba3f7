// Times the usual number of questions and of pictures, and ten times as many. See
// docs/developers/performance.md.
#include "art.h"
#include "board_file.h"
#include "disk.h"
#include "need.h"
#include "picture_store.h"
#include "question_file.h"
#include "question_pictures.h"
#include "square_picture.h"

#include <time.h>

enum { REPEATS = 15, USUAL_QUESTIONS = 200, USUAL_PICTURES = 10, USUAL_QUESTION_PICTURES = 20 };

static double milliseconds_since(clock_t began) {
    return (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
}

// From a spreadsheet's rows to the text of a board.
static double take_questions(int count) {
    buffer rows = {0};
    buffer_add(&rows, "Question,Correct answer,Wrong answer\n");
    for (int i = 0; i < count; i++) {
        buffer_printf(&rows, "Which number comes after %d?,%d,%d\n", i, i + 1, i + 2);
    }
    problem why;
    list_result list = {0};
    buffer text = {0};
    board_design *design = design_create("Quiz", snl_board_classic());
    clock_t began = clock();
    need(question_file_parse(NULL, &rows, &list, &why), &why);
    design_set_questions(design, list.questions);
    board_file_write(design, &text);
    double taken = milliseconds_since(began);
    design_destroy(design);
    list_result_free(&list);
    buffer_free(&text);
    buffer_free(&rows);
    return taken;
}

static buffer drawing(int number) {
    buffer svg = {0};
    buffer_printf(&svg,
                  "<svg viewBox='0 0 200 200'><circle cx='100' cy='100' r='%d' fill='teal'/>"
                  "<path d='M20 180L100 %dL180 180z' fill='gold'/></svg>",
                  100 - number % 100 / 2, number);
    return svg;
}

// From a folder of pictures to questions whose pictures are checked and in the store.
static double take_question_pictures(int count) {
    file_path folder = folders_user(phrase_of("%d drawings", count).text);
    problem why;
    if (disk_kind_of(folder.text) == DISK_NOTHING) {
        need(disk_make_folders(folder.text, &why), &why);
        for (int i = 1; i <= count; i++) {
            buffer svg = drawing(i);
            file_path path = path_join(folder.text, phrase_of("shape %d.svg", i).text);
            need(disk_write(path.text, svg.bytes, svg.length, &why), &why);
            buffer_free(&svg);
        }
    }
    list_result list = {0};
    clock_t began = clock();
    need(picture_folder_read(folder.text, &list, &why), &why);
    question_pictures_gather(&list.questions, false, &list.notes, NULL);
    double taken = milliseconds_since(began);
    need(question_list_count(list.questions) == (size_t)count && list.notes.count == 0,
         &(problem){.reason = "it leaves pictures out"});
    list_result_free(&list);
    return taken;
}

static void add_pictures(board_design *design, int count) {
    for (int square = 1; square <= count; square++) {
        buffer svg = drawing(square);
        file_path name;
        problem why;
        need(picture_store_keep("shape.svg", &svg, &name, &why), &why);
        design_set_picture(design, square, name.text);
        buffer_free(&svg);
    }
}

// Each from its file, as when the board is first shown.
static double draw_pictures(int count) {
    board_design *design = design_create("Pictures", snl_board_classic());
    add_pictures(design, count);
    problem why;
    art *look = art_load(THEME_DEFAULT, &why);
    need(look, &why);
    image *window = image_create(IMAGE_OPAQUE, 1280, 800);
    board_place place = board_place_fit(grid_of(design), window->clip);
    clock_t began = clock();
    routes *jumps = routes_create(design);
    art_draw_board_parts(look, window, design, jumps, &place, BOARD_FULL, BOARD_EVERYTHING, NULL);
    double taken = milliseconds_since(began);
    routes_destroy(jumps);
    image_release(window);
    art_release(look);
    design_destroy(design);
    return taken;
}

static void compare(const char *what, double (*measure)(int count), int usual) {
    double few = INFINITY;
    double many = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        few = fmin(few, measure(usual));
        many = fmin(many, measure(10 * usual));
    }
    printf("%d %s: %.2f ms; %d: %.2f ms, %.1f x\n", usual, what, few, 10 * usual, many, many / few);
}

int main(void) {
    compare("questions", take_questions, USUAL_QUESTIONS);
    compare("pictures", draw_pictures, USUAL_PICTURES);
    compare("question pictures", take_question_pictures, USUAL_QUESTION_PICTURES);
    return 0;
}
