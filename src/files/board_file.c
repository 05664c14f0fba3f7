#include "board_file.h"

#include "board_jumps.h"
#include "board_row.h"
#include "path.h"
#include "value.h"

#include <string.h>

enum { FORMAT = 1 };

const char *const board_file_keys[] = {"name", "squares", "columns", "format", NULL};
static const ini_section sections[] = {BOARD_FILE_SECTIONS, {NULL, NULL}};
static const ini_format format = {.sections = sections, .version = FORMAT, .bare_rows = true};

static snl_board *take_board(const ini *file, problem *why) {
    int squares = BOARD_DEFAULT_SQUARES;
    board_jumps found;
    snl_board *board = NULL;
    if (board_jumps_read(file, &found, why) &&
        ini_int(file, "board", "squares", SNL_MIN_SQUARES, SNL_MAX_SQUARES, &squares, why)) {
        snl_error error;
        board = snl_board_create(squares, found.jumps, found.count, &error);
        if (!board) {
            problem_set(why, ini_path(file), error.jump >= 0 ? found.lines[error.jump] : 0, "%s",
                        error.message);
        }
    }
    board_jumps_free(&found);
    return board;
}

static bool take_label(design *board, const char *row, problem *why) {
    int square;
    char label[DESIGN_TEXT_BYTES];
    if (!board_row_label(row, &square, label, why)) {
        return board_row_header(row) == ROW_HEADER;
    }
    if (square < 1 || square > design_squares(board)) {
        return problem_set(why, NULL, 0,
                           tr("the label for square %d is off the board; use squares 1 to %d"),
                           square, design_squares(board));
    }
    const char *earlier = design_label(board, square);
    if (earlier && strcmp(earlier, label) != 0) {
        return problem_set(why, NULL, 0,
                           tr("square %d has two labels, \"%s\" and \"%s\"; keep one"), square,
                           value_excerpt(earlier).text, value_excerpt(label).text);
    }
    design_set_label(board, square, label);
    return true;
}

static bool take_labels(const ini *file, design *board, problem *why) {
    size_t count;
    const ini_entry *rows = ini_entries(file, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_label = rows[i].section && strcmp(rows[i].section->name, "labels") == 0;
        if (is_label && !take_label(board, rows[i].text, why)) {
            return ini_refuse_row(file, &rows[i], why);
        }
    }
    return true;
}

static file_path name_from_path(const char *path) {
    file_path name = path_stem(path);
    utf8_make_printable(name.text);
    const char *end = name.text;
    for (int letters = 0; letters < DESIGN_TEXT_LETTERS; letters++) {
        utf8_next(&end);
    }
    name.text[end - name.text] = '\0';
    return name;
}

// "name =" with nothing after it is no name, though name = "" is an empty one.
static bool parse_name(const ini_entry *entry, const void *fallback, void *name, problem *why) {
    utf8_copy(name, DESIGN_TEXT_BYTES, *entry->text ? "" : fallback);
    return !*entry->text || ini_copy_text(entry->key, entry->text, name, DESIGN_TEXT_BYTES, why);
}

design *board_file_take_sections(const ini *file, problem *why) {
    snl_board *board = take_board(file, why);
    if (!board) {
        return NULL;
    }
    file_path fallback = name_from_path(ini_path(file));
    design *made = design_create(fallback.text, board);
    if (ini_get(file, "board", "name", parse_name, fallback.text, made->name, sizeof made->name,
                why) &&
        ini_int(file, "board", "columns", DESIGN_MIN_COLUMNS, DESIGN_MAX_COLUMNS, &made->columns,
                why) &&
        take_labels(file, made, why) && rules_read(file, &made->rules, why)) {
        return made;
    }
    design_destroy(made);
    return NULL;
}

static design *take_and_destroy(ini *file, problem *why) {
    design *board = file ? board_file_take_sections(file, why) : NULL;
    ini_destroy(file);
    return board;
}

design *board_file_read(const char *path, problem *why) {
    return take_and_destroy(ini_read(&format, path, why), why);
}

design *board_file_parse(const char *path, const buffer *bytes, problem *why) {
    return take_and_destroy(ini_parse(&format, path, bytes, why), why);
}

int board_file_line_of_jump(const char *path, int square) {
    problem ignored;
    ini *file = ini_read(&format, path, &ignored);
    board_jumps found = {0};
    int line = 0;
    if (file && board_jumps_read(file, &found, &ignored)) {
        for (size_t i = 0; i < found.count && !line; i++) {
            line = found.jumps[i].from == square ? found.lines[i] : 0;
        }
    }
    board_jumps_free(&found);
    ini_destroy(file);
    return line;
}

static void write_jumps(const snl_board *board, bool upward, buffer *out) {
    bool headed = false;
    for (size_t i = 0; i < snl_board_jump_count(board); i++) {
        snl_jump jump = snl_board_jumps(board)[i];
        if ((jump.to > jump.from) != upward) {
            continue;
        }
        if (!headed) {
            ini_write_section(out, upward ? "ladders" : "snakes");
            headed = true;
        }
        buffer_printf(out, "%d = %d\n", jump.from, jump.to);
    }
}

static void write_labels(const design *board, buffer *out) {
    bool headed = false;
    for (int square = 1; square <= design_squares(board); square++) {
        if (!design_label(board, square)) {
            continue;
        }
        if (!headed) {
            ini_write_section(out, "labels");
            headed = true;
        }
        ini_write_text(out, phrase_of("%d", square).text, design_label(board, square));
    }
}

static void write_below_heading(const design *board, buffer *out) {
    ini_write_text(out, "name", board->name);
    ini_write_int(out, "squares", design_squares(board));
    ini_write_int(out, "columns", board->columns);
    write_jumps(board->board, true, out);
    write_jumps(board->board, false, out);
    write_labels(board, out);
    rules_write(out, &board->rules);
}

void board_file_write_sections(const design *board, buffer *out) {
    ini_write_section(out, "board");
    write_below_heading(board, out);
}

void board_file_write(const design *board, buffer *out) {
    buffer_add(out, BOARD_FILE_FIRST_LINE "\n");
    ini_write_section(out, "board");
    ini_write_int(out, "format", FORMAT);
    write_below_heading(board, out);
}
