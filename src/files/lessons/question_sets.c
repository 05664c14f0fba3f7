#include "question_sets.h"

#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "design_edit.h"
#include "disk.h"
#include "ini_line.h"
#include "question_source.h"
#include "value.h"

#include <string.h>

#define FOLDER "questions"
#define CHOICE_FILE "questions-in-use.ini"
#define SINGLE_LIST_FILE "last-questions.board" // all that earlier releases kept

question_set question_set_share(const question_set *set) {
    question_set shared = *set;
    shared.questions = question_list_share(set->questions);
    return shared;
}

void question_set_release(question_set *spent) {
    question_list_release(spent->questions);
    *spent = (question_set){0};
}

file_path question_set_path(const char *id) {
    return path_join(folders_user(FOLDER).text, path_name(id));
}

static bool read_set(const char *path, question_set *set, problem *why) {
    board_design *carrier = board_file_read_large(path, why);
    if (!carrier) {
        return false;
    }
    utf8_copy(set->name.text, sizeof set->name.text, carrier->name);
    utf8_copy(set->id.text, sizeof set->id.text, path_name(path));
    set->questions = question_list_share(carrier->questions);
    design_destroy(carrier);
    return true;
}

bool question_set_open(const char *id, question_set *set, problem *why) {
    *set = (question_set){0};
    return read_set(question_set_path(id).text, set, why);
}

static buffer file_of(const question_set *set) {
    buffer text = {0};
    board_design *carrier = design_empty(set->name.text, 5, 4);
    design_set_questions(carrier, set->questions);
    board_file_write(carrier, &text);
    design_destroy(carrier);
    return text;
}

bool question_set_save(const question_set *set, problem *why) {
    buffer text = file_of(set);
    bool saved = questions_check_room(set->questions, why) &&
                 disk_write(question_set_path(set->id.text).text, text.bytes, text.length, why);
    buffer_free(&text);
    return saved;
}

bool question_set_delete(const char *id, problem *why) {
    return board_delete(question_set_path(id).text, &(file_path){""}, why);
}

static int by_name(const void *first, const void *second) {
    const char *one = ((const question_set *)first)->name.text;
    const char *other = ((const question_set *)second)->name.text;
    for (;;) {
        uint32_t left = utf8_lower(utf8_next(&one));
        uint32_t right = utf8_lower(utf8_next(&other));
        if (left != right || !left) {
            return (left > right) - (left < right);
        }
    }
}

static question_shelf read_folder(void) {
    disk_listing files = disk_list(folders_user(FOLDER).text);
    question_shelf shelf = {.sets = alloc_zeroed(files.count + 1, sizeof *shelf.sets)};
    for (size_t i = 0; i < files.count; i++) {
        problem why;
        if (!path_has_extension(files.names[i], BOARD_FILE_EXTENSION)) {
            continue;
        }
        if (question_set_open(files.names[i], &shelf.sets[shelf.count], &why)) {
            shelf.count++;
        } else {
            note_list_add(&shelf.unread, why.file, why.line, "%s", why.reason);
        }
    }
    disk_listing_free(&files);
    qsort(shelf.sets, shelf.count, sizeof *shelf.sets, by_name);
    return shelf;
}

void question_shelf_free(question_shelf *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        question_set_release(&spent->sets[i]);
    }
    free(spent->sets);
    note_list_free(&spent->unread);
    *spent = (question_shelf){0};
}

static bool is_taken(const question_shelf *shelf, const char *name) {
    for (size_t i = 0; i < shelf->count; i++) {
        if (strcmp(shelf->sets[i].name.text, name) == 0) {
            return true;
        }
    }
    return false;
}

static phrase free_name(const question_shelf *shelf, const question_set *set) {
    const char *first =
        question_list_count(set->questions) ? question_list_at(set->questions, 0)->text : "";
    phrase wanted = value_excerpt(*first ? first : tr("Questions"));
    if (set->name.text[0]) {
        enum { MOST_BYTES = DESIGN_TEXT_LETTERS - 10 }; // with room for a number
        utf8_copy(wanted.text, MOST_BYTES, set->name.text);
    }
    utf8_make_printable(wanted.text);
    phrase name = wanted;
    for (int number = 2; is_taken(shelf, name.text); number++) {
        name = phrase_of("%s (%d)", wanted.text, number);
    }
    return name;
}

static bool write_new(question_set *set, problem *why) {
    buffer text = file_of(set);
    file_path written;
    bool kept =
        disk_write_new(folders_user(FOLDER).text, path_safe_name(set->name.text, "set").text,
                       BOARD_FILE_EXTENSION, text.bytes, text.length, &written, why);
    if (kept) {
        utf8_copy(set->id.text, sizeof set->id.text, path_name(written.text));
    }
    buffer_free(&text);
    return kept;
}

bool question_set_add(question_set *set, problem *why) {
    question_shelf shelf = read_folder();
    set->id = (phrase){""};
    set->name = free_name(&shelf, set);
    for (size_t i = 0; i < shelf.count; i++) {
        if (question_list_hash(shelf.sets[i].questions) == question_list_hash(set->questions)) {
            set->id = shelf.sets[i].id;
            set->name = shelf.sets[i].name;
        }
    }
    question_shelf_free(&shelf);
    return set->id.text[0] || (questions_check_room(set->questions, why) && write_new(set, why));
}

