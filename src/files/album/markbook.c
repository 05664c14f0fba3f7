#include "markbook.h"

#include "alloc.h"
#include "disk.h"
#include "homework.h"
#include "save_file.h"
#include "save_folder.h"
#include "watch.h"

#include <inttypes.h>
#include <string.h>

#define HOMEWORK_PREFIX "homework-"
// In the order of their names, which the index keeps.
static const char *const FOLDERS[] = {MARKBOOK_FOLDER, "saves"};

static bool is_sound(const void *summary) {
    const lesson *each = summary;
    return SUMMARY_HAS_TEXT(each->date) && SUMMARY_HAS_TEXT(each->class_name) &&
           SUMMARY_HAS_TEXT(each->board_name) && SUMMARY_HAS_TEXT(each->file);
}

static const summary_form FORM = {sizeof(lesson), 1, is_sound};

static int earliest_first(const void *first, const void *second) {
    const hand_in *a = first;
    const hand_in *b = second;
    int order = strcmp(a->date, b->date);
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

// A file that was copied into the folder by hand may be there already, or be another homework's.
static bool belongs(const hand_in *all, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (all[i].id == all[count].id || all[i].homework != all[count].homework) {
            return false;
        }
    }
    return true;
}

static bool open_homework(const char *folder, marked_games *games, note_list *notes, problem *why) {
    disk_listing files = disk_list(folder);
    hand_in *all = alloc_zeroed(files.count, sizeof *all);
    size_t count = 0;
    problem_set(why, folder, 0, "%s", tr("nothing has been handed in"));
    for (size_t i = 0; i < files.count; i++) {
        if (!homework_read(path_join(folder, files.names[i]).text, &all[count], NULL, why)) {
            note_list_add(notes, why->file, 0, "%s", why->reason);
        } else if (belongs(all, count)) {
            count++;
        } else {
            match_destroy(all[count].game);
        }
    }
    qsort(all, count, sizeof *all, earliest_first);
    if (count > 0) {
        *games = (marked_games){alloc_zeroed(count, sizeof(match *)), count, .is_homework = true};
        memcpy(games->date, all[0].date, sizeof games->date);
    }
    for (size_t i = 0; i < count; i++) {
        games->all[i] = all[i].game;
    }
    free(all);
    disk_listing_free(&files);
    return count > 0;
}

bool markbook_open(const lesson *which, marked_games *games, note_list *notes, problem *why) {
    file_path path = folders_user(which->file);
    if (which->is_homework) {
        return open_homework(path.text, games, notes, why);
    }
    match *played = save_file_read(path.text, why);
    if (played) {
        *games = marked_games_of(played);
    }
    return played != NULL;
}

static void sum_up(const marked_games *games, lesson *sum) {
    const match *first = games->all[0];
    const classroom *room = match_class(first);
    // A lesson that nobody came to has nothing to show.
    sum->is_lesson = games->is_homework || (room && (room->pupil_count || room->question_count));
    if (!sum->is_lesson) {
        return;
    }
    sum->id = games->is_homework
                  ? strtoull(path_name(sum->file) + strlen(HOMEWORK_PREFIX), NULL, 16)
                  : album_id_of(first);
    sum->rows = (uint32_t)match_entry_count(first);
    sum->finished = match_game(first)->over;
    sum->squares = design_squares(match_design(first));
    sum->pupils = games->is_homework ? (int32_t)games->count : 0;
    for (int team = 0; room && team < SNL_MAX_PLAYERS; team++) {
        sum->pupils += classroom_team_size(room, team);
    }
    memcpy(sum->date, games->date, sizeof sum->date);
    utf8_copy(sum->class_name, sizeof sum->class_name, match_occasion_of(first)->class_name);
    utf8_copy(sum->board_name, sizeof sum->board_name, match_design(first)->name);
    utf8_make_printable(sum->class_name);
    utf8_make_printable(sum->board_name);
}

static int compare_file(const void *name, const void *summary) {
    return strcmp(name, ((const lesson *)summary)->file);
}

