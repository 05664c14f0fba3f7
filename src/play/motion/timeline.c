#include "timeline.h"

#include "alloc.h"

static const float HOP_SECONDS = 0.19f;
// Long moves and long chains hurry, so that no throw drags.
static const float MOST_HOPPING_SECONDS = 2.6f;
static const float MOST_JUMPING_SECONDS = 12;

typedef struct builder {
    timeline made;
    size_t capacity;
    const board_design *design;
    const routes *jumps;
    float haste;        // of a chain of jumps
    bool asked_already; // a class has had its question for the whole round
    snl_step step;
    int square;
    int hops;
} builder;

static void add(builder *build, beat_kind kind, float seconds, int to) {
    timeline *made = &build->made;
    made->beats = alloc_grow(made->beats, &build->capacity, (size_t)made->count + 1, sizeof(beat));
    made->beats[made->count++] =
        (beat){kind, made->seconds, seconds, build->square, to, build->hops, build->step};
    made->seconds += seconds;
    build->square = to;
    build->hops += kind == BEAT_HOP;
}

static void hop_to(builder *build, int square) {
    float seconds = fminf(HOP_SECONDS, MOST_HOPPING_SECONDS / (float)build->made.report.steps);
    while (build->square != square) {
        add(build, BEAT_HOP, seconds, build->square + (square > build->square ? 1 : -1));
    }
}

static void add_reading(builder *build) {
    if (design_has_content(build->design, build->square)) {
        add(build, BEAT_READ, 1.3f * build->haste, build->square);
    }
}

int timeline_pulls(const route *ladder) {
    return clampi(ladder->rungs, 1, 20);
}

static void add_walk(builder *build) {
    if (build->step.kind == SNL_STEP_BOUNCE) {
        hop_to(build, build->step.number);
        add(build, BEAT_REFUSE, 0.4f, build->square);
    }
    hop_to(build, build->step.to);
    add_reading(build);
}

static void add_refusal(builder *build) {
    add(build, BEAT_REFUSE, 0.75f, build->square);
    if (build->step.to != build->square) {
        add(build, BEAT_RETURN, 0.7f, build->step.to);
    }
}

static void add_climb(builder *build) {
    int pulls = timeline_pulls(routes_from(build->jumps, build->square));
    add(build, BEAT_REST, 0.16f * build->haste, build->square);
    add(build, BEAT_CLIMB, (0.3f + 0.08f * (float)pulls) * build->haste, build->step.to);
    add(build, BEAT_HURRAY, 0.5f * build->haste, build->square);
    add_reading(build);
}

static void add_slide(builder *build) {
    float length = routes_from(build->jumps, build->square)->length;
    add(build, BEAT_BITE, 0.75f * build->haste, build->square);
    add(build, BEAT_SLIDE, fminf(1.05f + 0.13f * length, 2.2f) * build->haste, build->step.to);
    add(build, BEAT_DAZE, 0.45f * build->haste, build->square);
    add_reading(build);
}

static void add_special(builder *build) {
    snl_step step = build->step;
    add(build, BEAT_SIGN, 0.55f * build->haste, build->square);
    switch (step.special) {
    case SNL_SPECIAL_MISS_TURN: add(build, BEAT_DOZE, 1.1f, step.to); return;
    case SNL_SPECIAL_THROW_AGAIN: add(build, BEAT_TWIRL, 0.7f, step.to); return;
    case SNL_SPECIAL_BACK_TO_START: add(build, BEAT_RETURN, 0.95f, step.to); return;
    default: break;
    }
    int way = step.to > step.from ? 1 : -1;
    float each = fminf(way > 0 ? 0.2f : 0.3f, 1.4f / (float)(way * (step.to - step.from)));
    while (build->square != step.to) {
        add(build, BEAT_STRIDE, each * build->haste, build->square + way);
    }
    add_reading(build);
}

