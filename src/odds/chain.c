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
    snl_cast_table casts;
    edge row[SNL_MOST_CASTS + 1];
    int edges;
    int latest_edge[]; // by the state that it leads to
} builder;

int snl_chain_state(const snl_chain *chain, int square, int bonus_throws) {
    int layer = bonus_throws < chain->layers ? bonus_throws : 0;
    int state = (square + 1) * chain->layers - 1 - layer;
    return state < chain->finish ? state : chain->finish;
}

double snl_chain_kept(const snl_chain *chain, int square, int bonus_throws) {
    int state = snl_chain_state(chain, square, bonus_throws);
    return bonus_throws > 0 ? 1 - chain->rows[state].undone : 1;
}

static bool is_undone(const snl_rules *rules, snl_move move) {
    return move.outcome == SNL_TRIPLED && rules->triple == SNL_TRIPLE_UNDO;
}

static void find_undone_chances(builder *build) {
    snl_chain *chain = build->chain;
    const snl_policy *policy = build->policy;
    for (int bonus = chain->layers - 1; bonus >= 0; bonus--) {
        for (int square = 0; square < snl_board_squares(policy->board); square++) {
            // No pick changes whether a throw is a bonus, so the plain casts will do.
            int dice = snl_dice_count(policy->board, &policy->rules, square);
            const snl_cast_set *set = &build->casts.by_dice_count[dice - 1];
            double *undone = &chain->rows[snl_chain_state(chain, square, bonus)].undone;
            for (int i = 0; i < set->count; i++) {
                snl_move move = snl_move_piece(policy->board, &policy->rules,
                                               (snl_piece){square, square, bonus}, set->casts[i]);
                if (is_undone(&policy->rules, move)) {
                    *undone += set->chances[i];
                } else if (move.again) {
                    int next = snl_chain_state(chain, move.to, bonus + 1);
                    *undone += set->chances[i] * chain->rows[next].undone;
                }
            }
        }
    }
}

static int list_edges(builder *build, const snl_cast_set *set, snl_piece piece) {
    const snl_chain *chain = build->chain;
    const snl_policy *policy = build->policy;
    double kept = snl_chain_kept(chain, piece.square, piece.bonus_throws);
    int count = 0;
    for (int i = 0; i < set->count; i++) {
        snl_move move = snl_move_piece(policy->board, &policy->rules, piece, set->casts[i]);
        if (!is_undone(&policy->rules, move)) {
            int bonus = move.again ? piece.bonus_throws + 1 : 0;
            double chance = set->chances[i] * snl_chain_kept(chain, move.to, bonus) / kept;
            build->row[count++] =
                (edge){snl_chain_state(chain, move.to, bonus), chance, move.again};
        }
    }
    int state = snl_chain_state(chain, piece.square, 0);
    if (piece.bonus_throws == 0 && chain->rows[state].undone > 0) {
        build->row[count++] = (edge){state, chain->rows[state].undone, false};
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

static bool fill(builder *build, snl_work *work) {
    snl_chain *chain = build->chain;
    const snl_rules *rules = &build->policy->rules;
    snl_cast_table_init(&build->casts, rules);
    int widest = build->casts.by_dice_count[rules->dice != SNL_DICE_ONE].count + 1;
    size_t most_edges = (size_t)chain->finish * (size_t)widest;
    chain->rows = calloc((size_t)chain->finish + 1, sizeof *chain->rows);
    chain->to = malloc(most_edges * sizeof *chain->to);
    chain->chance = malloc(most_edges * sizeof *chain->chance);
    if (!chain->rows || !chain->to || !chain->chance) {
        return false;
    }
    if (chain->layers > 1 && rules->triple == SNL_TRIPLE_UNDO) {
        find_undone_chances(build);
    }
    snl_chain_row *row = chain->rows;
    for (int square = 0; square < snl_board_squares(build->policy->board); square++) {
        const snl_cast_set *set = snl_policy_casts(build->policy, &build->casts, square);
        for (int bonus = chain->layers - 1; bonus >= 0; bonus--, row++) {
            int count = list_edges(build, set, (snl_piece){square, square, bonus});
            row->first = store_edges(build, count, true);
            row->ending = store_edges(build, count, false);
        }
        if (!snl_work_count(work, 2 * SNL_STEPS_PER_MOVE * set->count * chain->layers +
                                      snl_policy_steps(build->policy))) {
            return false;
        }
    }
    row->first = row->ending = build->edges;
    return true;
}

bool snl_chain_build(snl_chain *chain, const snl_policy *policy, snl_work *work) {
    const snl_rules *rules = &policy->rules;
    int layers = rules->again && rules->triple != SNL_TRIPLE_OFF ? SNL_TRIPLE_THROW : 1;
    *chain = (snl_chain){.layers = layers, .finish = snl_board_squares(policy->board) * layers};
    chain->start = snl_chain_state(chain, snl_start_square(rules), 0);
    builder *build = calloc(1, sizeof *build + ((size_t)chain->finish + 1) * sizeof(int));
    if (!build) {
        return false;
    }
    build->chain = chain;
    build->policy = policy;
    bool filled = fill(build, work);
    free(build);
    return filled;
}

void snl_chain_free(snl_chain *chain) {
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
        // All that bonus throws reach belongs to this turn, so it is found before the next's.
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
