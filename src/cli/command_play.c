// snl play: every seat, to the end. It keeps no log, since a game may run to millions of throws.
#include "command.h"
#include "commentary.h"
#include "referee.h"

static bool play_out(const options *given, const design *board, const match_die *setup,
                     referee *judge, problem *why) {
    snl_game game;
    snl_error error;
    if (!snl_game_start(&game, board->board, &board->rules, given->players.count, &error)) {
        return problem_set(why, NULL, 0, "%s", error.message);
    }
    snl_script script = {setup->script, setup->script_length, 0};
    snl_generator generator = {setup->seed};
    snl_die die = setup->script ? snl_script_die(&script) : snl_generator_die(&generator);
    commentary told = commentary_begin(board, &given->players, options_value(given, "json"));
    snl_dice dice;
    for (int throws = 0; snl_game_roll(&game, die, &dice); throws++) {
        if (throws == SNL_MAX_UNWATCHED_THROWS) {
            return referee_give_up(why);
        }
        snl_report report;
        snl_game_play(&game, dice, referee_pick(judge, &game, dice), &report);
        if (!commentary_throw(&told, &report)) {
            break;
        }
    }
    commentary_end(&told, &game);
    return true;
}

static int play(const options *given, const design *board, const char *path) {
    problem why;
    match_die die;
    if (!options_die(given, &board->rules, &die, &why)) {
        return command_fail(STATUS_USAGE, &why);
    }
    referee *judge = referee_create(board, &why);
    bool played = judge && (die.script || referee_allows_generator(judge, &why)) &&
                  play_out(given, board, &die, judge, &why);
    referee_destroy(judge);
    return played ? STATUS_DONE : command_refuse(path, &why);
}

static int run(const options *given) {
    return command_with_board(given, play);
}

static const own_option own[] = {COMMAND_JSON_OPTION, {NULL, NULL, NULL}};

const command command_play = {"play", "[BOARD]", "Play a game to the end, and tell what happens",
                              own, run};
