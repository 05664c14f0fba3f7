#include "image_cache.h"

#include "alloc.h"

enum { MOST_UNUSED_BYTES = 1536 * 1024, MOST_UNUSED_IMAGES = 256 };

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

void image_cache_trim(image_cache *cache) {
    size_t bytes = 0;
    size_t images = 0;
    size_t kept = 0;
    // From the newest, so that it is the oldest that go.
    for (size_t i = cache->count; i-- > 0;) {
        cached *entry = &cache->entries[i];
        if (!entry->used) {
            bytes += (size_t)entry->image->stride * (size_t)entry->image->height;
            if (bytes > MOST_UNUSED_BYTES || ++images > MOST_UNUSED_IMAGES) {
                image_release(entry->image);
                entry->image = NULL;
            }
        }
    }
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
