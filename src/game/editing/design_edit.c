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

// What is to differ in a board. Zero leaves a thing as it is.
typedef struct change {
    int squares, goal;
    int removed_jump, removed_special;
    snl_jump jump;
    snl_special special;
} change;

static snl_board *changed_board(const snl_board *board, change asked, snl_error *error) {
    snl_board_plan old = snl_board_plan_of(board);
    int squares = asked.squares ? asked.squares : old.squares;
    int kept_goal = old.goal < old.squares && old.goal < squares ? old.goal : squares;
    snl_jump *jumps = alloc_zeroed(old.jump_count + 1, sizeof *jumps);
    snl_special *specials = alloc_zeroed(old.special_count + 1, sizeof *specials);
    snl_board_plan plan = {.squares = squares,
                           .goal = asked.goal ? asked.goal : kept_goal,
                           .jumps = jumps,
                           .specials = specials};
    for (size_t i = 0; i < old.jump_count; i++) {
        snl_jump jump = old.jumps[i];
        bool fits = jump.from <= squares && jump.from != kept_goal && jump.to <= squares;
        if (fits && jump.from != asked.removed_jump) {
            jumps[plan.jump_count++] = jump;
        }
    }
    for (size_t i = 0; i < old.special_count; i++) {
        int on = old.specials[i].square;
        bool fits = on <= squares && on != kept_goal && snl_board_jump_from(board, on) <= squares;
        bool is_replaced = asked.special.kind && on == asked.special.square;
        if (fits && on != asked.removed_special && !is_replaced) {
            specials[plan.special_count++] = old.specials[i];
        }
    }
    if (asked.jump.from) {
        jumps[plan.jump_count++] = asked.jump;
    }
    if (asked.special.kind) {
        specials[plan.special_count++] = asked.special;
    }
    snl_board *made = snl_board_build(&plan, error);
    free(jumps);
    free(specials);
    return made;
}

static board_design *rebuilt(const board_design *design, change asked, problem *why) {
    snl_error error;
    snl_board *made = changed_board(design->board, asked, &error);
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
    return rebuilt(design, (change){.removed_jump = removed, .jump = added}, why);
}

board_design *design_with_special(const board_design *design, int removed, snl_special added,
                                  problem *why) {
    return rebuilt(design, (change){.removed_special = removed, .special = added}, why);
}

board_design *design_with_goal(const board_design *design, int goal, problem *why) {
    return rebuilt(design, (change){.goal = goal}, why);
}

board_design *design_with_size(const board_design *design, int squares, int columns, problem *why) {
    board_design *changed = rebuilt(design, (change){.squares = squares}, why);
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

// Fills `found` with the squares that have no label or picture, and returns how many there are.
static int list_free_squares(const board_design *design, bool plain_only, int *found) {
    int last = design_squares(design);
    bool *is_end = alloc_zeroed((size_t)last + 1, sizeof *is_end);
    is_end[1] = is_end[snl_board_goal(design->board)] = true;
    for (size_t i = 0; i < snl_board_jump_count(design->board); i++) {
        snl_jump jump = snl_board_jumps(design->board)[i];
        is_end[jump.from] = is_end[jump.to] = true;
    }
    int count = 0;
    for (int square = 1; square <= last; square++) {
        is_end[square] |= snl_board_special_on(design->board, square).kind != SNL_SPECIAL_NONE;
        if (!design_has_content(design, square) && !(plain_only && is_end[square])) {
            found[count++] = square;
        }
    }
    free(is_end);
    return count;
}

// NULL when there are too few empty squares.
static board_design *spread(const board_design *design, const char *const *items, int count,
                            void (*set)(board_design *of, int square, const char *item)) {
    int *squares = alloc_zeroed((size_t)design_squares(design), sizeof *squares);
    int room = list_free_squares(design, true, squares);
    if (room < count) {
        room = list_free_squares(design, false, squares);
    }
    board_design *changed = room >= count ? design_copy(design) : NULL;
    for (int i = 0; changed && i < count; i++) {
        set(changed, squares[(2 * i + 1) * room / (2 * count)], items[i]);
    }
    free(squares);
    return changed;
}

board_design *design_with_words(const board_design *design, const char *const *words, int count,
                                problem *why) {
    board_design *changed = spread(design, words, count, design_set_label);
    if (!changed) {
        problem_set(why, NULL, 0, "%s",
                    tr("there are more words than empty squares; make the board larger"));
    }
    return changed;
}

board_design *design_with_pictures(const board_design *design, const char *const *pictures,
                                   int count, problem *why) {
    board_design *changed = spread(design, pictures, count, design_set_picture);
    if (!changed) {
        problem_set(why, NULL, 0, "%s",
                    tr("there are more pictures than empty squares; make the board larger"));
    }
    return changed;
}

board_design *design_with_picture(const board_design *design, int square, const char *picture) {
    board_design *changed = design_copy(design);
    design_set_picture(changed, square, picture);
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
    if (of->questions) {
        game = hash_number(game, (int64_t)question_list_hash(of->questions));
    }
    if (of->print_title || of->instructions) {
        game = hash_text(game, of->print_title ? of->print_title : "");
        game = hash_text(hash_number(game, 0), of->instructions ? of->instructions : "");
    }
    return hash_text(HASH_VALUE(design_hash_layout(of), game), of->name);
}
