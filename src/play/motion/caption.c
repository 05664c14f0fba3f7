#include "caption.h"

#include <string.h>

// The step that a throw is remembered by: a finish, or else the first bump, or else the last thing
// that happened to the piece.
static snl_step outcome_of(const match *played, const snl_report *report) {
    snl_step outcome = {0};
    snl_steps steps = snl_steps_of(match_game(played), report);
    for (snl_step step; outcome.kind != SNL_STEP_BUMP && snl_steps_next(&steps, &step);) {
        bool aside = step.kind == SNL_STEP_AGAIN || step.kind == SNL_STEP_SKIPPED ||
                     step.kind == SNL_STEP_NUDGE_GAINED;
        outcome = aside ? outcome : step;
    }
    return outcome;
}

phrase caption_outcome(const match *played, const snl_report *report, const jump_words *words) {
    return narrate_step(match_game(played)->board, match_lineup(played), words,
                        outcome_of(played, report));
}

// "38, 39, 40": the last few squares that the piece has hopped to.
static phrase count_so_far(const director *showing, const beat *playing) {
    enum { MOST_SHOWN = 6 };
    bool landed = playing->kind == BEAT_HOP &&
                  beat_progress(playing, director_shown_time(showing)) >= TIMELINE_HOP_FLIGHT;
    phrase count = {""};
    int shown = 0;
    for (const beat *hop = playing + landed; hop-- > showing->move.beats && shown < MOST_SHOWN;) {
        if (hop->kind == BEAT_HOP) {
            count = shown++ ? phrase_of("%d, %s", hop->to, count.text) : phrase_of("%d", hop->to);
        }
    }
    return count;
}

static phrase move_detail(const director *showing, const beat *playing, const jump_words *words) {
    const timeline *move = &showing->move;
    if (playing->kind == BEAT_ASK) {
        return phrase_of("%s", tr("Time for a question"));
    }
    if (timeline_is_closing(move, playing) && playing->kind != BEAT_PASS) {
        return caption_outcome(showing->match, &move->report, words);
    }
    if (playing->kind == BEAT_REFUSE && playing->step.kind == SNL_STEP_BOUNCE) {
        return phrase_of("%s", tr("Too far! Count back"));
    }
    switch (playing->kind) {
    case BEAT_ANSWER:
    case BEAT_BITE:
    case BEAT_SLIDE:
    case BEAT_DAZE:
    case BEAT_CLIMB:
    case BEAT_HURRAY:
    case BEAT_REFUSE:
    case BEAT_RETURN:
    case BEAT_SIGN:
    case BEAT_STRIDE:
    case BEAT_DOZE:
    case BEAT_TWIRL:
    case BEAT_NUDGE:
    case BEAT_TOKEN:
    case BEAT_PASS:
    case BEAT_BUMP:
        return narrate_step(move->before.board, match_lineup(showing->match), words, playing->step);
    default: break;
    }
    phrase count = count_so_far(showing, playing);
    return showing->phase == PHASE_COUNTING && !count.text[0]
               ? phrase_of(tr("Click %d, and count on"), playing->to)
               : count;
}

static caption between_throws(const director *showing, const jump_words *words) {
    const match *played = showing->match;
    const snl_game *game = match_game(played);
    const seat *seats = match_lineup(played)->seats;
    size_t throws = match_throw_count(played);
    if (game->over) {
        return (caption){narrate_winners(game, match_lineup(played)),
                         phrase_of(tr("The game ended in round %d"), game->round), false};
    }
    caption words_now = {
        .headline = game->mid_turn ? phrase_of(tr("%s throws again"), seat_name(match_seat(played)))
                                   : phrase_of(tr("%s’s turn"), seat_name(match_seat(played))),
        .detail = phrase_of(tr("Race to %d!"), snl_board_goal(game->board)),
    };
    const log_entry *change = match_last_change(played);
    if (change) {
        words_now.detail = narrate_change(game, match_lineup(played), change);
    } else if (throws) {
        const snl_report *last = match_report(played, throws - 1);
        phrase outcome = caption_outcome(played, last, words);
        snl_step step = outcome_of(played, last);
        bool names_somebody = step.kind == SNL_STEP_FINISH || step.kind == SNL_STEP_BUMP ||
                              step.special == SNL_SPECIAL_MISS_TURN;
        words_now.detail =
            names_somebody ? outcome
                           : phrase_of(tr("%s: %s"), seat_name(&seats[last->player]), outcome.text);
        for (int player = 0; player < game->players; player++) {
            if (last->skipped[player] && !last->place) {
                words_now.detail = phrase_of(tr("%s missed a turn"), seat_name(&seats[player]));
            }
        }
    }
    return words_now;
}

caption caption_of(const director *showing, const jump_words *words) {
    if (showing->phase == PHASE_READY || showing->phase == PHASE_OVER) {
        return between_throws(showing, words);
    }
    const lineup *players = match_lineup(showing->match);
    int player = director_shown_game(showing).turn;
    if (director_tumble(showing) < 1) {
        return (caption){.headline =
                             phrase_of(tr("%s throws…"), seat_name(&players->seats[player]))};
    }
    const beat *playing = director_beat(showing);
    const char *choosing = !match_seat(showing->match)->computer ? tr("Pick a square to go to")
                                                                 : tr("Choosing a square…");
    phrase detail = playing ? move_detail(showing, playing, words) : phrase_of("%s", choosing);
    if (playing && playing->kind == BEAT_PASS) {
        return (caption){phrase_of(tr("%s is asleep"), seat_name(&players->seats[player])), detail,
                         false};
    }
    bool counting = playing && strcmp(detail.text, count_so_far(showing, playing).text) == 0;
    return (caption){narrate_throw(players, player, showing->dice), detail, counting};
}

int caption_labelled_square(const director *showing) {
    const board_design *design = match_design(showing->match);
    const beat *playing = director_beat(showing);
    if (playing) { // a sign jumps up to where the label was
        while (playing > showing->move.beats && playing->kind != BEAT_READ &&
               playing->kind != BEAT_SIGN) {
            playing--;
        }
        return playing->kind == BEAT_READ ? playing->to : 0;
    }
    size_t throws = match_throw_count(showing->match);
    const snl_report *last =
        throws && showing->phase == PHASE_READY ? match_report(showing->match, throws - 1) : NULL;
    if (!last || !last->landed) {
        return 0;
    }
    return design_has_content(design, last->to)       ? last->to
           : design_has_content(design, last->landed) ? last->landed
                                                      : 0;
}