static void add_file(markbook *book, const char *folder, const char *name, const lesson *index,
                     size_t indexed) {
    lesson *added = &book->lessons[book->count];
    memset(added, 0, sizeof *added);
    bool is_own = strcmp(folder, MARKBOOK_FOLDER) == 0;
    added->is_homework = is_own && strncmp(name, HOMEWORK_PREFIX, strlen(HOMEWORK_PREFIX)) == 0;
    utf8_copy(added->file, sizeof added->file, phrase_of("%s/%s", folder, name).text);
    added->stamp = summaries_stamp(folders_user(added->file).text, &(int64_t){0});
    if (!added->stamp || (!added->is_homework && !path_has_extension(name, SAVE_FILE_EXTENSION))) {
        return;
    }
    const lesson *known =
        indexed ? bsearch(added->file, index, indexed, sizeof *index, compare_file) : NULL;
    marked_games games;
    note_list notes = {0};
    problem why;
    if (known && known->stamp == added->stamp) {
        book->lessons[book->count++] = *known;
    } else if (markbook_open(added, &games, &notes, &why)) {
        sum_up(&games, added);
        marked_games_free(&games);
        book->count++;
        book->replayed++;
    } else if ((added->is_homework ? notes.count > 0 : is_own) && book->unusable++ == 0) {
        // An empty folder has lost nothing, and Saved games tells of its own.
        book->trouble = why;
    }
    note_list_free(&notes);
}

// Every file, so a lesson may be there more than once.
static markbook *read_copies(const snl_watcher *watcher) {
    file_path own = folders_user(MARKBOOK_FOLDER);
    size_t indexed;
    lesson *index = summaries_read(&FORM, own.text, &indexed);
    disk_listing files[] = {disk_list(own.text), disk_list(folders_user(FOLDERS[1]).text)};
    size_t most = files[0].count + files[1].count;
    markbook *book = alloc_zeroed(1, sizeof *book);
    book->lessons = alloc_zeroed(most, sizeof *book->lessons);
    size_t seen = 0;
    for (; seen < most && watch_carry_on(watcher, (double)seen / (double)most); seen++) {
        bool saved = seen >= files[0].count;
        add_file(book, FOLDERS[saved], files[saved].names[saved ? seen - files[0].count : seen],
                 index, indexed);
    }
    if (seen == most && (book->replayed > 0 || book->count != indexed) &&
        disk_make_folders(own.text, &(problem){0})) {
        summaries_write(&FORM, own.text, book->lessons, book->count);
        disk_sweep(own.text);
    }
    free(index);
    disk_listing_free(&files[0]);
    disk_listing_free(&files[1]);
    return book;
}

static int compare_class(const lesson *a, const lesson *b) {
    int64_t order = a->is_homework - b->is_homework;
    if (strcmp(a->class_name, b->class_name) == 0) { // as most are, in a sort
        return (int)order;
    }
    for (const char *first = a->class_name, *second = b->class_name;
         !order && (*first || *second);) {
        order = (int64_t)utf8_lower(utf8_next(&first)) - utf8_lower(utf8_next(&second));
    }
    return (order > 0) - (order < 0);
}

bool markbook_same_class(const lesson *first, const lesson *second) {
    return compare_class(first, second) == 0;
}

// The copies of a lesson come together, the furthest first.
static int by_class_and_date(const void *first, const void *second) {
    const lesson *a = first;
    const lesson *b = second;
    int order = compare_class(a, b);
    order = order ? order : strcmp(b->date, a->date);
    order = order ? order : (a->id > b->id) - (a->id < b->id);
    order = order ? order : (a->rows < b->rows) - (a->rows > b->rows);
    return order ? order : strcmp(a->file, b->file);
}

markbook *markbook_read(const snl_watcher *watcher) {
    markbook *book = read_copies(watcher);
    qsort(book->lessons, book->count, sizeof(lesson), by_class_and_date);
    size_t kept = 0;
    for (const lesson *each = book->lessons; each < book->lessons + book->count; each++) {
        if (each->is_lesson && (kept == 0 || each->id != book->lessons[kept - 1].id)) {
            book->lessons[kept++] = *each;
        }
    }
    book->count = kept;
    return book;
}

void markbook_destroy(markbook *spent) {
    if (spent) {
        free(spent->lessons);
        free(spent);
    }
}

static bool remove_homework(const char *folder, problem *why) {
    disk_listing files = disk_list(folder);
    bool removed = true;
    for (size_t i = 0; removed && i < files.count; i++) {
        removed = disk_remove(path_join(folder, files.names[i]).text, why);
    }
    disk_listing_free(&files);
    disk_sweep_all(folder);
    return removed && disk_remove_folder(folder, why);
}

