#include "question_source.h"

#include "alloc.h"
#include "board_file.h"
#include "board_row.h"
#include "disk.h"
#include "encoding.h"
#include "image_check.h"
#include "ini_line.h"
#include "keyed_lines.h"
#include "list_forms.h"
#include "question_pictures.h"
#include "save_file.h"
#include "value.h"

#include <stdlib.h>
#include <string.h>

typedef enum holder {
    HOLDER_LIST,
    HOLDER_BOARD_LINES,
    HOLDER_BOARD,
    HOLDER_SAVE,
    HOLDER_UNSURE
} holder;

// A board's questions, copied without their heading. No other form of list has these keys.
static bool is_board_line(const char *line) {
    static const char *const keys[] = {
        "picture =", "answer picture =", "wrong picture =", "answered =", "order = keep"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        found = found || reading_begins_with(line, keys[i]);
    }
    return found;
}

static bool read_board_lines(const char *path, const buffer *bytes, list_result *result,
                             problem *why) {
    buffer text = {0};
    list_reading reading = reading_begin(path, result, why);
    keyed_lines lines = {.reading = &reading};
    bool good = encoding_decode_local(path ? path : "", bytes, &text, why);
    char *rest = text.bytes;
    for (int number = 1; good && rest; number++) {
        const char *line = reading_next_line(&rest);
        good = !*line || *line == '#' || keyed_lines_take(&lines, line, number);
    }
    buffer_free(&text);
    return reading_end(&reading, keyed_lines_end(&lines, good));
}

// Goes by the headings near the start. Text without any is UNSURE when it has rows of bare jumps.
static holder holder_of(const buffer *bytes) {
    enum { TELLING_BYTES = 1 << 16 };
    static const ini_section sections[] = {BOARD_FILE_SECTIONS};
    buffer start = {0};
    buffer text = {0};
    problem ignored;
    buffer_add_bytes(&start, buffer_text(bytes),
                     bytes->length < TELLING_BYTES ? bytes->length : TELLING_BYTES);
    bool is_text = encoding_decode_local("", &start, &text, &ignored);
    const char *first = text.bytes + strspn(text.bytes, " \t\n");
    holder found =
        *first == '{' && first[1 + strspn(first + 1, " \t\n")] == '"' && !json_is_meant(first)
            ? HOLDER_BOARD
            : HOLDER_LIST;
    int balance = is_text || reading_begins_with(buffer_text(bytes), "pk\3\4") ? 0 : INT32_MAX / 2;
    bool has_question = false;
    bool has_board_line = false;
    for (char *rest = text.bytes; rest && found == HOLDER_LIST;) {
        const char *line = reading_next_line(&rest);
        ini_heading heading;
        if (*line && ini_line_heading(line, &heading) && heading.bracketed) {
            found = value_same_name(heading.name, "game") ? HOLDER_SAVE : found;
            for (size_t i = 0; i < COUNT_OF(sections); i++) {
                found = value_same_name(heading.name, sections[i].name) ? HOLDER_BOARD : found;
            }
        } else if (*line) {
            balance += board_row_is_jumps(line) ? 1 : -1;
            has_board_line |= has_question && is_board_line(line);
            has_question |= reading_begins_with(line, "question =");
        }
    }
    buffer_free(&start);
    buffer_free(&text);
    return found != HOLDER_LIST ? found
           : has_board_line     ? HOLDER_BOARD_LINES
           : balance > 0        ? HOLDER_UNSURE
                                : found;
}

bool questions_parse(const char *path, const buffer *bytes, list_result *result, problem *why) {
    holder kind = holder_of(bytes);
    const char *name = path ? path : "";
    if (kind == HOLDER_LIST || kind == HOLDER_UNSURE) {
        return question_file_parse(path, bytes, result, why);
    }
    if (kind == HOLDER_BOARD_LINES) {
        return read_board_lines(path, bytes, result, why);
    }
    if (kind == HOLDER_BOARD && bytes->length > INI_MOST_BYTES) {
        return problem_set(why, path, 0, tr("the file is larger than the limit of %d MiB"),
                           (int)(INI_MOST_BYTES >> 20));
    }
    match *game = kind == HOLDER_SAVE ? save_file_parse(name, bytes, why) : NULL;
    board_design *design = kind == HOLDER_BOARD ? board_file_parse(name, bytes, why)
                           : game               ? design_copy(match_design(game))
                                                : NULL;
    if (game) {
        match_destroy(game);
    }
    if (!design) {
        return false;
    }
    result->questions = question_list_share(design->questions);
    result->notes = design->notes;
    design->notes = (note_list){0};
    design_destroy(design);
    return true;
}

list_import *questions_import(const char *path, const buffer *bytes, problem *why) {
    holder kind = holder_of(bytes);
    if (kind == HOLDER_LIST || kind == HOLDER_UNSURE) {
        return list_import_open(path, bytes, why);
    }
    list_result held = {0};
    list_import *import =
        questions_parse(path, bytes, &held, why) && questions_check_some(path, &held, why)
            ? list_import_of(held.questions)
            : NULL;
    list_result_free(&held);
    return import;
}

bool questions_read(const char *path, list_result *result, problem *why) {
    if (disk_kind_of(path) == DISK_FOLDER) {
        return picture_folder_read(path, result, why);
    }
    buffer bytes = {0};
    bool read = question_file_load(path, &bytes, why) &&
                questions_parse(path, &bytes, result, why) &&
                question_pictures_find(path, result, why);
    buffer_free(&bytes);
    return read;
}

bool questions_is_list(const char *path) {
    buffer start = {0};
    disk_read_start(path, &start);
    bool is_list = start.length && !path_has_extension(path, BOARD_FILE_EXTENSION) &&
                   !board_bundle_is(path) && !image_is_meant(path) &&
                   (holder_of(&start) == HOLDER_LIST || holder_of(&start) == HOLDER_BOARD_LINES);
    buffer_free(&start);
    problem ignored;
    board_design *design = is_list ? board_file_read(path, &ignored) : NULL;
    is_list = is_list && !design;
    design_destroy(design);
    return is_list;
}

bool questions_check_some(const char *path, const list_result *result, problem *why) {
    return result->questions ||
           problem_set(why, path, 0, "%s",
                       tr("this board has no questions; add them under [questions], or in the "
                          "workshop"));
}

bool questions_check_room(const question_list *questions, problem *why) {
    const size_t most = SAVE_FILE_MOST_BYTES / 4 * 3;
    buffer text = {0};
    for (size_t i = 0; i < question_list_count(questions); i++) {
        keyed_lines_write(question_list_at(questions, i), &text);
    }
    bool fits = text.length <= most;
    buffer_free(&text);
    return fits || problem_set(why, NULL, 0,
                               tr("the questions pass the limit of %d MiB that a saved game has "
                                  "for them; split the list"),
                               (int)(most >> 20));
}
