#include "design.h"

#include "alloc.h"
#include "hash.h"
#include "house_rules.h"
#include "language.h"

#include <assert.h>
#include <string.h>

board_design *design_create(const char *name, snl_board *board) {
    board_design *made = alloc_zeroed(1, sizeof *made);
    utf8_copy(made->name, sizeof made->name, name);
    made->board = alloc_check(board);
    made->columns = design_default_columns(design_squares(made));
    made->rules = snl_rules_default();
    made->labels = alloc_zeroed((size_t)design_squares(made) + 1, sizeof(char *));
    return made;
}

static void replace_text(char **kept, const char *text) {
    char *copy = text && *text ? alloc_text(text) : NULL;
    free(*kept);
    *kept = copy;
}

static void copy_contents(board_design *to, const board_design *from) {
    design_set_picture(to, DESIGN_FRAME, design_picture(from, DESIGN_FRAME));
    for (int square = 1; square <= design_squares(to); square++) {
        design_set_label(to, square, design_written_label(from, square));
        design_set_picture(to, square, design_picture(from, square));
    }
}

board_design *design_copy(const board_design *original) {
    board_design *copy = design_create(original->name, snl_board_copy(original->board));
    copy->columns = original->columns;
    copy->starts_right = original->starts_right;
    copy->rules = original->rules;
    design_set_questions(copy, original->questions);
    design_set_print_words(copy, original->print_title, original->instructions);
    replace_text(&copy->remarks, original->remarks);
    replace_text(&copy->source.path, original->source.path);
    copy->source.rules = original->source.rules;
    copy->source.questions = original->source.questions;
    copy_contents(copy, original);
    return copy;
}

static void free_contents(board_design *spent) {
    for (int square = 1; square <= design_squares(spent); square++) {
        free(spent->labels[square]);
        design_set_picture(spent, square, NULL);
    }
    design_set_picture(spent, DESIGN_FRAME, NULL);
    free(spent->pictures);
    free(spent->labels);
    snl_board_destroy(spent->board);
}

void design_destroy(board_design *spent) {
    if (spent) {
        free_contents(spent);
        question_list_release(spent->questions);
        design_set_print_words(spent, NULL, NULL);
        free(spent->remarks);
        free(spent->source.path);
        note_list_free(&spent->notes);
        free(spent);
    }
}

int design_squares(const board_design *of) {
    return snl_board_squares(of->board);
}

int design_default_columns(int squares) {
    int columns = DESIGN_MIN_COLUMNS;
    while (columns * columns < squares) {
        columns++;
    }
    return columns;
}

const char *design_written_label(const board_design *of, int square) {
    return square >= 1 && square <= design_squares(of) ? of->labels[square] : NULL;
}

void design_set_label(board_design *of, int square, const char *text) {
    assert(square >= 1 && square <= design_squares(of));
    replace_text(&of->labels[square], text);
}

static bool can_have_picture(const board_design *of, int square) {
    return square == DESIGN_FRAME || (square >= 1 && square <= design_squares(of));
}

const char *design_picture(const board_design *of, int square) {
    return of->pictures && can_have_picture(of, square)
               ? of->pictures[square == DESIGN_FRAME ? 0 : square]
               : NULL;
}

void design_set_picture(board_design *of, int square, const char *picture) {
    assert(can_have_picture(of, square));
    bool had_one = design_picture(of, square) != NULL;
    if (!had_one && !picture) {
        return;
    }
    if (!of->pictures) {
        of->pictures = alloc_zeroed((size_t)design_squares(of) + 1, sizeof(char *));
    }
    char **kept = &of->pictures[square == DESIGN_FRAME ? 0 : square];
    replace_text(kept, picture);
    of->picture_count += (*kept != NULL) - had_one;
}

bool design_has_content(const board_design *of, int square) {
    return design_written_label(of, square) || design_picture(of, square);
}

void design_set_print_words(board_design *of, const char *title, const char *instructions) {
    replace_text(&of->print_title, title);
    replace_text(&of->instructions, instructions);
}

void design_set_questions(board_design *of, const question_list *questions) {
    question_list *kept = question_list_count(questions) ? question_list_share(questions) : NULL;
    question_list_release(of->questions);
    of->questions = kept;
}

void design_set_source(board_design *of, const char *path) {
    replace_text(&of->source.path, path);
    of->source.rules = of->rules;
    of->source.questions = question_list_hash(of->questions);
}

void design_set_board(board_design *of, snl_board *board) {
    board_design old = *of;
    of->board = alloc_check(board);
    of->labels = alloc_zeroed((size_t)design_squares(of) + 1, sizeof(char *));
    of->pictures = NULL;
    of->picture_count = 0;
    copy_contents(of, &old);
    free_contents(&old);
}

static uint64_t hash_board(const snl_board *board) {
    snl_board_plan plan = snl_board_plan_of(board);
    uint64_t hash = hash_bytes(hash_number(HASH_START, plan.squares), plan.jumps,
                               plan.jump_count * sizeof(snl_jump));
    hash = hash_bytes(hash, plan.specials, plan.special_count * sizeof(snl_special));
    return plan.goal == plan.squares ? hash : hash_number(hash, plan.goal);
}

uint64_t design_hash_layout(const board_design *of) {
    uint64_t hash = hash_number(hash_number(hash_board(of->board), of->columns), of->starts_right);
    for (int square = design_squares(of); square >= 1; square--) {
        if (of->labels[square]) {
            hash = hash_text(hash_number(hash, square), of->labels[square]);
        }
        if (design_picture(of, square)) {
            hash = hash_text(hash_number(hash, -square), of->pictures[square]);
        }
    }
    const char *crest = design_picture(of, DESIGN_FRAME);
    return crest ? hash_text(hash_number(hash, 0), crest) : hash;
}

uint64_t design_hash_game(const board_design *of) {
    int values[RULE_COUNT];
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        values[rule] = rule_get(&of->rules, rule);
    }
    return HASH_VALUE(hash_board(of->board), values);
}

// Only the words that came with the game are translated. They are known by the board's name and
// size, which is all that a saved game has to go by.
static const char *translated(const char *name, int squares, const char *text) {
    return language_current() == &language_english
               ? text
               : tr_in(phrase_of("%s, %d squares", name, squares).text, text);
}

const char *design_translate_name(const char *name, int squares) {
    const char *found = translated(name, squares, name);
    if (found != name) {
        return found;
    }
    bool usual = strcmp(name, DESIGN_NEW_NAME) == 0 || strcmp(name, DESIGN_SURPRISE_NAME) == 0 ||
                 strcmp(name, DESIGN_PUZZLE_NAME) == 0;
    return usual ? tr(name) : name;
}

const char *design_name(const board_design *of) {
    return design_translate_name(of->name, design_squares(of));
}

const char *design_label(const board_design *of, int square) {
    const char *written = design_written_label(of, square);
    return written ? translated(of->name, design_squares(of), written) : NULL;
}

board_design *design_copy_as_shown(const board_design *original) {
    board_design *copy = design_copy(original);
    utf8_copy(copy->name, sizeof copy->name, design_name(original));
    for (int square = 1; square <= design_squares(copy); square++) {
        design_set_label(copy, square, design_label(original, square));
    }
    return copy;
}

bool problem_from_engine(problem *why, const char *file, int line, const snl_error *error) {
    phrase reason;
    snl_error_fill(error, tr(snl_reason_pattern(error->reason)), reason.text, sizeof reason.text);
    return problem_set(why, file, line, "%s", reason.text);
}
