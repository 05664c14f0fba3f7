#include "awards.h"

#include "table_changes.h"

#include <snl/steps.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct record {
    int figures[AWARD_KIND_COUNT];
    int furthest_behind;
} record;

static void raise_to(int *figure, int value) {
    *figure = value > *figure ? value : *figure;
}

static int heads_between(const snl_board *board, int from, int to) {
    int heads = 0;
    for (int square = from + 1; square < to; square++) {
        int end = snl_board_jump_from(board, square);
        heads +=
            end && end < square && snl_board_special_on(board, square).kind == SNL_SPECIAL_NONE;
    }
    return heads;
}

static void note_steps(record *records, const snl_game *game, const snl_report *report) {
    snl_steps steps = snl_steps_of(game, report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        int *figures = records[step.player].figures;
        switch (step.kind) {
        case SNL_STEP_CLIMB:
            raise_to(&figures[AWARD_CLIMB], step.to - step.from);
            figures[AWARD_LADDERS]++;
            break;
        case SNL_STEP_SLIDE: figures[AWARD_BRAVEST]++; break;
        case SNL_STEP_RIGHT_ANSWER: figures[AWARD_ANSWERS]++; break;
        case SNL_STEP_BOUNCE: figures[AWARD_EXPLORER] += report->steps; break;
        case SNL_STEP_ENTER:
        case SNL_STEP_WALK:
            figures[AWARD_EXPLORER] += abs(step.to - step.from);
            figures[AWARD_DODGER] += heads_between(game->board, step.from, step.to);
            break;
        default: break;
        }
    }
    const snl_dice *dice = &report->dice;
    records[report->player].figures[AWARD_TOP_FACE] +=
        dice->faces[0] == game->rules.sides || dice->faces[dice->count - 1] == game->rules.sides;
}

static void note_race(record *records, const snl_game *game, int mover) {
    for (int player = 0; player < game->players; player++) {
        int best_other = 0;
        for (int other = 0; other < game->players; other++) {
            raise_to(&best_other, other == player ? 0 : game->squares[other]);
        }
        record *own = &records[player];
        int behind = best_other > game->squares[player] ? best_other - game->squares[player] : 0;
        raise_to(&own->furthest_behind, behind);
        if (player == mover && 2 * behind <= own->furthest_behind) {
            raise_to(&own->figures[AWARD_COMEBACK], own->furthest_behind - behind);
        }
        own->figures[AWARD_LEADER] +=
            table_count_staying(game) > 1 && game->squares[player] > best_other;
    }
}

static bool has_earned(const record *records, const snl_game *game, int player, award_kind kind) {
    // Less than this is the everyday back and forth of a race.
    int least = kind == AWARD_COMEBACK ? 2 * game->rules.sides : 1;
    for (int other = 0; other < game->players && kind < AWARD_EXPLORER; other++) {
        raise_to(&least, records[other].figures[kind]);
    }
    return kind == AWARD_PATIENT || records[player].figures[kind] >= least;
}

void awards_give(const match *played, award awards[SNL_MAX_PLAYERS]) {
    record records[SNL_MAX_PLAYERS] = {0};
    played_throw at = {0};
    for (const log_entry *move; (move = match_next_move(played, &at));) {
        if (move->kind == ENTRY_THROW) {
            note_steps(records, &at.after, &at.report);
            note_race(records, &at.after, at.report.player);
        } else if (memcmp(at.before.squares, at.after.squares, sizeof at.after.squares) != 0) {
            // A gap that closes because a piece was put down or taken off is no comeback.
            for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
                records[player].furthest_behind = 0;
            }
        }
    }
    snl_game game = *match_game(played);
    for (int player = 0; player < game.players; player++) {
        if (game.left[player]) { // so that they keep no award from those who stayed
            records[player] = (record){0};
        }
        if (records[player].figures[AWARD_BRAVEST]) {
            records[player].figures[AWARD_DODGER] = 0;
        }
    }
    tally sum = tally_of(played);
    bool taken[AWARD_KIND_COUNT] = {false};
    for (int place = game.players; place-- > 0;) {
        int player = sum.standing[place];
        award_kind kind = 0;
        while (taken[kind] || !has_earned(records, &game, player, kind)) {
            kind++;
        }
        taken[kind] = kind < AWARD_EXPLORER;
        awards[player] = (award){kind, records[player].figures[kind]};
    }
}

