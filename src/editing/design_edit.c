#include "design_edit.h"

#include "alloc.h"
#include "engine_error.h"
#include "hash.h"

#include <snl/game.h>

static bool can_be_played(const board_design *design, snl_error *error) {
    snl_game game;
    return snl_game_start(&game, design->board, &design->rules, 1, error);
}

static board_design *unless_spoilt(board_design *changed, const board_design *before,
                                   problem *why) {
    snl_error error;
    if (can_be_played(changed, &error) || !can_be_played(before, NULL)) {
        return changed;
    }
    problem_from_engine(why, NULL, 0, &error);
    design_destroy(changed);
    return NULL;
}

static board_design *rebuilt(const board_design *design, int squares, int removed, snl_jump added,
                             problem *why) {
    size_t before = snl_board_jump_count(design->board);
    snl_jump *jumps = alloc_zeroed(before + 1, sizeof *jumps);
    size_t count = 0;
    for (size_t i = 0; i < before; i++) {
        snl_jump jump = snl_board_jumps(design->board)[i];
        if (jump.from != removed && jump.from < squares && jump.to <= squares) {
            jumps[count++] = jump;
        }
    }
    if (added.from) {
        jumps[count++] = added;
    }
    snl_error error;
    snl_board *made = snl_board_create(squares, jumps, count, &error);
    free(jumps);
    if (!made) {
        problem_from_engine(why, NULL, 0, &error);
        return NULL;
    }
    board_design *changed = design_copy(design);
    design_set_board(changed, made);
    return unless_spoilt(changed, design, why);
}

board_design *design_with_jump(const board_design *design, int removed, snl_jump added,
                               problem *why) {
    // The engine takes a jump given twice as one, which would make a moved jump vanish.
    if (added.from != removed && added.to &&
        snl_board_jump_from(design->board, added.from) == added.to) {
        problem_set(why, NULL, 0, tr("there is already a jump from %d to %d"), added.from,
                    added.to);
        return NULL;
    }
    return rebuilt(design, design_squares(design), removed, added, why);
}

board_design *design_with_size(const board_design *design, int squares, int columns, problem *why) {
    board_design *changed = rebuilt(design, squares, 0, (snl_jump){0}, why);
    if (changed) {
        changed->columns = columns;
    }
    return changed;
}

board_design *design_with_rules(const board_design *design, const snl_rules *rules, problem *why) {
    board_design *changed = design_copy(design);
    changed->rules = *rules;
    return unless_spoilt(changed, design, why);
}

// Fills `found` with the squares that have no label, and returns how many there are.
static int list_free_squares(const board_design *design, bool plain_only, int *found) {
    int last = design_squares(design);
    bool *is_end = alloc_zeroed((size_t)last + 1, sizeof *is_end);
    is_end[1] = is_end[last] = true;
    for (size_t i = 0; i < snl_board_jump_count(design->board); i++) {
        snl_jump jump = snl_board_jumps(design->board)[i];
        is_end[jump.from] = is_end[jump.to] = true;
    }
    int count = 0;
    for (int square = 1; square <= last; square++) {
        if (!design_label(design, square) && !(plain_only && is_end[square])) {
            found[count++] = square;
        }
    }
    free(is_end);
    return count;
}

board_design *design_with_words(const board_design *design, const char *const *words, int count,
                                problem *why) {
    int *squares = alloc_zeroed((size_t)design_squares(design), sizeof *squares);
    int room = list_free_squares(design, true, squares);
    if (room < count) {
        room = list_free_squares(design, false, squares);
    }
    board_design *changed = room >= count ? design_copy(design) : NULL;
    for (int i = 0; changed && i < count; i++) {
        design_set_label(changed, squares[(2 * i + 1) * room / (2 * count)], words[i]);
    }
    if (!changed) {
        problem_set(why, NULL, 0, "%s",
                    tr("there are more words than empty squares; make the board larger"));
    }
    free(squares);
    return changed;
}

board_design *design_with_label(const board_design *design, int square, const char *text) {
    board_design *changed = design_copy(design);
    design_set_label(changed, square, text);
    return changed;
}

board_design *design_with_name(const board_design *design, const char *name) {
    board_design *changed = design_copy(design);
    utf8_copy(changed->name, sizeof changed->name, name);
    return changed;
}

board_design *design_with_jumps_of(const board_design *design, const board_design *donor) {
    board_design *changed = design_copy(design);
    design_set_board(changed, snl_board_copy(donor->board));
    changed->columns = donor->columns;
    return changed;
}

board_design *design_empty(const char *name, int columns, int rows) {
    board_design *made = design_create(name, snl_board_create(columns * rows, NULL, 0, NULL));
    made->columns = columns;
    return made;
}

int design_label_count(const board_design *of) {
    int count = 0;
    for (int square = 1; square <= design_squares(of); square++) {
        count += design_label(of, square) != NULL;
    }
    return count;
}

uint64_t design_hash(const board_design *of) {
    uint64_t game = design_hash_game(of);
    if (of->print_title || of->instructions) {
        game = hash_text(game, of->print_title ? of->print_title : "");
        game = hash_text(hash_number(game, 0), of->instructions ? of->instructions : "");
    }
    return hash_text(HASH_VALUE(design_hash_layout(of), game), of->name);
}
