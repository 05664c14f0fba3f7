#include "director.h"

static const double BLINK_SECONDS = 0.14;
static const double BLINK_EVERY = 2.9;
static const double BLINKS_APART = 1.2; // between neighbours, which spreads six round the cycle

static mood standing_mood(const snl_game *game, int player) {
    int place = snl_game_place(game, player);
    if (place) {
        // Whoever is left when the game ends gets a place too, and has nothing to cheer.
        return place == 1 ? MOOD_WINNING : game->over ? MOOD_WAITING : MOOD_GLAD;
    }
    return game->must_miss[player] ? MOOD_ASLEEP : MOOD_WAITING;
}

static mood special_mood(snl_step step, mood if_unlucky) {
    return step.special == SNL_SPECIAL_THROW_AGAIN || step.to > step.from ? MOOD_GLAD : if_unlucky;
}

// What the step leaves behind, where the player felt like `before`.
static mood after_step(snl_step step, mood before) {
    switch (step.kind) {
    case SNL_STEP_CLIMB: return MOOD_GLAD;
    case SNL_STEP_SLIDE:
    case SNL_STEP_BUMP: return MOOD_DIZZY;
    case SNL_STEP_TRIPLE: return step.to == step.from ? before : MOOD_DIZZY;
    case SNL_STEP_SPECIAL:
        return special_mood(step, step.special == SNL_SPECIAL_MISS_TURN ? MOOD_ASLEEP : MOOD_DIZZY);
    default: return before;
    }
}

static mood after_throw(const snl_game *before, const snl_report *report, const snl_game *after,
                        int player) {
    if (snl_game_place(after, player) || after->must_miss[player]) {
        return standing_mood(after, player);
    }
    mood feeling = report->skipped[player] ? MOOD_ASLEEP : MOOD_WAITING;
    snl_steps steps = snl_steps_of(before, report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        feeling = step.player == player ? after_step(step, feeling) : feeling;
    }
    return feeling;
}

static mood mover_mood(const timeline *move, const beat *playing, float t) {
    switch (playing->kind) {
    case BEAT_CLIMB: return MOOD_TURN;
    case BEAT_HURRAY:
    case BEAT_TOKEN:
    case BEAT_TWIRL: return MOOD_GLAD;
    case BEAT_BITE:
    case BEAT_SLIDE:
    case BEAT_REFUSE: return MOOD_ALARMED;
    case BEAT_DAZE: return MOOD_DIZZY;
    case BEAT_RETURN: return t < TIMELINE_HOP_FLIGHT ? MOOD_ALARMED : MOOD_DIZZY;
    case BEAT_BUMP: return t < 0.4f ? MOOD_ALARMED : MOOD_GLAD;
    case BEAT_CHEER: return move->report.place == 1 ? MOOD_WINNING : MOOD_GLAD;
    case BEAT_ANSWER: return playing->step.kind == SNL_STEP_RIGHT_ANSWER ? MOOD_GLAD : MOOD_ALARMED;
    case BEAT_SIGN:
    case BEAT_STRIDE: return special_mood(playing->step, MOOD_ALARMED);
    case BEAT_DOZE: return t < 0.4f ? MOOD_BLINKING : MOOD_ASLEEP; // it stretches first
    case BEAT_READ: return after_step(playing->step, MOOD_TURN);
    case BEAT_REST: // at the foot of a ladder, or before the first hop
        return playing->count && playing->step.kind == SNL_STEP_CLIMB ? MOOD_GLAD : MOOD_TURN;
    default: return MOOD_TURN;
    }
}

mood feelings_during(const timeline *move, float time, int player) {
    const beat *playing = timeline_beat_at(move, time);
    float t = beat_progress(playing, time);
    bool moves = player == move->report.player;
    if (playing->kind == BEAT_PASS ||
        (playing->kind == BEAT_REST && timeline_is_closing(move, playing))) {
        return after_throw(&move->before, &move->report, &move->after, player);
    }
    if (moves) {
        return mover_mood(move, playing, t);
    }
    if (playing->kind == BEAT_BUMP && move->report.bumped[player]) {
        return t < TIMELINE_HOP_FLIGHT ? MOOD_ALARMED : MOOD_DIZZY;
    }
    return standing_mood(&move->before, player);
}

mood feelings_of(const director *showing, int player) {
    if (director_beat(showing)) {
        return feelings_during(&showing->move, director_shown_time(showing), player);
    }
    const snl_game *game = match_game(showing->match);
    if (!game->over && player == game->turn) {
        return MOOD_TURN;
    }
    size_t throws = match_throw_count(showing->match);
    if (throws == 0 || showing->phase == PHASE_THROWING || showing->phase == PHASE_CHOOSING) {
        return standing_mood(game, player);
    }
    snl_game before = match_game_before(showing->match, throws - 1);
    return after_throw(&before, match_report(showing->match, throws - 1), game, player);
}

mood feelings_with_blinks(mood feeling, double now, int player) {
    bool shut = fmod(now + BLINKS_APART * (player + 1), BLINK_EVERY) < BLINK_SECONDS;
    return feeling == MOOD_WAITING && shut ? MOOD_BLINKING : feeling;
}
