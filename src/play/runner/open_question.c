#include "open_question.h"

#include <math.h>

static const float VERDICT_SECONDS = 1.4f;

open_question open_question_put(const match *played) {
    posed_question posed = quiz_pose(played);
    snl_report hoped = match_preview(played, match_held(played).pick);
    bool walked = match_game(played)->rules.ask == SNL_ASK_JUMPS;
    return (open_question){.state = posed.choice_count ? QUESTION_CHOOSING
                                    : posed.answer     ? QUESTION_THINKING
                                                       : QUESTION_JUDGING,
                           .posed = posed,
                           .seat = match_game(played)->turn,
                           .square = walked ? hoped.landed : hoped.from,
                           .reward = walked ? hoped.to : hoped.landed,
                           .landing = hoped.landed,
                           .time_limit = match_seat(played)->answer_seconds,
                           .chosen = NO_CHOICE};
}

void open_question_close(open_question *spent) {
    posed_question_free(&spent->posed);
    *spent = (open_question){0};
}

static void enter(open_question *of, question_state next) {
    of->state = next;
    of->seconds = 0;
}

void open_question_reveal(open_question *of) {
    enter(of, QUESTION_JUDGING);
}

bool open_question_choose(open_question *of, match *played, int choice) {
    if (choice < 0 || choice >= of->posed.choice_count) {
        return false;
    }
    of->chosen = choice;
    return open_question_judge(of, played, of->posed.right[choice]);
}

bool open_question_judge(open_question *of, match *played, bool right) {
    const char *given = of->chosen == NO_CHOICE ? NULL : of->posed.choices[of->chosen];
    if (!match_give_worded_answer(played, right ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG,
                                  of->posed.key, given)) {
        return false;
    }
    of->right = right;
    enter(of, QUESTION_SETTLED);
    return true;
}

phrase open_question_remark(const open_question *of) {
    if (of->state != QUESTION_SETTLED) {
        return of->reward == of->square
                   ? phrase_of(tr("Get it right to stay safe on %d"), of->square)
               : of->reward > of->square ? phrase_of(tr("Get it right to go on to %d"), of->reward)
                                         : phrase_of("%s", tr("Here is your question"));
    }
    bool timed_out = of->posed.choice_count && of->chosen == NO_CHOICE;
    return phrase_of("%s", of->right          ? tr("That’s right. Well done!")
                           : timed_out        ? tr("Time is up. Here is the answer.")
                           : of->posed.answer ? tr("Good try! Here is the answer.")
                                              : tr("Good try!"));
}

static float seconds_allowed(const open_question *of) {
    switch (of->state) {
    case QUESTION_CHOOSING:
    case QUESTION_THINKING: return (float)of->time_limit;
    case QUESTION_JUDGING: return of->posed.answer ? 0 : (float)of->time_limit;
    case QUESTION_SETTLED: return of->right || !of->posed.answer ? VERDICT_SECONDS : 0;
    case QUESTION_NONE: break;
    }
    return 0;
}

bool open_question_is_timed(const open_question *of) {
    return of->seconds < seconds_allowed(of);
}

float open_question_time_left(const open_question *of) {
    return open_question_is_timed(of) ? fmaxf(1 - of->seconds / seconds_allowed(of), 0) : 0;
}
