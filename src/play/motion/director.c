#include "director.h"

#include "snake_pose.h"

#include <limits.h>

static void enter(director *of, phase next) {
    of->phase = next;
    of->time = 0;
}

static void lead_to_question(director *of, bool thrown) {
    of->move = timeline_to_question(of->match, of->jumps, thrown);
    of->dice = of->move.report.dice;
    of->throws_before_question = match_throw_count(of->match);
}

void director_reset(director *of) {
    timeline_free(&of->move);
    match_need need = match_needs(of->match);
    of->unanswered = need == MATCH_NEEDS_ANSWER;
    if (of->unanswered) {
        lead_to_question(of, true);
        of->phase = PHASE_ASKING;
        of->time = of->move.seconds;
        return;
    }
    if (need == MATCH_NEEDS_PICK) {
        of->dice = match_held(of->match).dice;
        enter(of, PHASE_CHOOSING);
        return;
    }
    of->dice = match_throw_count(of->match) ? match_last_report(of->match)->dice : (snl_dice){0};
    enter(of, need == MATCH_IS_OVER ? PHASE_OVER : PHASE_READY);
}

director director_start(const match *played, const routes *jumps) {
    director made = {.match = played, .jumps = jumps, .speed = 1};
    director_reset(&made);
    return made;
}

bool director_is_playing(const director *of) {
    return of->phase == PHASE_THROWING || of->phase == PHASE_MOVING;
}

float director_hold_time(const director *of) {
    for (int i = 0; i < of->move.count; i++) {
        if (of->move.beats[i].kind == BEAT_HOP && of->move.beats[i].count == of->counted) {
            return of->move.beats[i].start;
        }
    }
    return of->move.seconds;
}

// A beat's cue sounds `times` times at even spaces, the first of them `first` of the way through.
typedef struct beat_cue {
    cue which;
    int times;
    float first;
} beat_cue;

static beat_cue cue_of(const beat *playing, const routes *jumps) {
    static const cue OF_SIGNS[] = {
        [SNL_SPECIAL_FORWARD] = CUE_FORWARD,
        [SNL_SPECIAL_BACK] = CUE_BACK,
        [SNL_SPECIAL_MISS_TURN] = CUE_MISS_TURN,
        [SNL_SPECIAL_THROW_AGAIN] = CUE_THROW_AGAIN,
        [SNL_SPECIAL_BACK_TO_START] = CUE_BACK_TO_START,
    };
    switch (playing->kind) {
    case BEAT_THROW: return (beat_cue){CUE_THROW, 1, 0};
    case BEAT_HOP: return (beat_cue){CUE_HOP, 1, TIMELINE_HOP_FLIGHT};
    case BEAT_CLIMB:
        return (beat_cue){CUE_RUNG, timeline_pulls(routes_from(jumps, playing->from)), 0};
    case BEAT_BITE: return (beat_cue){CUE_GULP, 1, SNAKE_SNAP - 0.1f};
    case BEAT_SLIDE: return (beat_cue){CUE_SNAKE, 1, 0};
    case BEAT_REFUSE: return (beat_cue){CUE_NO_MOVE, 1, 0};
    case BEAT_SIGN: return (beat_cue){OF_SIGNS[playing->step.special], 1, 0};
    case BEAT_STRIDE: return (beat_cue){CUE_HOP, 1, 0.9f};
    case BEAT_NUDGE: return (beat_cue){CUE_NUDGE, 1, 0};
    case BEAT_TOKEN: return (beat_cue){CUE_TOKEN, 1, 0};
    case BEAT_PASS: return (beat_cue){CUE_SNORE, 1, 0};
    case BEAT_RETURN: return (beat_cue){CUE_BUMP, !playing->step.special, 0};
    case BEAT_BUMP: return (beat_cue){CUE_BUMP, 1, 0};
    case BEAT_CHEER: return (beat_cue){CUE_WIN, 1, 0};
    default: return (beat_cue){0};
    }
}

// A walk forward goes up the scale, and a walk back comes down it.
static int note_of(const beat *playing, int time) {
    snl_step step = playing->step;
    if (playing->kind == BEAT_STRIDE) {
        return playing->to - (step.to < step.from ? step.to : step.from);
    }
    return playing->kind == BEAT_HOP ? playing->count : time;
}

// Gives the listener each cue from `from` up to, but not including, `until`.
static void cues_between(const timeline *move, const routes *jumps, float from, float until,
                         cue_listener *hear, void *context) {
    const beat *end = move->beats + move->count;
    for (const beat *playing = timeline_beat_at(move, from);
         playing < end && playing->start < until; playing++) {
        beat_cue sounds = cue_of(playing, jumps);
        for (int i = 0; i < sounds.times; i++) {
            float time =
                playing->start + playing->seconds * (sounds.first + (float)i / (float)sounds.times);
            if (time >= from && time < until) {
                hear(context, sounds.which, note_of(playing, i));
            }
        }
        float out = playing->start + playing->seconds * SNAKE_POP;
        if (playing->kind == BEAT_SLIDE && out >= from && out < until) {
            hear(context, CUE_POP, 0);
        }
    }
}

typedef struct heard {
    bool any;
    cue which;
    int step;
} heard;

