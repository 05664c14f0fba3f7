#include "question_order.h"

#include "alloc.h"
#include "built_in.h"

int question_key_compare(const void *first, const void *second) {
    const question_key *a = first;
    const question_key *b = second;
    return a->kind != b->kind     ? (int)a->kind - (int)b->kind
           : a->first != b->first ? a->first - b->first
                                  : a->second - b->second;
}

// A child who is alone on a journey has nobody to ask a question aloud, but can count pictures.
static bool counts_instead(const match *played) {
    const board_design *design = match_design(played);
    return match_occasion_of(played)->stage[0] && !design->questions &&
           !design_label(design, match_asked_square(played));
}

static question_key *list_pool(const match *played, size_t *count) {
    seat asked = *match_seat(played);
    if (asked.level == LEVEL_BOARD && counts_instead(played)) {
        asked.level = LEVEL_COUNTING;
    }
    if (asked.level != LEVEL_BOARD) {
        return built_in_list(&asked, count);
    }
    *count = question_list_count(match_design(played)->questions);
    question_key *keys = alloc_zeroed(*count, sizeof *keys);
    for (size_t i = 0; i < *count; i++) {
        keys[i] = (question_key){QUESTION_LISTED, (int)i + 1, 0};
    }
    return keys;
}

typedef struct record {
    size_t times;
    size_t last; // the throw at which it was last asked
    bool missed; // then
} record;

// Returns the index of the question that was asked last, or `count`.
static size_t fill_records(const match *played, const question_key *pool, record *records,
                           size_t count) {
    size_t latest = count;
    for (size_t i = 0; i < match_throw_count(played); i++) {
        throw_command command = match_command(played, i);
        const question_key *found =
            bsearch(&command.asked, pool, count, sizeof *pool, question_key_compare);
        if (found) {
            latest = (size_t)(found - pool);
            records[latest] =
                (record){records[latest].times + 1, i, command.answer == SNL_ANSWER_WRONG};
        }
    }
    return latest;
}

static bool comes_before(record first, record second) {
    return first.times != second.times     ? first.times < second.times
           : first.missed != second.missed ? first.missed
                                           : first.missed && first.last < second.last;
}

static size_t draw(const match *played, const question_key *pool, size_t count) {
    record *records = alloc_zeroed(count, sizeof *records);
    size_t latest = fill_records(played, pool, records, count);
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        best = comes_before(records[i], records[best]) ? i : best;
    }
    // Any that is as due will do, but a new round does not begin with the question just asked.
    size_t *due = alloc_zeroed(count, sizeof *due);
    int due_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i != latest && !comes_before(records[best], records[i])) {
            due[due_count++] = i;
        }
    }
    snl_generator chance = match_second_generator(played, CHANCE_QUESTION);
    size_t drawn = due_count ? due[snl_generator_face(&chance, due_count) - 1] : best;
    free(due);
    free(records);
    return drawn;
}

question_key question_order_next(const match *played) {
    size_t count;
    question_key *pool = list_pool(played, &count);
    int square = match_asked_square(played);
    question_key next = count ? pool[draw(played, pool, count)]
                        : design_label(match_design(played), square)
                            ? (question_key){QUESTION_LABEL, square, 0}
                            : (question_key){QUESTION_ALOUD, 0, 0};
    free(pool);
    return next;
}
