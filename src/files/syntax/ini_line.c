#include "ini_line.h"

#include "quoting.h"
#include "utf8.h"

#include <string.h>

char *ini_line_trim(char *text) {
    text += strspn(text, INI_BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(INI_BLANKS, text[length - 1])) {
        length--;
    }
    text[length] = '\0';
    return text;
}

char *ini_line_next_item(char **list) {
    char *item = *list;
    *list = strchr(item, ',');
    if (*list) {
        *(*list)++ = '\0';
    }
    return ini_line_trim(item);
}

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
