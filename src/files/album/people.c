#include "people.h"

#include "alloc.h"
#include "disk.h"
#include "ini.h"
#include "seat_sections.h"
#include "system.h"

#include <inttypes.h>
#include <string.h>

#define PERSON_FILE_EXTENSION ".player"
enum { FORMAT = 2 };

static const char *const main_keys[] = {"format", NULL};
static const ini_section sections[] = {
    {"remembered", main_keys}, {"player", seat_section_keys}, {NULL, NULL}};
static const ini_format format = {.sections = sections, .version = FORMAT};

bool person_file_parse(const char *path, const buffer *bytes, seat *read, problem *why) {
    *read = seat_of_color(PLAYER_RED);
    ini *file = ini_parse(&format, path, bytes, why);
    bool good = file && seat_section_read(file, "player", read, why) &&
                ((read->name[0] && read->person) ||
                 problem_set(why, path, 0, "%s",
                             tr("this player is cut short or damaged: [player] needs a \"name\" "
                                "and a \"person\"")));
    read->computer = false;
    ini_destroy(file);
    return good;
}

void person_file_write(const seat *who, buffer *out) {
    buffer_add(out, "# Snakes & Ladders player\n");
    ini_write_section(out, "remembered");
    ini_write_int(out, "format", FORMAT);
    ini_write_section(out, "player");
    seat_keys_write(out, who);
}

static file_path folder(void) {
    return folders_user("players");
}

static file_path path_of_person(uint64_t person) {
    return path_join(folder().text, phrase_of("%" PRIu64 PERSON_FILE_EXTENSION, person).text);
}

static file_path path_of_face(uint64_t person) {
    return path_join(folder().text, phrase_of("%" PRIu64 ".png", person).text);
}

static int compare_names(const void *first, const void *second) {
    const char *a = ((const seat *)first)->name;
    const char *b = ((const seat *)second)->name;
    while (*a || *b) {
        uint32_t ours = utf8_lower(utf8_next(&a));
        uint32_t theirs = utf8_lower(utf8_next(&b));
        if (ours != theirs) {
            return ours < theirs ? -1 : 1;
        }
    }
    return 0;
}

static void add_file(people *known, const char *path) {
    buffer bytes = {0};
    problem why;
    seat read;
    if (!disk_read(path, INI_MOST_BYTES, &bytes, &why) ||
        !person_file_parse(path, &bytes, &read, &why)) {
        if (known->unusable++ == 0) {
            known->trouble = why;
        }
    } else if (strcmp(path, path_of_person(read.person).text) == 0) { // or it is a stray copy
        known->all[known->count++] = read;
    }
    buffer_free(&bytes);
}

people people_read(void) {
    disk_listing files = disk_list(folder().text);
    people known = {.all = alloc_zeroed(files.count, sizeof(seat))};
    for (size_t i = 0; i < files.count; i++) {
        if (path_has_extension(files.names[i], PERSON_FILE_EXTENSION)) {
            add_file(&known, path_join(folder().text, files.names[i]).text);
        }
    }
    disk_listing_free(&files);
    qsort(known.all, (size_t)known.count, sizeof(seat), compare_names);
    return known;
}

void people_free(people *spent) {
    free(spent->all);
    *spent = (people){0};
}

const seat *people_find(const people *known, uint64_t person) {
    for (int i = 0; i < known->count; i++) {
        if (known->all[i].person == person) {
            return &known->all[i];
        }
    }
    return NULL;
}

static bool is_seated(const lineup *players, uint64_t person) {
    for (int i = 0; i < players->count; i++) {
        if (players->seats[i].person == person) {
            return true;
        }
    }
    return false;
}

// A remembered namesake who has no seat yet, or 0.
static uint64_t find_namesake(const people *known, const lineup *players, const seat *sitter,
                              bool in_any_color) {
    for (const seat *one = known->all; one < known->all + known->count; one++) {
        if (compare_names(one, sitter) == 0 && !is_seated(players, one->person) &&
            (in_any_color || one->color == sitter->color)) {
            return one->person;
        }
    }
    return 0;
}

// Where it can, the number is the one that the seat implies, which a save need not spell out.
// A colour's number goes up by PLAYER_COLOR_COUNT each time that its player takes a name.
static uint64_t new_person(const people *known, const lineup *players, const seat *sitter) {
    uint64_t person = seat_person(sitter);
    while (people_find(known, person) || is_seated(players, person)) {
        person = sitter->name[0] ? system_entropy() : person + PLAYER_COLOR_COUNT;
    }
    return person;
}

static void leave_implied(seat *sitter) {
    uint64_t person = sitter->person;
    sitter->person = 0;
    sitter->person = seat_person(sitter) == person ? 0 : person;
}

// Gives every person a `person`. Of two namesakes, each is the one who had that colour before.
static void settle(const people *known, lineup *players) {
    seat *end = players->seats + players->count;
    for (seat *sitter = players->seats; sitter < end; sitter++) {
        uint64_t person = sitter->computer || !sitter->name[0] ? 0 : sitter->person;
        sitter->person = 0;
        sitter->person = is_seated(players, person) ? 0 : person;
        const seat *remembered = people_find(known, sitter->person);
        if (remembered) {
            utf8_copy(sitter->name, sizeof sitter->name, remembered->name);
        }
    }
    for (int pass = 0; pass < 3; pass++) {
        for (seat *sitter = players->seats; sitter < end; sitter++) {
            if (!sitter->computer && !sitter->person) {
                sitter->person = pass < 2 ? find_namesake(known, players, sitter, pass == 1)
                                          : new_person(known, players, sitter);
            }
        }
    }
}

