#include "journey_file.h"

#include "alloc.h"
#include "ini.h"
#include "theme_file.h"
#include "value.h"

#include <string.h>

static const char *const journey_keys[] = {"format", "name", NULL};
static const char *const stage_keys[] = {"board", "world", "picture", "sentence", NULL};
enum { KEY_BOARD, KEY_WORLD, KEY_PICTURE, KEY_SENTENCE, KEY_COUNT };
static const ini_section sections[] = {
    {"journey", journey_keys}, {"stage", stage_keys}, {NULL, NULL}};
static const ini_format format = {.sections = sections, .version = 1};

static const char *const emblem_names[] = {
    "ladder",        "snake",     "arrows", "miss a turn", "throw again",
    "back to start", "six again", "bump",   "two dice",    "pick",
    "bounce",        "question",  "chain",  "goal",        NULL};

static bool read_board_name(journey_stage *stage, const char *text, problem *why) {
    char *name = stage->board;
    if (!ini_copy_text("board", ini_word(text).text, name, sizeof stage->board, why)) {
        return false;
    }
    return !strpbrk(name, "/\\") ||
           problem_set(why, NULL, 0, "%s",
                       tr("put the board beside this list, and give its name without a folder"));
}

static bool read_value(journey_stage *stage, int key, const char *text, problem *why) {
    int picture = (int)stage->picture;
    switch (key) {
    case KEY_BOARD: return read_board_name(stage, text, why);
    case KEY_WORLD:
        return ini_copy_text("world", ini_word(text).text, stage->world, sizeof stage->world, why);
    case KEY_SENTENCE:
        return ini_copy_text("sentence", text, stage->sentence, sizeof stage->sentence, why);
    default:
        if (!value_choice("picture", ini_word(text).text, emblem_names, &picture, why)) {
            return false;
        }
        stage->picture = (emblem)picture;
        return true;
    }
}

// From the entries below one heading.
static bool read_stage(const ini *file, const ini_entry *first, const ini_entry *end,
                       journey_stage *stage, problem *why) {
    const ini_entry *given[KEY_COUNT] = {0};
    for (const ini_entry *entry = first; entry < end; entry++) {
        int key = value_find(entry->key, stage_keys);
        if (given[key] && strcmp(given[key]->text, entry->text) != 0) {
            return problem_set(why, ini_path(file), entry->line,
                               tr("this stage has its %s on line %d; begin the next with [stage]"),
                               entry->key, given[key]->line);
        }
        given[key] = entry;
        if (!read_value(stage, key, entry->text, why)) {
            return ini_blame(file, entry->line, why);
        }
    }
    if (!given[KEY_BOARD] || !stage->board[0]) {
        return problem_set(why, ini_path(file), first->line, "%s",
                           tr("this stage has no board; add a line such as board = pond.board"));
    }
    stage->board_line = given[KEY_BOARD]->line;
    stage->world_line = given[KEY_WORLD] ? given[KEY_WORLD]->line : 0;
    return true;
}

// A stage is known by its board's name, so two with one name would be finished together.
static bool check_is_new(const ini *file, const journey *list, const journey_stage *added,
                         problem *why) {
    for (const journey_stage *other = list->stages; other < added; other++) {
        if (value_same_name(path_stem(other->board).text, path_stem(added->board).text)) {
            return problem_set(
                why, ini_path(file), added->board_line,
                tr("line %d has a board of this name too; give each stage a file of its own"),
                other->board_line);
        }
    }
    return true;
}

static bool add_stage(const ini *file, const ini_entry *first, const ini_entry *end, journey *list,
                      problem *why) {
    if (list->count == JOURNEY_MOST_STAGES) {
        return problem_set(why, ini_path(file), first->line,
                           tr("a journey has at most %d stages; put the rest in another"),
                           JOURNEY_MOST_STAGES);
    }
    journey_stage *added = &list->stages[list->count++];
    added->picture = EMBLEM_GOAL;
    utf8_copy(added->world, sizeof added->world, list->count > 1 ? added[-1].world : THEME_DEFAULT);
    return read_stage(file, first, end, added, why) && check_is_new(file, list, added, why);
}

static bool read_stages(const ini *file, journey *list, problem *why) {
    size_t count;
    const ini_entry *entries = ini_entries(file, &count);
    for (size_t first = 0, end = 0; first < count; first = end) {
        end = first + 1;
        while (end < count && !entries[end].follows_heading) {
            end++;
        }
        if (entries[first].section == &sections[1] &&
            !add_stage(file, entries + first, entries + end, list, why)) {
            return false;
        }
    }
    return list->count > 0 ||
           problem_set(why, ini_path(file), 0, "%s",
                       tr("this journey has no stages; add [stage], and a board below it"));
}

// Takes over the file, which may be NULL.
static journey *journey_of(ini *file, problem *why) {
    if (!file) {
        return NULL;
    }
    journey *list = alloc_zeroed(1, sizeof *list);
    utf8_copy(list->id, sizeof list->id, path_name(path_folder(ini_path(file)).text));
    bool good = ini_text(file, "journey", "name", list->name, sizeof list->name, why) &&
                read_stages(file, list, why);
    ini_destroy(file);
    if (!good) {
        journey_destroy(list);
        return NULL;
    }
    if (!list->name[0]) {
        utf8_copy(list->name, sizeof list->name, list->id);
    }
    return list;
}

journey *journey_file_read(const char *path, problem *why) {
    return journey_of(ini_read(&format, path, why), why);
}

journey *journey_file_parse(const char *path, const buffer *bytes, problem *why) {
    return journey_of(ini_parse(&format, path, bytes, why), why);
}

void journey_destroy(journey *spent) {
    for (int i = 0; spent && i < spent->count; i++) {
        design_destroy(spent->stages[i].design);
    }
    free(spent);
}
