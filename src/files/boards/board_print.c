// The [print] section of a board file: a title and instructions for the printed page.
//
// Its lines are rows and not keys, so that "Title: …" above a board's first section stays the
// title line that it always was, and so that instructions can take several lines.
#include "board_contents.h"

#include "alloc.h"
#include "ini_line.h"
#include "value.h"

#include <string.h>

enum { TITLE, INSTRUCTIONS };
static const char *const KEYS[] = {"title", "instructions", NULL};

static bool take_title(const char *value, char title[DESIGN_TEXT_BYTES], problem *why) {
    char given[DESIGN_TEXT_BYTES];
    if (!ini_copy_text(KEYS[TITLE], value, given, sizeof given, why)) {
        return false;
    }
    if (*title && strcmp(title, given) != 0) {
        return problem_set(why, NULL, 0, tr("there are two titles, \"%s\" and \"%s\"; keep one"),
                           value_excerpt(title).text, value_excerpt(given).text);
    }
    utf8_copy(title, DESIGN_TEXT_BYTES, given);
    return true;
}

static bool take_instruction(const char *value, buffer *all, problem *why) {
    char line[DESIGN_INSTRUCTION_LETTERS * UTF8_MAX_BYTES + 1];
    if (!ini_copy_text(KEYS[INSTRUCTIONS], value, line, sizeof line, why)) {
        return false;
    }
    if (*line) {
        buffer_printf(all, "%s%s", all->length ? "\n" : "", line);
    }
    return utf8_length(buffer_text(all)) <= DESIGN_INSTRUCTION_LETTERS ||
           problem_set(why, NULL, 0,
                       tr("the instructions are longer than the limit of %d characters; shorten "
                          "them"),
                       DESIGN_INSTRUCTION_LETTERS);
}

static bool take_row(const ini_entry *row, char *title, buffer *instructions, problem *why) {
    ini_setting setting = ini_line_setting(row->text);
    switch (setting.mark ? value_find(setting.key, KEYS) : -1) {
    case TITLE: return take_title(setting.value, title, why);
    case INSTRUCTIONS: return take_instruction(setting.value, instructions, why);
    default:
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is below [print]; begin each line there with \"title =\" or "
                              "\"instructions =\""),
                           value_excerpt(row->text).text);
    }
}

bool board_print_read(const ini *file, board_design *design, problem *why) {
    char title[DESIGN_TEXT_BYTES] = "";
    buffer instructions = {0};
    bool good = true;
    for (const ini_entry *row = NULL; good && ini_next_row(file, "print", &row);) {
        good = take_row(row, title, &instructions, why) || ini_blame(file, row->line, why);
    }
    design_set_print_words(design, title, instructions.bytes);
    buffer_free(&instructions);
    return good;
}

void board_print_write(const board_design *design, buffer *out) {
    if (design->print_title || design->instructions) {
        ini_write_section(out, "print");
    }
    if (design->print_title) {
        ini_write_text(out, KEYS[TITLE], design->print_title);
    }
    char *lines = alloc_text(design->instructions ? design->instructions : "");
    for (char *line = lines, *next = NULL; *line; line = next) {
        size_t length = strcspn(line, "\n");
        next = line + length + (line[length] != '\0');
        line[length] = '\0';
        ini_write_text(out, KEYS[INSTRUCTIONS], line);
    }
    free(lines);
}
