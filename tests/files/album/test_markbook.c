// Lessons and homework on the disk: the sheet, the list, and that a deletion leaves nothing.
#include "disk.h"
#include "homework.h"
#include "mark_files.h"
#include "markbook.h"
#include "save_file.h"
#include "scratch.h"
#include "testing.h"

#include <dirent.h>

static problem why;

static match *quiz_for(lineup players, uint64_t seed) {
    board_design *design = design_create("Sums", snl_board_create(20, NULL, 0, NULL));
    design->rules.ask = SNL_ASK_EVERY;
    question_list *list = question_list_create();
    question_list_add(list, &(question){"7 × 5", {"35"}, {"42", "=30"}, 1, .wrong_count = 2});
    question_list_add(list, &(question){"Half of 1", {"1/2"}, {"2"}, 1, .wrong_count = 1});
    design_set_questions(design, list);
    design_set_source(design, "/home/private/sums.board");
    question_list_release(list);
    match *made = match_create(design, &players, &(match_die){.seed = seed}, &why);
    design_destroy(design);
    require(made);
    return made;
}

static void throw_with(match *game, int number, const char *given, bool right) {
    throw_command command = {match_next_dice(game),
                             .answer = right ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG,
                             .asked = {QUESTION_LISTED, number, 0}, .given = given};
    assert_true(match_play(game, command, &(snl_report){0}));
}

static void event(match *game, class_event what) {
    assert_true(match_add_event(game, what));
}

static void answer(match *game, int who, const char *given, bool right) {
    event(game, (class_event){CLASS_ANSWERED, who, .text = given, .right = right});
}

// One question is answered, and nothing is thrown.
static match *lesson_of(const char *class_name, const char *date) {
    match *game = quiz_for(lineup_of_people(2), 1);
    match_occasion occasion = {0};
    match_occasion_for_class(&occasion, class_name);
    utf8_copy(occasion.lesson_date, sizeof occasion.lesson_date, date);
    match_set_occasion(game, &occasion);
    const char *names[] = {"Zoë", "=Al", "Mo", "Rude"};
    for (int i = 0; i < 4; i++) {
        event(game, (class_event){CLASS_JOINED, i, i % 2, .text = names[i]});
    }
    event(game, (class_event){CLASS_REMOVED, .pupil = 3});
    event(game, (class_event){CLASS_ASKED, .asked = {QUESTION_LISTED, 1, 0}});
    answer(game, 0, "=30", false);
    answer(game, 1, "35", true);
    event(game, (class_event){.kind = CLASS_SETTLED});
    return game;
}

static match *finished(match *game) {
    while (!match_game(game)->over) {
        throw_with(game, 1, match_class(game) ? NULL : "35", true);
    }
    return game;
}

static void assert_csv(match *game, const char *name, const char *expected) {
    marked_games games = marked_games_of(game);
    file_path saved;
    assert_true(mark_files_save_csv(&games, &saved, &why));
    assert_string_equal(path_name(saved.text), name);
    scratch_assert_holds(saved.text, expected);
    marked_games_free(&games);
}

#define HEADER "\xEF\xBB\xBFpupil,team,right,wrong,not_answered,"

