#include "ini.h"

#include "alloc.h"
#include "encoding.h"
#include "quoting.h"
#include "value.h"
#include "wording.h"

#include <limits.h>
#include <string.h>

// More than the largest saved game has, and a bound on the memory that any file can ask for.
enum { MOST_ENTRIES = 1200000, MOST_TITLE_LINES = 1000 };

struct ini {
    const ini_format *format;
    char *path;
    buffer text;  // the entries point into it
    char **added; // or to these
    size_t added_count, added_capacity;
    ini_entry *entries;
    size_t count, capacity;
    ini_entry *comments;
    size_t comment_count, comment_capacity;
    int *headings; // their lines
    size_t heading_count, heading_capacity;
    int first_heading;
    bool has_first_section;
};

// Where the reading has got to.
typedef struct cursor {
    const ini_section *section;
    int line;
    size_t heading; // how many entries are above the last one
    uint8_t tabs;
    int title_lines;
    char padding;
    bool may_be_title; // the last heading
    bool failed;       // from then on only the format number is looked for
} cursor;

static void append(ini *file, ini_entry entry) {
    file->entries = alloc_grow(file->entries, &file->capacity, file->count + 1, sizeof entry);
    file->entries[file->count++] = entry;
}

static bool add_entry(ini *file, const cursor *at, ini_entry entry, problem *why) {
    if (file->count == MOST_ENTRIES) {
        return problem_set(why, NULL, 0, tr("a file may have at most %s lines"),
                           wording_grouped(MOST_ENTRIES).text);
    }
    entry.line = at->line;
    entry.follows_heading = file->first_heading && at->heading == file->count;
    entry.tabs = at->tabs;
    append(file, entry);
    return true;
}

static bool keep_comment(ini *file, const cursor *at, const char *text, problem *why) {
    const char *comment = text + strcspn(text, "#;");
    ini_entry entry = {
        .section = at->section, .text = comment, .line = at->line, .is_comment = true};
    if (file->format->loose && *comment == '#') {
        file->comments = alloc_grow(file->comments, &file->comment_capacity,
                                    file->comment_count + 1, sizeof entry);
        file->comments[file->comment_count++] = entry;
    }
    return !file->format->loose || *comment != ';' || add_entry(file, at, entry, why);
}

static bool take_heading(ini *file, cursor *at, const char *line) {
    ini_heading heading;
    if ((*line >= '0' && *line <= '9') || !ini_line_heading(line, &heading)) {
        return false;
    }
    const ini_section *section = ini_format_section(file->format, heading.name);
    if (!section ||
        (!heading.bracketed && ini_format_key(file->format, at->section, heading.name))) {
        return false;
    }
    at->section = section;
    at->heading = file->count;
    file->headings =
        alloc_grow(file->headings, &file->heading_capacity, file->heading_count + 1, sizeof(int));
    file->headings[file->heading_count++] = at->line;
    at->padding = heading.padding;
    at->may_be_title = !heading.bracketed && !file->first_heading;
    file->first_heading = file->first_heading ? file->first_heading : at->line;
    file->has_first_section |= heading.bracketed && section == file->format->sections;
    return true;
}

// Cuts off and gives the setting that follows this value after a ";", if there is one.
static char *cut_next_setting(const ini *file, char *value) {
    char *mark = value + strcspn(value, "#;");
    char *next = mark + strspn(mark, ";" INI_BLANKS);
    if (*mark != ';' || !ini_format_is_setting(file->format, next)) {
        return NULL;
    }
    *mark = '\0';
    return next;
}

static bool take_setting(ini *file, const cursor *at, const ini_section *section, char *line,
                         problem *why) {
    const ini_loose *loose = file->format->loose;
    for (bool first = true; line; first = false) {
        ini_setting setting = ini_line_setting(line);
        const char *key = setting.mark ? ini_format_key(file->format, section, setting.key) : NULL;
        if (!key) {
            return !at->failed && ini_format_refuse_setting(file->format, section, line, why);
        }
        char *value = line + (setting.value - line);
        if (first && strchr(INI_CELL_MARKS, setting.mark)) {
            ini_line_drop_padding(value, setting.mark);
        }
        bool is_text = !loose || value_find(key, loose->text_keys) >= 0;
        line = is_text ? NULL : cut_next_setting(file, value);
        if (!add_entry(file, at, (ini_entry){.section = section, .key = key, .text = value}, why) ||
            (!is_text && !keep_comment(file, at, value, why))) {
            return false;
        }
    }
    return true;
}

