// A board in JSON. An object's keys are the format's sections, and the keys of the first of those.
#include "board_contents.h"

#include "quoting.h"
#include "value.h"

#include <cJSON.h>
#include <string.h>

#define SPACES " \t\n"

bool board_json_is_meant(const char *text) {
    text += strspn(text, SPACES);
    if (*text != '{' && *text != '[') {
        return false;
    }
    const char *next = text + 1 + strspn(text + 1, SPACES);
    if (*text == '{') {
        return *next == '"' || *next == '\'' || *next == '}';
    }
    return *next == '{' ||
           (*next == '[' && value_first_digit(next) == next + 1 + strspn(next + 1, SPACES));
}

typedef struct place {
    const char *at;
    int line;
} place;

// Goes to where the next member or element begins: after "{", "[" or ",", outside strings.
static void find_next_item(place *now) {
    bool in_string = false;
    for (bool is_due = false; *now->at; now->at++) {
        char letter = *now->at;
        now->line += letter == '\n';
        if (in_string) {
            now->at += letter == '\\';
            in_string = letter != '"';
        } else if ((unsigned char)letter > ' ') {
            if (is_due && letter != ']' && letter != '}') {
                return;
            }
            is_due = strchr("{[,", letter) != NULL;
            in_string = letter == '"';
        }
    }
}

// cJSON keeps no positions, so each item's line goes into its valueint, which nothing else reads.
static void number_lines(cJSON *item, place *now) {
    item->valueint = now->line;
    for (cJSON *child = item->child; child; child = child->next) {
        find_next_item(now);
        number_lines(child, now);
    }
}

static int line_of(const cJSON *item) {
    return item->valueint;
}

static bool refuse(ini *into, const cJSON *item, const char *reason, problem *why) {
    return problem_set(why, ini_path(into), line_of(item), "%s", reason);
}

static void add(ini *into, const ini_section *section, const char *key, const char *text,
                const cJSON *item) {
    ini_add(into, (ini_entry){.section = section,
                              .key = key,
                              .text = text,
                              .line = line_of(item),
                              .follows_heading = true});
}

// As a text file would have it.
static bool add_value(ini *into, const cJSON *item, buffer *out, problem *why) {
    if (cJSON_IsString(item)) {
        quoting_add(out, item->valuestring);
    } else if (cJSON_IsNumber(item)) {
        buffer_printf(out, "%.15g", item->valuedouble);
    } else if (cJSON_IsBool(item)) {
        buffer_add(out, value_no_yes[cJSON_IsTrue(item)]);
    } else {
        return refuse(into, item,
                      phrase_of(tr("\"%s\" needs one number, or one text in quotes"),
                                value_excerpt(item->string).text)
                          .text,
                      why);
    }
    return true;
}

static bool take_setting(ini *into, const ini_section *section, const cJSON *item, problem *why) {
    const char *key = ini_format_key(ini_format_of(into), section, item->string);
    if (!key) {
        const char *nearest = value_nearest(item->string, section->keys);
        nearest = nearest ? nearest : ini_format_nearest(ini_format_of(into), item->string);
        phrase name = value_excerpt(item->string);
        phrase reason =
            nearest
                ? phrase_of(tr("a board has no \"%s\"; did you mean \"%s\"?"), name.text, nearest)
                : phrase_of(tr("a board has no \"%s\"; remove it, or use a key that snl check "
                               "--json prints"),
                            name.text);
        return refuse(into, item, reason.text, why);
    }
    buffer text = {0};
    bool good = add_value(into, item, &text, why);
    if (good) {
        add(into, section, key, text.bytes, item);
    }
    buffer_free(&text);
    return good;
}

static bool read_square_text(ini *into, const cJSON *item, const char *text, int *square,
                             problem *why) {
    return value_int(tr("a square"), text, 1, SNL_MAX_SQUARES, square, why) ||
           ini_blame(into, line_of(item), why);
}

static bool refuse_jump(ini *into, const cJSON *item, problem *why) {
    return refuse(into, item,
                  tr("this is not a jump; write [4, 14], \"4\": 14 or {\"from\": 4, \"to\": 14}"),
                  why);
}

static bool read_square(ini *into, const cJSON *item, int *square, problem *why) {
    if (cJSON_IsNumber(item)) {
        return read_square_text(into, item, phrase_of("%.15g", item->valuedouble).text, square,
                                why);
    }
    return cJSON_IsString(item) ? read_square_text(into, item, item->valuestring, square, why)
                                : refuse_jump(into, item, why);
}

