// snl play: every seat, to the end.
#include "command.h"
#include "commentary.h"
#include "computer.h"
#include "length_limit.h"

static bool play_out(match *played, odds_cache *cache, bool json, problem *why) {
    bool scripted = match_die_setup(played)->script_length > 0;
    match_keep_no_log(played);
    commentary told = commentary_begin(match_design(played), match_lineup(played), json);
    for (int throws = 0;
         match_needs(played) != MATCH_IS_OVER && (!scripted || match_script_lasts(played));
         throws++) {
        if (throws == SNL_MAX_UNWATCHED_THROWS) {
            return length_limit_give_up(why);
        }
        match_give_dice(played, match_next_dice(played));
        if (match_needs(played) == MATCH_NEEDS_PICK) {
            match_give_pick(played, computer_pick(cache, played));
        }
        if (!commentary_throw(&told, match_game(played), match_last_report(played))) {
            break;
        }
    }
    commentary_end(&told, match_game(played));
    return true;
}

static int play(const options *given, const board_design *design, const char *path) {
    problem why;
    match_die die;
    if (!options_die(given, &design->rules, &die, &why)) {
        return command_fail(STATUS_USAGE, &why);
    }
    odds_cache *cache = odds_cache_create(design, &why);
    bool needs_odds = !die.script || design->rules.dice == SNL_DICE_PICK;
    snl_watcher watcher = {.patience = COMMAND_PATIENCE};
    match *game = cache && (!needs_odds || odds_cache_work_out(cache, &watcher, &why)) &&
                          (die.script || length_limit_allows(cache, &why))
                      ? match_create(design, &given->players, &die, &why)
                      : NULL;
    bool played = game && play_out(game, cache, options_value(given, "json"), &why);
    match_destroy(game);
    odds_cache_destroy(cache);
    return played ? STATUS_DONE : command_refuse(path, &why);
}

static int run(const options *given) {
    return command_with_board(given, play);
}

static const own_option own[] = {COMMAND_JSON_OPTION, {NULL, NULL, NULL}};

const command command_play = {"play", "[BOARD]", "Play a game to the end, and tell what happens",
                              own, run};
