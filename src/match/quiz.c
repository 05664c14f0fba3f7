#include "quiz.h"

#include "alloc.h"

posed_question quiz_pose(const match *played) {
    int square = match_asked_square(played);
    const char *label = design_label(match_design(played), square);
    return (posed_question){.key = {label ? QUESTION_LABEL : QUESTION_ALOUD, label ? square : 0, 0},
                            .text = alloc_text(label ? label : tr("Listen to the question"))};
}

void posed_question_free(posed_question *spent) {
    free(spent->text);
    free(spent->answer);
    for (int i = 0; i < spent->choice_count; i++) {
        free(spent->choices[i]);
    }
    *spent = (posed_question){0};
}

bool quiz_has(const board_design *design, question_key key) {
    return key.kind == QUESTION_ALOUD ||
           (key.kind == QUESTION_LABEL && key.first <= design_squares(design) &&
            design_label(design, key.first));
}
