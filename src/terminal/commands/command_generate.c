// snl generate: a new board file, of a wished length.
#include "board_file.h"
#include "command.h"
#include "design.h"
#include "value.h"

#include <math.h>
#include <snl/generate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_turns(const char *text, double *turns, problem *why) {
    if (!text) {
        return problem_set(why, NULL, 0, "%s",
                           tr("say how many turns one piece should take, as in --turns 30"));
    }
    char *end = NULL;
    *turns = strtod(text, &end);
    bool is_decimal = !*end && !text[strspn(text, "0123456789.eE+")];
    return (is_decimal && *turns > 0 && isfinite(*turns)) ||
           problem_set(why, NULL, 0, tr("--turns must be a number above 0, not \"%s\""),
                       value_excerpt(text).text);
}

static bool read_wish(const options *given, snl_wish *wish, problem *why) {
    *wish = (snl_wish){.squares = 100, .rules = snl_rules_default(), .seed = options_seed(given)};
    options_override_rules(given, &wish->rules);
    if (given->operand) {
        return problem_set(why, NULL, 0, tr("generate prints a new board; leave out \"%s\""),
                           value_excerpt(given->operand).text);
    }
    const char *squares = options_value(given, "squares");
    if (squares &&
        !value_int("--squares", squares, SNL_MIN_SQUARES, SNL_MAX_SQUARES, &wish->squares, why)) {
        return false;
    }
    const char *columns = options_value(given, "columns");
    wish->columns = design_default_columns(wish->squares);
    return (!columns || value_int("--columns", columns, DESIGN_MIN_COLUMNS, DESIGN_MAX_COLUMNS,
                                  &wish->columns, why)) &&
           read_turns(options_value(given, "turns"), &wish->expected_turns, why);
}

static int run(const options *given) {
    snl_wish wish;
    problem why;
    if (!read_wish(given, &wish, &why)) {
        return command_fail(STATUS_USAGE, &why);
    }
    snl_error error;
    snl_board *jumps = snl_generate(&wish, NULL, &error);
    if (!jumps) {
        problem_from_engine(&why, NULL, 0, &error);
        return command_fail(STATUS_UNUSABLE, &why);
    }
    board_design *design = design_create(DESIGN_SURPRISE_NAME, jumps);
    design->columns = wish.columns;
    design->rules = wish.rules;
    buffer text = {0};
    board_file_write(design, &text);
    buffer_printf(&text, "\n# Generated for %g turns, from seed %llu.\n", wish.expected_turns,
                  (unsigned long long)wish.seed);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    design_destroy(design);
    return STATUS_DONE;
}

static const own_option own[] = {
    {"turns", "T", TR_LATER("The mean turns for one piece to finish")},
    {"squares", "N", TR_LATER("From 4 to 10,000; the default is 100")},
    {"columns", "N", TR_LATER("From 2 to 100; the default is a square grid")},
    {NULL, NULL, NULL},
};

const command command_generate = {"generate", "--turns T",
                                  TR_LATER("Print a new board that takes as long as you wish"), own,
                                  run};
