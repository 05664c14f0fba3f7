#include "image_cache.h"

#include "alloc.h"

// Masks are mostly words, which are quick to draw and seldom said twice. With room of their own,
// they never push out a character, which takes milliseconds.
enum {
    MOST_UNUSED_MASK_BYTES = 128 * 1024,
    MOST_UNUSED_PICTURE_BYTES = 1024 * 1024,
    MOST_UNUSED_IMAGES = 256,
};

typedef struct cached {
    uint64_t key;
    image *image;
    bool used;
} cached;

// A few hundred entries at most, so a plain list is quick enough.
struct image_cache {
    cached *entries;
    size_t count, capacity;
};

image_cache *image_cache_create(void) {
    return alloc_zeroed(1, sizeof(image_cache));
}

void image_cache_destroy(image_cache *spent) {
    image_cache_clear(spent);
    free(spent->entries);
    free(spent);
}

image *image_cache_find(image_cache *cache, uint64_t key) {
    for (size_t i = 0; i < cache->count; i++) {
        if (cache->entries[i].key == key) {
            cache->entries[i].used = true;
            return cache->entries[i].image;
        }
    }
    return NULL;
}

image *image_cache_keep(image_cache *cache, uint64_t key, image *made) {
    cache->entries = alloc_grow(cache->entries, &cache->capacity, cache->count + 1, sizeof(cached));
    cache->entries[cache->count++] = (cached){key, made, true};
    return made;
}

// Those in use go to the end, so the list runs from the longest unused.
static void sort_by_use(image_cache *cache) {
    size_t unused = 0;
    for (size_t i = 0; i < cache->count; i++) {
        cached entry = cache->entries[i];
        if (!entry.used) {
            cache->entries[i] = cache->entries[unused];
            cache->entries[unused++] = entry;
        }
    }
}

void image_cache_trim(image_cache *cache) {
    sort_by_use(cache);
    size_t mask_bytes = 0;
    size_t picture_bytes = 0;
    size_t images = 0;
    for (size_t i = cache->count; i-- > 0;) {
        cached *entry = &cache->entries[i];
        if (!entry->used) {
            bool is_mask = entry->image->kind == IMAGE_MASK;
            size_t *bytes = is_mask ? &mask_bytes : &picture_bytes;
            *bytes += (size_t)entry->image->stride * (size_t)entry->image->height;
            if (*bytes > (is_mask ? MOST_UNUSED_MASK_BYTES : MOST_UNUSED_PICTURE_BYTES) ||
                ++images > MOST_UNUSED_IMAGES) {
                image_release(entry->image);
                entry->image = NULL;
            }
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < cache->count; i++) {
        if (cache->entries[i].image) {
            cache->entries[kept++] =
                (cached){cache->entries[i].key, cache->entries[i].image, false};
        }
    }
    cache->count = kept;
}

void image_cache_clear(image_cache *cache) {
    for (size_t i = 0; i < cache->count; i++) {
        image_release(cache->entries[i].image);
    }
    cache->count = 0;
}
