#include "caption.h"

#include <string.h>

static phrase first_bump(const lineup *players, const snl_report *report) {
    for (int player = 0; player < players->count; player++) {
        if (report->bumped[player]) {
            return narrate_bump(players, player);
        }
    }
    return (phrase){""};
}

// The square that the throw's last jump began on.
static int last_jump_start(const snl_board *board, const snl_report *report) {
    int square = report->landed;
    for (int i = 1; i < report->jumps; i++) {
        square = snl_board_jump_from(board, square);
    }
    return square;
}

phrase caption_outcome(const match *played, const snl_report *report, const jump_words *words) {
    const design *board = match_design(played);
    phrase bump = first_bump(match_lineup(played), report);
    if (report->place) {
        return narrate_ending(match_lineup(played), report);
    }
    if (bump.text[0]) {
        return bump;
    }
    return report->jumps
               ? narrate_jump(words, (snl_jump){last_jump_start(board->board, report), report->to})
               : narrate_move(board, report);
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
    const design *board = match_design(showing->match);
    if (playing == &move->beats[move->count - 1] || playing->kind == BEAT_BUMP) {
        return caption_outcome(showing->match, &move->report, words);
    }
    switch (playing->kind) {
    case BEAT_BITE:
    case BEAT_SLIDE:
    case BEAT_CLIMB:
        return narrate_jump(
            words, (snl_jump){playing->from, snl_board_jump_from(board->board, playing->from)});
    case BEAT_REFUSE:
        return move->report.landed ? phrase_of("%s", tr("Too far! Count back"))
                                   : narrate_move(board, &move->report);
    case BEAT_RETURN: return narrate_move(board, &move->report);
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
        return (caption){phrase_of(tr("%s wins!"), seat_name(&seats[game->ranking[0]])),
                         phrase_of(tr("The game ended in round %d"), game->round), false};
    }
    caption words_now = {
        .headline = game->bonus_throws
                        ? phrase_of(tr("%s throws again"), seat_name(match_seat(played)))
                        : phrase_of(tr("%s’s turn"), seat_name(match_seat(played))),
        .detail = phrase_of(tr("Race to %d!"), design_squares(match_design(played))),
    };
    if (throws) {
        const snl_report *last = match_report(played, throws - 1);
        phrase outcome = caption_outcome(played, last, words);
        bool names_somebody = last->place || first_bump(match_lineup(played), last).text[0];
        words_now.detail =
            names_somebody ? outcome
                           : phrase_of(tr("%s: %s"), seat_name(&seats[last->player]), outcome.text);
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
                                                                 : tr("Choosing a die…");
    phrase detail = playing ? move_detail(showing, playing, words) : phrase_of("%s", choosing);
    bool counting = playing && strcmp(detail.text, count_so_far(showing, playing).text) == 0;
    return (caption){narrate_throw(players, player, showing->dice), detail, counting};
}

int caption_labelled_square(const director *showing) {
    const design *board = match_design(showing->match);
    const beat *playing = director_beat(showing);
    if (playing) {
        while (playing > showing->move.beats && playing->kind != BEAT_READ) {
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
    return design_label(board, last->to)       ? last->to
           : design_label(board, last->landed) ? last->landed
                                               : 0;
}