static void the_grid_has_what_each_chose_and_no_answer_is_not_wrong(void **state) {
    (void)state;
    match *game = lesson_of("4/B", "2031-03-04 09:05");
    for (int round = 2; round <= 3; round++) {
        throw_with(game, 1, NULL, false);
        throw_with(game, 1, NULL, false);
        event(game, (class_event){CLASS_ASKED, .asked = {QUESTION_LISTED, 4 - round, 0}});
        answer(game, 0, round == 2 ? "1/2" : "35", true);
        event(game, (class_event){.kind = CLASS_SETTLED});
    }
    marked_games games = marked_games_of(marks_copy_game(game, match_design(game)));
    mark_sheet marks = mark_sheet_of(&games);
    question_set set;
    assert_true(mark_files_keep_hard(&marks, &set, &why));
    assert_string_equal(set.name.text, "Again: 4/B 2031-03-04");
    assert_int_equal(question_list_count(set.questions), 1);
    assert_string_equal(question_list_at(set.questions, 0)->wrong[1], "=30");
    assert_true(marks.hard[0]->missed == 1 && marks.hard[0]->answered == 3);
    assert_string_equal(marks.hard[0]->slip, "=30");
    question_set_release(&set);
    mark_sheet_free(&marks);
    marked_games_free(&games);
    assert_csv(game, "4-b-2031-03-04.csv",
               HEADER "\"Q1 7 × 5\",Q1 right,\"Q2 Half of 1\",Q2 right,\"Q3 7 × 5\",Q3 right\r\n"
                      "\"'=Al\",\"Blue\",1,0,2,\"35\",1,,,,\r\n"
                      "\"Mo\",\"Red\",0,0,3,,,,,,\r\n"
                      "\"Zoë\",\"Red\",2,1,0,\"'=30\",0,\"'1/2\",1,\"35\",1\r\n");
}

static void name_seat(match *game, int player, const char *name) {
    seat edited = match_seat_to_edit(game, player);
    utf8_copy(edited.name, sizeof edited.name, name);
    assert_true(match_edit_seat(game, player, &edited));
}

static void a_mark_follows_the_child_and_not_the_seat(void **state) {
    (void)state;
    match *game = quiz_for(lineup_of_people(2), 1);
    name_seat(game, 0, "Ann");
    name_seat(game, 1, "Bo");
    throw_with(game, 1, "35", true);
    name_seat(game, 0, "Bo"); // they change places
    name_seat(game, 1, "Ann");
    throw_with(game, 2, "2", false);
    throw_with(game, 1, "", false); // the time ran out
    match_undo(game);
    throw_with(game, 2, "1/2", true);
    assert_true(match_change(game, (snl_change){.kind = SNL_CHANGE_LEAVE, .player = 1}));
    buffer text = {0};
    save_file_write(game, &text);
    match_destroy(game);
    game = save_file_parse("again.game", &text, &why);
    buffer_free(&text);
    assert_csv(game, "sums.csv",
               HEADER "\"Q1 7 × 5\",Q1 right,\"Q2 Half of 1\",Q2 right\r\n"
                      "\"Ann\",\"\",1,1,0,\"35\",1,\"2\",0\r\n"
                      "\"Bo\",\"\",1,0,1,,,\"'1/2\",1\r\n");
}

static void a_namesake_inherits_no_marks(void **state) {
    (void)state;
    match *game = quiz_for(lineup_of_people(2), 1);
    name_seat(game, 0, "Sam");
    throw_with(game, 1, "42", false);
    name_seat(game, 1, "Sam");
    throw_with(game, 1, "35", true);
    throw_with(game, 2, "2", false);
    name_seat(game, 0, "Kit");
    assert_csv(game, "sums.csv",
               HEADER "\"Q1 7 × 5\",Q1 right,\"Q2 Half of 1\",Q2 right\r\n"
                      "\"Sam (Blue)\",\"\",1,0,0,\"35\",1,,\r\n"
                      "\"Sam (Red)\",\"\",0,2,0,\"42\",0,\"2\",0\r\n");
}

static void assert_listed(const char *expected) {
    markbook *book = markbook_read(NULL);
    phrase all = {""};
    for (const lesson *each = book->lessons; each < book->lessons + book->count; each++) {
        all = phrase_of("%s%s %.10s %d%s; ", all.text,
                        each->is_homework ? "homework" : each->class_name, each->date,
                        (int)each->pupils, each->finished ? "" : " unfinished");
    }
    assert_string_equal(all.text, expected);
    markbook_destroy(book);
}

// In any file at all below the folder.
static bool is_found(const char *path, const char *text) {
    DIR *folder = opendir(path);
    bool found = false;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        found |= strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
                 is_found(path_join(path, entry->d_name).text, text);
    }
    if (folder) {
        closedir(folder);
    }
    buffer bytes = {0};
    disk_read(path, 1 << 20, &bytes, &(problem){0});
    for (size_t at = 0; at < bytes.length; at++) {
        found |= strncmp(bytes.bytes + at, text, strlen(text)) == 0;
    }
    buffer_free(&bytes);
    return found;
}

