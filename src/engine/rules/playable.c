// A position is a square, a count of bonus throws and a count of nudges. With one more edge, from
// the goal back to where the piece set out, the positions that can finish are those that are
// strongly connected with the goal, which Tarjan's search finds in one pass.
#include "move.h"

#include "casts.h"
#include "refusal.h"

#include <limits.h>
#include <stdlib.h>

enum { CLOSED = INT_MAX }; // the order of a position that cannot get back to the start

typedef struct position {
    int order; // when the search first came here, from 1
    int low;   // the earliest order that it can get back to
    int parent;
    int earlier; // the open position that was visited before it
    int next_cast;
    bool lasting; // a piece can be here with no triple to come that would end its turn
} position;

typedef struct search {
    const snl_board *board;
    const snl_rules *rules;
    int start, per_square; // in positions
    bool goal_in_reach;
    snl_cast_set by_dice_count[2];
    position *at;
} search;

static int position_of(const search *walk, snl_piece piece) {
    return piece.square * walk->per_square + piece.nudges * SNL_TRIPLE_THROW + piece.bonus_throws;
}

// Takes the next edge out of `from`. Returns -1 when there are no more.
static int next_position(search *walk, int from) {
    const snl_rules *rules = walk->rules;
    snl_piece piece = {.square = from / walk->per_square,
                       .bonus_throws = from % SNL_TRIPLE_THROW,
                       .nudges = from % walk->per_square / SNL_TRIPLE_THROW};
    int edge = walk->at[from].next_cast++;
    if (piece.square == snl_board_goal(walk->board)) {
        walk->goal_in_reach = true;
        return edge == 0 ? walk->start : -1;
    }
    const snl_cast_set *set =
        &walk->by_dice_count[snl_dice_count(walk->board, rules, piece.square) - 1];
    if (edge >= set->count * (piece.nudges ? 3 : 1)) {
        return -1;
    }
    int nudge = edge < set->count ? 0 : edge < 2 * set->count ? 1 : -1;
    snl_cast cast = set->casts[nudge ? edge % set->count : edge];
    if (nudge && !snl_may_nudge(rules, piece, cast, nudge)) {
        return from;
    }
    snl_move move = snl_move_piece(walk->board, rules, piece, snl_cast_nudged(cast, nudge));
    if (move.outcome == SNL_TRIPLED && rules->triple == SNL_TRIPLE_UNDO) {
        return from; // an undone turn leads to no new square
    }
    piece = snl_piece_after(piece, move);
    bool triples = rules->again && rules->triple != SNL_TRIPLE_OFF;
    piece.bonus_throws = triples ? piece.bonus_throws : 0;
    int next = position_of(walk, piece);
    walk->at[next].lasting |= !triples || !piece.mid_turn;
    return next;
}

// Closes every position in reach that cannot get back to the start.
static void explore(search *walk, int start) {
    int visited = 1;
    int latest = start;
    walk->at[start] = (position){.order = 1, .low = 1, .lasting = true};
    for (int here = start;;) {
        position *current = &walk->at[here];
        int next = next_position(walk, here);
        if (next < 0 && here == start) {
            return;
        }
        if (next < 0) {
            for (bool closes = current->low == current->order; closes && current->order != CLOSED;
                 latest = walk->at[latest].earlier) {
                walk->at[latest].order = walk->at[latest].low = CLOSED;
            }
            next = here;
            here = current->parent;
        } else if (!walk->at[next].order) {
            position *found = &walk->at[next];
            found->order = found->low = ++visited;
            found->parent = here;
            found->earlier = latest;
            here = latest = next;
        }
        if (walk->at[next].low < walk->at[here].low) {
            walk->at[here].low = walk->at[next].low;
        }
    }
}

// The highest, which is the one next to whatever blocks the way; or -1.
static int stuck_square(const search *walk) {
    for (int i = (snl_board_squares(walk->board) + 1) * walk->per_square - 1; i >= 0; i--) {
        if (walk->at[i].lasting && (walk->at[i].order == CLOSED || !walk->goal_in_reach)) {
            return i / walk->per_square;
        }
    }
    return -1;
}

bool snl_check_finishable(const snl_board *board, const snl_rules *rules, int square,
                          snl_error *error) {
    int per_square = SNL_TRIPLE_THROW * snl_nudge_counts(rules);
    position *at = calloc(((size_t)snl_board_squares(board) + 1) * (size_t)per_square, sizeof *at);
    search *walk =
        at ? malloc(sizeof *walk) : NULL; // mostly room for casts, which need no clearing
    if (!walk) {
        free(at);
        return snl_refuse_for_memory(error);
    }
    walk->board = board;
    walk->rules = rules;
    walk->per_square = per_square;
    walk->start = position_of(walk, snl_piece_on(square, rules->nudges));
    walk->goal_in_reach = false;
    walk->at = at;
    snl_list_casts(rules, 1, &walk->by_dice_count[0]);
    snl_list_casts(rules, 2, &walk->by_dice_count[1]);
    explore(walk, walk->start);
    int stuck = stuck_square(walk);
    free(walk);
    free(at);
    snl_reason reason =
        stuck > snl_board_goal(board) ? SNL_REASON_STUCK_PAST_GOAL : SNL_REASON_UNFINISHABLE;
    return stuck < 0 || SNL_REFUSE(error, reason, stuck, stuck);
}
