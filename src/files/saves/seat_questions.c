#include "seat_questions.h"

#include "value.h"

#include <stdlib.h>

static const char *const levels[LEVEL_COUNT + 1] = {
    "board", "counting", "within 10", "within 20", "within 100", "times tables", NULL};

static bool parse_tables(const ini_entry *entry, const void *context, void *bits, problem *why) {
    (void)context;
    int *tables = NULL;
    size_t count = 0;
    bool good = value_int_list(tr("a times table"), ini_word(entry->text).text, FIRST_TIMES_TABLE,
                               LAST_TIMES_TABLE, &tables, &count, why);
    for (size_t i = 0; good && i < count; i++) {
        *(unsigned *)bits |= 1U << tables[i];
    }
    free(tables);
    return good;
}

bool seat_questions_read(const ini *file, const char *section, seat *into, problem *why) {
    int level = (int)into->level;
    bool good = ini_choice(file, section, "questions", levels, &level, why) &&
                ini_get(file, section, "tables", parse_tables, NULL, &into->tables,
                        sizeof into->tables, why) &&
                ini_int(file, section, "answer seconds", 0, MOST_ANSWER_SECONDS,
                        &into->answer_seconds, why);
    into->level = (question_level)level;
    return good;
}

void seat_questions_write(buffer *out, const seat *written) {
    if (written->level != LEVEL_BOARD) {
        ini_write_text(out, "questions", levels[written->level]);
    }
    const char *before = "tables = ";
    for (int table = FIRST_TIMES_TABLE; table <= LAST_TIMES_TABLE; table++) {
        if (written->tables >> table & 1) {
            buffer_printf(out, "%s%d%s", before, table, written->tables >> table == 1 ? "\n" : "");
            before = ",";
        }
    }
    if (written->answer_seconds) {
        ini_write_int(out, "answer seconds", written->answer_seconds);
    }
}

bool seat_questions_are_set(const seat *sitter) {
    return sitter->level != LEVEL_BOARD || sitter->tables || sitter->answer_seconds;
}
