// Sorts the lines of a file into sections and entries.
#include "ini.h"

#include "alloc.h"
#include "disk.h"
#include "encoding.h"
#include "ini_line.h"
#include "quoting.h"
#include "value.h"

#include <limits.h>
#include <string.h>

// More than the largest saved game has, and a bound on the memory that any file can ask for.
enum { MOST_ENTRIES = 1200000, MOST_SECTIONS = 64 };

struct ini {
    const ini_format *format;
    char *path;
    buffer text; // the entries point into it
    ini_entry *entries;
    size_t count, capacity;
    int first_heading;
    bool has_first_section;
};

// Where the reading has got to.
typedef struct cursor {
    const ini_section *section;
    int line;
    char padding;
    bool failed; // from then on only the format number is looked for
} cursor;

static const ini_section *find_section(const ini_format *format, const char *name) {
    for (const ini_section *section = format->sections; section->name; section++) {
        if (value_same_name(name, section->name)) {
            return section;
        }
    }
    return NULL;
}

static const char *find_key(const ini_section *section, const char *key) {
    int index = section && section->keys ? value_find(key, section->keys) : -1;
    return index < 0 ? NULL : section->keys[index];
}

static const ini_section *home_of_key(const ini_format *format, const char *key) {
    for (const ini_section *section = format->sections; section->name; section++) {
        if (find_key(section, key)) {
            return section;
        }
    }
    return NULL;
}

static void list_sections(const ini_format *format, const char *names[MOST_SECTIONS + 1]) {
    int count = 0;
    for (; count < MOST_SECTIONS && format->sections[count].name; count++) {
        names[count] = format->sections[count].name;
    }
    names[count] = NULL;
}

const char *ini_nearest_section(const ini *file, const char *text) {
    const char *names[MOST_SECTIONS + 1];
    list_sections(file->format, names);
    ini_heading heading;
    return ini_line_heading(text, &heading) ? value_nearest(heading.name, names) : NULL;
}

static bool refuse_heading(const ini *file, const char *line, problem *why) {
    ini_heading heading;
    if (!ini_line_heading(line, &heading)) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is not a heading; write one name in brackets, alone on its "
                              "line, as in [%s]"),
                           value_excerpt(line).text, file->format->sections[0].name);
    }
    const char *nearest = ini_nearest_section(file, line);
    if (nearest) {
        return problem_set(why, NULL, 0, tr("there is no section [%s]; did you mean [%s]?"),
                           heading.name, nearest);
    }
    const char *names[MOST_SECTIONS + 1];
    list_sections(file->format, names);
    return problem_set(why, NULL, 0, tr("there is no section [%s]; use %s"), heading.name,
                       value_list(names).text);
}

static bool refuse_misplaced(const char *key, const ini_section *home, problem *why) {
    return problem_set(why, NULL, 0, tr("%s belongs in [%s]; move it below that heading"), key,
                       home->name);
}

static bool refuse_setting(const ini *file, const ini_section *section, const char *line,
                           problem *why) {
    ini_setting setting = ini_line_setting(line);
    const ini_section *home = home_of_key(file->format, setting.key);
    const char *nearest = value_nearest(setting.key, section->keys);
    const char *heading = ini_nearest_section(file, line);
    if (home && home != section) {
        return refuse_misplaced(setting.key, home, why);
    }
    if (heading && !nearest) {
        return refuse_heading(file, line, why);
    }
    if (!setting.mark) {
        setting.key[strcspn(setting.key, " ")] = '\0';
        nearest = value_nearest(setting.key, section->keys);
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is not a setting; write \"%s = ...\", or begin a comment "
                              "with #"),
                           value_excerpt(line).text, nearest ? nearest : tr("key"));
    }
    if (nearest) {
        return problem_set(why, NULL, 0, tr("[%s] has no key \"%s\"; did you mean %s?"),
                           section->name, setting.key, nearest);
    }
    if (*line >= '0' && *line <= '9' && file->format->bare_rows) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" does not belong in [%s]; put a heading such as [jumps] or "
                              "[labels] above it"),
                           value_excerpt(line).text, section->name);
    }
    return problem_set(why, NULL, 0, tr("[%s] has no key \"%s\"; use %s"), section->name,
                       setting.key, value_list(section->keys).text);
}

bool ini_refuse_row(const ini *file, const ini_entry *row, problem *why) {
    ini_setting setting = ini_line_setting(row->text);
    const ini_section *home = setting.mark ? home_of_key(file->format, setting.key) : NULL;
    if (home) {
        refuse_misplaced(setting.key, home, why);
    } else if (ini_nearest_section(file, row->text)) {
        refuse_heading(file, row->text, why);
    }
    return ini_blame(file, row->line, why);
}

bool ini_check_title(const ini *file, const ini_entry *row, problem *why) {
    ini_setting setting = ini_line_setting(row->text);
    if (!setting.mark || !*setting.key || ini_line_is_empty(setting.value)) {
        return true;
    }
    const ini_section *home = home_of_key(file->format, setting.key);
    if (home) {
        refuse_misplaced(setting.key, home, why);
        return ini_blame(file, row->line, why);
    }
    // A title may well have a colon or a comma in it, but hardly an equals sign after one word.
    bool is_setting = setting.mark == '=' && !strchr(setting.key, ' ');
    for (const ini_section *section = file->format->sections; section->name; section++) {
        const char *nearest = section->keys ? value_nearest(setting.key, section->keys) : NULL;
        if (nearest && (is_setting || (setting.mark == ':' && !strchr(setting.value, ' ')))) {
            return problem_set(
                why, file->path, row->line,
                tr("\"%s\" is above the first section; did you mean %s, below [%s]?"), setting.key,
                nearest, section->name);
        }
    }
    return !is_setting ||
           problem_set(why, file->path, row->line,
                       tr("the setting \"%s\" is above the first section; move it below a heading "
                          "such as [%s]"),
                       setting.key, file->format->sections[0].name);
}