static void add_step(builder *build) {
    switch (build->step.kind) {
    case SNL_STEP_WALK:
    case SNL_STEP_BOUNCE:
    case SNL_STEP_ENTER: add_walk(build); break;
    case SNL_STEP_WAIT:
    case SNL_STEP_OVERSHOOT:
    case SNL_STEP_TRIPLE: add_refusal(build); break;
    case SNL_STEP_RIGHT_ANSWER:
    case SNL_STEP_WRONG_ANSWER:
        if (!build->asked_already) {
            add(build, BEAT_ASK, 0.5f, build->square);
        }
        add(build, BEAT_ANSWER, 0.6f, build->square);
        break;
    case SNL_STEP_NUDGE: add(build, BEAT_NUDGE, 0.6f, build->square); break;
    case SNL_STEP_NUDGE_GAINED: add(build, BEAT_TOKEN, 0.8f, build->square); break;
    case SNL_STEP_CLIMB: add_climb(build); break;
    case SNL_STEP_SLIDE: add_slide(build); break;
    case SNL_STEP_SPECIAL: add_special(build); break;
    case SNL_STEP_BUMP: // all who are bumped fly together
        if (build->made.beats[build->made.count - 1].kind != BEAT_BUMP) {
            add(build, BEAT_BUMP, 0.8f, build->square);
        }
        break;
    default: break;
    }
}

// `begun` has all but the beats.
static timeline add_beats(timeline begun, const match *played, const routes *jumps, bool thrown) {
    const snl_report *report = &begun.report;
    builder build = {
        .made = begun,
        .design = match_design(played),
        .jumps = jumps,
        .haste = fminf(MOST_JUMPING_SECONDS / (2 * (float)(report->jumps + 1)), 1),
        .asked_already = match_class(played) && match_needs(played) != MATCH_NEEDS_ANSWER,
        .square = report->from,
    };
    snl_steps steps = snl_steps_of(&build.made.before, report);
    snl_steps_next(&steps, &build.step);
    if (!thrown) {
        add(&build, BEAT_THROW, TIMELINE_THROW_SECONDS, report->from);
    }
    add(&build, BEAT_REST, 0.12f, report->from);
    snl_step next = build.step;
    bool has_next = true;
    for (; has_next && next.kind != SNL_STEP_SKIPPED; has_next = snl_steps_next(&steps, &next)) {
        build.step = next;
        add_step(&build);
    }
    add(&build, report->place ? BEAT_CHEER : BEAT_REST, report->place ? 1.1f : 0.1f, report->to);
    for (; has_next; has_next = snl_steps_next(&steps, &next)) {
        build.step = next;
        add(&build, BEAT_PASS, 1.3f, report->to);
    }
    return build.made;
}

timeline timeline_of_throw(const match *played, size_t index, const routes *jumps, bool thrown) {
    timeline begun = {.before = match_game_before(played, index),
                      .after = match_game_after(played, index + 1),
                      .report = *match_report(played, index)};
    return add_beats(begun, played, jumps, thrown);
}

// Both answers begin alike, so either will do to get that far.
timeline timeline_to_question(const match *played, const routes *jumps, bool thrown) {
    timeline begun = {.before = *match_game(played),
                      .after = *match_game(played),
                      .report = match_preview(played, match_held(played).pick)};
    timeline made = add_beats(begun, played, jumps, thrown);
    while (made.beats[made.count - 1].kind != BEAT_ASK) {
        made.seconds = made.beats[--made.count].start;
    }
    const snl_report *whole = &begun.report;
    made.report = (snl_report){.player = whole->player,
                               .dice = whole->dice,
                               .steps = whole->steps,
                               .nudge = whole->nudge,
                               .from = whole->from,
                               .to = made.beats[made.count - 1].to};
    return made;
}

void timeline_free(timeline *spent) {
    free(spent->beats);
    *spent = (timeline){0};
}

const beat *timeline_beat_at(const timeline *of, float time) {
    const beat *at = of->beats;
    while (at + 1 < of->beats + of->count && at[1].start <= time) {
        at++;
    }
    return at;
}

float beat_progress(const beat *of, float time) {
    return clampf((time - of->start) / of->seconds, 0, 1);
}

bool timeline_is_closing(const timeline *of, const beat *during) {
    return during == &of->beats[of->count - 1] || during[1].kind == BEAT_PASS;
}

void timeline_squares(const timeline *of, const beat *during, int before[SNL_MAX_PLAYERS],
                      int after[SNL_MAX_PLAYERS]) {
    bool closing = timeline_is_closing(of, during); // which is straight after a bump
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        before[player] = (closing ? &of->after : &of->before)->squares[player];
        after[player] = during->kind == BEAT_BUMP ? of->after.squares[player] : before[player];
    }
    before[of->report.player] = during->from;
    after[of->report.player] = during->to;
}
