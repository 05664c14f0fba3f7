#include "settings.h"

#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "match.h"
#include "seat_sections.h"

#include <string.h>

enum { FORMAT = 3, MOST_VOLUME = 100 };

const char *const settings_speed_names[] = {"slow", "normal", "fast", "instant", NULL};
static const char *const paper_names[] = {"a4", "letter", NULL};
static const char *const pace_names[] = {"family", "quick", "talking", NULL};

static const char *const main_keys[] = {
    "format",     "speed",     "fullscreen",   "window width",   "window height", "volume",
    "mute",       "theme",     "show chances", "reduced motion", "large text",    "paper",
    "ink saving", "print png", "pace",         "voice",          "language",      NULL};
static const char *const setup_keys[] = {"board", "players", "real dice", "minutes", NULL};
static const ini_section sections[] = {{"settings", main_keys}, {"last game", setup_keys},
                                       {"rules", rule_names},   {"board rules", rule_names},
                                       SEAT_SECTIONS,           {NULL, NULL}};
static const ini_format format = {.sections = sections, .version = FORMAT};

settings settings_default(void) {
    return (settings){
        .speed = SPEED_NORMAL,
        .volume = 70,
        .last = {.board = BOARD_DEFAULT,
                 .rules = snl_rules_default(),
                 .board_rules = snl_rules_default(),
                 .has_board_rules = true,
                 .own_rules = snl_rules_default(),
                 .players = lineup_of_people(2)},
    };
}

file_path settings_path(void) {
    return folders_user("settings.ini");
}

static bool read_main(const ini *file, settings *into, problem *why) {
    const char *section = "settings";
    int speed = (int)into->speed;
    int paper = (int)into->paper;
    int pace = (int)into->pace;
    bool good = ini_choice(file, section, "speed", settings_speed_names, &speed, why) &&
                ini_flag(file, section, "fullscreen", &into->fullscreen, why) &&
                ini_int(file, section, "window width", SETTINGS_MIN_WINDOW, SETTINGS_MAX_WINDOW,
                        &into->window_width, why) &&
                ini_int(file, section, "window height", SETTINGS_MIN_WINDOW, SETTINGS_MAX_WINDOW,
                        &into->window_height, why) &&
                ini_int(file, section, "volume", 0, MOST_VOLUME, &into->volume, why) &&
                ini_flag(file, section, "mute", &into->mute, why) &&
                ini_text(file, section, "theme", into->theme, sizeof into->theme, why) &&
                ini_flag(file, section, "show chances", &into->show_chances, why) &&
                ini_flag(file, section, "reduced motion", &into->reduced_motion, why) &&
                ini_flag(file, section, "large text", &into->large_text, why) &&
                ini_choice(file, section, "paper", paper_names, &paper, why) &&
                ini_choice(file, section, "pace", pace_names, &pace, why) &&
                ini_text(file, section, "language", into->language, sizeof into->language, why) &&
                ini_flag(file, section, "voice", &into->voice, why) &&
                ini_flag(file, section, "ink saving", &into->ink_saving, why) &&
                ini_flag(file, section, "print png", &into->print_png, why);
    into->speed = (game_speed)speed;
    into->paper = (paper_size)paper;
    into->pace = (table_pace)pace;
    return good;
}

static bool read_setup(const ini *file, game_setup *into, problem *why) {
    const char *section = "last game";
    into->has_board_rules = ini_line(file, "board rules", rule_names[0]);
    return ini_text(file, section, "board", into->board, sizeof into->board, why) &&
           ini_int(file, section, "players", 1, SNL_MAX_PLAYERS, &into->players.count, why) &&
           ini_flag(file, section, "real dice", &into->real_dice, why) &&
           ini_int(file, section, "minutes", 0, MATCH_MOST_MINUTES, &into->minutes, why) &&
           rules_read(file, "rules", &into->rules, why) &&
           rules_read(file, "board rules", &into->board_rules, why) &&
           seat_sections_read(file, &into->players, why);
}

bool settings_parse(const char *path, const buffer *bytes, settings *loaded, problem *why) {
    *loaded = settings_default();
    ini *file = ini_parse(&format, path, bytes, why);
    bool good = file && read_main(file, loaded, why) && read_setup(file, &loaded->last, why);
    // Until format 3 the game wrote "yes" for everybody who had not said no.
    if (good && ini_line(file, "settings", "format") && ini_peek_version(&format, bytes) < 3) {
        loaded->show_chances = false;
    }
    ini_destroy(file);
    if (!good) {
        *loaded = settings_default();
    }
    return good;
}

static void write_window_side(buffer *out, const char *key, int pixels) {
    if (pixels >= SETTINGS_MIN_WINDOW && pixels <= SETTINGS_MAX_WINDOW) {
        ini_write_int(out, key, pixels);
    }
}

