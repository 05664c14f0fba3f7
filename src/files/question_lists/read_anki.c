// Anki's "Notes in Plain Text": lines such as "#separator:tab", and then a note to a row.
#include "list_forms.h"

#include "alloc.h"
#include "formula_text.h"
#include "ini_line.h"
#include "value.h"

#include <string.h>

static bool is_anki(const char *text) {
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

static bool take_separator(const char *value, export_header *layout, problem *why) {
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

static bool take_header_line(char *line, export_header *layout, problem *why) {
    char *value = strchr(line, ':');
    if (!value) {
        return true;
    }
    *value++ = '\0';
    // A spreadsheet that it went through has filled the line up with empty cells.
    for (size_t end = strlen(value); end > 1 && strchr(",;", value[end - 1]); end--) {
        value[end - 1] = '\0';
    }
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

cell_grid anki_cells(const export_header *header, char mark) {
    cell_grid raw = cell_grid_split(header->body, header->first_line, mark, '#');
    cell_grid plain = {.has_asides = true};
    buffer text = {0};
    for (size_t i = 0; i < raw.count; i++) {
        const cell_row *row = &raw.rows[i];
        for (int column = 0; column < row->count; column++) {
            const char *field = cell_grid_at(&raw, row, column);
            text.length = 0;
            buffer_add(&text, "");
            plain.open.has_lost_picture |= add_field(&text, field, header->is_html);
            bool is_cloze = strstr(field, "{{c") && strstr(field, "::");
            if (is_cloze || !formula_text_rewrite(&text) ||
                (*field && reading_is_blank(buffer_text(&text)))) {
                plain.open.fault = TR_LATER("a note that is a cloze, a formula, a sound or a "
                                            "picture cannot be played");
                plain.open.faulty_cells |= UINT64_C(1) << column;
                cell_grid_put(&plain, column, field, strlen(field));
            } else {
                cell_grid_put(&plain, column, buffer_text(&text), text.length);
            }
        }
        cell_grid_end_row(&plain, row->line);
    }
    plain.too_long = raw.too_long;
    plain.too_wide = raw.too_wide;
    buffer_free(&text);
    cell_grid_free(&raw);
    return plain;
}

bool export_header_read(const char *path, const char *text, export_header *found, problem *why) {
    *found = (export_header){.first_line = 1, .is_anki = is_anki(text), .is_html = true};
    const char *mark = reading_begins_with(text, "sep=") ? text + strlen("sep=") : "";
    if (*mark && (unsigned char)*mark < 128 && *mark != '\n' && mark[1] == '\n') {
        *found = (export_header){.body = mark + 2, .first_line = 2, .mark = *mark};
    }
    for (; found->is_anki && (*text == '#' || text[strspn(text, " ")] == '\n');
         found->first_line++) {
        size_t length = strcspn(text, "\n");
        phrase line = phrase_of("%.*s", (int)length, text);
        problem refusal;
        if (!take_header_line(ini_line_trim(line.text), found, &refusal)) {
            return problem_set(why, path, found->first_line, "%s", refusal.reason);
        }
        text += length + (text[length] == '\n');
    }
    if (found->is_anki) {
        found->body = text;
        found->mark = (char)(!found->mark && strchr(text, '\t') ? '\t' : found->mark);
    }
    return true;
}
