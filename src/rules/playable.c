// A position is a square and a count of bonus throws. With one more edge, from the last square back
// to the start, a game can always be finished exactly when the positions in reach are strongly
// connected. So Tarjan's search need only run until it closes its first component: if that is not
// everything, it is a trap.
#include "playable.h"

#include "casts.h"
#include "refusal.h"

#include <stdlib.h>

typedef struct position {
    int order; // when the search first came here, from 1
    int low;   // the earliest order that it can get back to
    int parent;
    int next_cast;
} position;

typedef struct search {
    const snl_board *board;
    const snl_rules *rules;
    snl_cast_set by_dice_count[2];
    position at[]; // by square * SNL_TRIPLE_THROW + bonus throws
} search;

// Takes the next edge out of `from`. Returns -1 when there are no more.
static int next_position(search *walk, int from) {
    const snl_rules *rules = walk->rules;
    snl_piece piece = {.square = from / SNL_TRIPLE_THROW, .bonus_throws = from % SNL_TRIPLE_THROW};
    int edge = walk->at[from].next_cast++;
    if (piece.square == snl_board_squares(walk->board)) {
        return edge == 0 ? snl_start_square(rules) * SNL_TRIPLE_THROW : -1;
    }
    const snl_cast_set *set =
        &walk->by_dice_count[snl_dice_count(walk->board, rules, piece.square) - 1];
    if (edge >= set->count) {
        return -1;
    }
    snl_move move = snl_move_piece(walk->board, rules, piece, set->casts[edge]);
    if (move.outcome == SNL_TRIPLED && rules->triple == SNL_TRIPLE_UNDO) {
        return from; // an undone turn leads nowhere new
    }
    bool counts_bonus = move.again && rules->triple != SNL_TRIPLE_OFF;
    return move.to * SNL_TRIPLE_THROW + (counts_bonus ? piece.bonus_throws + 1 : 0);
}

// The order at which the first closed component begins. All that was visited since is in it.
static int first_component(search *walk) {
    int visited = 1;
    int here = snl_start_square(walk->rules) * SNL_TRIPLE_THROW;
    walk->at[here] = (position){.order = 1, .low = 1};
    for (;;) {
        position *current = &walk->at[here];
        int next = next_position(walk, here);
        if (next < 0) {
            if (current->low == current->order) {
                return current->order;
            }
            next = here;
            here = current->parent;
        } else if (!walk->at[next].order) {
            visited++;
            walk->at[next] = (position){.order = visited, .low = visited, .parent = here};
            here = next;
        }
        if (walk->at[next].low < walk->at[here].low) {
            walk->at[here].low = walk->at[next].low;
        }
    }
}

bool snl_check_finishable(const snl_board *board, const snl_rules *rules, snl_error *error) {
    int last = snl_board_squares(board);
    search *walk =
        calloc(1, sizeof *walk + ((size_t)last + 1) * SNL_TRIPLE_THROW * sizeof walk->at[0]);
    if (!walk) {
        return snl_refuse_for_memory(error);
    }
    walk->board = board;
    walk->rules = rules;
    snl_list_casts(rules, 1, &walk->by_dice_count[0]);
    snl_list_casts(rules, 2, &walk->by_dice_count[1]);

    // The trap's highest square is the one next to whatever blocks the way.
    int component = first_component(walk);
    int highest = last;
    while (highest > 0 && walk->at[highest * SNL_TRIPLE_THROW].order < component) {
        highest--;
    }
    free(walk);
    return highest == last || snl_refuse(error, SNL_ERROR_UNFINISHABLE, highest,
                                         "a piece on square %d can never finish under these rules; "
                                         "clear a way past the squares after it",
                                         highest);
}
