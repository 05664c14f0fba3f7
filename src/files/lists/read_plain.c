// Text with no marks of a format: works out whether it is lines or columns, and what parts them.
#include "list_forms.h"

#include "table_header.h"
#include "value.h"

#include <string.h>

static const char MARKS[] = "\t;,|";

// What a comma or a semicolon in a line is likely to be.
typedef enum verdict { PUNCTUATION, DOUBTFUL, SEPARATOR } verdict;

typedef struct survey {
    size_t rows, counts[SEPARATOR + 1];
    int first_line; // that might be columns
    size_t in_numbers;
} survey;

static char last_of(const char *text) {
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\"'", text[length - 1])) {
        length--;
    }
    return (char)(length ? text[length - 1] : ' ');
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// As in 2,5 and 1,000. It stands for the row's last mark.
static bool is_in_number(const cell_grid *grid, const cell_row *row) {
    return is_digit(last_of(cell_grid_at(grid, row, row->count - 2))) &&
           is_digit(*cell_grid_at(grid, row, row->count - 1));
}

static verdict judge_row(const cell_grid *grid, const cell_row *row, char mark) {
    if (row->count < 2) {
        return PUNCTUATION;
    }
    const char *last = cell_grid_at(grid, row, row->count - 1);
    if (row->is_quoted || (row->count == 2 && strchr("?=", last_of(cell_grid_at(grid, row, 0))))) {
        return SEPARATOR;
    }
    bool is_bare = false; // a spreadsheet puts no space after a mark, as a writer does
    for (int i = 1; i < row->count; i++) {
        const char *cell = cell_grid_at(grid, row, i);
        bool in_number =
            mark == ',' && is_digit(*cell) && is_digit(last_of(cell_grid_at(grid, row, i - 1)));
        is_bare |= *cell != ' ' && (!in_number || (!strpbrk(last, " ?") && last_of(last) != '.'));
    }
    return is_bare ? SEPARATOR : strchr("?.!:", last_of(last)) ? PUNCTUATION : DOUBTFUL;
}

static survey survey_of(const char *text, char mark) {
    cell_grid grid = cell_grid_split(text, 1, mark, '\0');
    survey found = {.rows = grid.count};
    for (const cell_row *row = grid.rows; grid.count && row < grid.rows + grid.count; row++) {
        verdict judged = judge_row(&grid, row, mark);
        found.counts[judged]++;
        found.in_numbers += judged == SEPARATOR && !row->is_quoted && is_in_number(&grid, row);
        if (judged != PUNCTUATION && !found.first_line) {
            found.first_line = row->line;
        }
    }
    cell_grid_free(&grid);
    return found;
}

static verdict judge_all(const survey *found) {
    size_t sure = found->counts[SEPARATOR];
    size_t possible = sure + found->counts[DOUBTFUL];
    return 2 * sure > found->rows                    ? SEPARATOR
           : possible && 2 * possible >= found->rows ? DOUBTFUL
                                                     : PUNCTUATION;
}

// The mark under which there is a header of several cells, or zero.
static char mark_of_header(const char *text) {
    enum { TELLING_BYTES = 1 << 16 };
    buffer start = {0};
    const char *end = memchr(text, '\0', TELLING_BYTES);
    buffer_add_bytes(&start, text, end ? (size_t)(end - text) : TELLING_BYTES);
    char found = '\0';
    for (const char *mark = MARKS; *mark && !found; mark++) {
        cell_grid grid = cell_grid_split(buffer_text(&start), 1, *mark, '\0');
        table_header header;
        if (table_header_find(&grid, &header) && grid.rows[header.row].filled > 1) {
            found = *mark;
        }
        cell_grid_free(&grid);
    }
    buffer_free(&start);
    return found;
}

bool plain_has_header(const char *text) {
    return mark_of_header(text);
}

// A tab that only indents a line, or follows its bullet, parts no columns.
static bool has_tabbed_columns(const char *text) {
    cell_grid grid = cell_grid_split(text, 1, '\t', '\0');
    size_t parted = 0;
    for (size_t i = 0; i < grid.count; i++) {
        const char *first = cell_grid_at(&grid, &grid.rows[i], 0);
        parted += grid.rows[i].filled - (*first && !*reading_after_bullet(first)) > 1;
    }
    cell_grid_free(&grid);
    return parted;
}

static bool read_columns(list_reading *reading, const char *text, int first_line, char mark) {
    cell_grid grid = cell_grid_split(text, first_line, mark, '\0');
    bool read = table_read(reading, &grid);
    cell_grid_free(&grid);
    return read;
}

