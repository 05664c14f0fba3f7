// The markbook in the window. With SNL_TEST_PICTURES, as on the tour, it keeps what it sees.
#include "disk.h"
#include "hands.h"
#include "homework.h"
#include "markbook.h"
#include "markbook/markbook_screens.h"
#include "scratch.h"
#include "testing.h"

#include <stdlib.h>

static problem why;

static const char *setting(const char *name, const char *usual) {
    return getenv(name) ? getenv(name) : usual;
}

static void start(rig *game) {
    rig_start(game, "--size", setting("SNL_TEST_SIZE", "640x480"), "--language",
              setting("SNL_TEST_LANGUAGE", "en"));
}

static void press(rig *game, widget_id id, const char *leads_to) {
    static int presses;
    hand_use(game, HAND_MOUSE, id);
    rig_draw(game); // by which any job is done
    rig_rest(game);
    assert_screen(game, leads_to);
    if (getenv("SNL_TEST_PICTURES")) {
        SDL_SaveBMP(SDL_GetWindowSurface(rig_window()),
                    path_of("%s/markbook-%02d.bmp", getenv("SNL_TEST_PICTURES"), ++presses).text);
    }
}

static match *quiz_for(lineup players, uint64_t seed) {
    board_design *design = design_create("Our world", snl_board_classic());
    design->rules.ask = SNL_ASK_EVERY;
    question_list *list = question_list_create();
    const char *texts[][3] = {
        {"7 × 5", "35", "42"},
        {"Capital of Peru?", "Lima", "Buenos Aires"},
        {"Sam has twelve apples and gives a third of them to his sister. How many has he left?",
         "8", "4"},
        {"3/4 of 2", "1 1/2", "3/8"},
        {"Why do leaves look green?", "They reflect green light", "They take in green light"},
        {"ما عاصمة مصر؟", "القاهرة", "الرياض"}};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        question_list_add(
            list, &(question){texts[i][0], {texts[i][1]}, {texts[i][2]}, 1, .wrong_count = 1});
    }
    design_set_questions(design, list);
    question_list_release(list);
    match *made = match_create(design, &players, &(match_die){.seed = seed}, &why);
    design_destroy(design);
    require(made);
    return made;
}

static phrase name_of(int number) {
    const char *names[] = {"Zoë",      "Maximiliana Featherstone", "Al", "ليلى", "Priya", "Sam",
                           "Oluwaseun"};
    return number < 7 ? phrase_of("%s", names[number])
                      : phrase_of("%.12s %c", names[number % 7], 'A' + number / 7);
}

static throw_command throw_of(const match *game, int who) {
    int number = (match_game(game)->round - 1) % 6;
    const question *asked = question_list_at(match_design(game)->questions, (size_t)number);
    bool right = (who * 5 + match_game(game)->round * 3) % 11 > number;
    return (throw_command){match_next_dice(game),
                           .answer = right ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG,
                           .asked = {QUESTION_LISTED, number + 1, 0},
                           .given = right ? asked->answers[0] : asked->wrong[0]};
}

static void keep_lesson(const char *class_name, int pupils, uint64_t seed) {
    match *game = quiz_for(lineup_of_people(4), seed);
    match_occasion occasion = {.last_round = 14};
    match_occasion_for_class(&occasion, class_name);
    match_set_occasion(game, &occasion);
    for (int i = 0; i < pupils; i++) {
        require(
            match_add_event(game, (class_event){CLASS_JOINED, i, i % 4, .text = name_of(i).text}));
    }
    while (!match_game(game)->over) {
        match_add_event(game, (class_event){CLASS_ASKED, .asked = throw_of(game, 0).asked});
        for (int i = 0; i < pupils; i++) {
            throw_command said = throw_of(game, i);
            if ((i + match_game(game)->round) % 9) {
                match_add_event(game, (class_event){CLASS_ANSWERED, i, .text = said.given,
                                                    .right = said.answer == SNL_ANSWER_RIGHT});
            }
        }
        match_add_event(game, (class_event){.kind = CLASS_SETTLED});
        require(match_play(game, throw_of(game, 0), &(snl_report){0}));
    }
    require(album_keep(game, &why));
    match_destroy(game);
}

static match *played_alone(int who) {
    lineup players = lineup_of_people(1);
    utf8_copy(players.seats[0].name, SEAT_NAME_BYTES, name_of(who).text);
    match *game = quiz_for(players, (uint64_t)who);
    match_set_occasion(game, &(match_occasion){.last_round = 8});
    while (!match_game(game)->over) {
        require(match_play(game, throw_of(game, who), &(snl_report){0}));
    }
    return game;
}

static size_t lesson_count(void) {
    markbook *book = markbook_read(NULL);
    size_t count = book->count;
    markbook_destroy(book);
    return count;
}

static void agree(rig *game, const char *leads_to) {
    rig_wait(game, 2); // until it may be agreed to
    press(game, ID("yes"), leads_to);
}