// Which set is in use. A board with questions of its own has it only if they are `in_place_of`.
// An earlier release did not note those, so for its list the board's name and date must do.
typedef struct set_choice {
    phrase id;
    uint64_t in_place_of;
    char board[DESIGN_TEXT_BYTES];
    uint64_t chosen_at;
} set_choice;

static bool write_choice(const set_choice *choice, problem *why) {
    buffer text = {0};
    ini_write_section(&text, "questions");
    ini_write_int(&text, "format", 1);
    ini_write_text(&text, "set", choice->id.text);
    if (choice->chosen_at) {
        ini_write_text(&text, "board", choice->board);
        ini_write_u64(&text, "chosen_at", choice->chosen_at);
    } else {
        ini_write_u64(&text, "in_place_of", choice->in_place_of);
    }
    bool kept = disk_make_folders(folders_user("").text, why) &&
                disk_write(folders_user(CHOICE_FILE).text, text.bytes, text.length, why);
    buffer_free(&text);
    return kept;
}

static bool read_choice(set_choice *choice, problem *why) {
    static const char *const keys[] = {"format", "set", "in_place_of", "board", "chosen_at", NULL};
    static const ini_section sections[] = {{"questions", keys}, {NULL, NULL}};
    static const ini_format format = {.sections = sections, .version = 1};
    file_path path = folders_user(CHOICE_FILE);
    if (disk_kind_of(path.text) == DISK_NOTHING) {
        return true;
    }
    buffer bytes = {0};
    ini *file = disk_read(path.text, INI_MOST_BYTES, &bytes, why)
                    ? ini_parse(&format, path.text, &bytes, why)
                    : NULL;
    bool read = file &&
                ini_text(file, "questions", "set", choice->id.text, sizeof choice->id.text, why) &&
                ini_u64(file, "questions", "in_place_of", &choice->in_place_of, why) &&
                ini_text(file, "questions", "board", choice->board, sizeof choice->board, why) &&
                ini_u64(file, "questions", "chosen_at", &choice->chosen_at, why);
    ini_destroy(file);
    buffer_free(&bytes);
    return read;
}

// Makes a set of an earlier release's one list. Its file goes last, so a failure loses nothing and
// the next try finds the set that this one made.
static bool adopt_single_list(problem *why) {
    file_path path = folders_user(SINGLE_LIST_FILE);
    if (disk_kind_of(path.text) != DISK_FILE) {
        return true;
    }
    question_set set = {0};
    set_choice choice = {.chosen_at = (uint64_t)disk_changed_at(path.text)};
    bool adopted = read_set(path.text, &set, why);
    utf8_copy(choice.board, sizeof choice.board, set.name.text);
    set.name = (phrase){""};
    adopted = adopted && question_set_add(&set, why);
    choice.id = set.id;
    question_set_release(&set);
    return adopted && write_choice(&choice, why) && disk_remove(path.text, why);
}

question_shelf question_shelf_read(void) {
    problem why;
    bool adopted = adopt_single_list(&why);
    question_shelf shelf = read_folder();
    if (!adopted) {
        note_list_add(&shelf.unread, why.file, why.line, "%s", why.reason);
    }
    return shelf;
}

bool question_shelf_is_empty(void) {
    disk_listing files = disk_list(folders_user(FOLDER).text);
    bool empty = !files.count && disk_kind_of(folders_user(SINGLE_LIST_FILE).text) != DISK_FILE;
    disk_listing_free(&files);
    return empty;
}

bool question_set_use(const char *id, const board_design *chosen_for, problem *why) {
    adopt_single_list(why); // or it would come back into use later
    set_choice choice = {.in_place_of = question_list_hash(chosen_for->questions)};
    utf8_copy(choice.id.text, sizeof choice.id.text, id);
    return *id ? write_choice(&choice, why) : disk_remove(folders_user(CHOICE_FILE).text, why);
}

static bool is_for(const set_choice *choice, const board_design *design) {
    if (!design->questions) {
        return true;
    }
    if (!choice->chosen_at) {
        return choice->in_place_of == question_list_hash(design->questions);
    }
    return strcmp(choice->board, design->name) == 0 &&
           (!design->source.path ||
            (uint64_t)disk_changed_at(design->source.path) <= choice->chosen_at);
}

bool question_set_in_use(const board_design *design, question_set *set, problem *why) {
    *set = (question_set){0};
    set_choice choice = {0};
    bool adopted = adopt_single_list(why);
    if (!read_choice(&choice, why)) {
        return false;
    }
    if (!adopted && !choice.id.text[0]) { // as on a full disk, where it can still be played
        bool read = design->questions || read_set(folders_user(SINGLE_LIST_FILE).text, set, why);
        set->id = (phrase){""};
        return read;
    }
    bool wanted = choice.id.text[0] && is_for(&choice, design) &&
                  disk_kind_of(question_set_path(choice.id.text).text) != DISK_NOTHING;
    if (wanted && !question_set_open(choice.id.text, set, why)) {
        return false;
    }
    if (!set->questions) {
        question_set_release(set);
    }
    return true;
}
