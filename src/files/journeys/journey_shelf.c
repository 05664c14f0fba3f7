#include "journey_shelf.h"

#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "language.h"
#include "match.h"
#include "odds_cache.h"
#include "theme_file.h"
#include "value.h"

#include <string.h>

const char *journey_words(const journey *of, const char *text) {
    return of->shipped ? tr_in("journey", text) : text;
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
            value_grouped(design_squares(design)).text);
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
    return stage->design && check_playable(stage->design, path.text, why);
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
    journey *opened = journey_file_read(path.text, why);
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