const char *award_title(award given) {
    static const char *const TITLES[AWARD_KIND_COUNT] = {
        [AWARD_COMEBACK] = TR_LATER("Best comeback"),
        [AWARD_CLIMB] = TR_LATER("Longest climb"),
        [AWARD_BRAVEST] = TR_LATER("Bravest with snakes"),
        [AWARD_ANSWERS] = TR_LATER("Great thinker"),
        [AWARD_LADDERS] = TR_LATER("Ladder finder"),
        [AWARD_DODGER] = TR_LATER("Snake dodger"),
        [AWARD_TOP_FACE] = TR_LATER("Mighty thrower"),
        [AWARD_LEADER] = TR_LATER("Trailblazer"),
        [AWARD_EXPLORER] = TR_LATER("Explorer"),
        [AWARD_PATIENT] = TR_LATER("Patient friend")};
    return tr(TITLES[given.kind]);
}

phrase award_reason(award given) {
    int n = given.figure;
    switch (given.kind) {
    case AWARD_COMEBACK:
        return phrase_of(tr_plural("Caught up %d square", "Caught up %d squares", n), n);
    case AWARD_CLIMB:
        return phrase_of(tr_plural("Up %d square in one go", "Up %d squares in one go", n), n);
    case AWARD_BRAVEST:
        return phrase_of(tr_plural("Kept going after %d slide", "Kept going after %d slides", n),
                         n);
    case AWARD_ANSWERS: return phrase_of(tr_plural("%d right answer", "%d right answers", n), n);
    case AWARD_LADDERS:
        return phrase_of(tr_plural("Climbed %d ladder", "Climbed %d ladders", n), n);
    case AWARD_DODGER:
        return phrase_of(tr_plural("Slipped past %d snake", "Slipped past %d snakes", n), n);
    case AWARD_TOP_FACE: return phrase_of(tr_plural("%d top throw", "%d top throws", n), n);
    case AWARD_LEADER:
        return phrase_of(tr_plural("In front for %d throw", "In front for %d throws", n), n);
    case AWARD_EXPLORER: return phrase_of(tr_plural("Hopped %d square", "Hopped %d squares", n), n);
    default: return phrase_of("%s", tr("Waited, and cheered the others on"));
    }
}

static void count_jumps(tally *sum, const snl_game *game, const snl_report *report) {
    snl_steps steps = snl_steps_of(game, report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        snl_jump *longest = step.kind == SNL_STEP_CLIMB   ? &sum->longest_climb[step.player]
                            : step.kind == SNL_STEP_SLIDE ? &sum->longest_slide[step.player]
                                                          : NULL;
        if (longest && abs(step.to - step.from) > abs(longest->to - longest->from)) {
            *longest = (snl_jump){step.from, step.to};
        }
    }
}

static bool is_ahead(const snl_game *game, int player, int other) {
    int place = snl_game_place(game, player);
    int other_place = snl_game_place(game, other);
    if (place != other_place) {
        return place && (!other_place || place < other_place);
    }
    if (place || game->left[player] != game->left[other]) {
        return place ? player < other : game->left[other];
    }
    return game->squares[player] > game->squares[other] ||
           (game->squares[player] == game->squares[other] && player < other);
}

tally tally_of(const match *played) {
    const snl_game *game = match_game(played);
    tally sum = {0};
    for (int player = 0; player < game->players; player++) {
        int ahead = 0;
        for (int other = 0; other < game->players; other++) {
            ahead += is_ahead(game, other, player);
        }
        sum.standing[ahead] = player;
    }
    int dice = 0;
    for (size_t i = 0; i < match_throw_count(played); i++) {
        const snl_report *report = match_report(played, i);
        count_jumps(&sum, game, report);
        for (int die = 0; die < report->dice.count; die++, dice++) {
            sum.faces[report->dice.faces[die]]++;
        }
    }
    double chance = 1.0 / game->rules.sides;
    sum.fair_count = dice * chance;
    sum.fair_spread = 2 * sqrt(dice * chance * (1 - chance));
    // The usual rule for treating counts as normally distributed.
    sum.tells_fairness = sum.fair_count >= 10;
    return sum;
}
