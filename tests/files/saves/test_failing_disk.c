// Fails each open, write, flush, sync, close and rename of each kind of save in turn. The linker
// sends those calls here (see tests/CMakeLists.txt), so the product has no hooks.
#include "album.h"
#include "backup.h"
#include "board_draft.h"
#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "lesson_tables.h"
#include "mark_files.h"
#include "markbook.h"
#include "people.h"
#include "question_sets.h"
#include "room.h"
#include "samples.h"
#include "save_file.h"
#include "save_store.h"
#include "scratch.h"
#include "settings.h"
#include "testing.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>

// The wrappers have no other way to be told. 0 lets every call through.
static int calls_until_failure;
static bool has_failed;
static bool reading_fails;

static bool fails_now(void) {
    if (calls_until_failure == 0 || --calls_until_failure > 0) {
        return false;
    }
    has_failed = true;
    errno = ENOSPC;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
#define WRAP(type, name, parameters)                                                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters

WRAP(FILE *, fdopen, (int descriptor, const char *mode)) {
    if (*mode == 'r' && reading_fails) {
        errno = EACCES;
        return NULL;
    }
    return *mode == 'w' && fails_now() ? NULL : __real_fdopen(descriptor, mode);
}

WRAP(size_t, fwrite, (const void *bytes, size_t size, size_t count, FILE *file)) {
    return __real_fwrite(bytes, size, fails_now() ? count / 2 : count, file);
}

WRAP(int, fflush, (FILE * file)) {
    return fails_now() ? EOF : __real_fflush(file);
}

WRAP(int, fsync, (int descriptor)) {
    return fails_now() ? -1 : __real_fsync(descriptor);
}

WRAP(int, fclose, (FILE * file)) {
    bool was_writing = (fcntl(fileno(file), F_GETFL) & O_ACCMODE) == O_WRONLY;
    int result = __real_fclose(file);
    return was_writing && fails_now() ? EOF : result;
}

WRAP(int, rename, (const char *from, const char *to)) {
    return fails_now() ? -1 : __real_rename(from, to);
}
// NOLINTEND(bugprone-reserved-identifier)

enum { CALLS_IN_A_WRITE = 6 };

static void fail_call(int number) {
    calls_until_failure = number;
    has_failed = false;
}

// Whether the call that was to fail was reached, in which case the player must have been told.
static bool was_refused(bool saved, const problem *why) {
    calls_until_failure = 0;
    assert_int_equal(saved, !has_failed);
    if (!saved) {
        assert_contains(why->reason, strerror(ENOSPC));
        assert_true(why->file[0]);
    }
    return !saved;
}

static void a_throw(void **state) {
    (void)state;
    problem why;
    save_store *store = save_store_open("saves");
    match *before = samples_game("One", 1, 4);
    match *after = samples_game("One", 1, 5);
    assert_true(save_store_begin(store, before, &why));
    int files = scratch_count_files("saves");
    int call = 1;
    for (; fail_call(call), was_refused(save_store_keep(store, after, &why), &why); call++) {
        samples_assert_saved("saves/current.game", before);
        assert_int_equal(scratch_count_files("saves"), files);
    }
    assert_int_equal(call - 1, CALLS_IN_A_WRITE);
    samples_assert_saved("saves/current.game", after);
    match_destroy(before);
    match_destroy(after);
    save_store_close(store);
}

static void a_new_game(void **state) {
    (void)state;
    problem why;
    match *old = samples_game("Old", 1, 4);
    match *new = samples_game("New", 2, 1);
    for (int call = 1; call <= CALLS_IN_A_WRITE + 1; call++) {
        phrase folder = phrase_of("saves-%d", call);
        file_path current = path_join(folder.text, "current.game");
        file_path shelved = path_join(folder.text, "unfinished-old.game");
        save_store *store = save_store_open(folder.text);
        assert_true(save_store_begin(store, old, &why));
        fail_call(call);
        assert_true(was_refused(save_store_begin(store, new, &why), &why));
        samples_assert_saved(call == 1 ? current.text : shelved.text, old);
        assert_true(save_store_keep(store, new, &why));
        samples_assert_saved(shelved.text, old);
        samples_assert_saved(current.text, new);
        save_store_close(store);
    }
    match_destroy(old);
    match_destroy(new);
}

static void loading_a_saved_game(void **state) {
    (void)state;
    problem why;
    match *old = samples_game("Old", 1, 4);
    match *unbegun = samples_game("New", 2, 0);
    save_store *store = save_store_open("saves");
    assert_true(save_store_begin(store, old, &why) && save_store_begin(store, unbegun, &why));
    for (int call = 1; call <= CALLS_IN_A_WRITE; call++) {
        fail_call(call);
        match *loaded = save_store_load(store, "saves/unfinished-old.game", &why);
        assert_true(has_failed);
        samples_assert_saved("saves/unfinished-old.game", loaded);
        match_destroy(loaded);
    }
    save_store_close(store);
    match_destroy(old);
    match_destroy(unbegun);
}

static void the_settings(void **state) {
    (void)state;
    problem why;
    settings chosen = settings_default();
    chosen.volume = 1;
    assert_true(settings_save_changes("settings.ini", NULL, &chosen, &why));
    chosen.volume = 2;
    int call = 1;
    for (; fail_call(call),
           was_refused(settings_save_changes("settings.ini", NULL, &chosen, &why), &why);
         call++) {
        settings kept;
        assert_true(settings_load("settings.ini", &kept, &why));
        assert_int_equal(kept.volume, 1);
        assert_int_equal(scratch_count_files("."), 1);
    }
    assert_int_equal(call - 1, CALLS_IN_A_WRITE);
}

static void a_finished_game_and_the_index(void **state) {
    (void)state;
    problem why;
    match *game = samples_game("One", 1, 10000);
    int call = 1;
    for (; fail_call(call), was_refused(album_keep(game, &why), &why); call++) {
        assert_int_equal(scratch_count_files(album_folder().text), 0);
    }
    assert_int_equal(call - 1, CALLS_IN_A_WRITE);
    for (call = 1; call <= CALLS_IN_A_WRITE; call++) {
        fail_call(call);
        album *book = album_read(NULL);
        assert_true(has_failed && book->count == 1);
        assert_int_equal(scratch_count_files(album_folder().text), 1);
        album_destroy(book);
    }
    match_destroy(game);
}

static void a_remembered_player(void **state) {
    (void)state;
    problem why;
    lineup players = {1, {{.name = "Ann"}}};
    assert_true(people_remember(&players, &why));
    players.seats[0].counting = true;
    int call = 1;
    for (; fail_call(call), was_refused(people_remember(&players, &why), &why); call++) {
        people known = people_read();
        assert_true(known.count == 1 && !known.all[0].counting);
        people_free(&known);
    }
    assert_int_equal(call - 1, CALLS_IN_A_WRITE);
}

static void a_board(void **state) {
    (void)state;
    problem why;
    board_design *design = design_create("Mine", snl_board_classic());
    file_path path = {""};
    int call = 1;
    for (; fail_call(call), was_refused(board_shelf_save(design, &path, &why), &why); call++) {
        assert_string_equal(path.text, "");
        assert_int_equal(scratch_count_files(folders_user("boards").text), 0);
    }
    assert_int_equal(call - 1, CALLS_IN_A_WRITE);
    char *before = testing_read_file(path.text);
    design->columns = 7;
    for (call = 1; fail_call(call), was_refused(board_shelf_save(design, &path, &why), &why);
         call++) {
        scratch_assert_holds(path.text, before);
    }
    assert_int_equal(call - 1, CALLS_IN_A_WRITE);
    free(before);
    design_destroy(design);
}

static void a_copy_that_is_received_and_sent_on(void **state) {
    (void)state;
    problem why;
    board_design *design = NULL;
    for (int call = 1; !design; call++) {
        fail_call(call);
        design = board_shelf_read(TEST_DATA "/format-2/pictures.snlboard", &why);
        was_refused(design != NULL, &why);
    }
    assert_int_equal(design->picture_count, 4);
    assert_int_equal(scratch_count_files(folders_user("pictures").text), 3);
    file_path sent;
    for (int call = 1; fail_call(call), was_refused(board_send(design, &sent, &why), &why);
         call++) {
        assert_int_equal(scratch_count_files(folders_user("to-send").text), 0);
    }
    design_destroy(design);
}

static void renaming_and_deleting_a_board(void **state) {
    (void)state;
    problem why;
    file_path path = folders_user("boards/typed.board");
    file_path moved;
    require(disk_make_folders(folders_user("boards").text, &why));
    scratch_write(path.text, "3 = 9");
    for (int call = 1; call <= CALLS_IN_A_WRITE; call++) {
        fail_call(call);
        assert_true(was_refused(board_delete(path.text, &moved, &why), &why));
        scratch_assert_holds(path.text, "3 = 9");
    }
    for (int call = 1;
         fail_call(call), was_refused(board_rename(path.text, "New", &moved, &why), &why); call++) {
        assert_int_equal(scratch_count_files(folders_user("boards").text), 1);
    }
    assert_string_equal(path_name(moved.text), "new.board");
}

static void both_lesson_tables_or_neither(void **state) {
    (void)state;
    problem why;
    board_design *design = design_create("Mine", snl_board_classic());
    lesson_order order = {.players = 2, .games = 30};
    lesson_files files;
    int call = 1;
    for (;
         fail_call(call), was_refused(lesson_tables_save(design, order, NULL, &files, &why), &why);
         call++) {
        assert_int_equal(scratch_count_files(folders_user("tables").text), 0);
    }
    assert_true(call > CALLS_IN_A_WRITE + 1);
    assert_int_equal(scratch_count_files(folders_user("tables").text), 2);
    design_destroy(design);
}

static void a_set_of_questions(void **state) {
    (void)state;
    problem why;
    question_list *list = question_list_create();
    question_list_add(list, &(question){.text = "Who purrs?"});
    question_set set = {.questions = list};
    assert_true(question_set_add(&set, &why));
    question_list_add(list, &(question){.text = "Who barks?"});
    bool refused = true;
    for (int call = 1; refused; call++) {
        fail_call(call);
        refused = was_refused(question_set_save(&set, &why), &why);
        assert_int_equal(refused, call <= CALLS_IN_A_WRITE);
        question_set kept;
        assert_true(question_set_open(set.id.text, &kept, &why));
        assert_int_equal(question_list_count(kept.questions), refused ? 1 : 2);
        question_set_release(&kept);
    }
    question_list_release(list);
}

static void assert_in_use(const board_design *design, const char *first_question) {
    question_set used;
    require(question_set_in_use(design, &used, &(problem){0}) && used.questions);
    assert_string_equal(question_list_at(used.questions, 0)->text, first_question);
    question_set_release(&used);
}

static void another_set_and_the_choice_of_it(void **state) {
    (void)state;
    problem why;
    board_design *design = design_create("Mine", snl_board_classic());
    question_set sets[] = {{.questions = question_list_create()},
                           {.questions = question_list_create()}};
    question_list_add((question_list *)sets[0].questions, &(question){.text = "Old?"});
    question_list_add((question_list *)sets[1].questions, &(question){.text = "New?"});
    assert_true(question_set_add(&sets[0], &why) &&
                question_set_use(sets[0].id.text, design, &why));
    int call = 1;
    for (; fail_call(call), was_refused(question_set_add(&sets[1], &why), &why); call++) {
        assert_int_equal(scratch_count_files(folders_user("questions").text), 1);
    }
    assert_true(call > CALLS_IN_A_WRITE);
    for (call = 1;
         fail_call(call), was_refused(question_set_use(sets[1].id.text, design, &why), &why);
         call++) {
        assert_in_use(design, "Old?");
    }
    assert_true(call > CALLS_IN_A_WRITE);
    for (call = 1; fail_call(call), was_refused(question_set_delete(sets[1].id.text, &why), &why);
         call++) {
        assert_in_use(design, "New?");
    }
    assert_true(call > CALLS_IN_A_WRITE);
    question_set_release(&sets[0]);
    question_set_release(&sets[1]);
    design_destroy(design);
}

static void the_last_release_s_list_becoming_a_set(void **state) {
    (void)state;
    board_design *design = design_create("Mine", snl_board_classic());
    require(disk_make_folders(folders_user("").text, &(problem){0}));
    file_path list = folders_user("last-questions.board");
    int call = 0;
    do {
        scratch_write(list.text, phrase_of("[questions]\nQ: Why %d?\n", ++call).text);
        fail_call(call);
        question_shelf shelf = question_shelf_read();
        calls_until_failure = 0;
        assert_int_equal(shelf.unread.count, has_failed);
        question_shelf_free(&shelf);
        assert_in_use(design, phrase_of("Why %d?", call).text);
        assert_int_equal(scratch_count_files(folders_user("questions").text), call);
    } while (has_failed);
    assert_true(call > 2 * CALLS_IN_A_WRITE);
    design_destroy(design);
}

static size_t count_marked(void) {
    markbook *book = markbook_read(NULL);
    size_t count = book->count;
    assert_int_equal(book->unusable, 0);
    markbook_destroy(book);
    return count;
}

static void a_lesson_and_the_markbook_s_index(void **state) {
    (void)state;
    problem why;
    match *taught = save_file_read(TEST_DATA "/format-3/lesson.game", &why);
    require(taught && match_change(taught, (snl_change){SNL_CHANGE_LAST_ROUND,
                                                        .number = match_game(taught)->round}));
    while (!match_game(taught)->over) {
        throw_command next = {.dice = match_next_dice(taught), .answer = SNL_ANSWER_RIGHT};
        require(match_play(taught, next, &(snl_report){0}));
    }
    int call = 1;
    for (; fail_call(call), was_refused(album_keep(taught, &why), &why); call++) {
        assert_int_equal(count_marked(), 0);
    }
    assert_true(call > CALLS_IN_A_WRITE);
    for (call = 1; call <= CALLS_IN_A_WRITE; call++) {
        fail_call(call);
        assert_true(count_marked() == 1 && has_failed);
    }
    match_destroy(taught);
}

static void handed_in_homework(void **state) {
    (void)state;
    problem why;
    const char *handed = TEST_DATA "/format-3/sums.homework";
    int call = 1;
    for (; fail_call(call), was_refused(markbook_take_homework(handed, &why) == HANDED_IN, &why);
         call++) {
        assert_int_equal(count_marked(), 0);
    }
    assert_true(call > CALLS_IN_A_WRITE);
    assert_int_equal(count_marked(), 1);
}

static void a_player_s_face(void **state) {
    (void)state;
    problem why;
    lineup players = {1, {{.name = "Ann"}}};
    assert_true(people_remember(&players, &why));
    buffer face = {0};
    buffer_add(&face, "old");
    assert_true(people_keep_face(players.seats, &face, &why));
    buffer_add(&face, " and new");
    int call = 1;
    for (; fail_call(call), was_refused(people_keep_face(players.seats, &face, &why), &why);
         call++) {
        scratch_assert_holds(people_face_path(players.seats).text, "old");
        assert_int_equal(scratch_count_files(folders_user("players").text), 2);
    }
    assert_true(call > CALLS_IN_A_WRITE);
    buffer_free(&face);
}

static void a_report_on_the_answers(void **state) {
    (void)state;
    problem why;
    file_path saved;
    marked_games games = marked_games_of(samples_game("Quiz", 1, 4));
    assert_true(mark_files_save_csv(&games, &saved, &why));
    int call = 1;
    for (; fail_call(call), was_refused(mark_files_save_csv(&games, &saved, &why), &why); call++) {
        assert_int_equal(scratch_count_files(folders_user("answers").text), 1);
    }
    assert_true(call > CALLS_IN_A_WRITE);
    assert_string_equal(path_name(saved.text), "quiz-2.csv");
    marked_games_free(&games);
}

static void a_backup_that_is_opened_and_saved(void **state) {
    (void)state;
    problem why;
    backup_outcome outcome;
    const char *sent = TEST_DATA "/format-3/all.snlbackup";
    int call = 1;
    for (; fail_call(call), was_refused(backup_open(sent, &outcome, NULL, &why), &why); call++) {
        buffer_free(&outcome.settings);
    }
    buffer_free(&outcome.settings);
    assert_true(call > CALLS_IN_A_WRITE);
    assert_int_equal(scratch_count_files(folders_user("players").text), 1);
    assert_int_equal(scratch_count_files(folders_user("saves").text), 1);

    file_path saved;
    assert_true(backup_save("all", &saved, NULL, &why));
    for (call = 1; fail_call(call), was_refused(backup_save("all", &saved, NULL, &why), &why);
         call++) {
        assert_int_equal(scratch_count_files(folders_user("to-send").text), 1);
    }
    assert_true(call > CALLS_IN_A_WRITE);
}

static void a_draft(void **state) {
    (void)state;
    problem why;
    board_design *design = design_create("Mine", snl_board_classic());
    for (int call = 1; call <= CALLS_IN_A_WRITE; call++) {
        board_draft *work = board_draft_begin(design, NULL);
        design->columns = 7;
        assert_true(board_draft_keep(work, design, &why));
        design->columns = 8;
        fail_call(call);
        assert_true(was_refused(board_draft_keep(work, design, &why), &why));
        board_draft_close(work);
        draft_list left = board_draft_list();
        require(left.count == 1 && left.entries[0].design);
        assert_int_equal(left.entries[0].design->columns, 7);
        assert_true(board_draft_discard(left.entries[0].path, &why));
        draft_list_free(&left);
    }
    design_destroy(design);
}

static void a_save_that_cannot_be_read_is_not_damaged(void **state) {
    (void)state;
    problem why;
    save_store *store = save_store_open("saves");
    match *old = samples_game("Old", 1, 4);
    match *new = samples_game("New", 2, 1);
    assert_true(save_store_begin(store, old, &why));
    reading_fails = true;
    save_progress progress = save_store_progress(store, &why);
    reading_fails = false;
    assert_int_equal(progress, SAVE_UNUSABLE);
    assert_contains(why.reason, strerror(EACCES));
    assert_int_equal(save_store_progress(store, &why), SAVE_UNFINISHED);

    reading_fails = true;
    bool begun = save_store_begin(store, new, &why);
    reading_fails = false;
    assert_true(begun);
    samples_assert_saved("saves/unfinished-game.game", old);
    save_store_close(store);
    match_destroy(old);
    match_destroy(new);
}

static void settings_that_cannot_be_read_are_not_damaged(void **state) {
    (void)state;
    const char *text = "[settings]\nvolume = 1\n";
    scratch_write("settings.ini", text);
    problem why;
    settings loaded;
    reading_fails = true;
    bool read = settings_load("settings.ini", &loaded, &why);
    bool saved = settings_save_changes("settings.ini", NULL, &loaded, &why);
    reading_fails = false;
    assert_false(read || saved);
    assert_contains(why.reason, strerror(EACCES));
    scratch_assert_holds("settings.ini", text);
}

static void an_invitation(void **state) {
    (void)state;
    problem why;
    room *guests = room_create(&(guest_link){secret_create(), LINK_LOOPBACK, "", 1, ""});
    assert_true(invitation_keep(guests, &why));
    guests->link.port = 2;
    bool refused = true;
    for (int call = 1; refused; call++) {
        fail_call(call);
        refused = was_refused(invitation_keep(guests, &why), &why);
        assert_int_equal(refused, call <= CALLS_IN_A_WRITE);
        room *kept = invitation_load();
        require(kept);
        assert_int_equal(kept->link.port, refused ? 1 : 2);
        room_destroy(kept);
    }
    room_destroy(guests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_throw),
        scratch_test(a_new_game),
        scratch_test(loading_a_saved_game),
        scratch_test(the_settings),
        scratch_test(a_finished_game_and_the_index),
        scratch_test(a_remembered_player),
        scratch_test(a_board),
        scratch_test(an_invitation),
        scratch_test(a_set_of_questions),
        scratch_test(another_set_and_the_choice_of_it),
        scratch_test(the_last_release_s_list_becoming_a_set),
        scratch_test(a_lesson_and_the_markbook_s_index),
        scratch_test(handed_in_homework),
        scratch_test(a_player_s_face),
        scratch_test(a_report_on_the_answers),
        scratch_test(a_backup_that_is_opened_and_saved),
        scratch_test(a_draft),
        scratch_test(a_copy_that_is_received_and_sent_on),
        scratch_test(renaming_and_deleting_a_board),
        scratch_test(both_lesson_tables_or_neither),
        scratch_test(a_save_that_cannot_be_read_is_not_damaged),
        scratch_test(settings_that_cannot_be_read_are_not_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