static bool read_jump(ini *into, const cJSON *item, snl_jump *jump, problem *why) {
    static const char *const starts[] = {"from", "start", NULL};
    static const char *const ends[] = {"to", "end", NULL};
    if (item->string) {
        return read_square_text(into, item, item->string, &jump->from, why) &&
               read_square(into, item, &jump->to, why);
    }
    const cJSON *from = item->child;
    const cJSON *to = from ? from->next : NULL;
    if (!to || to->next) {
        return refuse_jump(into, item, why);
    }
    if (from->string && value_find(from->string, ends) >= 0) {
        to = item->child;
        from = to->next;
    }
    if (from->string &&
        (value_find(from->string, starts) < 0 || value_find(to->string, ends) < 0)) {
        return refuse_jump(into, item, why);
    }
    return read_square(into, from, &jump->from, why) && read_square(into, to, &jump->to, why);
}

static bool take_jump(ini *into, const ini_section *section, const cJSON *item, problem *why) {
    snl_jump jump = {0};
    if (!read_jump(into, item, &jump, why)) {
        return false;
    }
    jump_kind kind = board_words_kind(section->name)->kind;
    if (!board_words_suits(kind, jump)) {
        return problem_set(
            why, ini_path(into), line_of(item),
            kind == JUMP_LADDER
                ? tr("the ladder from %d to %d goes down; swap its ends, or move it to \"snakes\"")
                : tr("the snake from %d to %d goes up; swap its ends, or move it to \"ladders\""),
            jump.from, jump.to);
    }
    add(into, section, NULL, phrase_of("%d = %d", jump.from, jump.to).text, item);
    return true;
}

// A member of a map from squares to words, such as the labels.
static bool take_words(ini *into, const ini_section *section, const cJSON *item, problem *why) {
    int square = 0;
    buffer row = {0};
    bool good = read_square_text(into, item, item->string, &square, why);
    buffer_printf(&row, "%d = ", square);
    good = good && add_value(into, item, &row, why);
    if (good) {
        add(into, section, NULL, row.bytes, item);
    }
    buffer_free(&row);
    return good;
}

static bool take_section(ini *into, const ini_section *section, const cJSON *group, problem *why) {
    bool has_jumps = board_words_kind(section->name) != NULL;
    if (!cJSON_IsObject(group) && !(cJSON_IsArray(group) && (has_jumps || !group->child))) {
        return problem_set(why, ini_path(into), line_of(group),
                           has_jumps ? tr("\"%s\" must be a list of jumps, as in [[4, 14]]")
                                     : tr("\"%s\" must be an object, in { and }"),
                           section->name);
    }
    for (const cJSON *item = group->child; item; item = item->next) {
        if (!(section->keys ? take_setting
              : has_jumps   ? take_jump
                            : take_words)(into, section, item, why)) {
            return false;
        }
    }
    return true;
}

// Goes on after a fault, since the fault may only be that the file is from a newer version.
static bool take_root(ini *into, const cJSON *root, problem *why) {
    const char *first = root->child ? root->child->string : NULL;
    if (!first || value_first_digit(first) == first) {
        return take_section(into, ini_format_section(ini_format_of(into), "jumps"), root, why);
    }
    bool good = true;
    problem later;
    for (const cJSON *item = root->child; item; item = item->next) {
        const ini_section *section = ini_format_section(ini_format_of(into), item->string);
        problem *fault = good ? why : &later;
        good &= section ? take_section(into, section, item, fault)
                        : take_setting(into, ini_format_of(into)->sections, item, fault);
    }
    return good;
}

static int line_at(const char *text, const char *end) {
    int line = 1;
    for (; text < end && *text; text++) {
        line += *text == '\n';
    }
    return line;
}

// cJSON would cut a string short at this escape.
static const char *find_zero(const char *text) {
    while ((text = strchr(text, '\\')) && text[1] && strncmp(text, "\\u0000", 6) != 0) {
        text += 2;
    }
    return text;
}

ini *board_json_parse(const ini_format *format, const char *path, const char *text, problem *why) {
    const char *fault = find_zero(text);
    cJSON *root = fault ? NULL : cJSON_ParseWithOpts(text, &fault, true);
    if (!root) {
        problem_set(why, path, line_at(text, fault), "%s",
                    tr("this is not valid JSON; look for a missing or spare comma, bracket or "
                       "double quote"));
        return NULL;
    }
    const char *start = text + strspn(text, SPACES);
    number_lines(root, &(place){start, line_at(text, start)});
    ini *into = ini_create(format, path);
    bool taken = take_root(into, root, why);
    cJSON_Delete(root);
    if (ini_check_version(into, why) && taken) {
        return into;
    }
    ini_destroy(into);
    return NULL;
}
