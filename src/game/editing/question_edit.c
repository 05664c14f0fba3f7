#include "question_edit.h"

#include "house_rules.h"

#include <string.h>

board_design *design_with_questions(const board_design *design, size_t first, size_t removed,
                                    const question_list *added, problem *why) {
    size_t before = question_list_count(design->questions);
    size_t after = before - removed + question_list_count(added);
    if (after > QUESTION_LIST_MOST) {
        problem_set(why, NULL, 0, tr("a board may have at most %d questions; delete some first"),
                    QUESTION_LIST_MOST);
        return NULL;
    }
    question_list *spliced = question_list_splice(design->questions, first, removed, added);
    board_design *changed = design_copy(design);
    design_set_questions(changed, spliced);
    question_list_release(spliced);
    if (!before && after) {
        rules_begin_asking(&changed->rules);
    } else if (before && !after) {
        changed->rules.ask = SNL_ASK_OFF;
    }
    return changed;
}

bool text_has_columns(const char *text) {
    int rows = 0;
    int widest = 0;
    int cells = 0;
    while (*text) {
        size_t length = strcspn(text, "\t\r\n");
        if (strspn(text, " ") < length) {
            rows += ++cells == 1;
            widest = cells > widest ? cells : widest;
        }
        text += length;
        cells = *text == '\t' ? cells : 0;
        text += *text != '\0';
    }
    return widest == 2 || (widest > 2 && rows > 1);
}
