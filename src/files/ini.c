// Sorts the lines of a file into sections and entries.
#include "ini.h"

#include "alloc.h"
#include "disk.h"
#include "encoding.h"
#include "ini_format.h"
#include "ini_line.h"
#include "quoting.h"
#include "value.h"

#include <limits.h>
#include <string.h>

// More than the largest saved game has, and a bound on the memory that any file can ask for.
enum { MOST_ENTRIES = 1200000, MOST_TITLE_LINES = 1000 };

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
    int title_lines;
    char padding;
    bool failed; // from then on only the format number is looked for
} cursor;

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
    const ini_section *section = ini_format_section(file->format, heading.name);
    if (!section || (!heading.bracketed && ini_format_key(at->section, heading.name))) {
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
    const char *key = setting.mark ? ini_format_key(at->section, setting.key) : NULL;
    if (!key) {
        return !at->failed && ini_format_refuse_setting(file, at->section, line, why);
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
    if (at->failed && *line != '[' && at->section != file->format->sections) {
        return true;
    }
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
        return !at->failed && ini_format_refuse_heading(file, line, why);
    }
    if (at->section && at->section->keys) {
        return take_setting(file, at, line, why);
    }
    ini_entry row = {at->section, NULL, line, at->line};
    if (at->section || file->format->bare_rows) {
        return add_entry(file, row, why);
    }
    if (++at->title_lines > MOST_TITLE_LINES) {
        return problem_set(why, NULL, 0, tr("there is still no section; begin with [%s]"),
                           file->format->sections[0].name);
    }
    return ini_check_title(file, &row, why);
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

// Text with no heading at all would otherwise pass for a title, and be skipped.
static bool check_has_section(const ini *file, problem *why) {
    return file->first_heading || file->format->bare_rows ||
           problem_set(why, file->path, 1, tr("there is no section in this file; begin with [%s]"),
                       file->format->sections[0].name);
}

ini *ini_parse(const ini_format *format, const char *path, const buffer *bytes, problem *why) {
    ini *file = create(format, path);
    if (encoding_decode(path, bytes, &file->text, why)) {
        bool taken = take_lines(file, why);
        if (check_version(file, why) && taken && check_has_section(file, why)) {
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

const ini_format *ini_format_of(const ini *file) {
    return file->format;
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
