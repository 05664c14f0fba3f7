#include "seat_sections.h"

#include "value.h"

#include <stdlib.h>

const char *const seat_section_keys[] = {
    "name",   "piece",          "computer", "counting", "character", "questions", "sums",
    "tables", "answer seconds", "real die", "person",   "careless",  "skill",     NULL};
static const char *const pieces[PLAYER_COLOR_COUNT + 1] = {"red",   "blue",   "yellow", "purple",
                                                           "green", "orange", NULL};
static const char *const skills[SKILL_COUNT + 1] = {"perfect", "sensible", "careless", NULL};
static const char *const levels[LEVEL_COUNT + 1] = {
    "board", "counting", "within 10", "within 20", "within 100", "times tables", NULL};
static const char *const sum_choices[SUMS_COUNT + 1] = {
    "usual", "add", "take", "divide", "times and divide", NULL};

static bool parse_tables(const ini_entry *entry, const void *context, void *bits, problem *why) {
    (void)context;
    int *tables = NULL;
    size_t count = 0;
    bool good = value_int_list(tr("a times table"), ini_word(entry->text).text, FIRST_TIMES_TABLE,
                               LAST_TIMES_TABLE, &tables, &count, why);
    for (size_t i = 0; good && i < count; i++) {
        *(unsigned *)bits |= 1U << tables[i];
    }
    free(tables);
    return good;
}

static bool read_questions(const ini *file, const char *section, seat *into, problem *why) {
    int level = (int)into->level;
    int sums = (int)into->sums;
    bool good = ini_choice(file, section, "questions", levels, &level, why) &&
                ini_choice(file, section, "sums", sum_choices, &sums, why) &&
                ini_get(file, section, "tables", parse_tables, NULL, &into->tables,
                        sizeof into->tables, why) &&
                ini_int(file, section, "answer seconds", 0, MOST_ANSWER_SECONDS,
                        &into->answer_seconds, why);
    into->level = (question_level)level;
    into->sums = (sum_choice)sums;
    return good;
}

static void write_questions(buffer *out, const seat *written) {
    if (written->level != LEVEL_BOARD) {
        ini_write_text(out, "questions", levels[written->level]);
    }
    if (written->sums != SUMS_USUAL) {
        ini_write_text(out, "sums", sum_choices[written->sums]);
    }
    const char *before = "tables = ";
    for (int table = FIRST_TIMES_TABLE; table <= LAST_TIMES_TABLE; table++) {
        if (written->tables >> table & 1) {
            buffer_printf(out, "%s%d%s", before, table, written->tables >> table == 1 ? "\n" : "");
            before = ",";
        }
    }
    if (written->answer_seconds) {
        ini_write_int(out, "answer seconds", written->answer_seconds);
    }
}

// Format 2 says only whether a computer is careless.
static bool read_skill(const ini *file, const char *section, seat *into, problem *why) {
    bool careless = false;
    bool good = ini_flag(file, section, "careless", &careless, why);
    int chosen = (int)(careless ? SKILL_CARELESS : into->skill);
    good = good && ini_choice(file, section, "skill", skills, &chosen, why);
    into->skill = (skill)chosen;
    return good;
}

static phrase section_of(int player) {
    return phrase_of("player %d", player + 1);
}

bool seat_section_read(const ini *file, const char *section, seat *into, problem *why) {
    int chosen = (int)into->color;
    bool good = ini_text(file, section, "name", into->name, sizeof into->name, why) &&
                ini_choice(file, section, "piece", pieces, &chosen, why) &&
                ini_flag(file, section, "computer", &into->computer, why) &&
                read_skill(file, section, into, why) &&
                ini_flag(file, section, "counting", &into->counting, why) &&
                ini_flag(file, section, "real die", &into->real_die, why) &&
                ini_u64(file, section, "person", &into->person, why);
    into->color = (player_color)chosen;
    int number = seat_of_color(into->color).character + 1;
    good = good && ini_int(file, section, "character", 1, CHARACTER_COUNT, &number, why);
    into->character = number - 1;
    return good && read_questions(file, section, into, why);
}

bool seat_keys_parse(const char *keys, seat *into) {
    static const ini_section sections[] = {{"player", seat_section_keys}, {NULL, NULL}};
    static const ini_format format = {.sections = sections, .version = 1};
    buffer text = {0};
    buffer_printf(&text, "[player]\n%s", keys);
    problem why;
    ini *file = ini_parse_text(&format, "", text, &why);
    *into = (seat){0};
    bool good =
        file && ini_line(file, "player", "piece") && seat_section_read(file, "player", into, &why);
    ini_destroy(file);
    return good;
}

bool seat_sections_read(const ini *file, lineup *players, problem *why) {
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        seat *read = &players->seats[player];
        if (!seat_section_read(file, section_of(player).text, read, why)) {
            return false;
        }
        for (int other = 0; other < player && player < players->count; other++) {
            if (players->seats[other].color == read->color) {
                int line = ini_line(file, section_of(player).text, "piece");
                return problem_set(why, ini_path(file),
                                   line ? line : ini_line(file, section_of(other).text, "piece"),
                                   tr("players %d and %d both have the %s piece; give one another"),
                                   other + 1, player + 1, pieces[read->color]);
            }
        }
    }
    return true;
}

void seat_keys_write(buffer *out, const seat *written) {
    ini_write_text(out, "name", written->name);
    ini_write_text(out, "piece", pieces[written->color]);
    ini_write_flag(out, "computer", written->computer);
    ini_write_flag(out, "counting", written->counting);
    if (written->character != seat_of_color(written->color).character) {
        ini_write_int(out, "character", written->character + 1);
    }
    if (written->computer && written->skill != SKILL_PERFECT) {
        ini_write_text(out, "skill", skills[written->skill]);
    }
    if (written->real_die) {
        ini_write_flag(out, "real die", true);
    }
    if (written->person) {
        ini_write_u64(out, "person", written->person);
    }
    write_questions(out, written);
}

void seat_sections_write(buffer *out, const lineup *players, int count) {
    for (int player = 0; player < count; player++) {
        ini_write_section(out, section_of(player).text);
        seat_keys_write(out, &players->seats[player]);
    }
}
