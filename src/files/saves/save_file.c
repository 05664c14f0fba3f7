#include "save_file.h"

#include "alloc.h"
#include "board_file.h"
#include "disk.h"
#include "puzzle.h"
#include "quoting.h"
#include "seat_sections.h"
#include "value.h"

#include <limits.h>
#include <string.h>

enum { FORMAT = 3 };

static const char *const game_keys[] = {"format", "players", "seed",       "real dice",  "script",
                                        "stage",  "series",  "last round", "time limit", "puzzle",
                                        "fresh",  "lesson",  "class",      NULL};
// They come last, and the count is last of all, which is how a file that was cut short is known.
static const char *const end_keys[] = {"asking", "clock", "undone", "die state",
                                       "throws", "rows",  NULL};
static const ini_section sections[] = {{"game", game_keys}, SEAT_SECTIONS,    BOARD_FILE_SECTIONS,
                                       {"log", NULL},       {"throws", NULL}, {"end", end_keys},
                                       {NULL, NULL}};
static const ini_format format = {.sections = sections, .version = FORMAT};

static void write_occasion(const match_occasion *occasion, buffer *out) {
    if (occasion->stage[0]) {
        ini_write_text(out, "stage", occasion->stage);
    }
    if (occasion->series) {
        ini_write_u64(out, "series", occasion->series);
    }
    if (occasion->last_round) {
        ini_write_int(out, "last round", occasion->last_round);
    }
    if (occasion->seconds) {
        ini_write_int(out, "time limit", occasion->seconds);
    }
    if (occasion->lesson_date[0]) {
        ini_write_text(out, "lesson", occasion->lesson_date);
        ini_write_text(out, "class", occasion->class_name);
    }
    if (occasion->puzzle) {
        ini_write_int(out, "puzzle", occasion->puzzle);
        ini_write_flag(out, "fresh", occasion->fresh);
    }
}

void save_file_write(const match *game, buffer *out) {
    const match_die *die = &match_opening_of(game)->die;
    const lineup *players = &match_opening_of(game)->players;
    buffer_add(out, SAVE_FILE_FIRST_LINE "\n");
    ini_write_section(out, "game");
    ini_write_int(out, "format", FORMAT);
    ini_write_int(out, "players", players->count);
    ini_write_u64(out, "seed", die->seed);
    ini_write_flag(out, "real dice", die->real);
    for (size_t i = 0; i < die->script_length; i++) {
        buffer_printf(out, "%s%d%s", i ? "," : "script = ", die->script[i],
                      i + 1 == die->script_length ? "\n" : "");
    }
    write_occasion(match_occasion_of(game), out);
    seat_sections_write(out, players, players->count);
    board_file_write_sections(match_design(game), out);
    save_log_write(game, out);
    ini_write_section(out, "end");
    save_log_write_held(game, out);
    if (match_clock(game) >= 1) {
        ini_write_int(out, "clock", (int)match_clock(game));
    }
    ini_write_u64(out, "die state", match_generator_state(game));
    ini_write_u64(out, "rows", match_entry_count(game));
}

static bool check_has(const ini *file, const char *section, const char *key, problem *why) {
    return ini_line(file, section, key) ||
           problem_set(why, ini_path(file), 0,
                       tr("the saved game is cut short or damaged: [%s] has no \"%s\""), section,
                       key);
}

static bool check_whole(const ini *file, problem *why) {
    return check_has(file, "game", "format", why) && check_has(file, "game", "players", why) &&
           check_has(file, "game", "seed", why) && check_has(file, "game", "real dice", why) &&
           check_has(file, "board", "squares", why) && check_has(file, "end", "die state", why);
}

// A script has no fixed length, so its value is the text of its line.
static bool find_script(const ini_entry *entry, const void *context, void *value, problem *why) {
    (void)context;
    (void)why;
    *(const char **)value = entry->text;
    return true;
}

static bool read_script(const ini *file, int sides, int **faces, size_t *count, problem *why) {
    const char *found = "";
    if (!ini_get(file, "game", "script", find_script, NULL, &found, sizeof(const char *), why)) {
        return false;
    }
    char *list = alloc_text(found);
    list[strcspn(list, "#;")] = '\0';
    quoting_remove(list);
    bool good = value_int_list(tr("a face in the script"), list, 1, sides, faces, count, why) ||
                ini_blame(file, ini_line(file, "game", "script"), why);
    free(list);
    return good;
}

static bool check_puzzle(const ini *file, const board_design *design, const lineup *players,
                         const match_die *die, problem *why) {
    const seat *solver = &players->seats[0];
    bool sound = players->count == 1 && !solver->computer && !solver->real_die && !die->real &&
                 die->script_length > 0 && die->script_length <= PUZZLE_MOST_THROWS &&
                 design->rules.dice == SNL_DICE_ONE && design->rules.ask == SNL_ASK_OFF;
    return sound || problem_set(why, ini_path(file), ini_line(file, "game", "puzzle"), "%s",
                                tr("the saved game is damaged: it cannot be a puzzle"));
}

bool save_file_is_date(const char *text) {
    static const char FORM[] = "0000-00-00 00:00";
    bool sound = true;
    for (size_t i = 0; sound && i < sizeof FORM; i++) {
        sound = FORM[i] == '0' ? text[i] >= '0' && text[i] <= '9' : text[i] == FORM[i];
    }
    return sound;
}

static bool read_lesson(const ini *file, match_occasion *to, problem *why) {
    char date[sizeof to->lesson_date * UTF8_MAX_BYTES] = "";
    if (!ini_text(file, "game", "lesson", date, sizeof date, why) ||
        !ini_text(file, "game", "class", to->class_name, sizeof to->class_name, why)) {
        return false;
    }
    utf8_copy(to->lesson_date, sizeof to->lesson_date, date);
    return !date[0] || save_file_is_date(date) ||
           problem_set(why, ini_path(file), ini_line(file, "game", "lesson"), "%s",
                       tr("the saved game is damaged: the lesson has no proper date"));
}