static bool is_early_setting(const ini *file, const char *line) {
    ini_setting setting = ini_line_setting(line);
    return ini_line_gives_value(&setting) && !ini_format_is_caption(file->format, &setting) &&
           ini_format_key(file->format, file->format->sections, setting.key);
}

// Excel's own note of which mark is between the cells.
static bool is_separator_note(const cursor *at, const char *line) {
    return at->line == 1 && strncmp(line, "sep=", 4) == 0 && strlen(line) <= 5;
}

static bool take_line(ini *file, cursor *at, char *line, problem *why) {
    const ini_loose *loose = file->format->loose;
    size_t tabs = strspn(line, "\t");
    at->tabs = tabs < UINT8_MAX ? (uint8_t)tabs : UINT8_MAX;
    line = ini_line_trim(line);
    if (at->failed && *line != '[' && at->section != file->format->sections) {
        return true;
    }
    if (!(loose && loose->is_row(line)) && take_heading(file, at, line)) {
        return keep_comment(file, at, line, why);
    }
    ini_line_drop_padding(line, at->padding);
    if (quoting_is_one_cell(line)) {
        quoting_remove(line);
        line = ini_line_trim(line);
    }
    if (is_separator_note(at, line)) {
        return true;
    }
    if (ini_line_says_nothing(line)) {
        return keep_comment(file, at, line, why);
    }
    if (loose && at->may_be_title && loose->was_title(at->section->name, line)) {
        at->section = NULL;
        file->first_heading = 0;
        file->heading_count = 0;
    }
    at->may_be_title = false;
    bool has_keys = at->section && at->section->keys;
    if (loose && loose->is_row(line)) {
        at->section = has_keys ? NULL : at->section;
    } else if (*line == '[') {
        at->section = NULL;
        return !at->failed && ini_format_refuse_heading(file->format, line, why);
    } else if (has_keys) {
        return take_setting(file, at, at->section, line, why);
    } else if (loose && !at->section && is_early_setting(file, line)) {
        return take_setting(file, at, file->format->sections, line, why);
    }
    ini_entry row = {.section = at->section, .text = line, .line = at->line};
    if (at->section || loose) {
        return add_entry(file, at, row, why);
    }
    if (++at->title_lines > MOST_TITLE_LINES) {
        return problem_set(why, NULL, 0, tr("there is still no section; begin with [%s]"),
                           file->format->sections[0].name);
    }
    return at->failed || ini_format_check_title(file->format, line, why);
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

ini *ini_create(const ini_format *format, const char *path) {
    ini *file = alloc_zeroed(1, sizeof *file);
    file->format = format;
    file->path = alloc_text(path);
    return file;
}

void ini_add(ini *file, ini_entry entry) {
    file->added =
        alloc_grow(file->added, &file->added_capacity, file->added_count + 1, sizeof(char *));
    entry.text = file->added[file->added_count++] = alloc_text(entry.text);
    file->first_heading = file->first_heading ? file->first_heading : entry.line;
    append(file, entry);
}

static bool read_version(const ini *file, int *version, problem *why) {
    *version = 1;
    return ini_int(file, file->format->sections[0].name, "format", 1, INT_MAX, version, why);
}

bool ini_check_version(const ini *file, problem *why) {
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
    return file->first_heading || file->format->loose ||
           problem_set(why, file->path, 1, tr("there is no section in this file; begin with [%s]"),
                       file->format->sections[0].name);
}

ini *ini_parse_text(const ini_format *format, const char *path, buffer text, problem *why) {
    ini *file = ini_create(format, path);
    file->text = text;
    bool taken = take_lines(file, why);
    if (ini_check_version(file, why) && taken && check_has_section(file, why)) {
        return file;
    }
    ini_destroy(file);
    return NULL;
}

ini *ini_parse(const ini_format *format, const char *path, const buffer *bytes, problem *why) {
    buffer text = {0};
    if (encoding_decode(path, bytes, &text, why)) {
        return ini_parse_text(format, path, text, why);
    }
    buffer_free(&text);
    return NULL;
}

int ini_peek_version(const ini_format *format, const buffer *bytes) {
    ini *file = ini_create(format, "");
    problem ignored;
    int version;
    encoding_decode("", bytes, &file->text, &ignored);
    take_lines(file, &ignored);
    read_version(file, &version, &ignored);
    version = file->has_first_section ? version : 0;
    ini_destroy(file);
    return version;
}

int ini_heading_above(const ini *file, int line) {
    size_t low = 0;
    for (size_t high = file->heading_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (file->headings[middle] <= line) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low ? file->headings[low - 1] : 0;
}

void ini_destroy(ini *spent) {
    if (spent) {
        buffer_free(&spent->text);
        for (size_t i = 0; i < spent->added_count; i++) {
            free(spent->added[i]);
        }
        free(spent->added);
        free(spent->entries);
        free(spent->headings);
        free(spent->comments);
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
    static const ini_entry none;
    *count = file->count;
    return file->count ? file->entries : &none;
}

bool ini_next_row(const ini *file, const char *section, const ini_entry **row) {
    for (size_t i = *row ? (size_t)(*row - file->entries) + 1 : 0; i < file->count; i++) {
        *row = &file->entries[i];
        if ((*row)->section && !(*row)->is_comment && strcmp((*row)->section->name, section) == 0) {
            return true;
        }
    }
    return false;
}

const ini_entry *ini_comments(const ini *file, size_t *count) {
    *count = file->comment_count;
    return file->comments;
}

int ini_first_heading(const ini *file) {
    return file->first_heading;
}

static bool gives(const ini_entry *entry, const char *section, const char *key) {
    return entry->key && strcmp(entry->key, key) == 0 && strcmp(entry->section->name, section) == 0;
}

int ini_line(const ini *file, const char *section, const char *key) {
    for (size_t i = 0; i < file->count; i++) {
        if (gives(&file->entries[i], section, key)) {
            return file->entries[i].line;
        }
    }
    return 0;
}

bool ini_blame(const ini *file, int line, problem *why) {
    return problem_set(why, ini_path(file), line, "%s", why->reason);
}

bool ini_get(const ini *file, const char *section, const char *key, ini_parser *parse,
             const void *context, void *value, size_t size, problem *why) {
    const ini_entry *first = NULL;
    void *parsed = alloc_zeroed(1, size);
    bool good = true;
    for (size_t i = 0; good && i < file->count; i++) {
        const ini_entry *entry = &file->entries[i];
        if (!gives(entry, section, key) || (first && strcmp(first->text, entry->text) == 0)) {
            continue;
        }
        memset(parsed, 0, size);
        if (!parse(entry, context, parsed, why)) {
            good = ini_blame(file, entry->line, why);
        } else if (!first) {
            first = entry;
            memcpy(value, parsed, size);
        } else if (memcmp(value, parsed, size) != 0) {
            good = problem_set(why, ini_path(file), entry->line,
                               tr("%s has two values, \"%s\" on line %d and \"%s\" here; keep one"),
                               key, value_excerpt(first->text).text, first->line,
                               value_excerpt(entry->text).text);
        }
    }
    free(parsed);
    return good;
}

static bool parse_int(const ini_entry *entry, const void *context, void *value, problem *why) {
    const int *range = context;
    return value_int(entry->key, ini_word(entry->text).text, range[0], range[1], value, why);
}

static bool parse_u64(const ini_entry *entry, const void *context, void *value, problem *why) {
    (void)context;
    return value_u64(entry->key, ini_word(entry->text).text, value, why);
}

static bool parse_choice(const ini_entry *entry, const void *choices, void *value, problem *why) {
    return value_choice(entry->key, ini_word(entry->text).text, choices, value, why);
}

static bool parse_text(const ini_entry *entry, const void *size, void *value, problem *why) {
    return ini_copy_text(entry->key, entry->text, value, *(const size_t *)size, why);
}

bool ini_int(const ini *file, const char *section, const char *key, int least, int most, int *value,
             problem *why) {
    const int range[] = {least, most};
    return ini_get(file, section, key, parse_int, range, value, sizeof *value, why);
}

bool ini_u64(const ini *file, const char *section, const char *key, uint64_t *value, problem *why) {
    return ini_get(file, section, key, parse_u64, NULL, value, sizeof *value, why);
}

bool ini_choice(const ini *file, const char *section, const char *key, const char *const *choices,
                int *value, problem *why) {
    return ini_get(file, section, key, parse_choice, choices, value, sizeof *value, why);
}

bool ini_flag(const ini *file, const char *section, const char *key, bool *value, problem *why) {
    int choice = *value;
    bool good = ini_choice(file, section, key, value_no_yes, &choice, why);
    *value = choice;
    return good;
}

bool ini_text(const ini *file, const char *section, const char *key, char *value, size_t size,
              problem *why) {
    return ini_get(file, section, key, parse_text, &size, value, size, why);
}
