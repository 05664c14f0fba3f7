#include "design_edit.h"

#include "alloc.h"
#include "design.h"
#include "hash.h"
#include "house_rules.h"
#include "rule_words.h"

#include <snl/game.h>
#include <string.h>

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

static bool has_special(const board_design *design, int square) {
    return snl_board_special_on(design->board, square).kind != SNL_SPECIAL_NONE;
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
        is_end[square] |= has_special(design, square);
        if (!design_has_content(design, square) && !(plain_only && is_end[square])) {
            found[count++] = square;
        }
    }
    free(is_end);
    return count;
}

static board_design *spread(const board_design *design, const char *const *items, int count,
                            void (*set)(board_design *of, int square, const char *item),
                            const char *too_many, problem *why) {
    int *squares = alloc_zeroed((size_t)design_squares(design), sizeof *squares);
    int room = list_free_squares(design, true, squares);
    if (room < count) {
        room = list_free_squares(design, false, squares);
    }
    board_design *changed = room >= count ? design_copy(design) : NULL;
    for (int i = 0; changed && i < count; i++) {
        set(changed, squares[(2 * i + 1) * room / (2 * count)], items[i]);
    }
    if (!changed) {
        problem_set(why, NULL, 0, "%s", too_many);
    }
    free(squares);
    return changed;
}

board_design *design_with_words(const board_design *design, const char *const *words, int count,
                                problem *why) {
    return spread(design, words, count, design_set_label,
                  tr("there are more words than empty squares; make the board larger"), why);
}