void settings_write(const settings *chosen, buffer *out) {
    buffer_add(out, SETTINGS_FIRST_LINE "\n");
    ini_write_section(out, "settings");
    ini_write_int(out, "format", FORMAT);
    ini_write_text(out, "speed", settings_speed_names[chosen->speed]);
    ini_write_flag(out, "fullscreen", chosen->fullscreen);
    write_window_side(out, "window width", chosen->window_width);
    write_window_side(out, "window height", chosen->window_height);
    ini_write_int(out, "volume", chosen->volume);
    ini_write_flag(out, "mute", chosen->mute);
    ini_write_text(out, "theme", chosen->theme);
    ini_write_flag(out, "show chances", chosen->show_chances);
    ini_write_flag(out, "reduced motion", chosen->reduced_motion);
    ini_write_flag(out, "large text", chosen->large_text);
    ini_write_text(out, "paper", paper_names[chosen->paper]);
    ini_write_flag(out, "ink saving", chosen->ink_saving);
    ini_write_flag(out, "print png", chosen->print_png);
    ini_write_text(out, "pace", pace_names[chosen->pace]);
    ini_write_text(out, "language", chosen->language);
    ini_write_flag(out, "voice", chosen->voice);

    ini_write_section(out, "last game");
    ini_write_text(out, "board", chosen->last.board);
    ini_write_int(out, "players", chosen->last.players.count);
    ini_write_flag(out, "real dice", chosen->last.real_dice);
    ini_write_int(out, "minutes", chosen->last.minutes);
    rules_write(out, "rules", &chosen->last.rules, false);
    if (chosen->last.has_board_rules) {
        rules_write(out, "board rules", &chosen->last.board_rules, true);
    }
    seat_sections_write(out, &chosen->last.players, SNL_MAX_PLAYERS);
}

typedef enum condition { USABLE, DAMAGED, NEWER, UNREADABLE } condition;

static condition read_file(const char *path, settings *loaded, problem *why) {
    *loaded = settings_default();
    if (disk_kind_of(path) == DISK_NOTHING) {
        return USABLE;
    }
    buffer bytes = {0};
    disk_reading read = disk_try_read(path, INI_MOST_BYTES, &bytes, why);
    condition found = read == DISK_READ && settings_parse(path, &bytes, loaded, why) ? USABLE
                      : read == DISK_UNREADABLE                                      ? UNREADABLE
                      : ini_peek_version(&format, &bytes) > FORMAT                   ? NEWER
                                                                                     : DAMAGED;
    buffer_free(&bytes);
    return found;
}

static bool set_aside(const char *path, condition found, file_path *aside, problem *why) {
    return disk_rename_new(path, found == NEWER ? "settings-newer-version" : "settings-damaged",
                           ".ini", aside, why);
}

bool settings_load(const char *path, settings *loaded, problem *why) {
    condition found = read_file(path, loaded, why);
    file_path aside;
    problem ignored;
    if (found == DAMAGED && set_aside(path, found, &aside, &ignored)) {
        problem_set(why, why->file, why->line, tr("%s; the file has been set aside as %s"),
                    why->reason, path_name(aside.text));
    }
    return found == USABLE;
}

static bool settings_same(const settings *first, const settings *second) {
    buffer texts[2] = {{0}, {0}};
    settings_write(first, &texts[0]);
    settings_write(second, &texts[1]);
    bool same = strcmp(texts[0].bytes, texts[1].bytes) == 0;
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return same;
}

bool game_setup_same(const game_setup *first, const game_setup *second) {
    return settings_same(&(settings){.last = *first}, &(settings){.last = *second});
}

board_design *game_setup_open_board(game_setup *setup, problem *why) {
    board_design *design = board_shelf_open(setup->board, why);
    if (design) {
        if (setup->has_board_rules) {
            rules_follow(&setup->rules, &setup->board_rules, &design->rules);
        }
        setup->board_rules = design->rules;
        setup->has_board_rules = true;
        design->rules = setup->rules;
    }
    return design;
}

// Where each part that is changed as one begins. It runs to the next, in the order of the fields.
static const size_t part_starts[] = {
    offsetof(settings, speed),        offsetof(settings, fullscreen),
    offsetof(settings, window_width), offsetof(settings, volume),
    offsetof(settings, mute),         offsetof(settings, theme),
    offsetof(settings, show_chances), offsetof(settings, reduced_motion),
    offsetof(settings, large_text),   offsetof(settings, paper),
    offsetof(settings, ink_saving),   offsetof(settings, print_png),
    offsetof(settings, pace),         offsetof(settings, voice),
    offsetof(settings, language),     offsetof(settings, last.board),
    offsetof(settings, last.players), offsetof(settings, last.real_dice),
    offsetof(settings, last.minutes), sizeof(settings)};

static void copy_part(size_t part, const settings *from, settings *to) {
    size_t start = part_starts[part];
    memcpy((char *)to + start, (const char *)from + start, part_starts[part + 1] - start);
}

static void copy_changes(const settings *before, const settings *chosen, settings *to) {
    for (size_t part = 0; part + 1 < COUNT_OF(part_starts); part++) {
        settings trial = *before;
        copy_part(part, chosen, &trial);
        if (!settings_same(before, &trial)) {
            copy_part(part, chosen, to);
        }
    }
}

bool settings_save_changes(const char *path, const settings *before, const settings *chosen,
                           problem *why) {
    settings merged;
    condition found = read_file(path, &merged, why);
    if (before && found == USABLE && disk_kind_of(path) == DISK_FILE) {
        copy_changes(before, chosen, &merged);
    } else {
        merged = *chosen;
    }
    file_path aside;
    if (found == UNREADABLE || !disk_make_folders(*path ? path_folder(path).text : "", why) ||
        (found != USABLE && !set_aside(path, found, &aside, why))) {
        return false;
    }
    buffer text = {0};
    settings_write(&merged, &text);
    bool saved = disk_write(path, text.bytes, text.length, why);
    buffer_free(&text);
    return saved;
}