void people_identify(const people *known, lineup *players) {
    settle(known, players);
    for (int i = 0; i < players->count; i++) {
        leave_implied(&players->seats[i]);
    }
}

// `before` may be NULL. What has not changed is not written.
static bool keep(const seat *who, const seat *before, problem *why) {
    buffer texts[2] = {{0}, {0}};
    person_file_write(who, &texts[0]);
    if (before) {
        person_file_write(before, &texts[1]);
    }
    bool kept =
        strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0 ||
        (disk_make_folders(folder().text, why) &&
         disk_write(path_of_person(who->person).text, texts[0].bytes, texts[0].length, why));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return kept;
}

bool people_remember(lineup *players, problem *why) {
    people known = people_read();
    lineup given = *players;
    settle(&known, players);
    bool kept = true;
    for (int i = 0; i < players->count; i++) {
        seat *sitter = &players->seats[i];
        const seat *before = people_find(&known, sitter->person);
        // Somebody who was removed stays so, and a file that cannot be used is left as it is.
        bool is_new = given.seats[i].person != sitter->person &&
                      disk_kind_of(path_of_person(sitter->person).text) == DISK_NOTHING;
        if (!sitter->computer && sitter->name[0] && (before || is_new)) {
            kept = keep(sitter, before, why) && kept;
        }
        leave_implied(sitter);
    }
    people_free(&known);
    return kept;
}

bool people_remember_change(const lineup *players, int player, seat *edited, problem *why) {
    const seat *before = &players->seats[player];
    bool renamed = strcmp(before->name, edited->name) != 0;
    edited->person = renamed ? 0 : before->person;
    lineup changed = *players;
    changed.seats[player] = *edited;
    for (int i = 0; i < changed.count; i++) {
        changed.seats[i].person = i == player && renamed ? 0 : seat_person(&changed.seats[i]);
    }
    bool kept = people_remember(&changed, why);
    edited->person = renamed ? changed.seats[player].person : edited->person;
    return kept;
}

void people_recall(lineup *players) {
    people known = people_read();
    people_identify(&known, players);
    for (seat *sitter = players->seats; sitter < players->seats + players->count; sitter++) {
        const seat *remembered = people_find(&known, seat_person(sitter));
        if (remembered) {
            player_color own = sitter->color;
            *sitter = *remembered;
            sitter->color = own;
        }
    }
    people_free(&known);
}

void people_seat(lineup *players, int player, const seat *who) {
    seat before = players->seats[player];
    players->seats[player] = *who;
    for (int i = 0; i < SNL_MAX_PLAYERS; i++) {
        seat *other = &players->seats[i];
        if (i == player || other->color != who->color) {
            continue;
        }
        if (i < players->count && other->name[0] && !other->computer) {
            players->seats[player].color = before.color;
        } else {
            other->color = before.color;
            other->character =
                other->character == who->character ? before.character : other->character;
        }
    }
}

// `name` is empty to leave their seats to whoever comes next.
static void rename_seats(const people *known, lineup *players, uint64_t person, const char *name) {
    lineup settled = *players;
    settle(known, &settled);
    for (int i = 0; i < SNL_MAX_PLAYERS; i++) {
        if (seat_person(&settled.seats[i]) == person) {
            utf8_copy(players->seats[i].name, sizeof players->seats[i].name, name);
            players->seats[i].person = name[0] ? person : 0;
        }
    }
}

bool people_rename(const seat *who, const char *name, lineup *players, problem *why) {
    people known = people_read();
    const seat *before = people_find(&known, who->person);
    seat renamed = before ? *before : *who;
    utf8_copy(renamed.name, sizeof renamed.name, name);
    bool kept = name[0]
                    ? keep(&renamed, before, why)
                    : problem_set(why, NULL, 0, "%s", tr("a player needs a name to be remembered"));
    if (kept) {
        rename_seats(&known, players, renamed.person, renamed.name);
    }
    people_free(&known);
    return kept;
}

bool people_remove(uint64_t person, lineup *players, problem *why) {
    people known = people_read();
    bool removed = disk_remove(path_of_face(person).text, why) &&
                   disk_remove(path_of_person(person).text, why);
    if (removed) {
        rename_seats(&known, players, person, "");
    }
    people_free(&known);
    return removed;
}

// The seat with its `person` settled. Most often one file says so, and the rest need not be read.
static seat identified(const seat *who) {
    lineup alone = {.count = 1, .seats = {*who}};
    seat implied;
    people known = {.all = &implied};
    add_file(&known, path_of_person(seat_person(who)).text);
    if (known.count && compare_names(&implied, who) == 0) {
        alone.seats[0].person = implied.person;
    } else {
        known = people_read();
        settle(&known, &alone);
        people_free(&known);
    }
    return alone.seats[0];
}

file_path people_face_path(const seat *who) {
    if (who->computer || !who->name[0]) {
        return (file_path){0};
    }
    file_path path = path_of_face(identified(who).person);
    return disk_kind_of(path.text) == DISK_NOTHING ? (file_path){0} : path;
}

bool people_keep_face(const seat *who, const buffer *png, problem *why) {
    if (who->computer || !who->name[0]) {
        return problem_set(why, NULL, 0, "%s", tr("a player needs a name to be remembered"));
    }
    seat settled = identified(who);
    return (disk_kind_of(path_of_person(settled.person).text) != DISK_NOTHING ||
            keep(&settled, NULL, why)) &&
           disk_write_private(path_of_face(settled.person).text, png->bytes, png->length, why);
}

bool people_remove_face(const seat *who, problem *why) {
    file_path path = people_face_path(who);
    return !path.text[0] || disk_remove(path.text, why);
}
