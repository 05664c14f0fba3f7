// snl replay: a saved game, as `play` would have printed it.
#include "command.h"
#include "commentary.h"
#include "save_file.h"

static int run(const options *given) {
    problem why;
    if (!given->operand) {
        problem_set(&why, NULL, 0, "%s", tr("replay needs the path of a saved game"));
        return command_fail(STATUS_USAGE, &why);
    }
    if (!options_suit_saved_game(given, &why)) {
        return command_fail(STATUS_USAGE, &why);
    }
    match *saved = save_file_read(given->operand, &why);
    if (!saved) {
        return command_fail(STATUS_UNUSABLE, &why);
    }
    commentary told =
        commentary_begin(match_design(saved), match_lineup(saved), options_value(given, "json"));
    size_t next = 0;
    while (next < match_throw_count(saved) &&
           commentary_throw(&told, match_game(saved), match_report(saved, next))) {
        next++;
    }
    commentary_end(&told, match_game(saved));
    match_destroy(saved);
    return STATUS_DONE;
}

static const own_option own[] = {COMMAND_JSON_OPTION, {NULL, NULL, NULL}};

const command command_replay = {"replay", "SAVE", TR_LATER("Tell a saved game as play would have"),
                                own, run};
