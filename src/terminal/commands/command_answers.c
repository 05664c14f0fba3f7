// snl answers: every answer that was given in a saved game, or in a pupil's homework.
#include "alloc.h"
#include "command.h"
#include "homework.h"
#include "language.h"
#include "marks.h"
#include "quiz.h"
#include "save_file.h"

static void add_json(cJSON *list, const answer_mark *mark, const char *asked) {
    cJSON *item = alloc_check(cJSON_CreateObject());
    alloc_check(cJSON_AddNumberToObject(item, "round", mark->round));
    alloc_check(cJSON_AddStringToObject(item, "pupil", mark->pupil_name));
    alloc_check(cJSON_AddStringToObject(item, "team", mark->team_name));
    alloc_check(cJSON_AddStringToObject(item, "question", asked));
    alloc_check(mark->given ? cJSON_AddStringToObject(item, "given", mark->given)
                            : cJSON_AddNullToObject(item, "given"));
    alloc_check(cJSON_AddBoolToObject(item, "right", mark->right));
    cJSON_AddItemToArray(list, item);
}

static void print_row(const answer_mark *mark, const char *asked) {
    const char *cells[] = {mark->pupil_name, mark->team_name, asked, mark->given};
    buffer row = {0};
    buffer_printf(&row, "%d,", mark->round);
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        if (cells[i]) {
            buffer_add_csv_cell(&row, cells[i]);
        }
        buffer_add(&row, ",");
    }
    buffer_add(&row, mark->right ? "true\n" : "false\n");
    command_print_row(&row);
    buffer_free(&row);
}

static void say(const answer_mark *mark, const answer_mark *before, const char *asked) {
    if (!before || before->round != mark->round ||
        question_key_compare(&before->asked, &mark->asked) != 0) {
        command_say(tr("%s: %s"), phrase_of(tr("Round %d"), mark->round).text, asked);
    }
    phrase who = mark->pupil == NO_PUPIL
                     ? phrase_of("%s", mark->pupil_name)
                     : phrase_of(tr("%s (%s)"), mark->pupil_name, mark->team_name);
    const char *given = mark->timed_out ? tr("No answer") : mark->given ? mark->given : "";
    command_say("  %s %s%s%s", mark->right ? "✓" : "✗", who.text, *given ? "  " : "", given);
}

static void print_answers(const match *saved, bool json, bool csv) {
    size_t count;
    answer_mark *marks = marks_of(saved, &count);
    cJSON *object = alloc_check(cJSON_CreateObject());
    cJSON *list = alloc_check(cJSON_AddArrayToObject(object, "answers"));
    if (csv) {
        puts("round,pupil,team,question,given,right");
    }
    for (size_t i = 0; i < count; i++) {
        char *asked = marks_question_text(match_design(saved), marks[i].asked);
        if (json) {
            add_json(list, &marks[i], asked);
        } else if (csv) {
            print_row(&marks[i], asked);
        } else {
            say(&marks[i], i ? &marks[i - 1] : NULL, asked);
        }
        free(asked);
    }
    if (!json && !csv) {
        command_say(tr_plural("%d answer.", "%d answers.", (int)count), (int)count);
    }
    (json ? command_print_json : cJSON_Delete)(object);
    free(marks);
}

static int run(const options *given) {
    problem why;
    if (!given->operand) {
        problem_set(&why, NULL, 0, "%s", tr("answers needs the path of a saved game"));
        return command_fail(STATUS_USAGE, &why);
    }
    if (!options_suit_saved_game(given, &why) || !command_check_form(given, &why)) {
        return command_fail(STATUS_USAGE, &why);
    }
    hand_in read = {0};
    if (homework_is(given->operand)) {
        homework_read(given->operand, &read, NULL, &why);
    } else {
        read.game = save_file_read(given->operand, &why);
    }
    if (!read.game) {
        return command_fail(STATUS_UNUSABLE, &why);
    }
    bool json = options_value(given, "json");
    bool csv = options_value(given, "csv");
    const language *spoken = language_use_here(json || csv ? &language_english : NULL);
    print_answers(read.game, json, csv);
    language_use_here(spoken);
    match_destroy(read.game);
    return STATUS_DONE;
}

static const own_option own[] = {{"csv", NULL, TR_LATER("Print a row for each answer")},
                                 COMMAND_JSON_OPTION,
                                 {NULL, NULL, NULL}};

const command command_answers = {"answers", "SAVE",
                                 TR_LATER("Print every answer given in a saved game"), own, run};
