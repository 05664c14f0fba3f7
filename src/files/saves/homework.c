#include "homework.h"

#include "disk.h"
#include "hash.h"
#include "marks.h"
#include "save_file.h"

#include <stdlib.h>

#define FIRST_LINE "# Snakes & Ladders homework"
enum { FORMAT = 1 };

static const char *const keys[] = {"format", "handed in", "check", NULL};
static const ini_section sections[] = {{"homework", keys}, {NULL, NULL}};
static const ini_format format = {.sections = sections, .version = FORMAT};

// As text, so that it is the same on every machine.
static uint64_t hash_figures(uint64_t hash, unsigned long long number) {
    return hash_text(hash, phrase_of("%llu", number).text);
}

// Of what the file means and not of its bytes, which mail may change. It shows a slip or an idle
// change of an answer, and is no lock.
static uint64_t check_of(const match *game) {
    uint64_t hash = hash_text(HASH_START, marks_lone_person(game)->name);
    hash = hash_figures(hash, match_die_setup(game)->seed);
    size_t count;
    answer_mark *marks = marks_of(game, &count);
    for (const answer_mark *each = marks; each < marks + count; each++) {
        phrase asked = phrase_of("%d %d %d %d", (int)each->asked.kind, each->asked.first,
                                 each->asked.second, each->right);
        hash = hash_text(hash_text(hash, asked.text), each->given ? each->given : "");
    }
    free(marks);
    return hash;
}

static bool check_game(const char *path, const match *game, problem *why) {
    return (match_game(game)->over && !match_class(game) && marks_lone_person(game)) ||
           problem_set(why, path, 0, "%s",
                       tr("homework is a finished game that one person played"));
}

bool homework_write(const match *finished, time_t when, buffer *out, problem *why) {
    if (!check_game(NULL, finished, why)) {
        return false;
    }
    // The board's path would tell of the pupil's own computer.
    board_design *design = design_copy(match_design(finished));
    design_set_source(design, NULL);
    match *game = marks_copy_game(finished, design);
    char date[sizeof "2031-12-31 09:05"] = "";
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", localtime(&when));
    buffer_add(out, FIRST_LINE "\n");
    ini_write_section(out, "homework");
    ini_write_int(out, "format", FORMAT);
    ini_write_text(out, "handed in", date);
    ini_write_u64(out, "check", check_of(game));
    buffer_add(out, "\n");
    save_file_write(game, out);
    match_destroy(game);
    design_destroy(design);
    return true;
}

phrase homework_file_name(const match *finished) {
    const seat *who = marks_lone_person(finished);
    return phrase_of("%s-%s" HOMEWORK_EXTENSION,
                     path_safe_name(who ? seat_name(who) : "", "pupil").text,
                     path_safe_name(match_design(finished)->name, "board").text);
}

static bool is_marked(const buffer *bytes) {
    const char *text = buffer_text(bytes);
    text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return strncmp(text, FIRST_LINE, strlen(FIRST_LINE)) == 0;
}

bool homework_is(const char *path) {
    buffer start = {0};
    disk_read_start(path, &start);
    bool marked = is_marked(&start);
    buffer_free(&start);
    return marked || path_has_extension(path, HOMEWORK_EXTENSION);
}

static bool refuse_damaged(const char *path, problem *why) {
    return problem_set(why, path, 0, "%s",
                       tr("this homework was damaged or changed after it was saved; ask the pupil "
                          "to send it again"));
}

static bool read_head(const char *path, const buffer *head, hand_in *read, problem *why) {
    char date[sizeof read->date * UTF8_MAX_BYTES] = "";
    ini *file = ini_parse(&format, path, head, why);
    bool good = file && ini_text(file, "homework", "handed in", date, sizeof date, why) &&
                ini_u64(file, "homework", "check", &read->id, why) && save_file_is_date(date);
    ini_destroy(file);
    utf8_copy(read->date, sizeof read->date, date);
    return good || (ini_peek_version(&format, head) <= FORMAT && refuse_damaged(path, why));
}

static bool read_game(const char *path, const buffer *rest, hand_in *read, problem *why) {
    read->game = save_file_parse(path, rest, why);
    if (!read->game && save_file_kind_of(rest) == SAVE_KIND_NEWER) {
        why->line = 0;
        return false;
    }
    return (read->game && check_game(path, read->game, why) && check_of(read->game) == read->id) ||
           refuse_damaged(path, why);
}

bool homework_parse(const char *path, const buffer *bytes, hand_in *read, problem *why) {
    *read = (hand_in){0};
    if (!is_marked(bytes)) {
        return problem_set(why, path, 0, "%s",
                           tr("this is not homework from this game; ask for the file that the page "
                              "saves at the end"));
    }
    const char *game = strstr(bytes->bytes, SAVE_FILE_FIRST_LINE);
    size_t above = game ? (size_t)(game - bytes->bytes) : bytes->length;
    buffer head = {0};
    buffer rest = {0};
    buffer_add_bytes(&head, bytes->bytes, above);
    buffer_add_bytes(&rest, bytes->bytes + above, bytes->length - above);
    bool good = read_head(path, &head, read, why) && read_game(path, &rest, read, why);
    buffer_free(&head);
    buffer_free(&rest);
    if (!good) {
        match_destroy(read->game);
        read->game = NULL;
        return false;
    }
    const board_design *design = match_design(read->game);
    read->homework = hash_figures(hash_text(design_hash_layout(design), design->name),
                                  question_list_hash(design->questions));
    return true;
}

bool homework_read(const char *path, hand_in *read, buffer *bytes, problem *why) {
    buffer own = {0};
    bytes = bytes ? bytes : &own;
    *read = (hand_in){0};
    bool good =
        disk_read(path, SAVE_FILE_MOST_BYTES, bytes, why) && homework_parse(path, bytes, read, why);
    buffer_free(&own);
    return good;
}
