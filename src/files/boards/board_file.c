#include "board_file.h"

#include "alloc.h"
#include "board_contents.h"
#include "board_row.h"
#include "design.h"
#include "disk.h"
#include "encoding.h"
#include "keyed_lines.h"
#include "path.h"
#include "question_pictures.h"
#include "value.h"

#include <string.h>

bool rule_parse(house_rule rule, const char *name, const char *text, int *value, problem *why) {
    const char *const *values = rule_is_switch(rule) ? value_no_yes : rule_values(rule);
    if (values) {
        return value_choice(name, text, values, value, why);
    }
    size_t length = strlen(text);
    if (rule == RULE_RIGHT && length > 1 && text[length - 1] == '%') {
        length -= text[length - 2] == ' ' ? 2 : 1;
    }
    return value_int(name, phrase_of("%.*s", (int)length, text).text, rule_least(rule),
                     rule_most(rule), value, why);
}

static bool parse_entry(const ini_entry *entry, const void *rule, void *value, problem *why) {
    return rule_parse(*(const house_rule *)rule, entry->key, ini_word(entry->text).text, value,
                      why);
}

bool rules_read(const ini *file, const char *section, snl_rules *rules, problem *why) {
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        int value = rule_get(rules, rule);
        if (!ini_get(file, section, rule_names[rule], parse_entry, &rule, &value, sizeof value,
                     why)) {
            return false;
        }
        rule_set(rules, rule, value);
    }
    return true;
}

void rules_write(buffer *out, const char *section, const snl_rules *rules, bool all) {
    snl_rules defaults = snl_rules_default();
    bool headed = false;
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        int value = rule_get(rules, rule);
        if (!all && value == rule_get(&defaults, rule)) {
            continue;
        }
        if (!headed) {
            ini_write_section(out, section);
            headed = true;
        }
        if (!rule_values(rule)) {
            ini_write_int(out, rule_names[rule], value);
        } else {
            ini_write_text(out, rule_names[rule], rule_values(rule)[value]);
        }
    }
}

static bool is_row_anywhere(const char *line) {
    board_table header;
    return board_row_names_its_kind(line) ||
           (*line != ';' && board_table_read_header(line, &header) && header.mark);
}

// Format 1 had none of these sections, so a list of jumps may have one's name for its title.
static bool was_title(const char *heading, const char *line) {
    static const char *const later[] = {"specials", "questions", "print", "pictures", NULL};
    board_table header;
    bool is_jump = value_first_digit(line) && !line[strspn(line, "0123456789=:,;->→toTO\" \t")];
    bool heads_jumps = board_table_read_header(line, &header) && header.square < 0;
    return value_find(heading, later) >= 0 && (is_jump || heads_jumps);
}

const char *const board_file_keys[] = {"name",         "squares", "columns", "goal",
                                       "first square", "format",  NULL};
const char *const board_source_keys[] = {"path", "questions hash", NULL};
static const char *const corners[] = {"bottom left", "bottom right", NULL};
static const ini_section sections[] = {BOARD_FILE_OWN_SECTIONS, {NULL, NULL}};
// As an alias of itself, "Goal: have fun" may be a title, as "Size: A4" may.
static const ini_alias aliases[] = {{"size", "squares"}, {"goal", "goal"}, {NULL, NULL}};
static const char *const text_keys[] = {"name", NULL};
static const ini_loose loose = {aliases, text_keys, is_row_anywhere, was_title};
static const ini_format format = {
    .sections = sections, .version = BOARD_FILE_FORMAT, .loose = &loose};

// Of two specials on one square, the second is at fault.
static int line_of_special(const board_contents *found, int square) {
    int line = 0;
    for (size_t i = 0; i < found->special_count; i++) {
        line = found->specials[i].is.square == square ? found->specials[i].line : line;
    }
    return line;
}

static snl_board *take_board(const ini *file, const board_contents *found, problem *why) {
    int squares = BOARD_DEFAULT_SQUARES;
    if (!ini_int(file, "board", "squares", SNL_MIN_SQUARES, SNL_MAX_SQUARES, &squares, why)) {
        return NULL;
    }
    int goal = squares;
    if (!ini_int(file, "board", "goal", 2, squares, &goal, why)) {
        return NULL;
    }
    snl_special *specials = alloc_zeroed(found->special_count + 1, sizeof *specials);
    for (size_t i = 0; i < found->special_count; i++) {
        specials[i] = found->specials[i].is;
    }
    snl_board_plan plan = {squares, found->jumps, found->jump_count,
                           goal,    specials,     found->special_count};
    snl_error error;
    snl_board *board = snl_board_build(&plan, &error);
    free(specials);
    if (!board) {
        problem_from_engine(why, ini_path(file),
                            error.jump >= 0 ? found->jump_lines[error.jump]
                                            : line_of_special(found, error.square),
                            &error);
    }
    return board;
}

