#include "outcome.h"

phrase outcome_text(const question_list *questions) {
    buffer text = {0};
    for (size_t i = 0; i < question_list_count(questions); i++) {
        const question *each = question_list_at(questions, i);
        buffer_printf(&text, "%s%s", i ? "|" : "", each->text);
        for (int j = 0; j < each->answer_count; j++) {
            buffer_printf(&text, "=%s", each->answers[j]);
        }
        for (int j = 0; j < each->wrong_count; j++) {
            buffer_printf(&text, "~%s", each->wrong[j]);
        }
    }
    phrase made = phrase_of("%s", buffer_text(&text));
    buffer_free(&text);
    return made;
}

outcome outcome_of_bytes(buffer bytes) {
    list_result found = {0};
    problem why;
    outcome made = {.count = 0};
    if (!question_file_parse("list", &bytes, &found, &why)) {
        made.said = problem_describe(&why);
    }
    made.count = question_list_count(found.questions);
    for (size_t i = 0; i < found.notes.count; i++) {
        made.said =
            phrase_of("%s%s\n", made.said.text, problem_describe(&found.notes.items[i]).text);
    }
    made.questions = outcome_text(found.questions);
    buffer_free(&bytes);
    list_result_free(&found);
    return made;
}

outcome outcome_of(const char *text) {
    buffer bytes = {0};
    buffer_add(&bytes, text);
    return outcome_of_bytes(bytes);
}
