#include "command.h"

#include "alloc.h"
#include "phrase.h"
#include "save_file.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

int command_fail(int status, const problem *why) {
    fflush(stdout);
    fprintf(stderr, "%s%s\n", why->file[0] ? "" : "snl: ", problem_describe(why).text);
    if (status == STATUS_USAGE) {
        fprintf(stderr, "%s\n", tr("Try \"snl --help\"."));
    }
    return status;
}

int command_refuse(const char *path, problem *why) {
    if (!why->file[0]) {
        problem_set(why, path, 0, "%s", why->reason);
    }
    return command_fail(STATUS_UNUSABLE, why);
}

void command_say(const char *format, ...) {
    char line[2 * sizeof(phrase)];
    va_list values;
    va_start(values, format);
    format_text(line, sizeof line, format, values);
    va_end(values);
    utf8_make_printable(line);
    puts(line);
}

cJSON *command_json_number(double value) {
    // cJSON's own numbers stop at 15 digits when that is merely close.
    phrase text = phrase_of("%.15g", value);
    for (int digits = 16; digits <= 17 && strtod(text.text, NULL) != value; digits++) {
        text = phrase_of("%.*g", digits, value);
    }
    return alloc_check(isfinite(value) ? cJSON_CreateRaw(text.text) : cJSON_CreateNull());
}

cJSON *command_json_numbers(const double *values, int count) {
    cJSON *list = alloc_check(cJSON_CreateArray());
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, command_json_number(values[i]));
    }
    return list;
}

void command_print_json(cJSON *object) {
    char *text = alloc_check(cJSON_PrintUnformatted(object));
    // JSON allows the control characters above 31 bare, but a terminal would act on them.
    for (const char *at = text; *at;) {
        const char *start = at;
        uint32_t letter = utf8_next(&at);
        if (utf8_is_control(letter)) {
            printf("\\u%04x", (unsigned)letter);
        } else {
            fwrite(start, 1, (size_t)(at - start), stdout);
        }
    }
    putchar('\n');
    cJSON_free(text);
    cJSON_Delete(object);
}

int command_with_board(const options *given, board_command *run) {
    file_path path;
    problem why;
    board_design *design = options_design(given, &path, &why);
    if (!design) {
        if (given->operand && save_file_kind(given->operand) != SAVE_KIND_NONE) {
            problem_set(&why, given->operand, 0, "%s",
                        tr("this is a saved game, not a board; use snl replay"));
        }
        return command_fail(STATUS_UNUSABLE, &why);
    }
    note_list_print(&design->notes, stderr);
    int status = run(given, design, path.text);
    design_destroy(design);
    return status;
}

bool command_check_form(const options *given, problem *why) {
    return !options_value(given, "csv") || !options_value(given, "json") ||
           problem_set(why, NULL, 0, "%s", tr("give --csv or --json, not both"));
}

void command_print_row(buffer *row) {
    fwrite(row->bytes, 1, row->length, stdout);
    row->length = 0;
}
