#include "quiz.h"

#include "alloc.h"
#include "buffer.h"
#include "built_in.h"
#include "choice_order.h"

#include <string.h>

static const question *listed(const board_design *design, question_key key) {
    return question_list_at(design->questions, (size_t)key.first - 1);
}

static char *join_answers(const question *asked) {
    buffer all = {0};
    for (int i = 0; i < asked->answer_count; i++) {
        buffer_printf(&all, "%s%s", all.length && *asked->answers[i] ? " / " : "",
                      asked->answers[i]);
    }
    return all.bytes;
}

// What follows `word`, if the text begins with it in any letter case.
static const char *after_word(const char *text, const char *word) {
    while (*word) {
        if (utf8_lower(utf8_next(&text)) != utf8_lower(utf8_next(&word))) {
            return NULL;
        }
    }
    return text;
}

static bool is_spaced_letter(uint32_t letter) {
    enum { CYRILLIC_END = 0x530 };
    return (utf8_lower(letter) >= 'a' && utf8_lower(letter) <= 'z') ||
           (letter >= 0xC0 && letter < CYRILLIC_END);
}

// A clue is often a sentence with the word in it, which becomes a gap. A very short word is sought
// only at the start of another, or "a" would leave little of the clue.
static char *spelling_text(const question *asked) {
    enum { SHORT_LETTERS = 3 };
    const char *word = question_spelling_word(asked);
    buffer clue = {0};
    uint32_t before = 0;
    for (const char *at = asked->text; *at;) {
        bool is_within = is_spaced_letter(before) && utf8_length(word) <= SHORT_LETTERS;
        const char *start = at;
        const char *after = is_within ? NULL : after_word(at, word);
        before = utf8_next(&at);
        if (after && start == asked->text && !*after) {
            break;
        }
        buffer_add_bytes(&clue, after ? "____" : start, after ? 4 : (size_t)(at - start));
        at = after ? after : at;
    }
    buffer text = {0};
    buffer_printf(&text, "%s%s%s", tr("Spell the word"), clue.length ? "\n" : "",
                  buffer_text(&clue));
    buffer_free(&clue);
    return text.bytes;
}

posed_question quiz_pose_listed(const question *asked, snl_generator *chance) {
    bool is_typed = question_is_typed(asked);
    bool is_spelled = is_typed && asked->manner == ANSWER_SPELLED;
    posed_question made = {
        .text = is_spelled ? spelling_text(asked)
                           : alloc_text(*asked->text ? asked->text : tr("What is this?")),
        .answer =
            is_spelled && !asked->answer_count ? alloc_text(asked->text) : join_answers(asked),
        .picture = asked->picture,
        .answer_picture =
            asked->answer_count && !question_is_chosen(asked) ? asked->answer_pictures[0] : NULL,
        .explanation = asked->explanation,
        .marked_by = is_typed ? asked : NULL,
        .spoken_word = is_spelled ? question_spelling_word(asked) : NULL};
    question_choice dealt[QUESTION_CHOICES];
    made.choice_count = chance ? question_deal_choices(asked, chance, dealt) : 0;
    for (int i = 0; i < made.choice_count; i++) {
        made.choices[i] = alloc_text(dealt[i].text);
        made.choice_pictures[i] = dealt[i].picture;
        made.right[i] = dealt[i].right;
    }
    return made;
}

posed_question quiz_recall(const board_design *design, question_key key) {
    posed_question made = {.key = key};
    switch (key.kind) {
    case QUESTION_ALOUD: made.text = alloc_text(tr("Ask a question aloud")); break;
    case QUESTION_LABEL: made.text = alloc_text(design_label(design, key.first)); break;
    case QUESTION_LISTED:
        made = quiz_pose_listed(listed(design, key), NULL);
        made.key = key;
        break;
    default:
        made.text = alloc_text(built_in_text(key).text);
        made.answer = alloc_text(phrase_of("%d", built_in_answer(key)).text);
        made.pictures = key.kind == QUESTION_COUNTING ? key.first : 0;
    }
    return made;
}

// Each goes into a place drawn at random, which shuffles them as they come.
static void add_choice(posed_question *to, const char *text, bool right, snl_generator *chance) {
    int last = to->choice_count++;
    int place = snl_generator_face(chance, to->choice_count) - 1;
    to->choices[last] = to->choices[place];
    to->right[last] = to->right[place];
    to->choices[place] = alloc_text(text);
    to->right[place] = right;
}

static void add_built_in_choices(posed_question *to, snl_generator *chance) {
    int wrong[BUILT_IN_MOST_WRONG];
    int count = built_in_wrong_answers(to->key, chance, wrong);
    add_choice(to, to->answer, true, chance);
    for (int i = 0; i < count; i++) {
        add_choice(to, phrase_of("%d", wrong[i]).text, false, chance);
    }
}

static posed_question pose(const match *played, question_key key) {
    const board_design *design = match_design(played);
    snl_generator chance = match_second_generator(played, CHANCE_CHOICES);
    posed_question made = key.kind == QUESTION_LISTED
                              ? quiz_pose_listed(listed(design, key), &chance)
                              : quiz_recall(design, key);
    made.key = key;
    if (built_in_has(key)) {
        add_built_in_choices(&made, &chance);
    }
    return made;
}

