#include "chain.h"

#include <stdlib.h>

typedef struct edge {
    int to;
    double chance;
    bool again;
} edge;

typedef struct builder {
    snl_chain *chain;
    const snl_policy *policy;
    snl_work *work;
    bool throw_again_squares;
    snl_cast_table *casts;
    const snl_cast_set *set; // of a piece with that snl_policy_index
    int set_index;
    edge *row;
    int edges;
    int *latest_edge; // by the state that it leads to
} builder;

static bool can_undo(const snl_rules *rules) {
    return rules->again && rules->triple == SNL_TRIPLE_UNDO;
}

static bool is_undone(const snl_rules *rules, snl_move move) {
    return move.outcome == SNL_TRIPLED && can_undo(rules);
}

static bool is_throw_again(const snl_board *board, int square) {
    return snl_board_special_on(board, square).kind == SNL_SPECIAL_THROW_AGAIN;
}

// Also counts the work of putting them through the rules.
static const snl_cast_set *casts_of(builder *build, snl_piece piece) {
    int index = snl_policy_index(&build->policy->rules, piece.square, piece.nudges);
    if (!build->set || build->set_index != index) {
        build->set = snl_policy_casts(build->policy, build->casts, piece.square, piece.nudges);
        build->set_index = index;
        snl_work_count(build->work, snl_policy_steps(build->policy));
    }
    snl_work_count(build->work, 2 * SNL_STEPS_PER_MOVE * build->set->count);
    return build->set;
}

// Returns whether that changed them. Neither chance is one less the other, which could lose it.
static bool update_undone_chances(builder *build, snl_chain_row *row) {
    const snl_policy *policy = build->policy;
    const snl_cast_set *set = casts_of(build, row->piece);
    double undone[SNL_MAX_NUDGES + 1] = {0};
    double kept = 0;
    for (int i = 0; i < set->count; i++) {
        snl_move move = snl_move_piece(policy->board, &policy->rules, row->piece, set->casts[i]);
        if (move.again) {
            const snl_chain *chain = build->chain;
            const snl_chain_row *next =
                &chain->rows[snl_chain_state(chain, snl_piece_after(row->piece, move))];
            for (int nudges = 0; nudges < chain->nudge_counts; nudges++) {
                undone[nudges] += set->chances[i] * next->undone[nudges];
            }
            kept += set->chances[i] * next->kept;
        } else {
            *(is_undone(&policy->rules, move) ? &undone[row->piece.nudges] : &kept) +=
                set->chances[i];
        }
    }
    bool changed = kept != row->kept;
    for (int nudges = 0; nudges <= SNL_MAX_NUDGES; nudges++) {
        changed |= undone[nudges] != row->undone[nudges];
        row->undone[nudges] = undone[nudges];
    }
    row->kept = kept;
    return changed;
}

static bool update_layer(builder *build, int bonus_throws, bool throw_again_only) {
    bool changed = false;
    for (int state = build->chain->finish - 1; state >= 0 && !build->work->stopped; state--) {
        snl_chain_row *row = &build->chain->rows[state];
        if (row->piece.bonus_throws == bonus_throws && !row->piece.must_miss &&
            (!throw_again_only || is_throw_again(build->policy->board, row->piece.square))) {
            changed |= update_undone_chances(build, row);
        }
    }
    return snl_work_count(build->work, build->chain->finish) && changed;
}

// A turn stays in one layer only by squares that give another throw. Their chances rise from zero
// until they settle, which is soon, since each throw may be a bonus throw and leave the layer.
static void find_undone_chances(builder *build) {
    for (int bonus = build->chain->layers - 1; bonus >= 0; bonus--) {
        for (bool rising = build->throw_again_squares; rising;) {
            rising = update_layer(build, bonus, true);
        }
        update_layer(build, bonus, false);
    }
}

static int list_edges(builder *build, int state) {
    const snl_chain *chain = build->chain;
    const snl_policy *policy = build->policy;
    const snl_chain_row *row = &chain->rows[state];
    if (row->piece.must_miss) {
        snl_piece awake = snl_piece_on(row->piece.square, row->piece.nudges);
        build->row[0] = (edge){snl_chain_state(chain, awake), 1, false};
        return 1;
    }
    const snl_cast_set *set = casts_of(build, row->piece);
    double kept = snl_chain_kept(chain, row->piece);
    int count = 0;
    for (int i = 0; i < set->count; i++) {
        snl_move move = snl_move_piece(policy->board, &policy->rules, row->piece, set->casts[i]);
        snl_piece next = snl_piece_after(row->piece, move);
        double chance = set->chances[i] * snl_chain_kept(chain, next);
        if (!is_undone(&policy->rules, move) && chance > 0) {
            build->row[count++] = (edge){snl_chain_state(chain, next), chance / kept, move.again};
        }
    }
    for (int nudges = 0; !row->piece.mid_turn && nudges < chain->nudge_counts; nudges++) {
        if (row->undone[nudges] > 0) {
            int back = snl_chain_state(chain, snl_piece_on(row->piece.square, nudges));
            build->row[count++] = (edge){back, row->undone[nudges], false};
        }
    }
    return count;
}

// Stores the listed edges of one kind, joining those that lead to the same state.
static int store_edges(builder *build, int count, bool again) {
    snl_chain *chain = build->chain;
    int first = build->edges;
    for (const edge *next = build->row; next < build->row + count; next++) {
        if (next->again != again) {
            continue;
        }
        int *one_past = &build->latest_edge[next->to];
        if (*one_past > first) {
            chain->chance[*one_past - 1] += next->chance;
        } else {
            chain->to[build->edges] = next->to;
            chain->chance[build->edges] = next->chance;
            *one_past = ++build->edges;
        }
    }
    return first;
}

