// snl questions: what was understood of a list, or of a board's questions.
#include "alloc.h"
#include "board_shelf.h"
#include "choice_order.h"
#include "command.h"
#include "question_source.h"
#include "wording.h"

#include <string.h>

static cJSON *texts_as_json(const char *const *texts, int count) {
    cJSON *list = alloc_check(cJSON_CreateArray());
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, alloc_check(texts[i] ? cJSON_CreateStringReference(texts[i])
                                                        : cJSON_CreateNull()));
    }
    return list;
}

static void add_if_any(cJSON *item, const char *key, const char *text) {
    if (text) {
        cJSON_AddItemToObjectCS(item, key, alloc_check(cJSON_CreateStringReference(text)));
    }
}

static void add_pictures(cJSON *item, const char *key, const char *const *pictures, int count) {
    for (int i = 0; i < count; i++) {
        if (pictures[i]) {
            cJSON_AddItemToObjectCS(item, key, texts_as_json(pictures, count));
            return;
        }
    }
}

// Empty for a plain question.
static cJSON *extras_of(const question *each) {
    cJSON *item = alloc_check(cJSON_CreateObject());
    add_if_any(item, "picture", each->picture);
    add_pictures(item, "answer_pictures", each->answer_pictures, each->answer_count);
    add_pictures(item, "wrong_pictures", each->wrong_pictures, each->wrong_count);
    add_if_any(item, "explanation", each->explanation);
    add_if_any(item, "answered", each->manner ? answer_manner_names[each->manner] : NULL);
    if (question_keeps_order(each)) {
        cJSON *places = alloc_check(cJSON_AddArrayToObject(item, "right_places"));
        for (int i = 0; i < question_choice_count(each); i++) {
            if (question_choice_at(each, i).right) {
                cJSON_AddItemToArray(places, alloc_check(cJSON_CreateNumber(i + 1)));
            }
        }
    }
    return item;
}

// The extras stand apart, by number, so that every question has the same three keys.
static void print_json(const question_list *questions) {
    cJSON *object = alloc_check(cJSON_CreateObject());
    cJSON *list = alloc_check(cJSON_AddArrayToObject(object, "questions"));
    cJSON *extras = NULL;
    for (size_t i = 0; i < question_list_count(questions); i++) {
        const question *each = question_list_at(questions, i);
        cJSON *item = alloc_check(cJSON_CreateObject());
        cJSON_AddItemToObjectCS(item, "question",
                                alloc_check(cJSON_CreateStringReference(each->text)));
        cJSON_AddItemToObjectCS(item, "answers", texts_as_json(each->answers, each->answer_count));
        cJSON_AddItemToObjectCS(item, "wrong", texts_as_json(each->wrong, each->wrong_count));
        cJSON_AddItemToArray(list, item);
        cJSON *own = extras_of(each);
        if (own->child) {
            extras = extras ? extras : alloc_check(cJSON_AddObjectToObject(object, "extras"));
            cJSON_AddItemToObject(extras, phrase_of("%zu", i + 1).text, own);
        } else {
            cJSON_Delete(own);
        }
    }
    command_print_json(object);
}

// Further lines of the text stand below its first.
static void say_lines(const char *lead, const char *text) {
    for (const char *before = lead; *text; before = "") {
        int length = (int)strcspn(text, "\n");
        command_say("%s%*s%.*s", before, *before ? 0 : wording_columns(lead), "", length, text);
        text += length + (text[length] == '\n');
    }
}

static void say_part(const char *lead, const char *text, const char *picture) {
    buffer both = {0};
    buffer_add(&both, text);
    if (picture) {
        buffer_printf(&both, "%s[%s]", *text ? " " : "", path_name(picture));
    }
    say_lines(lead, both.bytes);
    buffer_free(&both);
}

static void print_text(const question_list *questions) {
    int count = (int)question_list_count(questions);
    for (int i = 0; i < count; i++) {
        const question *each = question_list_at(questions, (size_t)i);
        say_part(phrase_of("%d. ", i + 1).text, each->text, each->picture);
        for (int j = 0; j < each->answer_count; j++) {
            say_part(phrase_of("   %s ", tr("Right:")).text, each->answers[j],
                     each->answer_pictures[j]);
        }
        for (int j = 0; j < each->wrong_count; j++) {
            say_part(phrase_of("   %s ", tr("Wrong:")).text, each->wrong[j],
                     each->wrong_pictures[j]);
        }
        if (question_is_typed(each)) {
            command_say("   %s",
                        each->manner == ANSWER_SPELLED ? tr("Spelling word") : tr("Typed"));
        }
        if (each->explanation) {
            say_lines(phrase_of("   %s", phrase_of(tr("%s: %s"), tr("Explanation"), "").text).text,
                      each->explanation);
        }
    }
    command_say(tr_plural("%d question.", "%d questions.", count), count);
}

static int run(const options *given) {
    const char *name = given->questions_path ? given->questions_path : given->operand;
    problem why;
    if (!name) {
        problem_set(&why, NULL, 0, "%s", tr("give a question list or a board"));
        return command_fail(STATUS_USAGE, &why);
    }
    file_path path;
    if (!board_shelf_find(name, &path, &why)) {
        path = path_of("%s", name);
    }
    list_result found = {0};
    bool read = questions_read(path.text, &found, &why);
    if (read) {
        note_list_print(&found.notes, stderr);
        (options_value(given, "json") ? print_json : print_text)(found.questions);
    }
    list_result_free(&found);
    return read ? STATUS_DONE : command_fail(STATUS_UNUSABLE, &why);
}

static const own_option own[] = {COMMAND_JSON_OPTION, {NULL, NULL, NULL}};

const command command_questions = {"questions", "FILE",
                                   TR_LATER("Print the questions in a list or a board"), own, run};
