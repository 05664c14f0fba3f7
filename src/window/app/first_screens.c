// From a command line to the first screens.
#include "command_line.h"

#include "backup.h"
#include "disk.h"
#include "homework.h"
#include "homework/homework_screens.h"
#include "launch.h"
#include "page.h"
#include "people.h"
#include "question_source.h"
#include "questions/question_screens.h"
#include "save_file.h"
#include "screens.h"
#include "square_picture.h"
#include "web_page.h"

static bool sets_up_a_game(const options *common) {
    bool any = common->has_players || common->has_seed || common->script ||
               common->questions_path || common->last_round;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        any |= common->has_rule[rule];
    }
    return any;
}

static int open_saved(shell *screens, const options *common, problem *why) {
    if (!launch_saved(screens, common->operand, why)) {
        return STATUS_UNUSABLE;
    }
    if (sets_up_a_game(common)) {
        problem ignored;
        problem_set(&ignored, NULL, 0, "%s",
                    tr("a saved game keeps its own players, rules and die, so the options for "
                       "those were not used"));
        shell_report(screens, &ignored);
    }
    return STATUS_DONE;
}

// An address that starts a game is still there when its page is loaded again in mid-game.
static bool is_reloaded_game(shell *screens) {
#ifdef __EMSCRIPTEN__
    return page_is_reloaded() &&
           save_store_progress(screens->saves, &(problem){0}) == SAVE_UNFINISHED;
#else
    (void)screens;
    return false;
#endif
}

static bool take_die(shell *screens, const options *common, const snl_rules *rules, problem *why) {
    screens->run.has_die = true;
    screens->run.last_round = common->last_round;
    return options_die(common, rules, &screens->run.die, why);
}

static int open_new(shell *screens, const command_line *given, problem *why) {
    const options *common = &given->common;
    file_path path;
    file_path unpacked;
    options opened = *common;
    if (common->operand && !sent_copy_unpack(screens, common->operand, &unpacked, why)) {
        return STATUS_UNUSABLE;
    }
    opened.operand = common->operand ? unpacked.text : NULL;
    board_design *design = options_design(&opened, &path, why);
    if (design && common->questions_path) { // so that the game outlasts the list's folder
        question_pictures_gather(&design->questions, false, &design->notes, NULL);
    }
    int status = !design                                          ? STATUS_UNUSABLE
                 : take_die(screens, common, &design->rules, why) ? STATUS_DONE
                                                                  : STATUS_USAGE;
    lineup players = common->players;
    match_occasion occasion = {.last_round = common->last_round};
    if (design && given->is_class) {
        design->rules.ask = SNL_ASK_EVERY;
        match_occasion_for_class(&occasion, "");
    } else {
        people_recall(&players);
    }
    if (status == STATUS_DONE &&
        !launch_occasion(screens, design, &players, false, occasion, why)) {
        problem_set(why, path.text, 0, "%s", why->reason);
        status = STATUS_UNUSABLE;
    }
    design_destroy(design);
    return status;
}

static bool reads_several_ways(const char *path) {
    buffer bytes = {0};
    problem ignored;
    list_import *import = disk_read(path, QUESTION_FILE_MOST_BYTES, &bytes, &ignored)
                              ? questions_import(path, &bytes, &ignored)
                              : NULL;
    bool is_asking = import && import->is_asking;
    list_import_close(import);
    buffer_free(&bytes);
    return is_asking;
}

// The set-up comes over the title, since nobody has said who is playing.
static bool offer_questions(shell *screens, const char *path, problem *why) {
    if (reads_several_ways(path)) {
        list_preview_open_file(screens, path, setup_open_with_questions, NULL);
        return true;
    }
    list_result found = {0};
    bool good = questions_read(path, &found, why) && questions_check_some(path, &found, why) &&
                questions_check_room(found.questions, why);
    if (good) {
        question_pictures_gather(&found.questions, false, &found.notes, NULL);
        shell_report_notes(screens, &found.notes);
        question_set given = {.questions = found.questions};
        utf8_copy(given.name.text, sizeof given.name.text, path_stem(path).text);
        setup_open_with_questions(NULL, screens, &given);
    }
    list_result_free(&found);
    return good;
}

// In an exported page. The pupil is asked for their name, unless the options say who plays.
static int open_homework(shell *screens, const command_line *given, const char *board,
                         problem *why) {
    options common = given->common;
    common.operand = common.operand ? common.operand : board;
    board_design *design = options_design(&common, &(file_path){""}, why);
    if (!design) {
        return STATUS_UNUSABLE;
    }
    design_set_source(design, NULL);
    pupil_open(screens, design);
    bool usable = take_die(screens, &common, &design->rules, why);
    bool opened =
        usable &&
        (given->resume || (common.has_players && is_reloaded_game(screens))
             ? launch_saved(screens, NULL, why)
             : !common.has_players ||
                   launch_occasion(screens, design, &common.players, false,
                                   (match_occasion){.last_round = common.last_round}, why));
    design_destroy(design);
    return opened ? STATUS_DONE : usable ? STATUS_UNUSABLE : STATUS_USAGE;
}

int first_screens_open(shell *screens, const command_line *given, problem *why) {
    const options *common = &given->common;
    screens->hooks = screens_hooks;
    file_path homework = web_page_own_board();
    if (homework.text[0]) {
        return open_homework(screens, given, homework.text, why);
    }
    title_open(screens);
    if (common->operand && (homework_is(common->operand) || backup_is(common->operand))) {
        screens->hooks.open_dropped(screens, common->operand);
        return STATUS_DONE;
    }
    if (given->resume || (common->operand && save_file_kind(common->operand) != SAVE_KIND_NONE)) {
        return open_saved(screens, common, why);
    }
    if (common->operand || common->has_players || given->is_class) {
        return is_reloaded_game(screens) && launch_saved(screens, NULL, why)
                   ? STATUS_DONE
                   : open_new(screens, given, why);
    }
    // The rules and the die are then for the first game that is started from the title.
    design_destroy(launch_open_last_board(screens, &(problem){0}));
    options_override_rules(common, &screens->settings.last.rules);
    if (common->questions_path && !offer_questions(screens, common->questions_path, why)) {
        return STATUS_UNUSABLE;
    }
    return take_die(screens, common, &screens->settings.last.rules, why) ? STATUS_DONE
                                                                         : STATUS_USAGE;
}
