// snl check: whether a board is valid, and can be played under its rules.
#include "alloc.h"
#include "board_file.h"
#include "command.h"
#include "design.h"
#include "rule_words.h"

static cJSON *jumps_as_json(const snl_board *board, bool upward) {
    cJSON *list = alloc_check(cJSON_CreateArray());
    for (size_t i = 0; i < snl_board_jump_count(board); i++) {
        snl_jump jump = snl_board_jumps(board)[i];
        if ((jump.to > jump.from) == upward) {
            const int ends[] = {jump.from, jump.to};
            cJSON_AddItemToArray(list, alloc_check(cJSON_CreateIntArray(ends, 2)));
        }
    }
    return list;
}

// Only for a board that has them, so that the others print what they always did.
static void add_goal_and_specials(cJSON *object, const snl_board *board) {
    snl_board_plan plan = snl_board_plan_of(board);
    if (plan.goal != plan.squares) {
        alloc_check(cJSON_AddNumberToObject(object, "goal", plan.goal));
    }
    cJSON *specials =
        plan.special_count ? alloc_check(cJSON_AddObjectToObject(object, "specials")) : NULL;
    for (size_t i = 0; i < plan.special_count; i++) {
        alloc_check(cJSON_AddStringToObject(specials, phrase_of("%d", plan.specials[i].square).text,
                                            special_spelling(plan.specials[i]).text));
    }
}

static void add_pictures(cJSON *object, const board_design *design) {
    cJSON *pictures =
        design->picture_count ? alloc_check(cJSON_AddObjectToObject(object, "pictures")) : NULL;
    for (int square = DESIGN_FRAME; square <= design_squares(design); square++) {
        const char *picture = design_picture(design, square);
        if (picture) {
            alloc_check(cJSON_AddStringToObject(
                pictures, square == DESIGN_FRAME ? "frame" : phrase_of("%d", square).text,
                picture));
        }
    }
}

static void print_json(const board_design *design) {
    cJSON *object = alloc_check(cJSON_CreateObject());
    alloc_check(cJSON_AddStringToObject(object, "name", design->name));
    alloc_check(cJSON_AddNumberToObject(object, "squares", design_squares(design)));
    alloc_check(cJSON_AddNumberToObject(object, "columns", design->columns));
    cJSON_AddItemToObjectCS(object, "ladders", jumps_as_json(design->board, true));
    cJSON_AddItemToObjectCS(object, "snakes", jumps_as_json(design->board, false));
    cJSON *labels = alloc_check(cJSON_AddObjectToObject(object, "labels"));
    for (int square = 1; square <= design_squares(design); square++) {
        const char *label = design_written_label(design, square);
        if (label) {
            alloc_check(cJSON_AddStringToObject(labels, phrase_of("%d", square).text, label));
        }
    }
    add_goal_and_specials(object, design->board);
    add_pictures(object, design);
    command_print_json(object);
}

static void print_text(const board_design *design, bool strict) {
    int ladders = 0;
    int snakes = 0;
    int labels = 0;
    for (int square = 1; square <= design_squares(design); square++) {
        bool is_special = snl_board_special_on(design->board, square).kind;
        int to = is_special ? 0 : snl_board_jump_from(design->board, square);
        ladders += to > square;
        snakes += to && to < square;
        labels += design_label(design, square) != NULL;
    }
    command_say(tr_plural("%s: %d square in %d columns", "%s: %d squares in %d columns",
                          design_squares(design)),
                design_name(design), design_squares(design), design->columns);
    command_say(tr("Ladders: %d. Snakes: %d. Labels: %d."), ladders, snakes, labels);
    snl_board_plan plan = snl_board_plan_of(design->board);
    if (plan.special_count) {
        command_say(tr("Special squares: %d."), (int)plan.special_count);
    }
    if (design->picture_count) {
        command_say(tr("Pictures: %d."), design->picture_count);
    }
    if (plan.goal != plan.squares) {
        command_say(tr("The goal is square %d."), plan.goal);
    }
    command_say("%s", strict ? tr("The board passes the strict check and can be played.")
                             : tr("The board is valid and can be played."));
    if (design_squares(design) > DESIGN_WINDOW_SQUARES) {
        command_say(tr("It is too large for the window, which plays up to %d squares."),
                    DESIGN_WINDOW_SQUARES);
    }
}

static int check(const options *given, const board_design *design, const char *path) {
    bool strict = options_value(given, "strict");
    problem why;
    match_die die;
    snl_error error;
    snl_game game;
    if (!options_die(given, &design->rules, &die, &why)) {
        return command_fail(STATUS_USAGE, &why);
    }
    if (strict && !snl_board_check_strict(design->board, &error)) {
        problem_from_engine(&why, path, board_file_line_of_jump(path, error.square), &error);
        return command_fail(STATUS_UNUSABLE, &why);
    }
    if (!snl_game_start(&game, design->board, &design->rules, given->players.count, &error)) {
        problem_from_engine(&why, path, 0, &error);
        return command_fail(STATUS_UNUSABLE, &why);
    }
    if (options_value(given, "json")) {
        print_json(design);
    } else {
        print_text(design, strict);
    }
    return STATUS_DONE;
}

static int run(const options *given) {
    return command_with_board(given, check);
}

static const own_option own[] = {
    {"strict", NULL, TR_LATER("Refuse jumps on the first square or the goal")},
    COMMAND_JSON_OPTION,
    {NULL, NULL, NULL},
};

const command command_check = {"check", TR_LATER("[BOARD]"),
                               TR_LATER("Check that a board is valid and can be played"), own, run};
