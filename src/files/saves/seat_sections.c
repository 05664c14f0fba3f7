#include "seat_sections.h"

#include "seat_questions.h"

const char *const seat_section_keys[] = {"name",      "piece",     "computer", "counting",
                                         "character", "questions", "tables",   "answer seconds",
                                         "real die",  "person",    "careless", NULL};
static const char *const pieces[PLAYER_COLOR_COUNT + 1] = {"red",   "blue",   "yellow", "purple",
                                                           "green", "orange", NULL};

static phrase section_of(int player) {
    return phrase_of("player %d", player + 1);
}

bool seat_section_read(const ini *file, const char *section, seat *into, problem *why) {
    int chosen = (int)into->color;
    bool good = ini_text(file, section, "name", into->name, sizeof into->name, why) &&
                ini_choice(file, section, "piece", pieces, &chosen, why) &&
                ini_flag(file, section, "computer", &into->computer, why) &&
                ini_flag(file, section, "careless", &into->careless, why) &&
                ini_flag(file, section, "counting", &into->counting, why) &&
                ini_flag(file, section, "real die", &into->real_die, why) &&
                ini_u64(file, section, "person", &into->person, why);
    into->color = (player_color)chosen;
    int number = seat_of_color(into->color).character + 1;
    good = good && ini_int(file, section, "character", 1, CHARACTER_COUNT, &number, why);
    into->character = number - 1;
    return good && seat_questions_read(file, section, into, why);
}

static bool is_careless(const seat *sitter) {
    return sitter->computer && sitter->careless;
}

static bool has_chosen_character(const seat *sitter) {
    return sitter->character != seat_of_color(sitter->color).character;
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

void seat_section_write(buffer *out, const char *section, const seat *written) {
    ini_write_section(out, section);
    ini_write_text(out, "name", written->name);
    ini_write_text(out, "piece", pieces[written->color]);
    ini_write_flag(out, "computer", written->computer);
    ini_write_flag(out, "counting", written->counting);
    if (has_chosen_character(written)) {
        ini_write_int(out, "character", written->character + 1);
    }
    if (is_careless(written)) {
        ini_write_flag(out, "careless", true);
    }
    if (written->real_die) {
        ini_write_flag(out, "real die", true);
    }
    if (written->person) {
        ini_write_u64(out, "person", written->person);
    }
    seat_questions_write(out, written);
}

void seat_sections_write(buffer *out, const lineup *players, int count) {
    for (int player = 0; player < count; player++) {
        seat_section_write(out, section_of(player).text, &players->seats[player]);
    }
}

bool seat_sections_need_format_2(const lineup *players, int count) {
    for (int player = 0; player < count; player++) {
        if (players->seats[player].real_die || players->seats[player].person ||
            seat_questions_are_set(&players->seats[player]) ||
            is_careless(&players->seats[player]) || has_chosen_character(&players->seats[player])) {
            return true;
        }
    }
    return false;
}