// A save that was set aside as damaged cannot be played through, but still says whose it is.
static bool remove_damaged(const char *folder, const markbook *readable, const lesson *which,
                           bool whole_class, problem *why) {
    buffer telling = {0};
    if (!whole_class) {
        ini_write_text(&telling, "lesson", which->date);
    }
    ini_write_text(&telling, "class", which->class_name);
    disk_listing files = disk_list(folders_user(folder).text);
    bool removed = true;
    for (size_t i = 0; removed && i < files.count; i++) {
        phrase file = phrase_of("%s/%s", folder, files.names[i]);
        buffer start = {0};
        if (!bsearch(file.text, readable->lessons, readable->count, sizeof(lesson), compare_file)) {
            disk_read_start(folders_user(file.text).text, &start);
        }
        if (strstr(buffer_text(&start), telling.bytes)) {
            removed = disk_remove(folders_user(file.text).text, why);
        }
        buffer_free(&start);
    }
    disk_listing_free(&files);
    buffer_free(&telling);
    return removed;
}

static bool is_doomed(const lesson *each, const lesson *which, bool whole_class) {
    return each->is_lesson &&
           (whole_class ? markbook_same_class(each, which) : each->id == which->id);
}

bool markbook_delete(save_store *store, const lesson *which, bool whole_class, const match *in_play,
                     problem *why) {
    markbook *copies = read_copies(NULL);
    const lesson *end = copies->lessons + copies->count;
    bool removed = true;
    for (const lesson *each = copies->lessons; removed && each < end; each++) {
        if (is_doomed(each, which, whole_class) &&
            ((in_play && album_id_of(in_play) == each->id) ||
             save_store_is_anothers(store, folders_user(each->file).text))) {
            removed = problem_set(why, NULL, 0, "%s",
                                  tr("a lesson cannot be deleted while it is open in a window"));
        }
    }
    for (const lesson *each = copies->lessons; removed && each < end; each++) {
        if (is_doomed(each, which, whole_class)) {
            removed = (each->is_homework ? remove_homework
                                         : disk_remove)(folders_user(each->file).text, why);
            // A class that was cut off left its pupils' keys there, to come back by.
            if (removed && !in_play && save_folder_slot_of(path_name(each->file))) {
                removed = disk_remove(folders_user("invitation.json").text, why);
            }
        }
    }
    for (size_t i = 0; removed && i < COUNT_OF(FOLDERS); i++) {
        removed = which->is_homework || remove_damaged(FOLDERS[i], copies, which, whole_class, why);
        disk_sweep_all(folders_user(FOLDERS[i]).text);
    }
    markbook_destroy(copies);
    markbook_destroy(read_copies(NULL)); // which takes them out of the index
    return removed;
}

// Some disks keep a folder's time too roughly for its stamp to show one more file.
static void forget(const char *file) {
    file_path own = folders_user(MARKBOOK_FOLDER);
    size_t count;
    lesson *index = summaries_read(&FORM, own.text, &count);
    lesson *known = count ? bsearch(file, index, count, sizeof *index, compare_file) : NULL;
    if (known && known->stamp) {
        known->stamp = 0;
        summaries_write(&FORM, own.text, index, count);
    }
    free(index);
}

handing_in markbook_take_homework(const char *path, problem *why) {
    hand_in read;
    buffer bytes = {0};
    handing_in result = HAND_IN_REFUSED;
    if (homework_read(path, &read, &bytes, why)) {
        phrase file = phrase_of(MARKBOOK_FOLDER "/" HOMEWORK_PREFIX "%016" PRIx64, read.homework);
        file_path folder = folders_user(file.text);
        file_path copy =
            path_join(folder.text, phrase_of("%016" PRIx64 HOMEWORK_EXTENSION, read.id).text);
        hand_in earlier;
        if (homework_read(copy.text, &earlier, NULL, why)) {
            result = HANDED_IN_BEFORE;
        } else if (disk_make_folders(folder.text, why) &&
                   disk_write(copy.text, bytes.bytes, bytes.length, why)) {
            forget(file.text);
            result = HANDED_IN;
        }
        match_destroy(earlier.game);
    }
    match_destroy(read.game);
    buffer_free(&bytes);
    return result;
}