posed_question quiz_pose(const match *played) {
    return pose(played, question_order_next(played));
}

static bool is_short(const char *answer) {
    enum { MOST_LETTERS = 30, MOST_WORDS = 3 };
    int words = 1;
    for (const char *at = answer; *at; at++) {
        words += *at == ' ' || *at == '\n';
    }
    return *answer && words <= MOST_WORDS && utf8_length(answer) <= MOST_LETTERS;
}

posed_question quiz_pose_to_class(const match *played, question_key key) {
    posed_question made = pose(played, key);
    const question *asked = key.kind == QUESTION_LISTED ? listed(match_design(played), key) : NULL;
    if (asked && !made.choice_count && asked->answer_count && is_short(asked->answers[0])) {
        made.marked_by = asked;
    }
    return made;
}

const char *posed_choice_words(const posed_question *posed, int choice) {
    const char *picture = posed->choice_pictures[choice];
    if (*posed->choices[choice] || !picture) {
        return posed->choices[choice];
    }
    while (strpbrk(picture, "/\\")) {
        picture = strpbrk(picture, "/\\") + 1;
    }
    return picture;
}

void posed_question_free(posed_question *spent) {
    free(spent->text);
    free(spent->answer);
    for (int i = 0; i < spent->choice_count; i++) {
        free(spent->choices[i]);
    }
    *spent = (posed_question){0};
}

bool quiz_has(const board_design *design, question_key key) {
    switch (key.kind) {
    case QUESTION_ALOUD: return true;
    case QUESTION_LABEL:
        return key.first <= design_squares(design) && design_label(design, key.first);
    case QUESTION_LISTED:
        return key.first > 0 && (size_t)key.first <= question_list_count(design->questions);
    default: return built_in_has(key);
    }
}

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

static question_key *list_pool(const match *played, const seat *asked, size_t *count) {
    if (asked->level != LEVEL_BOARD) {
        return built_in_list(asked, count);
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
    size_t last; // the throw, or the class's question, at which it was last asked
    bool missed; // then
} record;

static bool many_missed(const class_question *asked) {
    size_t wrong = 0;
    for (size_t i = 0; i < asked->answer_count; i++) {
        wrong += !asked->answers[i].right;
    }
    return wrong > 0 && 3 * wrong >= asked->answer_count;
}

// Returns the index of the question that was asked last, or `count`.
static size_t fill_records(const match *played, const question_key *pool, record *records,
                           size_t count) {
    size_t latest = count;
    const classroom *pupils = match_class(played);
    for (size_t i = 0; i < (pupils ? pupils->question_count : match_throw_count(played)); i++) {
        question_key key = pupils ? pupils->questions[i].key : match_command(played, i).asked;
        bool missed = pupils ? many_missed(&pupils->questions[i])
                             : match_command(played, i).answer == SNL_ANSWER_WRONG;
        const question_key *found = bsearch(&key, pool, count, sizeof *pool, question_key_compare);
        if (found) {
            latest = (size_t)(found - pool);
            records[latest] = (record){records[latest].times + 1, i, missed};
        }
    }
    return latest;
}

static bool comes_before(record first, record second) {
    return first.times != second.times     ? first.times < second.times
           : first.missed != second.missed ? first.missed
                                           : first.missed && first.last < second.last;
}

// Never twice running, nor without end, so that a hard list is still got through. Returns `count`
// when none is due.
static size_t due_back(const match *played, const record *records, size_t count, size_t latest) {
    enum { ROUNDS_BETWEEN = 3, MOST_TIMES = 3 };
    const classroom *pupils = match_class(played);
    size_t due = count;
    for (size_t i = 0; pupils && latest < count && records[latest].times == 1 && i < count; i++) {
        if (records[i].missed && records[i].times < MOST_TIMES &&
            records[i].last + ROUNDS_BETWEEN < pupils->question_count &&
            (due == count || records[i].last < records[due].last)) {
            due = i;
        }
    }
    return due;
}

static size_t draw(const match *played, const question_key *pool, size_t count) {
    record *records = alloc_zeroed(count, sizeof *records);
    size_t latest = fill_records(played, pool, records, count);
    size_t back = due_back(played, records, count, latest);
    if (back < count) {
        free(records);
        return back;
    }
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
    seat asked = *match_seat(played);
    if (asked.level == LEVEL_BOARD && counts_instead(played)) {
        asked.level = LEVEL_COUNTING;
    }
    size_t count;
    question_key *pool = list_pool(played, &asked, &count);
    int square = match_asked_square(played);
    question_key next = count ? pool[draw(played, pool, count)]
                        : design_label(match_design(played), square)
                            ? (question_key){QUESTION_LABEL, square, 0}
                            : (question_key){QUESTION_ALOUD, 0, 0};
    free(pool);
    return next;
}

question_key question_order_for_class(const match *played) {
    size_t count;
    question_key *pool = list_pool(played, &match_lineup(played)->seats[0], &count);
    question_key next =
        count ? pool[draw(played, pool, count)] : (question_key){QUESTION_ALOUD, 0, 0};
    free(pool);
    return next;
}
