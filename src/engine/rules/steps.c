#include <snl/steps.h>

#include "move.h"

// A teller gives its next step, or returns false when it has no more. `step` comes filled in for
// the thrower, standing still, and `count` says how often the teller has been tried.
typedef bool teller(const snl_steps *at, snl_step *step);

static bool give(snl_step *step, snl_step_kind kind, int to, int number) {
    step->kind = kind;
    step->to = to;
    step->number = number;
    return true;
}

static bool nudge(const snl_steps *at, snl_step *step) {
    return at->count == 0 && at->report.nudge &&
           give(step, SNL_STEP_NUDGE, step->from, at->report.nudge);
}

static bool answer(const snl_steps *at, snl_step *step, snl_ask asked_under) {
    bool right = at->report.answer == SNL_ANSWER_RIGHT;
    return at->count == 0 && at->report.answer && at->rules.ask == asked_under &&
           give(step, right ? SNL_STEP_RIGHT_ANSWER : SNL_STEP_WRONG_ANSWER, step->from, 0);
}

static bool answer_for_move(const snl_steps *at, snl_step *step) {
    return answer(at, step, SNL_ASK_EVERY);
}

static bool move(const snl_steps *at, snl_step *step) {
    const snl_report *report = &at->report;
    if (at->count > 0) {
        return false;
    }
    switch (report->outcome) {
    case SNL_MOVED: return give(step, SNL_STEP_WALK, report->landed, 0);
    case SNL_BOUNCED:
        return give(step, SNL_STEP_BOUNCE, report->landed, snl_board_squares(at->board));
    case SNL_ENTERED: return give(step, SNL_STEP_ENTER, report->landed, 0);
    case SNL_WAITING: return give(step, SNL_STEP_WAIT, report->to, at->rules.sides);
    case SNL_OVERSHOT:
        return give(step, SNL_STEP_OVERSHOOT, report->to, snl_board_goal(at->board) - report->to);
    case SNL_TRIPLED: return give(step, SNL_STEP_TRIPLE, report->to, 0);
    case SNL_HELD: break;
    }
    return false;
}

static bool answer_for_jump(const snl_steps *at, snl_step *step) {
    return answer(at, step, SNL_ASK_JUMPS);
}

static bool jumps(const snl_steps *at, snl_step *step) {
    if (at->count >= at->report.jumps) {
        return false;
    }
    int to = snl_board_jump_from(at->board, step->from);
    step->special = snl_board_special_on(at->board, step->from).kind;
    snl_step_kind kind = to > step->from ? SNL_STEP_CLIMB : SNL_STEP_SLIDE;
    return give(step, step->special ? SNL_STEP_SPECIAL : kind, to, 0);
}

static bool nudge_gained(const snl_steps *at, snl_step *step) {
    return at->count == 0 && at->report.gained_nudge &&
           give(step, SNL_STEP_NUDGE_GAINED, step->from, at->report.nudges);
}

static bool special(const snl_steps *at, snl_step *step) {
    step->special = at->report.special;
    return at->count == 0 && step->special && give(step, SNL_STEP_SPECIAL, at->report.to, 0);
}

// The player with the `index`th flag that is set, going round from `first`, or -1.
static int flagged(const bool flags[SNL_MAX_PLAYERS], int first, int index) {
    for (int i = 0; i < SNL_MAX_PLAYERS; i++) {
        int player = (first + i) % SNL_MAX_PLAYERS;
        if (flags[player] && index-- == 0) {
            return player;
        }
    }
    return -1;
}

static bool bumps(const snl_steps *at, snl_step *step) {
    step->player = flagged(at->report.bumped, 0, at->count);
    return step->player >= 0 && give(step, SNL_STEP_BUMP, snl_start_square(&at->rules), 0);
}

static bool ending(const snl_steps *at, snl_step *step) {
    int place = at->report.place;
    return at->count == 0 && (place || at->report.again) &&
           give(step, place ? SNL_STEP_FINISH : SNL_STEP_AGAIN, step->from, place);
}

static bool skips(const snl_steps *at, snl_step *step) {
    *step = (snl_step){.kind = SNL_STEP_SKIPPED,
                       .player = flagged(at->report.skipped, at->report.player + 1, at->count)};
    return step->player >= 0;
}

static teller *const tellers[] = {
    nudge,        answer_for_move, move,  answer_for_jump, jumps,
    nudge_gained, special,         bumps, ending,          skips,
};

snl_steps snl_steps_of(const snl_game *game, const snl_report *report) {
    return (snl_steps){game->board, game->rules, *report, 0, 0, report->from};
}

bool snl_steps_next(snl_steps *steps, snl_step *step) {
    for (; (size_t)steps->teller < sizeof tellers / sizeof tellers[0]; steps->teller++) {
        snl_step next = {.player = steps->report.player, .from = steps->square};
        if (tellers[steps->teller](steps, &next)) {
            steps->square = next.player == steps->report.player ? next.to : steps->square;
            steps->count++;
            *step = next;
            return true;
        }
        steps->count = 0;
    }
    return false;
}

bool snl_step_is_jump(snl_step step) {
    return step.kind == SNL_STEP_CLIMB || step.kind == SNL_STEP_SLIDE ||
           step.special == SNL_SPECIAL_FORWARD || step.special == SNL_SPECIAL_BACK;
}
