#include "announcer.h"

#include "caption.h"
#include "spoken_signs.h"
#include "table_changes.h"

#include <math.h>
#include <string.h>

// A voice that never reports the end of a sentence is given about the time that it should need.
static const double SECONDS_TO_BEGIN = 0.8;
static const double SECONDS_A_BYTE = 0.1;

// A longer or a faster walk is told by where it ends, unless its player is counting.
enum { MOST_SQUARES_COUNTED = 12 };

static void add(void *out, const char *sentence) {
    if (sentence && *sentence) {
        buffer_printf(out, "%s\n", sentence);
    }
}

static void add_throw(const runner *game, buffer *out) {
    const director *showing = &game->director;
    add(out,
        narrate_throw(match_lineup(game->match), director_shown_game(showing).turn, showing->dice)
            .text);
}

static void add_hop(const runner *game, const beat *hop, buffer *out) {
    const director *showing = &game->director;
    const seat *mover = &match_lineup(game->match)->seats[showing->move.report.player];
    bool each = (mover->counting && !mover->computer) ||
                (showing->speed <= 1 && showing->move.report.steps <= MOST_SQUARES_COUNTED);
    if (each || hop[1].kind != BEAT_HOP) {
        add(out, phrase_of("%d", hop->to).text);
    }
}

static void add_steps(const runner *game, const jump_words *words, snl_step_kind kind,
                      buffer *out) {
    const timeline *move = &game->director.move;
    snl_steps steps = snl_steps_of(&move->before, &move->report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        if (step.kind == kind) {
            add(out, narrate_step(move->before.board, match_lineup(game->match), words, step).text);
        }
    }
}

static void add_beat(const runner *game, const jump_words *words, const game_moment *last,
                     buffer *out) {
    const timeline *move = &game->director.move;
    const beat *now = timeline_beat_at(move, game->director.time);
    phrase step = narrate_step(move->before.board, match_lineup(game->match), words, now->step);
    switch (now->kind) {
    case BEAT_REST: // the first comes as the dice settle
        if (now == move->beats ? last->phase != PHASE_CHOOSING : now[-1].kind == BEAT_THROW) {
            add_throw(game, out);
        }
        break;
    case BEAT_HOP: add_hop(game, now, out); break;
    case BEAT_READ: add(out, design_label(match_design(game->match), now->to)); break;
    case BEAT_ASK: add(out, tr("Time for a question")); break;
    case BEAT_ANSWER: // a person has had the verdict already
        add(out, last->state == QUESTION_SETTLED ? NULL : step.text);
        break;
    case BEAT_REFUSE:
        add(out, now->step.kind == SNL_STEP_BOUNCE ? tr("Too far! Count back") : step.text);
        break;
    case BEAT_BUMP: add_steps(game, words, SNL_STEP_BUMP, out); break;
    case BEAT_CHEER: add_steps(game, words, SNL_STEP_FINISH, out); break;
    case BEAT_CLIMB:
    case BEAT_BITE:
    case BEAT_SIGN:
    case BEAT_NUDGE:
    case BEAT_TOKEN:
    case BEAT_PASS: add(out, step.text); break;
    default: break;
    }
}

static void add_question(const open_question *asked, buffer *out) {
    const posed_question *posed = &asked->posed;
    if (asked->state == QUESTION_SETTLED) {
        add(out, open_question_remark(asked).text);
        add(out, asked->right ? NULL : posed->answer);
        add(out, posed->explanation);
    } else if (asked->state == QUESTION_JUDGING && posed->answer) {
        add(out, phrase_of(tr("The answer is: %s"), posed->answer).text);
    } else if (asked->ruled_out) {
        add(out, open_question_remark(asked).text);
    } else if (asked->state != QUESTION_NONE) {
        add(out, asked->repeats ? NULL : posed->text);
        add(out, posed->spoken_word);
        for (int i = 0; i < posed->choice_count; i++) {
            add(out,
                phrase_of(tr("%s: %s"), phrase_of("%c", 'A' + i).text, posed->choices[i]).text);
        }
    }
}

static void add_picks(const runner *game, buffer *out) {
    add(out, tr("Pick a square to go to"));
    int count = match_choices(game->match, (snl_choice[SNL_MAX_CHOICES]){{0}});
    for (int pick = 0; pick < count; pick++) {
        snl_report move = match_preview(game->match, pick);
        add(out, narrate_choice(&move).text);
    }
}

// For a throw that was played with no beats.
static void add_whole_throw(const match *played, const jump_words *words, buffer *out) {
    const snl_report *report = match_last_report(played);
    snl_game before = match_game_before(played, match_throw_count(played) - 1);
    narrate_report(&before, match_lineup(played), words, report, add, out);
    if (report->landed && report->landed != report->to) {
        add(out, design_label(match_design(played), report->landed));
    }
    add(out, report->landed ? design_label(match_design(played), report->to) : NULL);
}

