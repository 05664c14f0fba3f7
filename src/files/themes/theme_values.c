#include "theme_values.h"

#include "alloc.h"
#include "disk.h"
#include "ini_line.h"
#include "quoting.h"
#include "value.h"

#include <string.h>

static const char HEX_DIGITS[] = "0123456789abcdefABCDEF";

static bool is_hex_color(const char *digits) {
    size_t length = strlen(digits);
    return strspn(digits, HEX_DIGITS) == length && (length == 3 || length == 6 || length == 8);
}

static bool parse_color(const char *key, const char *text, bool translucent, color *value,
                        problem *why) {
    if (text[0] != '#' || !is_hex_color(text + 1)) {
        return is_hex_color(text)
                   ? problem_set(why, NULL, 0, tr("a colour begins with #; write #%s"), text)
                   : problem_set(why, NULL, 0,
                                 tr("\"%s\" is not a colour for %s; write # and six digits from 0 "
                                    "to f, such as #3a9d5c"),
                                 value_excerpt(text).text, key);
    }
    uint32_t bits = (uint32_t)strtoul(text + 1, NULL, 16);
    size_t digits = strlen(text + 1);
    if (digits == 3) {
        bits = ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 0x11;
    }
    *value = color_hex(digits == 8 ? bits >> 8 : bits);
    value->a = digits == 8 ? (uint8_t)bits : 255;
    return translucent || value->a == 255 ||
           problem_set(why, NULL, 0, tr("%s cannot be see-through; write %.7s"), key, text);
}

static bool refuse_count(const char *key, int most, problem *why) {
    return most == 1 ? problem_set(why, NULL, 0, tr("%s takes one value; remove the others"), key)
                     : problem_set(why, NULL, 0,
                                   tr("%s takes at most %d values; remove the others"), key, most);
}

bool theme_parse_colors(const ini_entry *entry, const void *rule, void *colors, problem *why) {
    static const char GAPS[] = ", \t";
    const list_rule *allowed = rule;
    color_list *list = colors;
    char *text = alloc_text(entry->text);
    text[strcspn(text, ";")] = '\0';
    quoting_remove(ini_line_trim(text));
    bool good = true;
    for (char *next = text + strspn(text, GAPS); good && *next;) {
        char *word = next;
        size_t length = strcspn(word, GAPS);
        next += length + strspn(word + length, GAPS);
        word[length] = '\0';
        quoting_remove(word);
        if (list->count && word[0] == '#' && !(word[1] && strchr("0123456789", word[1])) &&
            strspn(word + 1, HEX_DIGITS) < 3) {
            break; // a comment, since it is not even a slip for a colour
        }
        color parsed;
        good = parse_color(entry->key, word, allowed->lenient, &parsed, why) &&
               (list->count < allowed->most || refuse_count(entry->key, allowed->most, why));
        if (good) {
            list->colors[list->count++] = parsed;
        }
    }
    free(text);
    return good &&
           (list->count ||
            problem_set(why, NULL, 0, tr("%s needs a colour, such as #3a9d5c"), entry->key));
}

bool theme_parse_names(const ini_entry *entry, const void *rule, void *names, problem *why) {
    const list_rule *allowed = rule;
    name_list *list = names;
    phrase text = ini_word(entry->text);
    if (value_same_name(text.text, "none")) {
        return allowed->lenient ||
               problem_set(why, NULL, 0, tr("%s cannot be none; name a file, or remove the line"),
                           entry->key);
    }
    for (char *rest = text.text; rest;) {
        const char *name = ini_line_next_item(&rest);
        if (*name && list->count == allowed->most) {
            return refuse_count(entry->key, allowed->most, why);
        }
        if (*name) {
            utf8_copy(list->names[list->count++], THEME_NAME_BYTES, name);
        }
    }
    return list->count || problem_set(why, NULL, 0, tr("%s needs the name of a file"), entry->key);
}

static bool refuse_missing(const char *folder, const char *name, problem *why) {
    disk_listing files = disk_list(folder);
    const char **names = alloc_zeroed(files.count + 1, sizeof *names);
    for (size_t i = 0; i < files.count; i++) {
        names[i] = files.names[i];
    }
    const char *nearest = value_nearest(name, names);
    if (nearest && strcmp(nearest, name) != 0) {
        problem_set(why, NULL, 0, tr("there is no \"%s\" in the theme's folder; did you mean %s?"),
                    name, nearest);
    } else {
        problem_set(why, NULL, 0, tr("there is no \"%s\" in the theme's folder; put it there"),
                    name);
    }
    free(names);
    disk_listing_free(&files);
    return false;
}

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

bool theme_find_file(const char *folder, const char *name, file_path *real, problem *why) {
    bool leaves = is_separator(name[0]) || strchr(name, ':') ||
                  (strncmp(name, "..", 2) == 0 && is_separator(name[2]));
    *real = disk_real_path(leaves ? "" : path_join(folder, name).text);
    if (!leaves && !real->text[0]) {
        return refuse_missing(folder, name, why);
    }
    if (leaves || !*disk_below(folder, real->text).text) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" leads outside the theme's folder; copy the file into it"),
                           name);
    }
    return disk_kind_of(real->text) == DISK_FILE ||
           problem_set(why, NULL, 0, tr("\"%s\" is not a plain file; name one"), name);
}
