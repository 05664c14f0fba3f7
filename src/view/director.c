#include "director.h"

#include "computer.h"

#include <limits.h>

static const float COMPUTER_THROW_SECONDS = 0.6f;
static const float COMPUTER_PICK_SECONDS = 0.9f;

static void enter(director *of, phase next) {
    of->phase = next;
    of->time = 0;
}

static void sound(const director *of, cue which) {
    if (of->listener.cue) {
        of->listener.cue(of->listener.context, which, 0);
    }
}

void director_reset(director *of) {
    size_t throws = match_throw_count(of->match);
    timeline_free(&of->move);
    of->dice = throws ? match_report(of->match, throws - 1)->dice : (snl_dice){0};
    enter(of, match_game(of->match)->over ? PHASE_OVER : PHASE_READY);
}

director director_start(match *played, odds_cache *cache, const routes *jumps,
                        director_listener listener) {
    director made = {
        .match = played, .odds = cache, .jumps = jumps, .listener = listener, .speed = 1};
    director_reset(&made);
    return made;
}

void director_end(director *spent) {
    timeline_free(&spent->move);
}

static bool is_computers_turn(const director *of) {
    return of->odds && match_seat(of->match)->computer;
}

bool director_awaits(const director *of, phase wanted) {
    return of->phase == wanted && (wanted == PHASE_COUNTING || !is_computers_turn(of));
}

bool director_is_busy(const director *of) {
    return of->phase == PHASE_THROWING || of->phase == PHASE_MOVING ||
           ((of->phase == PHASE_READY || of->phase == PHASE_CHOOSING) && is_computers_turn(of));
}

// The move can play up to the first hop that has not been counted.
static float hold_time(const director *of) {
    for (int i = 0; i < of->move.count; i++) {
        if (of->move.beats[i].kind == BEAT_HOP && of->move.beats[i].count == of->counted) {
            return of->move.beats[i].start;
        }
    }
    return of->move.seconds;
}

static void play_move(director *of, float seconds) {
    float hold = hold_time(of);
    float until = fminf(of->time + seconds, hold);
    if (of->listener.cue) {
        (isinf(seconds) ? cues_last_between : cues_between)(&of->move, of->jumps, of->time, until,
                                                            of->listener.cue, of->listener.context);
    }
    of->time = until;
    if (until >= of->move.seconds) {
        director_reset(of);
    } else if (until >= hold) {
        of->phase = PHASE_COUNTING;
    }
}

static void play_on(director *of) {
    of->phase = PHASE_MOVING;
    if (isinf(of->speed)) {
        play_move(of, INFINITY);
    }
}

static void show_last_throw(director *of, bool thrown) {
    of->move = timeline_of_throw(of->match, match_throw_count(of->match) - 1, of->jumps, thrown);
    of->dice = of->move.report.dice;
    const seat *mover = &match_lineup(of->match)->seats[of->move.report.player];
    of->counted = of->odds && mover->counting && !mover->computer ? 0 : INT_MAX;
    of->time = 0;
    play_on(of);
}

static bool show_progress(director *of, bool thrown) {
    if (match_needs(of->match) == MATCH_NEEDS_PICK) {
        of->dice = match_held(of->match).dice;
        enter(of, thrown || isinf(of->speed) ? PHASE_CHOOSING : PHASE_THROWING);
        if (!thrown) {
            sound(of, CUE_THROW);
        }
        return true;
    }
    if (of->listener.threw) {
        of->listener.threw(of->listener.context, match_last_report(of->match));
    }
    show_last_throw(of, thrown);
    return true;
}

static bool throw_dice(director *of, snl_dice dice, bool thrown) {
    return match_give_dice(of->match, dice) && show_progress(of, thrown);
}

static bool pick(director *of, int die) {
    return match_give_pick(of->match, die) && show_progress(of, true);
}

bool director_roll(director *of) {
    return director_awaits(of, PHASE_READY) && !match_wants_real_dice(of->match) &&
           throw_dice(of, match_next_dice(of->match), false);
}

bool director_enter_dice(director *of, snl_dice dice) {
    return director_awaits(of, PHASE_READY) && match_wants_real_dice(of->match) &&
           throw_dice(of, dice, true);
}

bool director_pick(director *of, int die) {
    return director_awaits(of, PHASE_CHOOSING) && pick(of, die);
}

bool director_count(director *of, int square) {
    if (of->phase != PHASE_COUNTING || square != director_beat(of)->to) {
        return false;
    }
    of->counted++;
    play_on(of);
    return true;
}

bool director_replay(director *of) {
    if (of->phase != PHASE_READY || !match_can_redo(of->match)) {
        return false;
    }
    match_seek(of->match, match_throw_count(of->match) + 1);
    show_last_throw(of, false);
    return true;
}

static void step(director *of) {
    float seconds = STEP_SECONDS * of->speed;
    if (of->phase == PHASE_MOVING) {
        play_move(of, seconds);
        return;
    }
    of->time += seconds;
    if (of->phase == PHASE_THROWING && of->time >= TIMELINE_THROW_SECONDS) {
        enter(of, PHASE_CHOOSING);
    } else if (of->phase == PHASE_READY && of->time >= COMPUTER_THROW_SECONDS) {
        throw_dice(of, match_next_dice(of->match), false);
    } else if (of->phase == PHASE_CHOOSING && of->time >= COMPUTER_PICK_SECONDS) {
        pick(of, computer_pick(of->odds, of->match));
    }
}

void director_advance(director *of, double seconds) {
    int steps = stepper_advance(&of->clock, seconds);
    // Each throw is a write to the disk, so computers at instant speed take one a frame.
    for (steps = isinf(of->speed) && steps > 1 ? 1 : steps; steps > 0 && director_is_busy(of);
         steps--) {
        step(of);
    }
}

float director_shown_time(const director *of) {
    if (!director_is_busy(of) || isinf(of->speed)) {
        return of->time;
    }
    float ahead = of->time + (float)of->clock.spare_seconds * of->speed;
    return of->phase == PHASE_MOVING ? fminf(ahead, hold_time(of)) : ahead;
}

const beat *director_beat(const director *of) {
    return of->move.count ? timeline_beat_at(&of->move, director_shown_time(of)) : NULL;
}

size_t director_shown_throws(const director *of) {
    const beat *playing = director_beat(of);
    return match_throw_count(of->match) -
           (playing && playing != &of->move.beats[of->move.count - 1]);
}

snl_game director_shown_game(const director *of) {
    if (!of->move.count) {
        return *match_game(of->match);
    }
    snl_game shown =
        director_shown_throws(of) < match_throw_count(of->match) ? of->move.before : of->move.after;
    shown.turn = of->move.before.turn;
    shown.round = of->move.before.round;
    return shown;
}

float director_tumble(const director *of) {
    const beat *playing = director_beat(of);
    bool tumbling = of->phase == PHASE_THROWING || (playing && playing->kind == BEAT_THROW);
    return tumbling ? fminf(director_shown_time(of) / TIMELINE_THROW_SECONDS, 1) : 1;
}
