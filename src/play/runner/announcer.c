#include "announcer.h"

#include "announcement.h"

#include <math.h>
#include <string.h>

// A voice that never reports the end of a sentence is given about the time that it should need.
static const double SECONDS_TO_BEGIN = 0.8;
static const double SECONDS_A_BYTE = 0.1;

void announcer_say(announcer *of, const char *text) {
    of->service.say(of->service.context, text);
    of->patience =
        fmin(SECONDS_TO_BEGIN + SECONDS_A_BYTE * (double)strlen(text), ANNOUNCER_MOST_WAIT_SECONDS);
}

static game_moment moment_of(const runner *game) {
    const director *showing = &game->director;
    const timeline *move = &showing->move;
    return (game_moment){match_throw_count(game->match), showing->phase, game->question.stage,
                         move->count ? (int)(timeline_beat_at(move, showing->time) - move->beats)
                                     : 0};
}

static bool is_told(const announcer *of, game_moment now) {
    return of->begun && now.throws == of->told.throws && now.phase == of->told.phase &&
           now.stage == of->told.stage && now.beat == of->told.beat;
}

// Returns whether the game may go on. A piece moves while its own sentence is said, and stops short
// of the next; a computer and a question's clock wait for silence.
static bool keep_up(announcer *of, const runner *game, const jump_words *words) {
    bool speaking = of->patience > 0 && of->service.is_speaking(of->service.context);
    const director *showing = &game->director;
    game_moment now = moment_of(game);
    if (!is_told(of, now)) {
        buffer text = {0};
        announcement_write(game, words, of->begun ? &of->told : &now, &text);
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

void announcer_advance(announcer *of, runner *game, const jump_words *words, double seconds) {
    of->waiting = false;
    if (runner_is_paused(game)) {
        of->begun = false; // so that whoever comes back hears where the game stands
        of->patience = 0;
        return;
    }
    // Whoever has acted is not listening any more.
    bool overtaken = of->begun && game->ticket != of->ticket;
    of->patience = overtaken ? 0 : of->patience - seconds;
    // A step at a time, so that no beat passes unheard. Instant speed has no beats to hear.
    double left = fmin(seconds, MOST_CATCH_UP_SECONDS);
    double stride = isinf(game->director.speed) ? left : STEP_SECONDS;
    while (keep_up(of, game, words) && left > 0) {
        runner_advance(game, fmin(left, stride));
        left -= stride;
    }
    of->ticket = game->ticket;
}