static bool delete_first(save_store *store, bool whole_class, const match *in_play) {
    markbook *book = markbook_read(NULL);
    bool deleted = markbook_delete(store, &book->lessons[0], whole_class, in_play, &why);
    markbook_destroy(book);
    return deleted;
}

static void every_lesson_is_listed_once_and_is_deleted_with_every_copy(void **state) {
    (void)state;
    save_store *store = save_store_open(folders_user("saves").text);
    match *games[] = {lesson_of("Owls", "2031-03-01 09:00"),
                      finished(lesson_of("Wrens", "2031-03-02 09:00")),
                      finished(lesson_of("owls", "2031-03-03 09:00")),
                      finished(lesson_of("Owls", "2031-03-04 09:00"))};
    for (int i = 0; i < 4; i++) {
        assert_true(save_store_begin(store, games[i], &why) && (!i || album_keep(games[i], &why)));
    }
    assert_listed("Owls 2031-03-04 3; owls 2031-03-03 3; Owls 2031-03-01 3 unfinished; "
                  "Wrens 2031-03-02 3; ");
    markbook *again = markbook_read(NULL);
    album *family = album_read(NULL);
    assert_true(again->replayed == 0 && family->count == 0);
    markbook_destroy(again);
    album_destroy(family);

    buffer text = {0};
    save_file_write(games[3], &text);
    scratch_write(folders_user("markbook/a copy.game").text, text.bytes);
    scratch_write_bytes(folders_user("saves/damaged.game").text, text.bytes, text.length - 20);
    scratch_write(folders_user("saves/.snl-unfinished-1").text, text.bytes);
    buffer_free(&text);
    assert_false(delete_first(store, true, games[0]));
    save_store *second = save_store_open(folders_user("saves").text);
    assert_false(delete_first(second, false, NULL));
    save_store_close(second);
    assert_true(is_found("data", "2031-03-04") && delete_first(store, false, NULL));
    assert_false(is_found("data", "2031-03-04"));
    assert_true(is_found("data", "Owls") && delete_first(store, true, NULL));
    assert_false(is_found("data", "wls"));
    assert_listed("Wrens 2031-03-02 3; ");
    save_store_close(store);
    for (int i = 0; i < 4; i++) {
        match_destroy(games[i]);
    }
}

static void a_game_leaves_the_album_with_every_copy(void **state) {
    (void)state;
    save_store *store = save_store_open(folders_user("saves").text);
    lineup players = lineup_of_people(1);
    match *kept = finished(quiz_for(players, 1));
    utf8_copy(players.seats[0].name, SEAT_NAME_BYTES, "Zoë");
    match *game = finished(quiz_for(players, 2));
    assert_true(album_keep(kept, &why) && album_keep(game, &why) &&
                save_store_begin(store, game, &why));
    char *text = testing_read_file(folders_user("saves/current.game").text);
    scratch_write(folders_user("album/a copy.game").text, text);
    album *book = album_read(NULL);
    assert_true(book->count == 2 && book->games[0].has_answers);
    assert_true(album_delete(book, store, album_id_of(game), &why));
    assert_true(book->count == 1 && album_has(kept) && !is_found("data", "Zoë"));
    album_destroy(book);
    free(text);
    match_destroy(game);
    match_destroy(kept);
    save_store_close(store);
}

static buffer homework_by(const char *name, uint64_t seed, int day) {
    lineup players = lineup_of_people(1);
    utf8_copy(players.seats[0].name, SEAT_NAME_BYTES, name);
    match *game = quiz_for(players, seed);
    throw_with(game, 2, "2", false);
    buffer text = {0};
    assert_false(homework_write(game, 0, &text, &why));
    struct tm noon = {.tm_year = 131, .tm_mday = day, .tm_hour = 12};
    assert_true(homework_write(finished(game), mktime(&noon), &text, &why));
    assert_null(strstr(text.bytes, "private"));
    match_destroy(game);
    return text;
}