static void a_lesson_gives_its_files_and_a_set_and_is_deleted(void **state) {
    rig *game = *state;
    keep_lesson("4B", 28, 1);
    keep_lesson("Year 6", 100, 2);
    keep_lesson("Year 6", 100, 3);
    start(game);
    markbook_screen_open(game->shell);
    rig_rest(game);
    press(game, ID_AT("lesson", 0), "answers");
    press(game, ID("later"), "answers");
    press(game, ID("save"), "answers");
    press(game, ID("slips"), "answers");
    disk_listing files = disk_list(folders_user("answers").text);
    require(files.count == 2);
    assert_true(strncmp(files.names[0], "4b-20", 5) == 0 &&
                path_has_extension(files.names[1], ".pdf"));
    if (getenv("SNL_TEST_PICTURES")) {
        buffer pdf = {0};
        disk_read(path_join(folders_user("answers").text, files.names[1]).text, 1 << 24, &pdf,
                  &why);
        scratch_write_bytes(path_join(getenv("SNL_TEST_PICTURES"), "slips.pdf").text, pdf.bytes,
                            pdf.length);
        buffer_free(&pdf);
    }
    disk_listing_free(&files);
    press(game, ID_AT("tab", 1), "answers");
    press(game, ID("make set"), "answers");
    assert_int_equal(scratch_count_files(folders_user("questions").text), 1);
    rig_wait(game, 10); // for the notice to go
    press(game, ID("back"), "markbook");
    press(game, ID_AT("lesson", 1), "answers");
    press(game, ID_AT("tab", 1), "answers");
    press(game, ID("back"), "markbook");
    press(game, ID_AT("delete", 0), "confirmation");
    agree(game, "markbook");
    assert_int_equal(lesson_count(), 2);
    press(game, ID_AT("delete class", 0), "confirmation");
    agree(game, "markbook");
    assert_int_equal(lesson_count(), 0);
}

static void a_pile_of_homework_is_taken_whatever_is_among_it(void **state) {
    rig *game = *state;
    start(game);
    scratch_write("essay.txt", "Capital of Peru?\tLima\n");
    scratch_write("torn.homework", "# Snakes & Ladders homework\n[home");
    rig_drop(game, "essay.txt");
    for (int i = 0; i <= 30; i++) {
        match *played = played_alone(i % 30);
        buffer text = {0};
        require(homework_write(played, time(NULL), &text, &why));
        scratch_write(homework_file_name(played).text, text.bytes);
        rig_drop(game, homework_file_name(played).text);
        buffer_free(&text);
        match_destroy(played);
    }
    rig_drop(game, "torn.homework");
    rig_drop(game, "essay.txt");
    press(game, ID("sheet"), "hand in");
    press(game, ID("markbook"), "markbook");
    press(game, ID_AT("lesson", 0), "answers");
    markbook *book = markbook_read(NULL);
    assert_true(book->count == 1 && book->lessons[0].pupils == 30);
    markbook_destroy(book);
}

static void homework_can_be_opened_with_the_program(void **state) {
    rig *game = *state;
    match *played = played_alone(0);
    buffer text = {0};
    require(homework_write(played, time(NULL), &text, &why));
    scratch_write("ann.homework", text.bytes);
    buffer_free(&text);
    match_destroy(played);
    rig_start(game, "ann.homework");
    press(game, ID("sheet"), "hand in");
    press(game, ID("markbook"), "markbook");
    press(game, ID_AT("lesson", 0), "answers");
}

static void a_game_in_the_album_has_its_answers_and_is_deleted(void **state) {
    rig *game = *state;
    match *played = played_alone(0);
    require(album_keep(played, &why));
    start(game);
    press(game, ID("album"), "album");
    press(game, ID_AT("answers", 0), "answers");
    press(game, ID("back"), "album");
    press(game, ID_AT("delete", 0), "confirmation");
    agree(game, "album");
    assert_false(album_has(played) || rig_offers(game, ID_AT("game", 0)));
    match_destroy(played);
}

static void a_lesson_is_called_after_what_it_asks(void **state) {
    rig *game = *state;
    assert_true(disk_make_folders(folders_user("questions").text, &(problem){0}));
    scratch_write(folders_user("questions/peru.board").text,
                  "[board]\nname = Peru\n[questions]\nQ: Capital?\nA: Lima\nwrong = Quito\n");
    const widget_id choices[] = {ID_AT("set", 0), ID_AT("level", LEVEL_TIMES_TABLES)};
    const char *names[] = {"Peru", "Times tables"};
    for (int i = 0; i < 2; i++) {
        rig_start(game, "--listen", "127.0.0.1", "--port", "0");
        hand_click(game, ID("grown-ups"));
        hand_click(game, ID("class"));
        hand_click(game, choices[i]);
        hand_click(game, ID_AT("minutes", 10));
        hand_click(game, ID("show code"));
        rig_finish_task(game);
        assert_string_equal(design_name(match_design(game->shell->game->match)), names[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_lesson_gives_its_files_and_a_set_and_is_deleted),
        rig_test(a_lesson_is_called_after_what_it_asks),
        rig_test(a_pile_of_homework_is_taken_whatever_is_among_it),
        rig_test(homework_can_be_opened_with_the_program),
        rig_test(a_game_in_the_album_has_its_answers_and_is_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
