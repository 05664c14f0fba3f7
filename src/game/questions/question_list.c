#include "question_list.h"

#include "alloc.h"
#include "choice_order.h"
#include "hash.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

const char *const answer_manner_names[] = {"plain", "typed", "spelled", NULL};

int question_choice_count(const question *of) {
    return of->answer_count + of->wrong_count;
}

static unsigned right_first(const question *of) {
    return (1U << of->answer_count) - 1;
}

// An editor may have changed the counts and left the places.
static unsigned right_places(const question *of) {
    int marked = 0;
    for (int i = 0; i < question_choice_count(of); i++) {
        marked += (of->right_places >> i & 1) != 0;
    }
    bool fit = marked == of->answer_count && !(of->right_places >> question_choice_count(of));
    return fit ? of->right_places : right_first(of);
}

question_choice question_choice_at(const question *of, int place) {
    assert(place < question_choice_count(of));
    unsigned places = right_places(of);
    bool right = places >> place & 1;
    int index = 0;
    for (int i = 0; i < place; i++) {
        index += (places >> i & 1) == right;
    }
    return right ? (question_choice){of->answers[index], of->answer_pictures[index], true}
                 : (question_choice){of->wrong[index], of->wrong_pictures[index], false};
}

void question_add_choice(question *to, question_choice added) {
    assert(question_choice_count(to) < QUESTION_CHOICES);
    to->right_places = right_places(to) | (unsigned)added.right << question_choice_count(to);
    int index = added.right ? to->answer_count++ : to->wrong_count++;
    (added.right ? to->answers : to->wrong)[index] = added.text;
    (added.right ? to->answer_pictures : to->wrong_pictures)[index] = added.picture;
}

bool question_is_typed(const question *asked) {
    return asked->manner == ANSWER_SPELLED
               ? *question_spelling_word(asked) != '\0'
               : asked->manner == ANSWER_TYPED && asked->answer_count && *asked->answers[0];
}

bool question_is_chosen(const question *asked) {
    return asked->answer_count && asked->wrong_count && !question_is_typed(asked);
}

const char *question_spelling_word(const question *asked) {
    return asked->answer_count ? asked->answers[0] : asked->text;
}

// Adds the places of those texts that there are. Returns the new count.
static int gather(const char **texts, int count, const char **places[], int gathered) {
    for (int i = 0; i < count; i++) {
        if (texts[i]) {
            places[gathered++] = &texts[i];
        }
    }
    return gathered;
}

int question_pictures(question *of, const char **places[QUESTION_PICTURES]) {
    int count = gather(&of->picture, 1, places, 0);
    count = gather(of->answer_pictures, of->answer_count, places, count);
    return gather(of->wrong_pictures, of->wrong_count, places, count);
}

typedef struct kept_question {
    atomic_int owners;
    uint64_t hash;
    question parts;
    char texts[];
} kept_question;

struct question_list {
    atomic_int owners;
    uint64_t hash;
    kept_question **items;
    size_t count, capacity;
};

question_list *question_list_create(void) {
    question_list *made = alloc_zeroed(1, sizeof *made);
    atomic_init(&made->owners, 1);
    made->hash = HASH_START;
    return made;
}

static void append(question_list *to, kept_question *kept) {
    assert(atomic_load(&to->owners) == 1 && to->count < QUESTION_LIST_MOST);
    to->items = alloc_grow(to->items, &to->capacity, to->count + 1, sizeof(kept_question *));
    to->items[to->count++] = kept;
    to->hash = HASH_VALUE(to->hash, kept->hash);
    atomic_fetch_add(&kept->owners, 1);
}