static void remember(void *context, cue which, int step) {
    if (which != CUE_GULP && which != CUE_POP) {
        *(heard *)context = (heard){true, which, step};
    }
}

// Only the last of them, for a move that takes no time.
static void cues_last_between(const timeline *move, const routes *jumps, float from, float until,
                              cue_listener *hear, void *context) {
    heard last = {0};
    cues_between(move, jumps, from, until, remember, &last);
    if (last.any) {
        hear(context, last.which, last.step);
    }
}

static void play_move(director *of, float seconds) {
    float hold = director_hold_time(of);
    float until = fminf(of->time + seconds, hold);
    if (of->listener) {
        (isinf(seconds) ? cues_last_between : cues_between)(&of->move, of->jumps, of->time, until,
                                                            of->listener, of->context);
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

static void show_held_dice(director *of, bool thrown) {
    director_reset(of);
    if (!thrown && !isinf(of->speed)) {
        enter(of, PHASE_THROWING);
    }
    if (!thrown && of->listener) {
        of->listener(of->context, CUE_THROW, 0);
    }
}

void director_show_throw(director *of, bool thrown, bool counting) {
    if (match_needs(of->match) == MATCH_NEEDS_PICK) {
        show_held_dice(of, thrown);
        return;
    }
    of->unanswered = match_needs(of->match) == MATCH_NEEDS_ANSWER;
    if (of->unanswered) {
        lead_to_question(of, thrown);
    } else {
        of->move =
            timeline_of_throw(of->match, match_throw_count(of->match) - 1, of->jumps, thrown);
        of->dice = of->move.report.dice;
    }
    of->counted = counting ? 0 : INT_MAX;
    of->time = 0;
    play_on(of);
}

void director_show_answer(director *of, bool counting) {
    timeline_free(&of->move);
    of->move = timeline_of_throw(of->match, match_throw_count(of->match) - 1, of->jumps, true);
    of->unanswered = false;
    const beat *answer = of->move.beats;
    while (answer->kind != BEAT_ANSWER) {
        answer++;
    }
    of->counted = counting ? answer->count : INT_MAX;
    of->time = answer->start;
    play_on(of);
}

bool director_count(director *of, int square) {
    if (of->phase != PHASE_COUNTING || square != director_beat(of)->to) {
        return false;
    }
    of->counted++;
    play_on(of);
    return true;
}

void director_stop_counting(director *of) {
    of->counted = INT_MAX;
    if (of->phase == PHASE_COUNTING) {
        play_on(of);
    }
}

void director_step(director *of) {
    float seconds = STEP_SECONDS * of->speed;
    if (of->phase == PHASE_MOVING) {
        play_move(of, seconds);
    } else if (of->phase == PHASE_THROWING) {
        of->time += seconds;
        if (of->time >= TIMELINE_THROW_SECONDS) {
            enter(of, PHASE_CHOOSING);
        }
    }
}

float director_shown_time(const director *of) {
    if (!director_is_playing(of) || isinf(of->speed)) {
        return of->time;
    }
    float ahead = of->time + of->ahead * of->speed;
    return of->phase == PHASE_MOVING ? fminf(ahead, director_hold_time(of)) : ahead;
}

const beat *director_beat(const director *of) {
    return of->move.count ? timeline_beat_at(&of->move, director_shown_time(of)) : NULL;
}

size_t director_shown_throws(const director *of) {
    if (of->unanswered) {
        return of->throws_before_question;
    }
    const beat *playing = director_beat(of);
    return match_throw_count(of->match) - (playing && !timeline_is_closing(&of->move, playing));
}

// A token leaves its card as it is spent, and is on it once it has flown there.
static int nudges_during(const timeline *move, const beat *playing) {
    int held = move->before.nudges[move->report.player];
    ptrdiff_t now = playing - move->beats;
    for (ptrdiff_t i = 0; i <= now; i++) {
        held +=
            move->beats[i].kind == BEAT_NUDGE ? -1 : move->beats[i].kind == BEAT_TOKEN && i < now;
    }
    return held;
}

snl_game director_shown_game(const director *of) {
    if (!of->move.count) {
        return *match_game(of->match);
    }
    snl_game shown =
        director_shown_throws(of) < match_throw_count(of->match) ? of->move.before : of->move.after;
    shown.turn = of->move.before.turn;
    shown.round = of->move.before.round;
    const beat *playing = director_beat(of);
    shown.nudges[shown.turn] = nudges_during(&of->move, playing);
    // Whoever is passed over has the turn for a moment, and sleeps through it.
    shown.turn = playing && playing->kind == BEAT_PASS ? playing->step.player : shown.turn;
    for (const beat *each = playing; each && each < of->move.beats + of->move.count; each++) {
        if (each->kind == BEAT_PASS && timeline_is_closing(&of->move, playing)) {
            shown.must_miss[each->step.player] = true;
        }
    }
    return shown;
}

float director_tumble(const director *of) {
    const beat *playing = director_beat(of);
    bool tumbling = of->phase == PHASE_THROWING || (playing && playing->kind == BEAT_THROW);
    return tumbling ? fminf(director_shown_time(of) / TIMELINE_THROW_SECONDS, 1) : 1;
}