static bool take_label(board_design *design, int square, const char *label, problem *why) {
    if (square < 1 || square > design_squares(design)) {
        return problem_set(why, NULL, 0,
                           tr("the label for square %d is off the board; use squares 1 to %d"),
                           square, design_squares(design));
    }
    const char *earlier = design_written_label(design, square);
    if (earlier && strcmp(earlier, label) != 0) {
        return problem_set(why, NULL, 0,
                           tr("square %d has two labels, \"%s\" and \"%s\"; keep one"), square,
                           value_excerpt(earlier).text, value_excerpt(label).text);
    }
    design_set_label(design, square, label);
    return true;
}

static bool take_labels(const ini *file, const board_contents *found, board_design *design,
                        problem *why) {
    for (size_t i = 0; i < found->label_count; i++) {
        const board_label *label = &found->labels[i];
        if (!take_label(design, label->square, label->text, why)) {
            return ini_blame(file, label->line, why);
        }
    }
    return true;
}

static bool take_questions(const ini *file, board_design *design, problem *why) {
    list_result found = {0};
    list_reading reading = reading_begin(ini_path(file), &found, why);
    keyed_lines lines = {.reading = &reading};
    bool good = true;
    for (const ini_entry *row = NULL; good && ini_next_row(file, "questions", &row);) {
        good = keyed_lines_take(&lines, row->text, row->line) || ini_blame(file, why->line, why);
    }
    good = keyed_lines_end(&lines, good);
    question_pictures_keep_local(&found.questions);
    design_set_questions(design, found.questions);
    list_result_free(&found);
    return good;
}

