#include "journey.h"

#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "ini.h"
#include "language.h"
#include "match.h"
#include "odds_cache.h"
#include "theme.h"
#include "value.h"
#include "wording.h"

#include <string.h>

static const char *const journey_keys[] = {"format", "name", NULL};
static const char *const stage_keys[] = {"board",  "world", "picture", "sentence",
                                         "throws", "level", NULL};
enum { KEY_BOARD, KEY_WORLD, KEY_PICTURE, KEY_SENTENCE, KEY_THROWS, KEY_LEVEL, KEY_COUNT };
static const ini_section sections[] = {
    {"journey", journey_keys}, {"stage", stage_keys}, {NULL, NULL}};
static const ini_format format = {.sections = sections, .version = 2};

static const char *const emblem_names[] = {
    "ladder",    "snake", "arrows",   "miss a turn", "throw again", "back to start",
    "six again", "bump",  "two dice", "pick",        "bounce",      "question",
    "chain",     "goal",  "nudge",    NULL};

static bool read_board_name(journey_stage *stage, const char *text, problem *why) {
    char *name = stage->board;
    if (!ini_copy_text("board", ini_word(text).text, name, sizeof stage->board, why)) {
        return false;
    }
    return !strpbrk(name, "/\\") ||
           problem_set(why, NULL, 0, "%s",
                       tr("put the board beside this list, and give its name without a folder"));
}

static bool read_throws(puzzle_throws *throws, const char *text, problem *why) {
    int *faces = NULL;
    size_t count = 0;
    bool good =
        value_int_list("throws", ini_word(text).text, 1, SNL_MAX_SIDES, &faces, &count, why) &&
        ((count > 0 && count <= PUZZLE_MOST_THROWS) ||
         problem_set(why, NULL, 0, tr("a puzzle has from 1 to %d throws, such as 2, 6, 1"),
                     PUZZLE_MOST_THROWS));
    if (good) {
        throws->count = (int)count;
        memcpy(throws->faces, faces, count * sizeof *faces);
    }
    free(faces);
    return good;
}