board_design *design_with_pictures(const board_design *design, const char *const *pictures,
                                   int count, problem *why) {
    return spread(design, pictures, count, design_set_picture,
                  tr("there are more pictures than empty squares; make the board larger"), why);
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

static bool is_plain(const board_design *design, int square) {
    return !has_special(design, square) && !snl_board_jump_from(design->board, square);
}

// The square that is `rise` rows above and `aside` columns along, or 0.
static int square_near(const board_design *design, int square, int rise, int aside) {
    int columns = design->columns;
    int row = (square - 1) / columns + rise;
    int along = (square - 1) % columns + aside;
    int found = row * columns + (rise % 2 ? columns - along : along + 1);
    return row >= 0 && along >= 0 && along < columns && found <= design_squares(design) ? found : 0;
}

static bool is_clear(const board_design *design, int square) {
    for (size_t i = 0; i < snl_board_jump_count(design->board); i++) {
        if (snl_board_jumps(design->board)[i].to == square) {
            return false;
        }
    }
    return is_plain(design, square) && !design_has_content(design, square) &&
           square != snl_board_goal(design->board);
}

board_design *design_with_jump_at(const board_design *design, int square, int way, problem *why) {
    static const int REACHES[][2] = {{2, 1}, {2, -1}, {2, 0},  {1, 1},  {1, -1},
                                     {3, 1}, {3, -1}, {1, 0},  {1, -2}, {0, 3},
                                     {0, 2}, {0, 1},  {0, -3}, {0, -2}, {0, -1}};
    int squares = design_squares(design);
    bool one_row = squares <= design->columns;
    bool ends_here =
        one_row ? square == (way > 0 ? squares : 1)
                : (square - 1) / design->columns == (way > 0 ? (squares - 1) / design->columns : 0);
    int heading = ends_here ? -way : way;
    for (int clear = 1; clear >= 0; clear--) {
        for (size_t i = 0; i < COUNT_OF(REACHES); i++) {
            int other = square_near(design, square, heading * REACHES[i][0], REACHES[i][1]);
            if (!other || (other - square) * heading <= 0 || is_clear(design, other) != clear) {
                continue;
            }
            snl_jump jump = ends_here ? (snl_jump){other, square} : (snl_jump){square, other};
            board_design *changed = design_with_jump(design, 0, jump, why);
            if (changed) {
                return changed;
            }
        }
    }
    int next = square + heading;
    return design_with_jump(design, 0,
                            ends_here ? (snl_jump){next, square} : (snl_jump){square, next}, why);
}

board_design *design_with_special_moved(const board_design *design, int from, int to,
                                        problem *why) {
    if (has_special(design, to)) {
        problem_set(why, NULL, 0, tr("square %d is special already"), to);
        return NULL;
    }
    snl_special special = snl_board_special_on(design->board, from);
    special.square = to;
    return design_with_special(design, from, special, why);
}

// Puts `next`, which may be NULL, in the place of `*design`. Returns whether there is one.
static bool advance(board_design **design, board_design *next) {
    design_destroy(*design);
    *design = next;
    return next != NULL;
}

// About a row below the goal, where nothing takes the piece further.
static snl_jump way_back(const board_design *design, int goal) {
    int tail = goal > design->columns ? goal - design->columns : 1;
    while (tail > 1 && !is_plain(design, tail)) {
        tail--;
    }
    return (snl_jump){design_squares(design), tail};
}

board_design *design_with_goal_moved(const board_design *design, int goal, problem *why) {
    int last = design_squares(design);
    board_design *changed = design_with_goal(design, goal, why);
    if (changed || (goal < last && !is_plain(design, last))) {
        return changed;
    }
    // Under this rule nobody passes the goal, so no step on the way is refused.
    changed = design_copy(design);
    changed->rules.overshoot = SNL_OVERSHOOT_WIN;
    bool made =
        goal == last
            ? advance(&changed, design_with_jump(changed, last, (snl_jump){0}, why)) &&
                  advance(&changed, design_with_special(changed, last, (snl_special){0}, why)) &&
                  advance(&changed, design_with_goal(changed, goal, why))
            : advance(&changed, design_with_goal(changed, goal, why)) &&
                  advance(&changed, design_with_jump(changed, 0, way_back(design, goal), why));
    if (made) {
        advance(&changed, design_with_rules(changed, &design->rules, why));
    }
    return changed;
}

snl_special design_special_to_make_real(const board_design *design, int square) {
    snl_special special = special_in_label(square, design_written_label(design, square));
    int room = special.kind == SNL_SPECIAL_BACK ? square - 1 : design_squares(design) - square;
    bool fits = square > 1 && square != snl_board_goal(design->board) && is_plain(design, square) &&
                special.distance <= room;
    return fits ? special : (snl_special){0};
}

int design_count_labels_to_make_real(const board_design *design) {
    int count = 0;
    for (int square = 1; square <= design_squares(design); square++) {
        count += design_written_label(design, square) &&
                 design_special_to_make_real(design, square).kind;
    }
    return count;
}

board_design *design_with_labels_made_real(const board_design *design, problem *why) {
    board_design *changed = design_copy(design);
    for (int square = 1; changed && square <= design_squares(design); square++) {
        snl_special special = design_special_to_make_real(design, square);
        if (special.kind) {
            advance(&changed, design_with_special(changed, 0, special, why));
        }
    }
    return changed;
}

board_design *design_with_questions(const board_design *design, size_t first, size_t removed,
                                    const question_list *added, problem *why) {
    size_t before = question_list_count(design->questions);
    size_t after = before - removed + question_list_count(added);
    if (after > QUESTION_LIST_MOST) {
        problem_set(why, NULL, 0, tr("a board may have at most %d questions; delete some first"),
                    QUESTION_LIST_MOST);
        return NULL;
    }
    question_list *spliced = question_list_splice(design->questions, first, removed, added);
    board_design *changed = design_copy(design);
    design_set_questions(changed, spliced);
    question_list_release(spliced);
    if (!before && after) {
        rules_begin_asking(&changed->rules);
    } else if (before && !after) {
        changed->rules.ask = SNL_ASK_OFF;
    }
    return changed;
}

static void add_word(word_list *list, char *text) {
    utf8_make_printable(text);
    text += strspn(text, " ");
    const char *end = text;
    for (int letters = 0; letters < DESIGN_TEXT_LETTERS; letters++) {
        utf8_next(&end);
    }
    size_t length = (size_t)(end - text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    text[length] = '\0';
    if (length > 0) {
        list->words =
            alloc_grow(list->words, &list->capacity, (size_t)list->count + 1, sizeof(char *));
        list->words[list->count++] = alloc_text(text);
    }
}

void word_list_add(word_list *list, const char *text) {
    if (list->count <= DESIGN_WINDOW_SQUARES) {
        char *copy = alloc_text(text);
        add_word(list, copy);
        free(copy);
    }
}

void word_list_shorten(word_list *list, int count) {
    while (list->count > count) {
        free(list->words[--list->count]);
    }
}

void word_list_free(word_list *spent) {
    word_list_shorten(spent, 0);
    free(spent->words);
    *spent = (word_list){0};
}