static bool read_lines(list_reading *reading, const char *text) {
    cell_grid grid = cell_grid_split(text, 1, '\0', '\0');
    table_header header;
    bool good = table_check_size(reading, &grid);
    bool is_headed = table_header_find(&grid, &header);
    for (size_t i = is_headed; i < grid.count && good; i++) {
        const char *line = cell_grid_at(&grid, &grid.rows[i], 0);
        line = reading_after_bullet(line + strspn(line, " \t"));
        if (line[strspn(line, ",; ")]) { // else it is a spreadsheet's empty row
            question_draft draft = {.line = grid.rows[i].line};
            buffer_add(&draft.text, line);
            good = reading_add(reading, &draft);
        }
    }
    cell_grid_free(&grid);
    return good;
}

static bool refuse_two_ways(list_reading *reading, int line, bool commas, bool semicolons,
                            bool lines) {
    bool *could_be = reading->result->could_be;
    could_be[WAY_LINES] = lines;
    could_be[WAY_COMMAS] = commas;
    could_be[WAY_SEMICOLONS] = semicolons;
    return reading_refuse(
        reading, line, "%s",
        lines ? tr("this could be read two ways: as one question to a line, or as questions and "
                   "answers; begin with the line \"Question\" for the first, or with "
                   "\"Question,Answer\" or \"Question;Answer\" for the second")
              : tr("this could be read two ways: with a comma or with a semicolon before each "
                   "answer; begin with the line \"Question,Answer\" or \"Question;Answer\""));
}

static bool is_headed_as_lines(const char *text) {
    text += strspn(text, " \n");
    phrase first = phrase_of("%.*s", (int)strcspn(text, "\n"), text);
    return !strpbrk(first.text, ",;") && table_header_names_questions(first.text);
}

static bool read_by_content(list_reading *reading, const char *text) {
    survey commas = survey_of(text, ',');
    survey semicolons = survey_of(text, ';');
    verdict comma = judge_all(&commas);
    verdict semicolon = judge_all(&semicolons);
    // Where semicolons part the cells, numbers have decimal commas.
    if (semicolon == SEPARATOR && semicolons.counts[SEPARATOR] == semicolons.rows &&
        commas.counts[SEPARATOR] - commas.in_numbers < commas.rows) {
        comma = PUNCTUATION;
    } else if (comma == SEPARATOR && commas.counts[SEPARATOR] == commas.rows &&
               semicolons.counts[SEPARATOR] < semicolons.rows) {
        semicolon = PUNCTUATION;
    }
    int line = comma >= semicolon ? commas.first_line : semicolons.first_line;
    if ((comma == SEPARATOR) != (semicolon == SEPARATOR)) {
        return read_columns(reading, text, 1, comma == SEPARATOR ? ',' : ';');
    }
    if (comma != PUNCTUATION || semicolon != PUNCTUATION) {
        return refuse_two_ways(reading, line, comma != PUNCTUATION, semicolon != PUNCTUATION,
                               comma != SEPARATOR);
    }
    if (commas.counts[SEPARATOR] || semicolons.counts[SEPARATOR]) {
        reading_note(reading, commas.counts[SEPARATOR] ? commas.first_line : semicolons.first_line,
                     "%s",
                     tr("each line was read as one question, though some look like a question and "
                        "its answer; if they are, begin with the line \"Question,Answer\""));
    }
    return read_lines(reading, text);
}

bool plain_read(list_reading *reading, const char *text, list_way way) {
    static const char EXCELS_NOTE[] = "sep=";
    const char *noted = reading_begins_with(text, EXCELS_NOTE) ? text + strlen(EXCELS_NOTE) : "";
    if (way == WAY_COMMAS || way == WAY_SEMICOLONS) {
        return read_columns(reading, text, 1, way == WAY_COMMAS ? ',' : ';');
    }
    if (*noted > 0 && *noted != '\n' && noted[1] == '\n') {
        return read_columns(reading, noted + 2, 2, *noted);
    }
    char mark = mark_of_header(text);
    if (way == WAY_BY_CONTENT && (mark || has_tabbed_columns(text))) {
        return read_columns(reading, text, 1, (char)(mark ? mark : '\t'));
    }
    return way == WAY_LINES || is_headed_as_lines(text) ? read_lines(reading, text)
                                                        : read_by_content(reading, text);
}