static bool read_value(journey_stage *stage, int key, const char *text, problem *why) {
    int picture = (int)stage->picture;
    switch (key) {
    case KEY_BOARD: return read_board_name(stage, text, why);
    case KEY_WORLD:
        return ini_copy_text("world", ini_word(text).text, stage->world, sizeof stage->world, why);
    case KEY_SENTENCE:
        return ini_copy_text("sentence", text, stage->sentence, sizeof stage->sentence, why);
    case KEY_THROWS: return read_throws(&stage->throws, text, why);
    case KEY_LEVEL:
        return value_int("level", ini_word(text).text, 1, PUZZLE_LEVELS, &stage->level, why);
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
    if (given[KEY_LEVEL] && !given[KEY_THROWS]) {
        return problem_set(why, ini_path(file), given[KEY_LEVEL]->line, "%s",
                           tr("only a puzzle has a level; add a line such as throws = 2, 6, 1"));
    }
    if (given[KEY_THROWS]) {
        stage->throws_line = given[KEY_THROWS]->line;
        stage->level = stage->level ? stage->level : puzzle_level_for(stage->throws.count);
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

journey *journey_file_parse(const char *path, const buffer *bytes, problem *why) {
    ini *file = ini_parse(&format, path, bytes, why);
    if (!file) {
        return NULL;
    }
    journey *list = alloc_zeroed(1, sizeof *list);
    utf8_copy(list->id, sizeof list->id, path_name(path_folder(path).text));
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

void journey_destroy(journey *spent) {
    for (int i = 0; spent && i < spent->count; i++) {
        design_destroy(spent->stages[i].design);
    }
    free(spent);
}

const char *journey_words(const journey *of, const char *text) {
    return of->shipped ? tr_in("journey", text) : text;
}

int journey_puzzle_number(const journey *of, int stage) {
    int number = 0;
    for (int i = 0; i <= stage; i++) {
        number += of->stages[i].throws.count > 0;
    }
    return number;
}

phrase journey_stage_name(const journey *of, int stage) {
    const journey_stage *named = &of->stages[stage];
    return named->throws.count && strcmp(named->design->name, DESIGN_PUZZLE_NAME) == 0
               ? phrase_of(tr("Puzzle %d"), journey_puzzle_number(of, stage))
               : phrase_of("%s", design_name(named->design));
}

phrase journey_stage_id(const journey *of, int stage) {
    file_path joined = path_of("%s/%s", of->id, path_stem(of->stages[stage].board).text);
    phrase id;
    utf8_copy(id.text, sizeof id.text, joined.text);
    return id;
}

int journey_find_stage(const journey *of, const char *stage_id) {
    int stage = of->count - 1;
    while (stage >= 0 && strcmp(journey_stage_id(of, stage).text, stage_id) != 0) {
        stage--;
    }
    return stage;
}

static bool check_playable(const board_design *design, const char *path, problem *why) {
    if (design_squares(design) > DESIGN_WINDOW_SQUARES) {
        return problem_set(
            why, path, 0, tr("the window plays boards of up to 1,024 squares, and this one has %s"),
            wording_grouped(design_squares(design)).text);
    }
    odds_cache *odds = odds_cache_create(design, why);
    bool playable = odds != NULL;
    odds_cache_destroy(odds);
    return playable || problem_set(why, path, 0, "%s", why->reason);
}

static bool open_board(journey_stage *stage, const char *list_path, problem *why) {
    file_path path = path_join(path_folder(list_path).text, stage->board);
    if (disk_kind_of(path.text) == DISK_NOTHING) {
        path = path_of("%s" BOARD_FILE_EXTENSION, path.text);
    }
    if (disk_kind_of(path.text) == DISK_NOTHING) {
        return problem_set(why, list_path, stage->board_line,
                           tr("there is no board \"%s\" beside this list; copy it there"),
                           stage->board);
    }
    stage->design = board_shelf_read(path.text, why);
    return stage->design && check_playable(stage->design, path.text, why) &&
           (!stage->throws.count || puzzle_check(stage->design, &stage->throws, why) ||
            problem_set(why, list_path, stage->throws_line, "%s", why->reason));
}

// A world goes by its folder's name or by the one that is shown. The stage is left with the first.
static bool find_world(journey_stage *stage, const theme_list *worlds, const char *list_path,
                       problem *why) {
    const char **ids = alloc_zeroed((size_t)worlds->count + 1, sizeof *ids);
    int found = -1;
    for (int i = 0; i < worlds->count; i++) {
        ids[i] = worlds->entries[i].id;
        if (value_same_name(stage->world, ids[i]) ||
            (found < 0 && value_same_name(stage->world, worlds->entries[i].name))) {
            found = i;
        }
    }
    bool known = found >= 0 || value_choice("world", stage->world, ids, &found, why);
    if (known) {
        utf8_copy(stage->world, sizeof stage->world, ids[found]);
    }
    free(ids);
    return known || problem_set(why, list_path, stage->world_line, "%s", why->reason);
}

static bool check_id(const journey *of, int stage, const char *list_path, problem *why) {
    int most = (MATCH_STAGE_BYTES - 1) / UTF8_MAX_BYTES;
    return utf8_length(journey_stage_id(of, stage).text) <= (size_t)most ||
           problem_set(why, list_path, of->stages[stage].board_line,
                       tr("the names of the folder and the board must together have fewer than %d "
                          "characters; shorten one"),
                       most);
}

journey *journey_shelf_open(const char *id, problem *why) {
    file_path own = path_join(folders_user("journeys").text, id);
    bool shipped = disk_kind_of(own.text) == DISK_NOTHING;
    file_path folder = shipped ? path_join(folders_shipped("journeys").text, id) : own;
    file_path path = path_join(folder.text, JOURNEY_INI);
    if (disk_kind_of(path.text) == DISK_NOTHING) {
        problem_set(why, folder.text, 0, "%s",
                    tr("a journey is a folder of its own, with its boards and a list named "
                       "journey.ini"));
        return NULL;
    }
    buffer bytes = {0};
    bool read = disk_read(path.text, INI_MOST_BYTES, &bytes, why);
    journey *opened = read ? journey_file_parse(path.text, &bytes, why) : NULL;
    buffer_free(&bytes);
    if (!opened) {
        return NULL;
    }
    opened->shipped = shipped;
    const language *spoken = language_use_here(&language_english); // a world is named as written
    theme_list worlds = theme_list_find();
    language_use_here(spoken);
    for (int i = 0; opened && i < opened->count; i++) {
        if (!check_id(opened, i, path.text, why) ||
            !open_board(&opened->stages[i], path.text, why) ||
            !find_world(&opened->stages[i], &worlds, path.text, why)) {
            journey_destroy(opened);
            opened = NULL;
        }
    }
    theme_list_free(&worlds);
    return opened;
}

static void add_journey(journey_list *list, const char *id) {
    problem why;
    journey *opened = journey_shelf_open(id, &why);
    if (opened) {
        list->journeys[list->count++] = opened;
    } else {
        list->troubles[list->left_out++] = why;
    }
}

journey_list journey_shelf_list(void) {
    file_path folder = folders_user("journeys");
    disk_listing own = disk_list(folder.text);
    journey_list list = {.journeys = alloc_zeroed(own.count + 1, sizeof(journey *)),
                         .troubles = alloc_zeroed(own.count + 1, sizeof(problem))};
    add_journey(&list, JOURNEY_DEFAULT);
    for (size_t i = 0; i < own.count; i++) {
        // Of the loose files, only a list can have been meant for a journey.
        bool meant = disk_kind_of(path_join(folder.text, own.names[i]).text) == DISK_FOLDER ||
                     value_same_name(own.names[i], JOURNEY_INI);
        if (meant && strcmp(own.names[i], JOURNEY_DEFAULT) != 0) {
            add_journey(&list, own.names[i]);
        }
    }
    disk_listing_free(&own);
    return list;
}

void journey_list_free(journey_list *spent) {
    for (int i = 0; i < spent->count; i++) {
        journey_destroy(spent->journeys[i]);
    }
    free(spent->journeys);
    free(spent->troubles);
    *spent = (journey_list){0};
}
