#include "person_file.h"

#include "seat_sections.h"

enum { FORMAT = 1 };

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