static bool add_entry(ini *file, ini_entry entry, problem *why) {
    if (file->count == MOST_ENTRIES) {
        return problem_set(why, NULL, 0, tr("a file may have at most %s lines"),
                           value_grouped(MOST_ENTRIES).text);
    }
    file->entries = alloc_grow(file->entries, &file->capacity, file->count + 1, sizeof entry);
    file->entries[file->count++] = entry;
    return true;
}

static bool take_heading(ini *file, cursor *at, const char *line) {
    ini_heading heading;
    if ((*line >= '0' && *line <= '9') || !ini_line_heading(line, &heading)) {
        return false;
    }
    const ini_section *section = find_section(file->format, heading.name);
    if (!section || (!heading.bracketed && find_key(at->section, heading.name))) {
        return false;
    }
    at->section = section;
    at->padding = heading.padding;
    file->first_heading = file->first_heading ? file->first_heading : at->line;
    file->has_first_section |= heading.bracketed && section == file->format->sections;
    return true;
}

static bool take_setting(ini *file, const cursor *at, char *line, problem *why) {
    ini_setting setting = ini_line_setting(line);
    const char *key = setting.mark ? find_key(at->section, setting.key) : NULL;
    if (!key) {
        return !at->failed && refuse_setting(file, at->section, line, why);
    }
    if (strchr(INI_CELL_MARKS, setting.mark)) {
        ini_line_drop_padding(line + (setting.value - line), setting.mark);
    }
    return add_entry(file, (ini_entry){at->section, key, setting.value, at->line}, why);
}

// Excel's own note of which mark is between the cells.
static bool is_separator_note(const cursor *at, const char *line) {
    return at->line == 1 && strncmp(line, "sep=", 4) == 0 && strlen(line) <= 5;
}

static bool take_line(ini *file, cursor *at, char *line, problem *why) {
    line = ini_line_trim(line);
    if (take_heading(file, at, line)) {
        return true;
    }
    ini_line_drop_padding(line, at->padding);
    if (quoting_is_one_cell(line)) {
        quoting_remove(line);
        line = ini_line_trim(line);
    }
    if (ini_line_says_nothing(line) || is_separator_note(at, line)) {
        return true;
    }
    if (*line == '[') {
        at->section = NULL;
        return !at->failed && refuse_heading(file, line, why);
    }
    if (at->section && at->section->keys) {
        return take_setting(file, at, line, why);
    }
    ini_entry row = {at->section, NULL, line, at->line};
    if (at->failed) {
        return false;
    }
    return at->section || file->format->bare_rows ? add_entry(file, row, why)
                                                  : ini_check_title(file, &row, why);
}

// Goes on after a fault, since the fault may only be that the file is from a newer version.
static bool take_lines(ini *file, problem *why) {
    cursor at = {0};
    problem later;
    for (char *line = file->text.bytes; line;) {
        char *end = strchr(line, '\n');
        if (end) {
            *end++ = '\0';
        }
        at.line++;
        if (*line && !take_line(file, &at, line, at.failed ? &later : why) && !at.failed) {
            ini_blame(file, at.line, why);
            at.failed = true;
        }
        line = file->count < MOST_ENTRIES || !at.failed ? end : NULL;
    }
    return !at.failed;
}

static ini *create(const ini_format *format, const char *path) {
    ini *file = alloc_zeroed(1, sizeof *file);
    file->format = format;
    file->path = alloc_text(path);
    return file;
}

static bool read_version(const ini *file, int *version, problem *why) {
    *version = 1;
    return ini_int(file, file->format->sections[0].name, "format", 1, INT_MAX, version, why);
}

static bool check_version(const ini *file, problem *why) {
    int version;
    return read_version(file, &version, why) &&
           (version <= file->format->version ||
            problem_set(why, file->path, ini_line(file, file->format->sections[0].name, "format"),
                        tr("this file is in format %d, which needs a newer version of Snakes & "
                           "Ladders; this version reads up to format %d"),
                        version, file->format->version));
}

ini *ini_parse(const ini_format *format, const char *path, const buffer *bytes, problem *why) {
    ini *file = create(format, path);
    if (encoding_decode(path, bytes, &file->text, why)) {
        bool taken = take_lines(file, why);
        if (check_version(file, why) && taken) {
            return file;
        }
    }
    ini_destroy(file);
    return NULL;
}

ini *ini_read(const ini_format *format, const char *path, problem *why) {
    buffer bytes = {0};
    ini *file =
        disk_read(path, INI_MOST_BYTES, &bytes, why) ? ini_parse(format, path, &bytes, why) : NULL;
    buffer_free(&bytes);
    return file;
}

int ini_peek_version(const ini_format *format, const buffer *bytes) {
    ini *file = create(format, "");
    problem ignored;
    int version;
    encoding_decode("", bytes, &file->text, &ignored);
    take_lines(file, &ignored);
    read_version(file, &version, &ignored);
    version = file->has_first_section ? version : 0;
    ini_destroy(file);
    return version;
}

void ini_destroy(ini *spent) {
    if (spent) {
        buffer_free(&spent->text);
        free(spent->entries);
        free(spent->path);
        free(spent);
    }
}

const char *ini_path(const ini *file) {
    return file->path;
}

const ini_entry *ini_entries(const ini *file, size_t *count) {
    *count = file->count;
    return file->entries;
}

int ini_first_heading(const ini *file) {
    return file->first_heading;
}
