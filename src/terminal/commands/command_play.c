// snl play, and snl replay, which prints a saved game as play would have.
#include "alloc.h"
#include "command.h"
#include "computer.h"
#include "ini_line.h"
#include "odds_cache.h"
#include "save_file.h"
#include "value.h"

typedef struct answer_script {
    bool given;
    snl_answer *answers;
    size_t count, capacity, next;
} answer_script;

static bool add_answer(answer_script *to, const char *word, problem *why) {
    static const char *const words[] = {"y",     "n",    "yes",   "no", "right",
                                        "wrong", "true", "false", NULL};
    int index = value_find(word, words);
    if (index < 0) {
        return problem_set(why, NULL, 0,
                           tr("--answers takes y or n between its commas, not \"%s\""),
                           value_excerpt(word).text);
    }
    to->answers = alloc_grow(to->answers, &to->capacity, to->count + 1, sizeof *to->answers);
    to->answers[to->count++] = index % 2 ? SNL_ANSWER_WRONG : SNL_ANSWER_RIGHT;
    return true;
}

// An empty list is a script too, which stops at the first question.
static bool read_answers(const char *given, answer_script *script, problem *why) {
    *script = (answer_script){.given = given != NULL};
    char *copy = alloc_text(given ? given : "");
    bool good = true;
    for (char *list = *copy ? copy : NULL; list && good;) {
        good = add_answer(script, ini_line_next_item(&list), why);
    }
    free(copy);
    return good;
}

// Fails when the script has run out.
static bool answer(match *played, answer_script *script) {
    if (script->given && script->next == script->count) {
        return false;
    }
    snl_answer said = script->given ? script->answers[script->next++] : computer_answer(played);
    return match_give_answer(played, said, (question_key){0});
}

static bool play_out(match *played, odds_cache *cache, answer_script *answers, bool json,
                     problem *why) {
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
        if ((match_needs(played) == MATCH_NEEDS_ANSWER && !answer(played, answers)) ||
            !commentary_throw(&told, match_game(played), match_last_report(played))) {
            break;
        }
    }
    commentary_end(&told, match_game(played));
    return true;
}

static int play(const options *given, const board_design *design, const char *path) {
    problem why;
    match_die die;
    answer_script answers;
    if (!read_answers(options_value(given, "answers"), &answers, &why) ||
        !options_die(given, &design->rules, &die, &why)) {
        free(answers.answers);
        return command_fail(STATUS_USAGE, &why);
    }
    odds_cache *cache = odds_cache_create(design, &why);
    bool needs_odds = !die.script || rules_have_choices(&design->rules);
    snl_watcher watcher = {.patience = COMMAND_PATIENCE};
    match *game = cache && (!needs_odds || odds_cache_work_out(cache, &watcher, &why)) &&
                          (die.script || length_limit_allows(cache, &why))
                      ? match_create(design, &given->players, &die, &why)
                      : NULL;
    if (game) {
        match_set_occasion(game, &(match_occasion){.last_round = given->last_round});
    }
    bool played = game && play_out(game, cache, &answers, options_value(given, "json"), &why);
    free(answers.answers);
    match_destroy(game);
    odds_cache_destroy(cache);
    return played ? STATUS_DONE : command_refuse(path, &why);
}

static int run(const options *given) {
    return command_with_board(given, play);
}

static const own_option own[] = {
    {"answers", "y,n,y", TR_LATER("Script the answers as right or wrong")},
    COMMAND_JSON_OPTION,
    {NULL, NULL, NULL}};

const command command_play = {"play", TR_LATER("[BOARD]"),
                              TR_LATER("Play a game to the end, and tell what happens"), own, run};

static int replay(const options *given) {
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
    played_throw at = {0};
    for (const log_entry *move; (move = match_next_move(saved, &at));) {
        if (move->kind == ENTRY_CHANGE) {
            commentary_change(&told, &at.after, move);
        } else if (!commentary_throw(&told, &at.after, &at.report)) {
            break;
        }
    }
    commentary_end(&told, match_game(saved));
    match_destroy(saved);
    return STATUS_DONE;
}

static const own_option replay_options[] = {COMMAND_JSON_OPTION, {NULL, NULL, NULL}};

const command command_replay = {"replay", "SAVE", TR_LATER("Tell a saved game as play would have"),
                                replay_options, replay};
