#include "quiz.h"

#include "alloc.h"
#include "buffer.h"
#include "built_in.h"
#include "question_order.h"

static const question *listed(const board_design *design, question_key key) {
    return question_list_at(design->questions, (size_t)key.first - 1);
}

static char *join_answers(const question *asked) {
    buffer all = {0};
    for (int i = 0; i < asked->answer_count; i++) {
        buffer_printf(&all, "%s%s", i ? " / " : "", asked->answers[i]);
    }
    return all.bytes;
}

posed_question quiz_recall(const board_design *design, question_key key) {
    posed_question made = {.key = key};
    switch (key.kind) {
    case QUESTION_ALOUD: made.text = alloc_text(tr("Ask a question aloud")); break;
    case QUESTION_LABEL: made.text = alloc_text(design_label(design, key.first)); break;
    case QUESTION_LISTED:
        made.text = alloc_text(listed(design, key)->text);
        made.answer = join_answers(listed(design, key));
        break;
    default:
        made.text = alloc_text(built_in_text(key).text);
        made.answer = alloc_text(phrase_of("%d", built_in_answer(key)).text);
        made.pictures = key.kind == QUESTION_COUNTING ? key.first : 0;
    }
    return made;
}

// Each goes into a place drawn at random, which shuffles them as they come.
static void add_choice(posed_question *to, const char *text, bool right, snl_generator *chance) {
    int last = to->choice_count++;
    int place = snl_generator_face(chance, to->choice_count) - 1;
    to->choices[last] = to->choices[place];
    to->right[last] = to->right[place];
    to->choices[place] = alloc_text(text);
    to->right[place] = right;
}

static void add_listed_choices(posed_question *to, const question *asked, snl_generator *chance) {
    if (asked->answer_count == 0 || asked->wrong_count == 0) {
        return;
    }
    for (int i = 0; i < asked->answer_count; i++) {
        add_choice(to, asked->answers[i], true, chance);
    }
    for (int i = 0; i < asked->wrong_count; i++) {
        add_choice(to, asked->wrong[i], false, chance);
    }
}

static void add_built_in_choices(posed_question *to, snl_generator *chance) {
    int wrong[BUILT_IN_MOST_WRONG];
    int count = built_in_wrong_answers(to->key, chance, wrong);
    add_choice(to, to->answer, true, chance);
    for (int i = 0; i < count; i++) {
        add_choice(to, phrase_of("%d", wrong[i]).text, false, chance);
    }
}

posed_question quiz_pose(const match *played) {
    const board_design *design = match_design(played);
    posed_question made = quiz_recall(design, question_order_next(played));
    snl_generator chance = match_second_generator(played, CHANCE_CHOICES);
    if (made.key.kind == QUESTION_LISTED) {
        add_listed_choices(&made, listed(design, made.key), &chance);
    } else if (built_in_has(made.key)) {
        add_built_in_choices(&made, &chance);
    }
    return made;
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
    switch (key.kind) {
    case QUESTION_ALOUD: return true;
    case QUESTION_LABEL:
        return key.first <= design_squares(design) && design_label(design, key.first);
    case QUESTION_LISTED:
        return key.first > 0 && (size_t)key.first <= question_list_count(design->questions);
    default: return built_in_has(key);
    }
}