static match *begin_match(const ini *file, const board_design *design, problem *why) {
    lineup players = lineup_of_people(0);
    match_die die = {0};
    match_occasion occasion = {0};
    int *script = NULL;
    int clock = 0;
    match *game = NULL;
    if (ini_int(file, "game", "players", 1, SNL_MAX_PLAYERS, &players.count, why) &&
        seat_sections_read(file, &players, why) && ini_u64(file, "game", "seed", &die.seed, why) &&
        ini_flag(file, "game", "real dice", &die.real, why) &&
        ini_text(file, "game", "stage", occasion.stage, sizeof occasion.stage, why) &&
        ini_u64(file, "game", "series", &occasion.series, why) &&
        ini_int(file, "game", "last round", 1, INT_MAX, &occasion.last_round, why) &&
        ini_int(file, "game", "time limit", 1, 60 * MATCH_MOST_MINUTES, &occasion.seconds, why) &&
        ini_int(file, "end", "clock", 0, MATCH_MOST_CLOCK, &clock, why) &&
        ini_int(file, "game", "puzzle", 1, PUZZLE_LEVELS, &occasion.puzzle, why) &&
        ini_flag(file, "game", "fresh", &occasion.fresh, why) &&
        read_lesson(file, &occasion, why) &&
        read_script(file, design->rules.sides, &script, &die.script_length, why) &&
        (!occasion.puzzle || check_puzzle(file, design, &players, &die, why))) {
        die.script = script;
        game = match_create(design, &players, &die, why);
        if (game) {
            match_set_occasion(game, &occasion);
            match_set_clock(game, clock);
        } else {
            ini_blame(file, 0, why);
        }
    }
    free(script);
    return game;
}

static bool check_end(const ini *file, const char *key, uint64_t actual, problem *why) {
    uint64_t stated = 0;
    return check_has(file, "end", key, why) && ini_u64(file, "end", key, &stated, why) &&
           (stated == actual ||
            problem_set(why, ini_path(file), ini_line(file, "end", key),
                        tr("the saved game is cut short or damaged: \"%s\" does not agree with the "
                           "throws above"),
                        key));
}

// Formats 1 and 2 have only throws, of which the last few may be undone. Their seats and rules are
// those that the game had in the end, so it is taken to have begun with them.
static bool play_throws(const ini *file, match *game, problem *why) {
    int undone = 0;
    if (!save_log_play(file, "throws", game, why) ||
        !check_end(file, "throws", match_entry_count(game), why) ||
        !check_has(file, "end", "undone", why) ||
        !ini_int(file, "end", "undone", 0, (int)match_entry_count(game), &undone, why)) {
        return false;
    }
    if (undone) {
        match_seek(game, match_entry_count(game) - (size_t)undone);
    }
    return true;
}

static bool play_match(const ini *file, match *game, problem *why) {
    int version = 0;
    return ini_int(file, "game", "format", 1, FORMAT, &version, why) &&
           (version < 3 ? play_throws(file, game, why)
                        : save_log_play(file, "log", game, why) &&
                              check_end(file, "rows", match_entry_count(game), why)) &&
           check_end(file, "die state", match_generator_state(game), why) &&
           save_log_hold(file, game, why);
}

save_kind save_file_kind_of(const buffer *bytes) {
    enum { TELLING_BYTES = 16384 };
    buffer start = {0};
    buffer_add_bytes(&start, bytes->bytes,
                     bytes->length < TELLING_BYTES ? bytes->length : TELLING_BYTES);
    int version = ini_peek_version(&format, &start);
    buffer_free(&start);
    if (version > FORMAT) {
        return SAVE_KIND_NEWER;
    }
    bool marked =
        strncmp(buffer_text(bytes), SAVE_FILE_FIRST_LINE, strlen(SAVE_FILE_FIRST_LINE)) == 0;
    return version || marked ? SAVE_KIND_KNOWN : SAVE_KIND_NONE;
}

match *save_file_parse(const char *path, const buffer *bytes, problem *why) {
    ini *file = ini_parse(&format, path, bytes, why);
    board_design *design =
        file && check_whole(file, why) ? board_file_take_sections(file, why) : NULL;
    match *game = design ? begin_match(file, design, why) : NULL;
    if (game && !play_match(file, game, why)) {
        match_destroy(game);
        game = NULL;
    }
    design_destroy(design);
    ini_destroy(file);
    if (!game && save_file_kind_of(bytes) == SAVE_KIND_NONE) {
        problem_set(why, path, 0, "%s", tr("this is not a saved game: it has no [game] section"));
    }
    return game;
}

save_state save_file_try_read(const char *path, match **game, problem *why) {
    buffer bytes = {0};
    disk_reading read = disk_try_read(path, SAVE_FILE_MOST_BYTES, &bytes, why);
    *game = read == DISK_READ ? save_file_parse(path, &bytes, why) : NULL;
    buffer_free(&bytes);
    return *game                                     ? SAVE_GOOD
           : read == DISK_UNREADABLE                 ? SAVE_UNREADABLE
           : save_file_kind(path) == SAVE_KIND_NEWER ? SAVE_NEWER
                                                     : SAVE_DAMAGED;
}

match *save_file_read(const char *path, problem *why) {
    match *game;
    save_file_try_read(path, &game, why);
    return game;
}

save_kind save_file_kind(const char *path) {
    buffer start = {0};
    disk_read_start(path, &start);
    save_kind kind = save_file_kind_of(&start);
    buffer_free(&start);
    return kind;
}
