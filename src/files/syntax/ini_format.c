#include "ini_format.h"

#include "value.h"

#include <string.h>

enum { MOST_SECTIONS = 64 };

const ini_section *ini_format_section(const ini_format *format, const char *name) {
    for (const ini_section *section = format->sections; section->name; section++) {
        if (value_same_name(name, section->name)) {
            return section;
        }
    }
    return NULL;
}

const char *ini_format_key(const ini_format *format, const ini_section *section, const char *key) {
    for (const ini_alias *alias = format->loose ? format->loose->aliases : NULL;
         alias && alias->name; alias++) {
        key = value_same_name(key, alias->name) ? alias->key : key;
    }
    int index = section && section->keys ? value_find(key, section->keys) : -1;
    return index < 0 ? NULL : section->keys[index];
}

static bool is_alias(const ini_format *format, const char *name) {
    const ini_alias *alias = format->loose ? format->loose->aliases : NULL;
    while (alias && alias->name && !value_same_name(name, alias->name)) {
        alias++;
    }
    return alias && alias->name;
}

bool ini_format_is_caption(const ini_format *format, const ini_setting *setting) {
    const char *key = ini_format_key(format, format->sections, setting->key);
    uint64_t number;
    problem ignored;
    return key && setting->mark == ':' && is_alias(format, setting->key) &&
           !value_u64(key, ini_word(setting->value).text, &number, &ignored);
}

static const ini_section *home_of_key(const ini_format *format, const char *key) {
    for (const ini_section *section = format->sections; section->name; section++) {
        if (ini_format_key(format, section, key)) {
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

const char *ini_format_nearest(const ini_format *format, const char *text) {
    const char *names[MOST_SECTIONS + 1];
    list_sections(format, names);
    ini_heading heading;
    return ini_line_heading(text, &heading) ? value_nearest(heading.name, names) : NULL;
}

bool ini_format_refuse_heading(const ini_format *format, const char *line, problem *why) {
    ini_heading heading;
    if (!ini_line_heading(line, &heading)) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is not a heading; write one name in brackets, alone on its "
                              "line, as in [%s]"),
                           value_excerpt(line).text, format->sections[0].name);
    }
    const char *nearest = ini_format_nearest(format, line);
    if (nearest) {
        return problem_set(why, NULL, 0, tr("there is no section [%s]; did you mean [%s]?"),
                           heading.name, nearest);
    }
    const char *names[MOST_SECTIONS + 1];
    list_sections(format, names);
    return problem_set(why, NULL, 0, tr("there is no section [%s]; use %s"), heading.name,
                       value_list(names).text);
}

static bool refuse_misplaced(const ini_format *format, const char *key, const ini_section *home,
                             problem *why) {
    return problem_set(why, NULL, 0, tr("%s belongs in [%s]; move it below that heading"),
                       ini_format_key(format, home, key), home->name);
}

bool ini_format_refuse_setting(const ini_format *format, const ini_section *section,
                               const char *line, problem *why) {
    ini_setting setting = ini_line_setting(line);
    const ini_section *home = home_of_key(format, setting.key);
    const char *nearest = value_nearest(setting.key, section->keys);
    const char *heading = ini_format_nearest(format, line);
    if (home && home != section) {
        return refuse_misplaced(format, setting.key, home, why);
    }
    if (heading && !nearest) {
        return ini_format_refuse_heading(format, line, why);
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
    if (*line >= '0' && *line <= '9' && format->loose) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" does not belong in [%s]; put a heading such as [jumps] or "
                              "[labels] above it"),
                           value_excerpt(line).text, section->name);
    }
    return problem_set(why, NULL, 0, tr("[%s] has no key \"%s\"; use %s"), section->name,
                       setting.key, value_list(section->keys).text);
}

bool ini_format_refuse_row(const ini_format *format, const char *line, problem *why) {
    ini_setting setting = ini_line_setting(line);
    const ini_section *home = setting.mark ? home_of_key(format, setting.key) : NULL;
    if (home) {
        refuse_misplaced(format, setting.key, home, why);
    } else if (ini_format_nearest(format, line)) {
        ini_format_refuse_heading(format, line, why);
    }
    return false;
}

bool ini_format_is_setting(const ini_format *format, const char *text) {
    ini_setting setting = ini_line_setting(text);
    if (!setting.mark || !home_of_key(format, setting.key)) {
        return false;
    }
    size_t word = strcspn(setting.value, "#;" INI_BLANKS);
    return word && (setting.mark == '=' || ini_line_is_empty(setting.value + word));
}

bool ini_format_check_title(const ini_format *format, const char *line, problem *why) {
    ini_setting setting = ini_line_setting(line);
    char *last_space = strrchr(setting.key, ' ');
    if (!setting.mark && last_space && !last_space[strspn(last_space, " 0123456789")]) {
        *last_space = '\0'; // "squares 20"
    } else if (!ini_line_gives_value(&setting) || ini_line_is_empty(setting.value) ||
               ini_format_is_caption(format, &setting)) {
        return true;
    }
    const ini_section *home = home_of_key(format, setting.key);
    if (home) {
        return refuse_misplaced(format, setting.key, home, why);
    }
    // A title may well have a colon or a comma in it, but hardly an equals sign after one word.
    bool is_setting = setting.mark == '=' && !strchr(setting.key, ' ');
    bool may_be_slip = is_setting || setting.mark == ':';
    for (const ini_section *section = format->sections; may_be_slip && section->name; section++) {
        const char *nearest = section->keys ? value_nearest(setting.key, section->keys) : NULL;
        // With a colon, "Game: Snakes" is likelier than a slip for so short a key as "name".
        bool is_slip =
            nearest && (is_setting || (setting.mark == ':' && strlen(nearest) > strlen("name") &&
                                       !strchr(setting.value, ' ')));
        if (is_slip) {
            return problem_set(
                why, NULL, 0, tr("\"%s\" is above the first section; did you mean %s, below [%s]?"),
                setting.key, nearest, section->name);
        }
    }
    return !is_setting ||
           problem_set(why, NULL, 0,
                       tr("the setting \"%s\" is above the first section; move it below a heading "
                          "such as [%s]"),
                       setting.key, format->sections[0].name);
}
