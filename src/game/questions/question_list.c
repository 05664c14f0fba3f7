#include "question_list.h"

#include "alloc.h"
#include "hash.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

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

static size_t bytes_of(const char *const *texts, int count) {
    size_t bytes = 0;
    for (int i = 0; i < count; i++) {
        bytes += strlen(texts[i]) + 1;
    }
    return bytes;
}

// Returns where the next text goes.
static char *move_texts(const char **texts, int count, char *room) {
    for (int i = 0; i < count; i++) {
        size_t size = strlen(texts[i]) + 1;
        texts[i] = memcpy(room, texts[i], size);
        room += size;
    }
    return room;
}

void question_list_add(question_list *to, const question *added) {
    assert(added->answer_count + added->wrong_count <= QUESTION_CHOICES);
    size_t bytes = bytes_of(&added->text, 1) + bytes_of(added->answers, added->answer_count) +
                   bytes_of(added->wrong, added->wrong_count);
    kept_question *kept = alloc_zeroed(1, sizeof *kept + bytes);
    atomic_init(&kept->owners, 0);
    kept->parts = *added;
    char *room = move_texts(&kept->parts.text, 1, kept->texts);
    room = move_texts(kept->parts.answers, added->answer_count, room);
    move_texts(kept->parts.wrong, added->wrong_count, room);
    kept->hash = hash_bytes(hash_number(HASH_START, added->answer_count), kept->texts, bytes);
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