static handing_in hand_in_text(buffer text) {
    scratch_write_bytes("sent", text.bytes, text.length);
    buffer_free(&text);
    return markbook_take_homework("sent", &why);
}

static buffer changed(buffer text, const char *from, const char *to) {
    buffer made = {0};
    const char *rest = text.bytes;
    for (const char *at; (at = strstr(rest, from)); rest = at + strlen(from)) {
        buffer_printf(&made, "%.*s%s", (int)(at - rest), rest, to);
    }
    assert_true(rest != text.bytes);
    buffer_add(&made, rest);
    buffer_free(&text);
    return made;
}

static void thirty_hand_ins_are_one_lesson_with_each_once(void **state) {
    (void)state;
    for (int i = 1; i <= 30; i++) {
        phrase name = phrase_of("Pupil %d", i < 30 ? i : 1);
        assert_int_equal(hand_in_text(homework_by(name.text, (uint64_t)i, i)), HANDED_IN);
        assert_listed(phrase_of("homework 2031-01-01 %d; ", i).text);
    }
    assert_int_equal(hand_in_text(homework_by("Pupil 2", 2, 9)), HANDED_IN_BEFORE);
    assert_int_equal(hand_in_text(changed(homework_by("Pupil 2", 2, 2), "\n", "\r\n")),
                     HANDED_IN_BEFORE);
    markbook *book = markbook_read(NULL);
    marked_games games;
    assert_true(markbook_open(&book->lessons[0], &games, &(note_list){0}, &why));
    mark_sheet marks = mark_sheet_of(&games);
    assert_int_equal(marks.pupil_count, 30);
    assert_string_equal(marks.pupils[1].name, "Pupil 1 2");
    assert_string_equal(marks.pupils[29].name, "Pupil 29");
    assert_true(marks.hard_count == 1 && marks.hard[0]->missed == 30);
    mark_sheet_free(&marks);
    marked_games_free(&games);
    markbook_destroy(book);

    assert_int_equal(hand_in_text(changed(homework_by("Al", 1, 5), "7 × 5", "5 × 7")), HANDED_IN);
    assert_listed("homework 2031-01-05 1; homework 2031-01-01 30; ");
    save_store *store = save_store_open(folders_user("saves").text);
    assert_true(delete_first(store, true, NULL) && !is_found("data", "Pupil"));
    assert_int_equal(scratch_count_files(folders_user("markbook").text), 1);
    save_store_close(store);
}

static void a_damaged_or_foreign_hand_in_says_so(void **state) {
    (void)state;
    const char *cases[][3] = {{"given = 2", "given = 1/2", "damaged or changed"},
                              {"name = Al", "name = Bo", "damaged or changed"},
                              {" wrong ", " right ", "damaged or changed"},
                              {"rows =", "", "damaged or changed"},
                              {"2031-", "../", "damaged or changed"},
                              {"format = 1", "format = 2", "newer"},
                              {"format = 3", "format = 99", "newer"},
                              {"# Snakes & Ladders homework", "Dear teacher", "not homework"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(hand_in_text(changed(homework_by("Al", 1, 1), cases[i][0], cases[i][1])),
                         HAND_IN_REFUSED);
        assert_contains(why.reason, cases[i][2]);
    }
    assert_listed("");
    assert_int_equal(markbook_take_homework(TEST_DATA "/format-3/sums.homework", &why), HANDED_IN);
    assert_listed("homework 2031-01-01 1; ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_grid_has_what_each_chose_and_no_answer_is_not_wrong),
        scratch_test(a_mark_follows_the_child_and_not_the_seat),
        scratch_test(a_namesake_inherits_no_marks),
        scratch_test(every_lesson_is_listed_once_and_is_deleted_with_every_copy),
        scratch_test(a_game_leaves_the_album_with_every_copy),
        scratch_test(thirty_hand_ins_are_one_lesson_with_each_once),
        scratch_test(a_damaged_or_foreign_hand_in_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
