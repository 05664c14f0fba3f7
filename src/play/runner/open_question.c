#include "open_question.h"

#include "alloc.h"
#include "marking.h"

#include <math.h>

static const float VERDICT_SECONDS = 1.4f;

static question_state first_state(const posed_question *posed) {
    return posed->choice_count ? QUESTION_CHOOSING
           : posed->marked_by  ? QUESTION_TYPING
           : posed->answer     ? QUESTION_THINKING
                               : QUESTION_JUDGING;
}

open_question open_question_put_to_class(const match *played, question_key key) {
    posed_question posed = quiz_pose_to_class(played, key);
    return (open_question){first_state(&posed), posed, WHOLE_CLASS, .chosen = NO_CHOICE};
}

open_question open_question_put(const match *played) {
    posed_question posed = quiz_pose(played);
    snl_report hoped = match_preview(played, match_held(played).pick);
    bool walked = match_game(played)->rules.ask == SNL_ASK_JUMPS;
    return (open_question){.state = first_state(&posed),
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
    free(spent->typed);
    *spent = (open_question){0};
}

static void enter(open_question *of, question_state next) {
    of->state = next;
    of->seconds = 0;
}

bool open_question_is_revealed(const open_question *of) {
    return of->state == QUESTION_JUDGING || of->state == QUESTION_SETTLED;
}

void open_question_reveal(open_question *of) {
    enter(of, QUESTION_JUDGING);
}

bool open_question_choose(open_question *of, match *played, int choice) {
    if (choice < 0 || choice >= of->posed.choice_count || choice + 1 == of->ruled_out) {
        return false;
    }
    if (!of->posed.right[choice] && !of->ruled_out && match_seat(played)->counting) {
        of->ruled_out = choice + 1;
        enter(of, QUESTION_CHOOSING);
        return true;
    }
    of->chosen = choice;
    return open_question_judge(of, played, of->posed.right[choice]);
}

bool open_question_type(open_question *of, match *played, const char *text) {
    if (!text) {
        return false;
    }
    free(of->typed);
    of->typed = alloc_text(text);
    utf8_make_printable(of->typed);
    return open_question_judge(of, played, marking_is_right(of->posed.marked_by, of->typed));
}

static const char *given_words(const open_question *of) {
    return of->chosen == NO_CHOICE ? of->typed : posed_choice_words(&of->posed, of->chosen);
}

static bool is_unanswered(const open_question *of) {
    return (of->posed.choice_count || of->posed.marked_by) && !given_words(of);
}

// No words tell a time that ran out from an answer that was spoken.
bool open_question_judge(open_question *of, match *played, bool right) {
    if (!match_give_worded_answer(played, right ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG,
                                  of->posed.key, is_unanswered(of) ? "" : given_words(of))) {
        return false;
    }
    of->right = right;
    enter(of, QUESTION_SETTLED);
    return true;
}

// A seat can be changed while the verdict is up.
static log_entry last_move(const match *played) {
    size_t index = match_entry_count(played) - 1;
    while (match_entry(played, index).kind == ENTRY_SEAT) {
        index--;
    }
    return match_entry(played, index);
}

bool open_question_can_overrule(const open_question *of, const match *played) {
    return of->state == QUESTION_SETTLED && of->posed.marked_by &&
           last_move(played).kind == ENTRY_THROW;
}

bool open_question_overrule(open_question *of, match *played) {
    log_entry again = last_move(played);
    of->right = !of->right;
    again.thrown.command.answer = of->right ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG;
    match_seek(played, match_throw_count(played) - 1);
    enter(of, QUESTION_SETTLED);
    return match_add(played, again);
}

phrase open_question_remark(const open_question *of) {
    if (of->seat == WHOLE_CLASS) {
        bool spoken = !of->posed.choice_count && !of->posed.marked_by;
        return phrase_of("%s", of->state == QUESTION_SETTLED
                                   ? of->posed.answer ? tr("Here is the answer.") : ""
                               : spoken ? tr("Each team answers aloud")
                                        : tr("Here is your question"));
    }
    if (of->state != QUESTION_SETTLED && of->ruled_out) {
        return phrase_of("%s", tr("Not that one. Try again!"));
    }
    if (of->state != QUESTION_SETTLED) {
        return of->reward == of->square
                   ? phrase_of(tr("Get it right to stay safe on %d"), of->square)
               : of->reward > of->square ? phrase_of(tr("Get it right to go on to %d"), of->reward)
                                         : phrase_of("%s", tr("Here is your question"));
    }
    return phrase_of("%s", of->right           ? tr("That’s right. Well done!")
                           : is_unanswered(of) ? tr("Time is up. Here is the answer.")
                           : of->posed.answer  ? tr("Good try! Here is the answer.")
                                               : tr("Good try!"));
}

static bool has_more_to_say(const open_question *of) {
    return (!of->right && of->posed.answer) || of->posed.explanation || of->posed.marked_by;
}

static float seconds_allowed(const open_question *of) {
    switch (of->state) {
    case QUESTION_CHOOSING:
    case QUESTION_TYPING:
    case QUESTION_THINKING: return (float)of->time_limit;
    case QUESTION_JUDGING: return of->posed.answer ? 0 : (float)of->time_limit;
    case QUESTION_SETTLED: return has_more_to_say(of) ? 0 : VERDICT_SECONDS;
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
