#include "surprise_specials.h"

#include "alloc.h"

#include <snl/die.h>

enum { SQUARES_PER_SPECIAL = 7, TRIES = 40 };

// In the order of the board. Back to start comes once and early, where it costs least.
static const snl_special_kind FIRST_KINDS[] = {SNL_SPECIAL_THROW_AGAIN, SNL_SPECIAL_BACK_TO_START};
static const snl_special_kind LATER_KINDS[] = {SNL_SPECIAL_FORWARD, SNL_SPECIAL_MISS_TURN,
                                               SNL_SPECIAL_BACK, SNL_SPECIAL_THROW_AGAIN};

typedef struct scattering {
    snl_board_plan plan;
    snl_special *specials; // the plan's
    bool *in_use;          // by square
    const board_design *like;
    snl_generator random;
} scattering;

static int end_of(snl_special special) {
    return special.square +
           (special.kind == SNL_SPECIAL_BACK ? -special.distance : special.distance);
}

static void put(scattering *work, snl_special special) {
    work->specials[work->plan.special_count++] = special;
    work->in_use[special.square] = work->in_use[end_of(special)] = true;
}

static void keep_what_fits(scattering *work) {
    snl_board_plan old = snl_board_plan_of(work->like->board);
    snl_board_plan *plan = &work->plan;
    if (old.squares == plan->squares) {
        plan->goal = old.goal;
        for (size_t i = old.jump_count; i > 0 && old.jumps[i - 1].from > old.goal; i--) {
            plan->jumps = &old.jumps[i - 1];
            plan->jump_count++;
            work->in_use[plan->jumps->to] = true;
        }
    }
    for (size_t i = 0; i < old.special_count; i++) {
        snl_special special = old.specials[i];
        if (old.squares == plan->squares ||
            (special.square < plan->squares && end_of(special) <= plan->squares)) {
            put(work, special);
        }
    }
}

static bool is_free(const scattering *work, int square) {
    return square > 1 && square < work->plan.goal && !work->in_use[square];
}

// Somewhere in that stretch of squares, and on a label only when there is no help for it.
static void add(scattering *work, snl_special_kind kind, int first, int count) {
    bool walks = kind == SNL_SPECIAL_FORWARD || kind == SNL_SPECIAL_BACK;
    for (int tries = 0; tries < TRIES; tries++) {
        snl_special special = {first + snl_generator_face(&work->random, count) - 1, kind, 0};
        special.distance = walks ? 1 + snl_generator_face(&work->random, 3) : 0;
        bool labelled = work->like && design_has_content(work->like, special.square);
        if (is_free(work, special.square) && is_free(work, end_of(special)) &&
            (!labelled || tries > TRIES / 2)) {
            put(work, special);
            return;
        }
    }
}

// It tops up those that are kept, so that asking again does not fill the board.
static void scatter(scattering *work) {
    int goal = work->plan.goal;
    int usual = goal / SQUARES_PER_SPECIAL;
    usual = usual < design_default_columns(goal) ? usual : design_default_columns(goal);
    int count = (usual > 1 ? usual : 1) - (int)work->plan.special_count;
    int firsts = count >= 5 ? (int)COUNT_OF(FIRST_KINDS) : 0;
    for (int i = 0; i < count; i++) {
        snl_special_kind kind =
            i < firsts ? FIRST_KINDS[i] : LATER_KINDS[(i - firsts) % (int)COUNT_OF(LATER_KINDS)];
        add(work, kind, 1 + i * goal / count, goal / count);
    }
}

snl_board *surprise_specials(const surprise_wish *wish) {
    if (wish->squares < SNL_MIN_SQUARES || wish->squares > SNL_MAX_SQUARES) {
        return NULL;
    }
    size_t room = (size_t)wish->squares + 1;
    scattering work = {.plan = {.squares = wish->squares, .goal = wish->squares},
                       .specials = alloc_zeroed(room, sizeof(snl_special)),
                       .in_use = alloc_zeroed(room, sizeof(bool)),
                       .like = wish->like,
                       .random = {wish->seed}};
    work.plan.specials = work.specials;
    if (wish->like) {
        keep_what_fits(&work);
    }
    if (wish->adds_specials) {
        scatter(&work);
    }
    snl_board *made = alloc_check(snl_board_build(&work.plan, NULL));
    free(work.specials);
    free(work.in_use);
    return made;
}