static void write_questions(const board_design *design, buffer *out) {
    if (design->questions) {
        ini_write_section(out, "questions");
    }
    for (size_t i = 0; i < question_list_count(design->questions); i++) {
        buffer_add(out, i ? "\n" : "");
        keyed_lines_write(question_list_at(design->questions, i), out);
    }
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

// As a saved game has it. Merely looking for a file on another computer would call that computer.
static bool take_source(const ini *file, board_design *design, problem *why) {
    board_source *source = &design->source;
    file_path path = {""};
    source->rules = snl_rules_default();
    bool good = ini_text(file, "board file", "path", path.text, sizeof path.text, why) &&
                ini_u64(file, "board file", "questions hash", &source->questions, why) &&
                rules_read(file, "board rules", &source->rules, why);
    bool is_here = strspn(path.text, "/\\?") < 2;
    source->path = *path.text && is_here ? alloc_text(path.text) : NULL;
    return good;
}

// A person's own comment may begin with the same words.
static bool is_drafts_stamp(const ini_entry *comment) {
    size_t words = strlen(BOARD_FILE_DRAFT_LINE);
    return comment->line == 1 && strncmp(comment->text, BOARD_FILE_DRAFT_LINE, words) == 0 &&
           strspn(comment->text + words, "0123456789abcdef") == 2 * sizeof(uint64_t);
}

static void take_remarks(board_contents *found, board_design *design) {
    size_t count;
    const ini_entry *comments = ini_comments(found->file, &count);
    for (size_t i = 0; i < count; i++) {
        const char *text = comments[i].text;
        if (strcmp(text, BOARD_FILE_FIRST_LINE) != 0 && !is_drafts_stamp(&comments[i])) {
            board_comments_add(found, comments[i].line, text);
        }
    }
    design->remarks = board_comments_tie(found);
}

static board_design *make_design(const ini *file, board_contents *found, problem *why) {
    snl_board *board = take_board(file, found, why);
    if (!board) {
        return NULL;
    }
    file_path fallback = name_from_path(ini_path(file));
    board_design *made = design_create(fallback.text, board);
    int corner = 0;
    if (ini_get(file, "board", "name", parse_name, fallback.text, made->name, sizeof made->name,
                why) &&
        ini_int(file, "board", "columns", DESIGN_MIN_COLUMNS, DESIGN_MAX_COLUMNS, &made->columns,
                why) &&
        ini_choice(file, "board", "first square", corners, &corner, why) &&
        take_labels(file, found, made, why) && board_print_read(file, made, why) &&
        board_pictures_read(found, made, why) && rules_read(file, "rules", &made->rules, why) &&
        take_questions(file, made, why) && take_source(file, made, why)) {
        take_remarks(found, made);
        made->starts_right = corner;
        return made;
    }
    design_destroy(made);
    return NULL;
}

board_design *board_file_take_sections(const ini *file, problem *why) {
    board_contents found;
    board_design *made =
        board_contents_read(file, &found, why) ? make_design(file, &found, why) : NULL;
    if (made) {
        made->notes = found.notes;
        found.notes = (note_list){0};
    }
    board_contents_free(&found);
    return made;
}

static ini *parse_entries(const char *path, const buffer *bytes, problem *why) {
    buffer text = {0};
    bool decoded = encoding_decode(path, bytes, &text, why);
    if (decoded && !board_json_is_meant(text.bytes)) {
        return ini_parse_text(&format, path, text, why);
    }
    ini *file = decoded ? board_json_parse(&format, path, text.bytes, why) : NULL;
    buffer_free(&text);
    return file;
}

board_design *board_file_parse(const char *path, const buffer *bytes, problem *why) {
    ini *file = parse_entries(path, bytes, why);
    board_design *design = file ? board_file_take_sections(file, why) : NULL;
    ini_destroy(file);
    if (design && encoding_of(bytes) == ENCODING_WINDOWS_1252) {
        note_list_add(&design->notes, path, 0, "%s",
                      tr("this file is not UTF-8, so it was read as Windows-1252; if letters look "
                         "wrong, save it as UTF-8"));
    }
    return design;
}

static board_design *read_within(const char *path, size_t most_bytes, problem *why) {
    buffer bytes = {0};
    board_design *design =
        disk_read(path, most_bytes, &bytes, why) ? board_file_parse(path, &bytes, why) : NULL;
    buffer_free(&bytes);
    if (!design) {
        return NULL;
    }
    board_pictures_find(path, design);
    bool is_shipped = *disk_below(folders_shipped("").text, path).text;
    design_set_source(design, is_shipped ? NULL : disk_real_path(path).text);
    if (is_shipped) { // whose comments would not be true of a board that is made from it
        free(design->remarks);
        design->remarks = NULL;
    }
    return design;
}

board_design *board_file_read(const char *path, problem *why) {
    return read_within(path, INI_MOST_BYTES, why);
}

board_design *board_file_read_large(const char *path, problem *why) {
    return read_within(path, QUESTION_FILE_MOST_BYTES, why);
}

int board_file_line_of_jump(const char *path, int square) {
    problem ignored;
    buffer bytes = {0};
    ini *file = disk_read(path, INI_MOST_BYTES, &bytes, &ignored)
                    ? parse_entries(path, &bytes, &ignored)
                    : NULL;
    board_contents found = {0};
    int line = 0;
    if (file && board_contents_read(file, &found, &ignored)) {
        line = line_of_special(&found, square);
        for (size_t i = 0; i < found.jump_count && !line; i++) {
            line = found.jumps[i].from == square ? found.jump_lines[i] : 0;
        }
    }
    board_contents_free(&found);
    ini_destroy(file);
    buffer_free(&bytes);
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

static void write_labels(const board_design *design, buffer *out) {
    bool headed = false;
    for (int square = 1; square <= design_squares(design); square++) {
        if (!design_written_label(design, square)) {
            continue;
        }
        if (!headed) {
            ini_write_section(out, "labels");
            headed = true;
        }
        ini_write_text(out, phrase_of("%d", square).text, design_written_label(design, square));
    }
}

static void write_below_heading(const board_design *design, buffer *out) {
    ini_write_text(out, "name", design->name);
    ini_write_int(out, "squares", design_squares(design));
    ini_write_int(out, "columns", design->columns);
    if (snl_board_goal(design->board) != design_squares(design)) {
        ini_write_int(out, "goal", snl_board_goal(design->board));
    }
    if (design->starts_right) {
        buffer_printf(out, "first square = %s\n", corners[design->starts_right]);
    }
    write_jumps(design->board, true, out);
    write_jumps(design->board, false, out);
    board_specials_write(design->board, out);
    write_labels(design, out);
    board_pictures_write(design, out);
    board_print_write(design, out);
    rules_write(out, "rules", &design->rules, false);
    write_questions(design, out);
}

void board_file_write_sections(const board_design *design, buffer *out) {
    ini_write_section(out, "board");
    write_below_heading(design, out);
    const board_source *source = &design->source;
    if (source->path && utf8_is_valid(source->path) &&
        utf8_length(source->path) < PATH_BYTES / UTF8_MAX_BYTES) {
        ini_write_section(out, "board file");
        ini_write_text(out, "path", source->path);
        ini_write_u64(out, "questions hash", source->questions);
        rules_write(out, "board rules", &source->rules, false);
    }
}

void board_file_write(const board_design *design, buffer *out) {
    buffer text = {0};
    buffer_add(&text, BOARD_FILE_FIRST_LINE "\n");
    ini_write_section(&text, "board");
    ini_write_int(&text, "format", BOARD_FILE_FORMAT);
    write_below_heading(design, &text);
    problem ignored;
    board_contents found = {0};
    ini *file = design->remarks ? parse_entries("", &text, &ignored) : NULL;
    if (file && board_contents_read(file, &found, &ignored)) {
        board_comments_write(&found, text.bytes, design->remarks, out);
    } else {
        buffer_add(out, text.bytes);
    }
    board_contents_free(&found);
    ini_destroy(file);
    buffer_free(&text);
}

size_t board_file_size(const board_design *design) {
    buffer text = {0};
    board_file_write(design, &text);
    size_t size = text.length;
    buffer_free(&text);
    return size;
}

bool board_file_check_size(size_t size, problem *why) {
    return size <= INI_MOST_BYTES ||
           problem_set(why, NULL, 0, "%s",
                       tr("the board's file would pass the limit of 1 MiB; use fewer questions or "
                          "shorter labels, or give the list when you set up the game"));
}
