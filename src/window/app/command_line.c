#include "command_line.h"

#include "guests.h"
#include "value.h"
#include "web_page.h"

#include <string.h>

static const own_option OWN[] = {
    {"continue", NULL, TR_LATER("Resumes the game in progress")},
    {"theme", "NAME", TR_LATER("A theme's name or folder")},
    {"size", "1280x800", TR_LATER("The window's size")},
    {"fullscreen", NULL, TR_LATER("Fills the screen")},
    {"speed", "SPEED", TR_LATER("slow, normal, fast or instant, for this run")},
    {"mute", NULL, TR_LATER("No sound, for this run")},
    {"voice", "on|off", TR_LATER("Speaks the game, for this run")},
    {"log", "FILE", TR_LATER("Writes each throw as a line of JSON")},
    {"host", NULL, TR_LATER("Lets guests join from a browser, and prints their link")},
    {"class", NULL, TR_LATER("Hosts a class, with --players as its teams")},
    {"port", "N", TR_LATER("The port for guests; 0 takes any free one")},
    {"listen", "ADDRESS", TR_LATER("Takes guests at only this address of the computer")},
    {"public-url", "URL", TR_LATER("The address that guests use, through a tunnel or VPN")},
    {"export", "FILE",
     TR_LATER("Writes the board as a .pdf or .png to print, or an .html to play, and exits")},
    {"paper", "SIZE", TR_LATER("a4, letter or a3, for --export")},
    {"outlines", NULL, TR_LATER("Saves ink, for --export")},
    {"poster", "N", TR_LATER("Spreads the board over N by N sheets, for --export")},
    {"boards", "N", TR_LATER("A set of N different boards of one length, for --export")},
    {"name-line", NULL, TR_LATER("Adds a line for a pupil's name, for --export")},
    {"counters", NULL, TR_LATER("Adds counters and a die to cut out, for --export")},
    {"cards", NULL, TR_LATER("Adds question cards, for --export")},
    {"answer-sheet", NULL, TR_LATER("Adds the questions' answers, for --export")},
    {NULL, NULL, NULL},
};

static bool parse_size(const char *text, window_shape *window, problem *why) {
    size_t split = strcspn(text, "xX");
    if (!text[split]) {
        return problem_set(why, NULL, 0,
                           tr("--size is a width and a height, such as 1280x800, not \"%s\""),
                           value_excerpt(text).text);
    }
    return value_int(tr("the width in --size"), phrase_of("%.*s", (int)split, text).text,
                     SETTINGS_MIN_WINDOW, SETTINGS_MAX_WINDOW, &window->width, why) &&
           value_int(tr("the height in --size"), text + split + 1, SETTINGS_MIN_WINDOW,
                     SETTINGS_MAX_WINDOW, &window->height, why);
}

static bool parse_printing(const options *common, print_choices *choices, problem *why) {
    const char *poster = options_value(common, "poster");
    const char *boards = options_value(common, "boards");
    *choices = (print_choices){.outlines = options_value(common, "outlines"),
                               .name_line = options_value(common, "name-line"),
                               .counters = options_value(common, "counters"),
                               .cards = options_value(common, "cards"),
                               .answers = options_value(common, "answer-sheet")};
    return (!poster ||
            value_int("--poster", poster, 1, PRINT_MOST_POSTER, &choices->poster, why)) &&
           (!boards || value_int("--boards", boards, 1, PRINT_MOST_BOARDS, &choices->boards, why));
}

static bool parse_hosting(options *common, hosting_options *guests, problem *why) {
    const char *port = options_value(common, "port");
    *guests = (hosting_options){.at_once =
                                    options_value(common, "host") || options_value(common, "class"),
                                .has_port = port,
                                .listen = options_value(common, "listen"),
                                .public_url = options_value(common, "public-url")};
    for (int i = 0; guests->at_once && i < common->players.count; i++) {
        seat *each = &common->players.seats[i];
        if (value_same_name(each->name, "guest")) {
            guests->guest_seats |= 1U << each->color;
            each->name[0] = '\0';
        }
    }
    return (!port || value_int("--port", port, 0, UINT16_MAX, &guests->port, why)) &&
           guests_check_options(guests, why);
}

// An option that is absent leaves `chosen` as it is.
static bool parse_choice(const options *common, const char *flag, const char *const *names,
                         bool *present, int *chosen, problem *why) {
    const char *name = options_value(common, flag + strlen("--"));
    *present = name != NULL;
    return !name || value_choice(flag, name, names, chosen, why);
}

static bool parse_values(command_line *given, problem *why) {
    static const char *const OFF_ON[] = {"off", "on", NULL};
    options *common = &given->common;
    run_options *run = &given->run;
    const char *size = options_value(common, "size");
    int speed = 0;
    int voice = 0;
    int paper = 0;
    bool good =
        (!size || parse_size(size, &given->window, why)) &&
        parse_choice(common, "--speed", settings_speed_names, &run->has_speed, &speed, why) &&
        parse_hosting(common, &run->hosting, why) &&
        parse_choice(common, "--voice", OFF_ON, &run->has_voice, &voice, why) &&
        parse_choice(common, "--paper", print_paper_names, &given->has_paper, &paper, why) &&
        parse_printing(common, &given->printing, why);
    run->speed = (game_speed)speed;
    run->voice = voice;
    given->printing.paper = (page_size)paper;
    return good;
}

bool command_line_parse(command_line *given, int count, char *const *arguments, problem *why) {
    *given = (command_line){0};
    const options *common = &given->common;
    if (!options_parse(&given->common, OWN, count, arguments, why) || !parse_values(given, why)) {
        return false;
    }
    given->window.fullscreen = options_value(common, "fullscreen");
    given->run.mute = options_value(common, "mute");
    given->theme = options_value(common, "theme");
    given->log = options_value(common, "log");
    given->export_to = options_value(common, "export");
    given->resume = options_value(common, "continue");
    given->is_class = options_value(common, "class");
    if (given->resume && common->operand) {
        return problem_set(why, NULL, 0, tr("give either --continue or \"%s\", not both"),
                           value_excerpt(common->operand).text);
    }
    return !given->export_to || path_has_extension(given->export_to, WEB_PAGE_EXTENSION) ||
           print_check_path(given->export_to, why) ||
           problem_set(why, given->export_to, 0, "%s",
                       tr("end the name with .pdf or .png to print the board, or with .html to "
                          "make a web page of it"));
}

void command_line_help(buffer *out) {
    buffer_add(out,
               tr("Usage: snakes-and-ladders [BOARD | SAVE] [OPTIONS]\n\n"
                  "Snakes & Ladders in a window. With no arguments it opens the title screen.\n"
                  "BOARD is a board file's path or a board's name; SAVE is a saved game.\n\n"
                  "Options:\n"));
    options_describe_own(OWN, out);
    options_describe_common(out);
}