static void place_pieces(snl_chain *chain, const snl_policy *policy) {
    double kept = can_undo(&policy->rules) ? 0 : 1;
    for (int square = 0; square <= snl_board_squares(policy->board); square++) {
        for (int nudges = 0; nudges < chain->nudge_counts; nudges++) {
            for (int bonus = 0; bonus < chain->layers && square != chain->goal; bonus++) {
                snl_piece piece = {square, square, bonus, bonus > 0, false, nudges};
                chain->rows[snl_chain_state(chain, piece)] =
                    (snl_chain_row){.piece = piece, .kept = kept};
            }
            if (chain->extra_state[square]) {
                bool again = is_throw_again(policy->board, square);
                chain->rows[chain->extra_state[square] + nudges] = (snl_chain_row){
                    .piece = {square, square, 0, again, !again, nudges}, .kept = kept};
            }
        }
    }
}

static bool fill(builder *build) {
    snl_chain *chain = build->chain;
    const snl_rules *rules = &build->policy->rules;
    snl_cast_table_init(build->casts, rules);
    int casts = build->casts->by_dice_count[rules->dice != SNL_DICE_ONE].count;
    if (rules->dice == SNL_DICE_PICK && casts < 4 * rules->sides) {
        casts = 4 * rules->sides; // each face alone and as doubles, with either answer
    }
    size_t widest = (size_t)casts * (build->policy->aimless ? 3 : 1) + (size_t)chain->nudge_counts;
    size_t most_edges = (size_t)chain->finish * widest;
    build->row = malloc(widest * sizeof *build->row);
    build->latest_edge = calloc((size_t)chain->finish + 1, sizeof(int));
    chain->rows = calloc((size_t)chain->finish + 1, sizeof *chain->rows);
    chain->to = malloc(most_edges * sizeof *chain->to);
    chain->chance = malloc(most_edges * sizeof *chain->chance);
    if (!build->row || !build->latest_edge || !chain->rows || !chain->to || !chain->chance) {
        return false;
    }
    place_pieces(chain, build->policy);
    if (can_undo(rules)) {
        find_undone_chances(build);
    }
    for (int state = 0; state < chain->finish && !build->work->stopped; state++) {
        int count = list_edges(build, state);
        chain->rows[state].first = store_edges(build, count, true);
        chain->rows[state].ending = store_edges(build, count, false);
    }
    chain->rows[chain->finish].first = chain->rows[chain->finish].ending = build->edges;
    return !build->work->stopped;
}

// Returns whether any square gives another throw.
static bool number_extra_states(snl_chain *chain, const snl_board_plan *plan,
                                const snl_rules *rules) {
    bool throw_again_squares = false;
    for (const snl_special *special = plan->specials;
         special < plan->specials + plan->special_count; special++) {
        bool again = special->kind == SNL_SPECIAL_THROW_AGAIN;
        if (special->kind == SNL_SPECIAL_MISS_TURN || (again && can_undo(rules))) {
            chain->extra_state[special->square] = chain->finish;
            chain->finish += chain->nudge_counts;
        }
        throw_again_squares |= again;
    }
    return throw_again_squares;
}

bool snl_chain_build(snl_chain *chain, const snl_policy *policy, snl_work *work) {
    const snl_rules *rules = &policy->rules;
    snl_board_plan plan = snl_board_plan_of(policy->board);
    int layers = rules->again && rules->triple != SNL_TRIPLE_OFF ? SNL_TRIPLE_THROW : 1;
    *chain = (snl_chain){
        .layers = layers,
        .nudge_counts = snl_nudge_counts(rules),
        .goal = plan.goal,
        .finish = plan.squares * layers * snl_nudge_counts(rules),
        .extra_state = calloc((size_t)plan.squares + 1, sizeof(int)),
    };
    if (!chain->extra_state) {
        return false;
    }
    builder build = {chain, policy, work, number_extra_states(chain, &plan, rules),
                     .casts = malloc(sizeof *build.casts)};
    chain->start = snl_chain_state(chain, snl_piece_on(snl_start_square(rules), rules->nudges));
    bool filled = build.casts && fill(&build);
    free(build.casts);
    free(build.row);
    free(build.latest_edge);
    return filled;
}

void snl_chain_free(snl_chain *chain) {
    free(chain->extra_state);
    free(chain->rows);
    free(chain->to);
    free(chain->chance);
    *chain = (snl_chain){0};
}

typedef struct frontier {
    int *turns; // by state
    int *queue;
    int queued;
} frontier;

static void reach(frontier *search, const snl_chain *chain, int first, int end, int turns) {
    for (int i = first; i < end; i++) {
        int state = chain->to[i];
        if (search->turns[state] < 0) {
            search->turns[state] = turns;
            if (state != chain->finish) {
                search->queue[search->queued++] = state;
            }
        }
    }
}

bool snl_chain_fewest_turns(const snl_chain *chain, int *by_state) {
    frontier search = {by_state, malloc((size_t)chain->finish * sizeof(int)), 1};
    if (!search.queue) {
        return false;
    }
    for (int state = 0; state <= chain->finish; state++) {
        by_state[state] = state == chain->start ? 0 : -1;
    }
    search.queue[0] = chain->start;
    for (int turns = 0, done = 0; done < search.queued; turns++) {
        // All that further throws reach belongs to this turn, so it is found before the next's.
        for (int i = done; i < search.queued; i++) {
            const snl_chain_row *row = &chain->rows[search.queue[i]];
            reach(&search, chain, row->first, row->ending, turns);
        }
        for (int end = search.queued; done < end; done++) {
            const snl_chain_row *row = &chain->rows[search.queue[done]];
            reach(&search, chain, row->ending, row[1].first, turns + 1);
        }
    }
    free(search.queue);
    return true;
}