// What the texts do not tell. It is 0 for a plain question, whose hash is in released files.
static int shape_of(const question *of) {
    unsigned shape = of->manner;
    shape = shape << 1 | of->keeps_order;
    shape = shape << 1 | (of->picture != NULL);
    shape = shape << 1 | (of->explanation != NULL);
    for (int i = 0; i < QUESTION_CHOICES; i++) {
        shape = shape << 1 | (i < of->answer_count && of->answer_pictures[i]);
        shape = shape << 1 | (i < of->wrong_count && of->wrong_pictures[i]);
    }
    bool order_counts = right_places(of) != right_first(of) && question_keeps_order(of);
    return (int)(shape << QUESTION_CHOICES | (order_counts ? right_places(of) : 0));
}

static int gather_texts(question *of, const char **places[]) {
    int count = gather(&of->text, 1, places, 0);
    count = gather(of->answers, of->answer_count, places, count);
    count = gather(of->wrong, of->wrong_count, places, count);
    count = gather(&of->explanation, 1, places, count);
    return count + question_pictures(of, places + count);
}

void question_list_add(question_list *to, const question *added) {
    assert(question_choice_count(added) <= QUESTION_CHOICES);
    question parts = *added;
    const char **texts[2 + QUESTION_CHOICES + QUESTION_PICTURES];
    int count = gather_texts(&parts, texts);
    size_t bytes = 0;
    for (int i = 0; i < count; i++) {
        bytes += strlen(*texts[i]) + 1;
    }
    kept_question *kept = alloc_zeroed(1, sizeof *kept + bytes);
    atomic_init(&kept->owners, 0);
    char *room = kept->texts;
    for (int i = 0; i < count; i++) {
        size_t size = strlen(*texts[i]) + 1;
        *texts[i] = memcpy(room, *texts[i], size);
        room += size;
    }
    kept->parts = parts;
    kept->hash = hash_bytes(hash_number(HASH_START, added->answer_count), kept->texts, bytes);
    int shape = shape_of(added);
    kept->hash = shape ? hash_number(kept->hash, shape) : kept->hash;
    append(to, kept);
}

question_list *question_list_share(const question_list *list) {
    question_list *shared = (question_list *)list;
    if (shared) {
        atomic_fetch_add(&shared->owners, 1);
    }
    return shared;
}

void question_list_release(question_list *spent) {
    if (!spent || atomic_fetch_sub(&spent->owners, 1) > 1) {
        return;
    }
    for (size_t i = 0; i < spent->count; i++) {
        if (atomic_fetch_sub(&spent->items[i]->owners, 1) == 1) {
            free(spent->items[i]);
        }
    }
    free(spent->items);
    free(spent);
}

static void append_range(question_list *to, const question_list *from, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        append(to, from->items[i]);
    }
}

question_list *question_list_splice(const question_list *list, size_t first, size_t removed,
                                    const question_list *added) {
    assert(first + removed <= question_list_count(list));
    question_list *made = question_list_create();
    append_range(made, list, 0, first);
    append_range(made, added, 0, question_list_count(added));
    append_range(made, list, first + removed, question_list_count(list));
    return made;
}

void question_list_rename_pictures(question_list **list, picture_renamer *rename, void *context) {
    question_list *made = NULL;
    for (size_t i = 0; i < question_list_count(*list); i++) {
        question each = *question_list_at(*list, i);
        const char **pictures[QUESTION_PICTURES];
        int count = question_pictures(&each, pictures);
        if (count && !made) {
            made = question_list_create();
            append_range(made, *list, 0, i);
        }
        int named = 0;
        while (named < count && (*pictures[named] = rename(context, *pictures[named]))) {
            named++;
        }
        if (count && named == count) {
            question_list_add(made, &each);
        } else if (!count && made) {
            append_range(made, *list, i, i + 1);
        }
        while (named > 0) {
            free((void *)*pictures[--named]);
        }
    }
    if (made) {
        question_list_release(*list);
        *list = made;
    }
}

size_t question_list_count(const question_list *list) {
    return list ? list->count : 0;
}

const question *question_list_at(const question_list *list, size_t index) {
    assert(index < question_list_count(list));
    return &list->items[index]->parts;
}

uint64_t question_list_hash(const question_list *list) {
    return list ? list->hash : HASH_START;
}
