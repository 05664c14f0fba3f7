// Makes a board from a plan, or says why there can be none.
#include "board_facts.h"

#include "refusal.h"

#include <stdlib.h>

static bool add_jump(snl_board *board, snl_jump jump, snl_error *error) {
    int last = board->squares;
    if (jump.from < 1 || jump.from > last || jump.to < 1 || jump.to > last) {
        return SNL_REFUSE(error, SNL_REASON_JUMP_LEAVES_BOARD, jump.from, jump.from, jump.to, last);
    }
    if (jump.from == board->goal) {
        snl_reason reason =
            board->goal == last ? SNL_REASON_JUMP_FROM_LAST : SNL_REASON_JUMP_FROM_GOAL;
        return SNL_REFUSE(error, reason, jump.from, jump.from, jump.to);
    }
    if (jump.from == jump.to) {
        return SNL_REFUSE(error, SNL_REASON_JUMP_TO_ITSELF, jump.from, jump.from);
    }
    int earlier = board->at[jump.from].jump_to;
    if (earlier && earlier != jump.to) {
        return SNL_REFUSE(error, SNL_REASON_TWO_JUMPS, jump.from, jump.from, earlier, jump.to);
    }
    board->jump_count += !earlier;
    board->at[jump.from].jump_to = jump.to;
    return true;
}

static bool add_special(snl_board *board, snl_special special, snl_error *error) {
    int square = special.square;
    int last = board->squares;
    int way = (special.kind == SNL_SPECIAL_FORWARD) - (special.kind == SNL_SPECIAL_BACK);
    if (square < 2 || square > last || square == board->goal) {
        return SNL_REFUSE(error, SNL_REASON_SPECIAL_PLACE, square, square, last);
    }
    if (!special.kind || (unsigned)special.kind > SNL_SPECIAL_BACK_TO_START ||
        (way && special.distance < 1)) {
        return SNL_REFUSE(error, SNL_REASON_SPECIAL_VALUE, square, square);
    }
    double end = way ? square + (double)way * special.distance : 0;
    if (way && (end < 1 || end > last)) {
        return SNL_REFUSE(error, SNL_REASON_SPECIAL_LEAVES_BOARD, square, square, end, last);
    }
    snl_square_facts *facts = &board->at[square];
    if (facts->jump_to && !facts->special) {
        return SNL_REFUSE(error, SNL_REASON_SPECIAL_ON_JUMP, square, square, facts->jump_to);
    }
    if (facts->special && (facts->special != special.kind || facts->jump_to != end)) {
        return SNL_REFUSE(error, SNL_REASON_TWO_SPECIALS, square, square);
    }
    board->special_count += !facts->special;
    facts->special = special.kind;
    facts->jump_to = (int)end;
    return true;
}

// Returns a square on a cycle, or 0 when every chain ends. Each square is walked twice at most.
static int resolve_chains(snl_board *board) {
    for (int first = 1; first <= board->squares; first++) {
        int end = first;
        int length = 0;
        int to_last_snake = 0;
        while (board->at[end].jump_to && !board->at[end].chained.rest) {
            to_last_snake = snl_is_snake_head(board, end) ? length + 1 : to_last_snake;
            end = board->at[end].jump_to;
            if (++length > board->squares) {
                return end;
            }
        }
        if (!board->at[end].chained.rest) {
            board->at[end].chained.rest = end;
        }
        snl_landing tail = board->at[end].chained;
        for (int square = first; length > 0; square = board->at[square].jump_to, length--) {
            board->at[square].chained = (snl_landing){tail.rest, tail.jumps + length};
            board->at[square].chain_has_snake =
                to_last_snake-- > 0 || board->at[end].chain_has_snake;
        }
    }
    return 0;
}

static bool blame(snl_error *error, int index) {
    if (error) {
        error->jump = index;
    }
    return false;
}

// Blames the cycle's jump that was given last, since that is the one that closed it. Returns its
// index, or -1 when they are all walked.
static int closing_jump(snl_board *board, int on_cycle, const snl_board_plan *plan) {
    enum { ON_CYCLE = -1 };
    for (int square = on_cycle; board->at[square].chained.jumps != ON_CYCLE;
         square = board->at[square].jump_to) {
        board->at[square].chained.jumps = ON_CYCLE;
    }
    int index = (int)plan->jump_count - 1;
    while (index >= 0 && board->at[plan->jumps[index].from].chained.jumps != ON_CYCLE) {
        index--;
    }
    return index;
}

static bool refuse_cycle(snl_board *board, int on_cycle, const snl_board_plan *plan,
                         snl_error *error) {
    int index = closing_jump(board, on_cycle, plan);
    int first = index >= 0 ? plan->jumps[index].from : on_cycle;
    double path[SNL_MAX_ERROR_NUMBERS];
    int count = 0;
    int square = first;
    do {
        path[count++] = square;
        square = board->at[square].jump_to;
    } while (square != first && count < SNL_MAX_ERROR_NUMBERS);
    snl_refuse_because(error, square == first ? SNL_REASON_CYCLE : SNL_REASON_LONG_CYCLE, first,
                       path, count);
    return blame(error, index);
}

static bool make_lists(snl_board *board) {
    snl_jump *jump = board->jumps = calloc(board->jump_count + 1, sizeof *jump);
    snl_special *special = board->specials = calloc(board->special_count + 1, sizeof *special);
    if (!jump || !special) {
        return false;
    }
    for (int square = 1; square <= board->squares; square++) {
        if (board->at[square].special) {
            *special++ = snl_board_special_on(board, square);
        } else if (board->at[square].jump_to) {
            *jump++ = (snl_jump){square, board->at[square].jump_to};
        }
    }
    return true;
}

static bool fill(snl_board *board, const snl_board_plan *plan, snl_error *error) {
    for (size_t i = 0; i < plan->jump_count; i++) {
        if (!add_jump(board, plan->jumps[i], error)) {
            return blame(error, (int)i);
        }
    }
    for (size_t i = 0; i < plan->special_count; i++) {
        if (!add_special(board, plan->specials[i], error)) {
            return false;
        }
    }
    int on_cycle = resolve_chains(board);
    if (on_cycle) {
        return refuse_cycle(board, on_cycle, plan, error);
    }
    return make_lists(board) || snl_refuse_for_memory(error);
}

snl_board *snl_board_build(const snl_board_plan *plan, snl_error *error) {
    int squares = plan->squares;
    int goal = plan->goal ? plan->goal : squares;
    if (squares < SNL_MIN_SQUARES || squares > SNL_MAX_SQUARES) {
        SNL_REFUSE(error, SNL_REASON_SQUARES, 0, squares);
        return NULL;
    }
    if (goal < 2 || goal > squares) {
        SNL_REFUSE(error, SNL_REASON_GOAL, 0, goal, squares);
        return NULL;
    }
    snl_board *board = calloc(1, sizeof *board + ((size_t)squares + 1) * sizeof board->at[0]);
    if (!board) {
        snl_refuse_for_memory(error);
        return NULL;
    }
    board->squares = squares;
    board->goal = goal;
    if (!fill(board, plan, error)) {
        snl_board_destroy(board);
        return NULL;
    }
    return board;
}