static void add_turn(const runner *game, const jump_words *words, buffer *out) {
    caption said = caption_of(&game->director, words);
    const snl_game *now = match_game(game->match);
    if (match_last_change(game->match)) {
        add(out, said.detail.text);
    } else if (!now->over && table_is_last_round(game->match, now)) {
        add(out, tr("Last round"));
    }
    add(out, said.headline.text);
    if (runner_awaits(game, SEAT_ENTERS_DICE)) {
        add(out, snl_game_dice_count(match_game(game->match)) > 1
                     ? tr("Throw your dice, and click the first")
                     : tr("Throw your die, and click what came up"));
    }
}

// Since that moment. A throw is already in the log while it is counted, or its verdict is up.
static bool has_finished_a_throw(const match *played, const game_moment *last) {
    size_t throws = match_throw_count(played);
    bool was_logged = last->phase == PHASE_COUNTING || last->state == QUESTION_SETTLED;
    return throws > 0 && !match_can_redo(played) &&
           (throws == last->throws + 1 || (throws == last->throws && was_logged));
}

// Adds a line for each sentence, or nothing. `last` is the moment that was told before this one.
static void add_moment(const runner *game, const jump_words *words, const game_moment *last,
                       buffer *out) {
    const director *showing = &game->director;
    bool instant = isinf(showing->speed);
    bool just_thrown = instant && last->phase == PHASE_READY;
    switch (showing->phase) {
    case PHASE_THROWING: break;
    case PHASE_MOVING: add_beat(game, words, last, out); break;
    case PHASE_CHOOSING:
        add_throw(game, out);
        if (runner_awaits(game, SEAT_PICKS)) {
            add_picks(game, out);
        }
        break;
    case PHASE_COUNTING:
        if (just_thrown) {
            add_throw(game, out);
        }
        if (showing->counted == 0) {
            add(out, phrase_of(tr("Next is %d"), director_beat(showing)->to).text);
        } else if (instant) {
            add(out, phrase_of("%d", director_beat(showing)->from).text);
        }
        break;
    case PHASE_ASKING:
        if (just_thrown) {
            add_throw(game, out);
        }
        add_question(&game->question, out);
        break;
    case PHASE_READY:
    case PHASE_OVER:
        if (instant && has_finished_a_throw(game->match, last)) {
            add_whole_throw(game->match, words, out);
        }
        if (match_class(game->match) && showing->phase == PHASE_READY) {
            add_question(&game->question, out);
        } else {
            add_turn(game, words, out);
        }
        break;
    }
}

void announcer_say(announcer *of, const char *text) {
    buffer words = {0};
    spoken_signs_write(text, &words);
    of->service.say(of->service.context, buffer_text(&words));
    of->patience =
        fmin(SECONDS_TO_BEGIN + SECONDS_A_BYTE * (double)words.length, ANNOUNCER_MOST_WAIT_SECONDS);
    buffer_free(&words);
}

static game_moment moment_of(const runner *game) {
    const director *showing = &game->director;
    const timeline *move = &showing->move;
    return (game_moment){match_throw_count(game->match),
                         showing->phase,
                         game->question.state,
                         move->count ? (int)(timeline_beat_at(move, showing->time) - move->beats)
                                     : 0,
                         game->question.repeats + game->question.ruled_out,
                         game->question.right};
}

static bool is_told(const announcer *of, game_moment now) {
    return of->begun && now.throws == of->told.throws && now.phase == of->told.phase &&
           now.state == of->told.state && now.beat == of->told.beat &&
           now.repeats == of->told.repeats && now.right == of->told.right;
}

// Returns whether the game may go on. A piece moves while its own sentence is said, and stops short
// of the next; a computer and a question's clock wait for silence.
static bool keep_up(announcer *of, const runner *game, const jump_words *words) {
    bool speaking = of->patience > 0 && of->service.is_speaking(of->service.context);
    const director *showing = &game->director;
    game_moment now = moment_of(game);
    if (!is_told(of, now)) {
        buffer text = {0};
        add_moment(game, words, of->begun ? &of->told : &now, &text);
        bool closing = now.phase == PHASE_MOVING &&
                       timeline_is_closing(&showing->move, &showing->move.beats[now.beat]);
        of->waiting = speaking && (text.length > 0 || closing);
        if (!of->waiting) {
            of->told = now;
            of->begun = true;
        }
        if (!of->waiting && text.length > 0) {
            announcer_say(of, text.bytes);
            speaking = of->service.is_speaking(of->service.context);
        }
        buffer_free(&text);
    }
    return !of->waiting && (!speaking || director_is_playing(showing));
}

void announcer_pass_time(announcer *of, const runner *game, double seconds) {
    bool paused = runner_is_paused(game);
    // Whoever has acted is not listening any more.
    bool overtaken = of->begun && game->ticket != of->ticket;
    of->patience = paused || overtaken ? 0 : of->patience - seconds;
    of->begun &= !paused; // so that whoever comes back hears where the game stands
    of->waiting = false;
}

double announcer_allows(announcer *of, const runner *game, const jump_words *words,
                        double seconds) {
    of->ticket = game->ticket;
    if (runner_is_paused(game) || !keep_up(of, game, words)) {
        return 0;
    }
    // A step at a time, so that no beat passes unheard. Instant speed has no beats to hear.
    return isinf(game->director.speed) ? seconds : fmin(seconds, STEP_SECONDS);
}
