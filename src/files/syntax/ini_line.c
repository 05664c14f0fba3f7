#include "ini_line.h"

#include "alloc.h"
#include "quoting.h"
#include "utf8.h"

#include <inttypes.h>
#include <string.h>

// "#REF!" or "#N/A", with another cell after it.
static bool is_error_cell(const char *text) {
    const char *cell = text + (*text == '"');
    if (*cell != '#') {
        return false;
    }
    const char *end = cell + 1 + strspn(cell + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    bool is_marked = end > cell + 1 && (*end == '!' || *end == '?');
    if (!is_marked && !(end == cell + 4 && cell[2] == '/')) {
        return false;
    }
    end += is_marked;
    end += *end == '"';
    return *end && strchr(INI_CELL_MARKS, *end) && end[1] != ' ';
}

bool ini_line_is_empty(const char *text) {
    text += strspn(text, INI_BLANKS ",");
    while (text[0] == '"' && text[1] == '"') {
        text += 2 + strspn(text + 2, INI_BLANKS ",");
    }
    return !*text || (*text == '#' && !is_error_cell(text)) || *text == ';';
}

bool ini_line_says_nothing(const char *line) {
    if (line[*line == '"'] == '#') {
        return !is_error_cell(line);
    }
    bool lone_number = *line == ';' && line[1] && !line[1 + strspn(line + 1, "0123456789")];
    return !lone_number && ini_line_is_empty(line);
}

void ini_line_drop_padding(char *text, char mark) {
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == mark || strchr(INI_BLANKS, text[length - 1]))) {
        length--;
    }
    text[length] = '\0';
}

static void copy_name(char *name, size_t size, const char *start, size_t length) {
    length = length < size ? length : size - 1;
    memcpy(name, start, length);
    name[length] = '\0';
    utf8_drop_broken_end(name);
    const char *trimmed = ini_line_trim(name);
    memmove(name, trimmed, strlen(trimmed) + 1);
    quoting_remove(name);
}

bool ini_line_heading(const char *line, ini_heading *heading) {
    line += *line == '"';
    heading->bracketed = *line == '[';
    line += heading->bracketed;
    size_t length = strcspn(line, heading->bracketed ? "]" : ":#\"" INI_CELL_MARKS);
    const char *rest = line + length;
    if (heading->bracketed && *rest++ != ']') {
        return false;
    }
    rest += *rest == ':';
    rest += *rest == '"';
    if (!ini_line_is_empty(rest)) {
        return false;
    }
    copy_name(heading->name, sizeof heading->name, line, length);
    bool padded = (*rest == ',' || *rest == ';') && !rest[strspn(rest, INI_CELL_MARKS)];
    heading->padding = (char)(padded ? *rest : '\0');
    return true;
}

ini_setting ini_line_setting(const char *line) {
    ini_setting setting;
    size_t length = strcspn(line, "=:" INI_CELL_MARKS);
    copy_name(setting.key, sizeof setting.key, line, length);
    // Tabs may only be lining up the real mark.
    const char *mark = line + length + strspn(line + length, INI_BLANKS);
    if (*mark != '=' && *mark != ':') {
        mark = line + length;
    }
    setting.mark = *mark;
    setting.value = *mark ? mark + 1 + strspn(mark + 1, INI_BLANKS) : mark;
    return setting;
}

bool ini_line_gives_value(const ini_setting *setting) {
    const char *value = setting->value;
    return setting->mark && *setting->key && value[strspn(value, INI_BLANKS INI_CELL_MARKS "\"")] &&
           !(setting->mark == ',' && value[-1] == ' ' && strchr(value, ' '));
}

phrase ini_word(const char *text) {
    phrase word;
    size_t start = quoting_mark_length(text);
    start += text[start] == '#';
    size_t length = start + strcspn(text + start, "#;");
    if (length >= sizeof word.text) {
        return value_excerpt(text); // which no parser takes for a value
    }
    memcpy(word.text, text, length);
    word.text[length] = '\0';
    quoting_remove(ini_line_trim(word.text));
    const char *trimmed = ini_line_trim(word.text);
    memmove(word.text, trimmed, strlen(trimmed) + 1);
    return word;
}

bool ini_copy_text(const char *name, const char *text, char *value, size_t size, problem *why) {
    char *plain = alloc_text(text);
    quoting_remove(plain);
    size_t letters = utf8_length(plain);
    size_t most = (size - 1) / UTF8_MAX_BYTES;
    if (letters <= most) {
        utf8_copy(value, size, plain);
    }
    free(plain);
    return letters <= most ||
           problem_set(why, NULL, 0, tr("%s has %d characters, and the limit is %d; shorten it"),
                       name, (int)letters, (int)most);
}

void ini_write_section(buffer *out, const char *name) {
    buffer_printf(out, "%s[%s]\n", out->length ? "\n" : "", name);
}

void ini_write_text(buffer *out, const char *key, const char *value) {
    buffer_printf(out, "%s = ", key);
    quoting_add(out, value);
    buffer_add(out, "\n");
}

void ini_write_int(buffer *out, const char *key, int value) {
    buffer_printf(out, "%s = %d\n", key, value);
}

void ini_write_u64(buffer *out, const char *key, uint64_t value) {
    buffer_printf(out, "%s = %" PRIu64 "\n", key, value);
}

void ini_write_flag(buffer *out, const char *key, bool value) {
    ini_write_text(out, key, value_no_yes[value]);
}
