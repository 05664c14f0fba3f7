// Values out of the entries of a file, and into a new one.
#include "ini.h"

#include "alloc.h"
#include "ini_line.h"
#include "quoting.h"
#include "utf8.h"
#include "value.h"

#include <inttypes.h>
#include <string.h>

static bool gives(const ini_entry *entry, const char *section, const char *key) {
    return entry->key && strcmp(entry->key, key) == 0 && strcmp(entry->section->name, section) == 0;
}

int ini_line(const ini *file, const char *section, const char *key) {
    size_t count;
    const ini_entry *entries = ini_entries(file, &count);
    for (size_t i = 0; i < count; i++) {
        if (gives(&entries[i], section, key)) {
            return entries[i].line;
        }
    }
    return 0;
}

bool ini_blame(const ini *file, int line, problem *why) {
    return problem_set(why, ini_path(file), line, "%s", why->reason);
}

bool ini_get(const ini *file, const char *section, const char *key, ini_parser *parse,
             const void *context, void *value, size_t size, problem *why) {
    size_t count;
    const ini_entry *entries = ini_entries(file, &count);
    const ini_entry *first = NULL;
    void *parsed = alloc_zeroed(1, size);
    bool good = true;
    for (size_t i = 0; good && i < count; i++) {
        const ini_entry *entry = &entries[i];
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
