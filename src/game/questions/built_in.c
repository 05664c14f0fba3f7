#include "built_in.h"

#include "alloc.h"

enum { LARGEST_NUMBER = 100, LARGEST_PRODUCT = LAST_TIMES_TABLE * LAST_TIMES_TABLE };

// What is split in two: the total of an adding, or what is taken from. 0 for neither.
static int whole_of(question_key key) {
    return key.kind == QUESTION_ADDING                             ? key.first + key.second
           : key.kind == QUESTION_TAKING && key.second < key.first ? key.first
                                                                   : 0;
}

// A level leaves out the sums of the one below, which would be too easy.
static bool is_within(question_key key, int above, int most) {
    return key.second > 0 && whole_of(key) > above && whole_of(key) <= most;
}

static bool is_in_tables(question_key key, unsigned tables) {
    if (key.second < FIRST_TIMES_TABLE || key.second > LAST_TIMES_TABLE ||
        (tables && !(tables >> key.second & 1))) {
        return false;
    }
    return key.kind == QUESTION_TIMES
               ? key.first <= LAST_TIMES_TABLE
               : key.kind == QUESTION_DIVIDING && key.first % key.second == 0 &&
                     key.first / key.second <= LAST_TIMES_TABLE;
}

static bool level_has(question_level level, unsigned tables, question_key key) {
    switch (level) {
    case LEVEL_COUNTING:
        return key.kind == QUESTION_COUNTING && key.first <= BUILT_IN_MOST_PICTURES && !key.second;
    case LEVEL_WITHIN_10: return is_within(key, 0, 10);
    case LEVEL_WITHIN_20: return is_within(key, 10, 20);
    case LEVEL_WITHIN_100: return is_within(key, 20, LARGEST_NUMBER);
    case LEVEL_TIMES_TABLES: return is_in_tables(key, tables);
    default: return false;
    }
}

sum_choice built_in_sums(const seat *sitter) {
    bool is_of_tables = sitter->sums == SUMS_DIVIDING || sitter->sums == SUMS_TIMES_AND_DIVIDING;
    bool fits =
        sitter->level >= LEVEL_WITHIN_10 && is_of_tables == (sitter->level == LEVEL_TIMES_TABLES);
    return fits ? sitter->sums : SUMS_USUAL;
}

bool built_in_alike(const seat *first, const seat *second) {
    return first->level == second->level && built_in_sums(first) == built_in_sums(second) &&
           (first->level != LEVEL_TIMES_TABLES || first->tables == second->tables);
}

static bool is_chosen(sum_choice sums, question_kind kind) {
    switch (sums) {
    case SUMS_ADDING: return kind == QUESTION_ADDING;
    case SUMS_TAKING: return kind == QUESTION_TAKING;
    case SUMS_DIVIDING: return kind == QUESTION_DIVIDING;
    case SUMS_TIMES_AND_DIVIDING: return true;
    default: return kind != QUESTION_DIVIDING;
    }
}

question_key *built_in_list(const seat *sitter, size_t *count) {
    question_key *keys = NULL;
    size_t capacity = 0;
    *count = 0;
    for (question_key key = {QUESTION_COUNTING, 0, 0}; key.kind < QUESTION_KIND_COUNT; key.kind++) {
        if (!is_chosen(built_in_sums(sitter), key.kind)) {
            continue;
        }
        for (key.first = 1; key.first <= LARGEST_PRODUCT; key.first++) {
            for (key.second = 0; key.second < LARGEST_NUMBER; key.second++) {
                if (level_has(sitter->level, sitter->tables, key)) {
                    keys = alloc_grow(keys, &capacity, *count + 1, sizeof *keys);
                    keys[(*count)++] = key;
                }
            }
        }
    }
    return keys;
}

bool built_in_has(question_key key) {
    bool found = false;
    for (question_level level = LEVEL_COUNTING; level < LEVEL_COUNT; level++) {
        found |= key.first > 0 && level_has(level, 0, key);
    }
    return found;
}

phrase built_in_text(question_key key) {
    switch (key.kind) {
    case QUESTION_ADDING: return phrase_of(tr("%d + %d"), key.first, key.second);
    case QUESTION_TAKING: return phrase_of(tr("%d − %d"), key.first, key.second);
    case QUESTION_TIMES: return phrase_of(tr("%d × %d"), key.first, key.second);
    case QUESTION_DIVIDING: return phrase_of(tr("%d ÷ %d"), key.first, key.second);
    default: return phrase_of("%s", tr("How many?"));
    }
}

int built_in_answer(question_key key) {
    switch (key.kind) {
    case QUESTION_ADDING: return key.first + key.second;
    case QUESTION_TAKING: return key.first - key.second;
    case QUESTION_TIMES: return key.first * key.second;
    case QUESTION_DIVIDING: return key.first / key.second;
    default: return key.first;
    }
}

enum { MOST_SLIPS = 8 };

// They lie on both sides, so that the right answer is not known by its size. 0 fills the rest.
static void list_slips(question_key key, int slips[MOST_SLIPS]) {
    int right = built_in_answer(key);
    int first = key.first;
    int second = key.second;
    // Miscounting, and the other sum; or, in dividing, the table's own number.
    int other_sum = key.kind == QUESTION_ADDING     ? abs(first - second)
                    : key.kind == QUESTION_DIVIDING ? second
                                                    : first + second;
    const int small[MOST_SLIPS] = {
        right - 1, right + 1, right - 2, right + 2, right - 3, right + 3, second ? other_sum : 0};
    // A ten that was not carried or borrowed, or was twice.
    const int large[MOST_SLIPS] = {right - 10, right + 10, right - 1, right + 1,
                                   right - 2,  right + 2,  right - 9, right + 9};
    // The neighbours in either table.
    const int times[MOST_SLIPS] = {right - first,      right + first, right - second,
                                   right + second,     right - 2,     right + 2,
                                   right + 2 * second, first + second};
    const int *chosen = key.kind == QUESTION_TIMES ? times : whole_of(key) > 20 ? large : small;
    for (int i = 0; i < MOST_SLIPS; i++) {
        slips[i] = chosen[i];
    }
}

int built_in_wrong_answers(question_key key, snl_generator *chance,
                           int wrong[BUILT_IN_MOST_WRONG]) {
    int slips[MOST_SLIPS];
    list_slips(key, slips);
    int wanted = key.kind == QUESTION_COUNTING ? 2 : BUILT_IN_MOST_WRONG;
    int count = 0;
    for (int left = MOST_SLIPS; left > 0 && count < wanted; left--) {
        int drawn = snl_generator_face(chance, left) - 1;
        int slip = slips[drawn];
        slips[drawn] = slips[left - 1];
        bool usable = slip > 0 && slip != built_in_answer(key);
        for (int i = 0; i < count; i++) {
            usable &= wrong[i] != slip;
        }
        if (usable) {
            wrong[count++] = slip;
        }
    }
    return count;
}
