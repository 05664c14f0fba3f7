#include "class_round.h"

#include "computer.h"
#include "marking.h"

// To see where the last piece came to rest, before the question covers the board.
static const float BREATH_SECONDS = 1.5f;

static const classroom *pupils_of(const runner *game) {
    return game->odds ? match_class(game->match) : NULL;
}

static const class_question *this_rounds(const runner *game) {
    const class_question *open = classroom_open_question(pupils_of(game));
    return open ? open : classroom_question_of(pupils_of(game), match_game(game->match)->round);
}

const class_question *class_shown_question(const runner *game) {
    const classroom *pupils = pupils_of(game);
    return pupils && game->question.state ? &pupils->questions[pupils->question_count - 1] : NULL;
}

static void move_on(runner *game) {
    game->ticket++;
    game->thinking = 0;
}

bool class_save(runner *game) {
    if (game->saving.entries != match_entry_count(game->match)) {
        autosave_after_change(&game->saving);
    }
    return !game->saving.behind;
}

static bool log_event(runner *game, class_event event) {
    return pupils_of(game) && match_add_event(game->match, event);
}

static void show_question(runner *game, const class_question *asked) {
    int seconds = match_lineup(game->match)->seats[0].answer_seconds;
    game->question = open_question_put_to_class(game->match, asked->key);
    bool on_devices =
        game->question.state == QUESTION_CHOOSING || game->question.state == QUESTION_TYPING;
    game->question.time_limit = !on_devices ? 0 : seconds ? seconds : CLASS_ANSWER_SECONDS;
    game->question.state = asked->settled ? QUESTION_SETTLED : game->question.state;
    move_on(game);
}

static void ask(runner *game) {
    if (log_event(game,
                  (class_event){CLASS_ASKED, .asked = question_order_for_class(game->match)})) {
        show_question(game, this_rounds(game));
        class_save(game);
    }
}

bool class_is_waiting(const runner *game) {
    return pupils_of(game) && !pupils_of(game)->question_count && !match_game(game->match)->over;
}

void class_start(runner *game) {
    if (class_is_waiting(game)) {
        ask(game);
    }
}

void class_resume(runner *game) {
    const class_question *asked = pupils_of(game) ? this_rounds(game) : NULL;
    size_t throws = match_throw_count(game->match);
    if (asked && !match_game(game->match)->over &&
        asked == &pupils_of(game)->questions[pupils_of(game)->question_count - 1] &&
        (!asked->settled || !throws ||
         match_game_before(game->match, throws - 1).round < asked->round)) {
        show_question(game, asked);
    }
}

bool class_change(runner *game, class_event event) {
    return event.kind <= CLASS_REMOVED && log_event(game, event);
}

static bool takes_answers(const runner *game) {
    question_state now = game->question.state;
    return pupils_of(game) && !runner_is_paused(game) &&
           (now == QUESTION_CHOOSING || now == QUESTION_TYPING);
}

const class_answer *class_saved_answer(const runner *game, int who) {
    const class_question *asked = who == NO_PUPIL ? NULL : class_shown_question(game);
    for (size_t i = game->saving.entries; asked && i < match_entry_count(game->match); i++) {
        log_entry unsaved = match_entry(game->match, i);
        if (unsaved.kind == ENTRY_CLASS && unsaved.event.kind == CLASS_ANSWERED &&
            unsaved.event.pupil == who) {
            return NULL;
        }
    }
    return asked ? classroom_answer_of(asked, who, 0) : NULL;
}

bool class_may_answer(const runner *game, int who) {
    return takes_answers(game) && who != NO_PUPIL && !pupils_of(game)->pupils[who].removed &&
           !class_saved_answer(game, who);
}

bool class_answer_with(runner *game, int who, seat_command command) {
    const posed_question *posed = &game->question.posed;
    if (command.ticket != game->ticket || command.action != SEAT_ANSWERS ||
        !class_may_answer(game, who)) {
        return false;
    }
    if (game->question.state == QUESTION_CHOOSING) {
        int choice = command.choice;
        return choice >= 0 && choice < posed->choice_count &&
               log_event(game, (class_event){CLASS_ANSWERED, who,
                                             .text = posed_choice_words(posed, choice),
                                             .choice = choice, .right = posed->right[choice]});
    }
    char typed[TYPED_ANSWER_BYTES];
    utf8_copy(typed, sizeof typed, command.text ? command.text : "");
    utf8_make_printable(typed);
    return command.text &&
           log_event(game, (class_event){CLASS_ANSWERED, who, .text = typed, .choice = NO_CHOICE,
                                         .right = marking_is_right(posed->marked_by, typed)});
}

void class_expect(runner *game, int awaited) {
    game->awaited_pupils = awaited;
    if (!awaited && takes_answers(game) && class_shown_question(game)->answer_count) {
        class_settle(game);
    }
}

void class_give_more_time(runner *game) {
    if (takes_answers(game)) {
        game->question.time_limit += CLASS_ANSWER_SECONDS;
    }
}

void class_repeat_word(runner *game) {
    game->question.repeats++;
}

void class_reveal(runner *game) {
    if (game->question.state == QUESTION_THINKING) {
        open_question_reveal(&game->question);
    }
}

void class_judge(runner *game, int team, bool right) {
    question_state now = game->question.state;
    if ((now == QUESTION_THINKING || now == QUESTION_JUDGING) &&
        log_event(game, (class_event){CLASS_JUDGED, .team = team, .right = right})) {
        class_save(game);
    }
}

void class_settle(runner *game) {
    if (game->question.state && log_event(game, (class_event){.kind = CLASS_SETTLED})) {
        game->question.state = QUESTION_SETTLED;
        class_save(game);
        move_on(game);
    }
}

void class_go_on(runner *game) {
    if (pupils_of(game) && game->question.state == QUESTION_SETTLED) {
        open_question_close(&game->question);
        move_on(game);
    }
}

static void throw_for_team(runner *game, const class_question *asked) {
    match *played = game->match;
    match_heed_clock(played);
    int team = match_game(played)->turn;
    size_t throws = match_throw_count(played);
    match_give_earlier_dice(played, match_next_dice(played), false);
    if (match_needs(played) == MATCH_NEEDS_PICK) {
        match_give_pick(played, computer_pick(game->odds, played));
    }
    if (match_needs(played) == MATCH_NEEDS_ANSWER) {
        snl_answer verdict = asked->team_right[team] ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG;
        match_give_answer(played, match_seat(played)->computer ? computer_answer(played) : verdict,
                          asked->key);
    }
    if (match_throw_count(played) > throws) {
        autosave_after_throw(&game->saving);
        director_show_throw(&game->director, false, false);
    }
    move_on(game);
}

bool class_is_busy(const runner *game) {
    if (!pupils_of(game) || class_is_waiting(game)) {
        return false;
    }
    return game->question.state ? takes_answers(game) : !match_game(game->match)->over;
}

void class_step(runner *game) {
    if (game->question.state) {
        game->question.seconds += STEP_SECONDS;
        if (!open_question_is_timed(&game->question)) {
            class_settle(game);
        }
    } else if (this_rounds(game)) {
        throw_for_team(game, this_rounds(game));
    } else if ((game->thinking += STEP_SECONDS * game->director.speed) >= BREATH_SECONDS) {
        ask(game);
    }
}
