// Anki's "Notes in Plain Text": lines such as "#separator:tab", and then a note to a row.
#include "list_forms.h"

#include "alloc.h"
#include "ini_line.h"
#include "value.h"

#include <string.h>

typedef struct anki_layout {
    char mark;
    bool is_html;
    bool is_aside[GRID_COLUMNS]; // a deck, tags and the like
} anki_layout;

bool anki_is_meant(const char *text) {
    static const char *const keys[] = {"#separator:", "#html:", "#columns:",    "#deck",
                                       "#notetype",   "#tags",  "#guid column:"};
    text += strspn(text, " \n");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (reading_begins_with(text, keys[i])) {
            return true;
        }
    }
    return false;
}

static bool take_separator(const char *value, anki_layout *layout, problem *why) {
    static const char *const names[] = {"tab",  "comma", "semicolon", "space",
                                        "pipe", "colon", NULL};
    static const char marks[] = "\t,; |:";
    int index = 0;
    if (*value && !value[1] && strchr(marks, *value)) {
        layout->mark = *value;
    } else if (!*value || value_choice("#separator", value, names, &index, why)) {
        layout->mark = marks[index];
    } else {
        return false;
    }
    return true;
}

static bool take_header_line(char *line, anki_layout *layout, problem *why) {
    char *value = strchr(line, ':');
    if (!value) {
        return true;
    }
    *value++ = '\0';
    value = ini_line_trim(value);
    int number;
    if (value_same_name(line, "#separator")) {
        return take_separator(value, layout, why);
    }
    if (value_same_name(line, "#html")) {
        bool good = value_choice(line, value, value_no_yes, &number, why);
        layout->is_html = good && number;
        return good;
    }
    const char *second_word = strchr(line, ' ');
    if (second_word && value_same_name(second_word + 1, "column")) {
        if (!value_int(line, value, 1, GRID_COLUMNS, &number, why)) {
            return false;
        }
        layout->is_aside[number - 1] = true;
    }
    return true;
}

// Returns whether a picture was dropped.
static bool add_field(buffer *out, const char *field, bool is_html) {
    buffer silent = {0};
    for (const char *sound; (sound = strstr(field, "[sound:")) && strchr(sound, ']');) {
        buffer_add_bytes(&silent, field, (size_t)(sound - field));
        field = strchr(sound, ']') + 1;
    }
    buffer_add(&silent, field);
    bool has_picture = is_html && html_text_add(out, buffer_text(&silent));
    buffer_add(out, is_html ? "" : buffer_text(&silent));
    buffer_free(&silent);
    return has_picture;
}

static bool read_note(list_reading *reading, const cell_grid *grid, const cell_row *row,
                      const anki_layout *layout, bool *has_more_fields) {
    const char *fields[] = {"", ""};
    size_t count = 0;
    for (int i = 0; i < row->count; i++) {
        const char *cell = cell_grid_at(grid, row, i);
        if (!layout->is_aside[i] && count < COUNT_OF(fields)) {
            fields[count++] = cell;
        } else {
            *has_more_fields |= !layout->is_aside[i] && *cell;
        }
    }
    question_draft draft = {.line = row->line};
    buffer back = {0};
    bool has_picture = add_field(&draft.text, fields[0], layout->is_html);
    has_picture |= add_field(&back, fields[1], layout->is_html);
    draft_add_choice(&draft, buffer_text(&back), true);
    buffer_free(&back);
    bool is_cloze = strstr(fields[0], "{{c") && strstr(fields[0], "::");
    if (is_cloze || reading_is_blank(buffer_text(&draft.text)) || (*fields[1] && !draft.count)) {
        line_tally_add(&reading->left_out, row->line);
        draft_free(&draft);
        return true;
    }
    if (has_picture) {
        line_tally_add(&reading->without_picture, row->line);
    }
    return reading_add(reading, &draft);
}

bool anki_read(list_reading *reading, char *text) {
    anki_layout layout = {.mark = '\t', .is_html = true};
    int line = 1;
    for (; text && (*text == '#' || text[strspn(text, " ")] == '\n'); line++) {
        if (!take_header_line(reading_next_line(&text), &layout, reading->why)) {
            return reading_refuse(reading, line, "%s", reading->why->reason);
        }
    }
    cell_grid grid = cell_grid_split(text ? text : "", line, layout.mark, '#');
    bool good = table_check_size(reading, &grid);
    bool has_more_fields = false;
    for (size_t i = 0; i < grid.count && good; i++) {
        good = read_note(reading, &grid, &grid.rows[i], &layout, &has_more_fields);
    }
    if (has_more_fields) {
        reading_note(reading, 0, "%s",
                     tr("only the first two fields of each note were used, as its question and its "
                        "answer"));
    }
    cell_grid_free(&grid);
    return good;
}
