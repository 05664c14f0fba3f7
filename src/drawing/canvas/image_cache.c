#include "image_cache.h"

#include "alloc.h"

enum { MOST_UNUSED_IMAGES = 256, SHEETS = 2 };
// For each pixel of the window, since what is drawn grows with it. Masks are mostly words, which
// are quick to draw and seldom said twice. With room of their own, they never push out a character.
#ifdef __EMSCRIPTEN__ // where drawing one again makes a frame late, so a whole round's are kept
static const float UNUSED_MASK_BYTES = 0.7f;
static const float UNUSED_PICTURE_BYTES = 3;
#else
static const float UNUSED_MASK_BYTES = 0.07f;
static const float UNUSED_PICTURE_BYTES = 0.35f;
#endif

typedef struct cached {
    uint64_t key;
    image *image;
    bool used;
} cached;

// A few hundred entries at most, so a plain list is quick enough.
struct image_cache {
    cached *entries;
    size_t count, capacity;
    image *sheets[SHEETS]; // the memory of passing images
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
    for (size_t i = cache->count; i-- > 0;) { // those in use are at the end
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

image *image_cache_passing(image_cache *cache, int width, int height) {
    width = width > 1 ? width : 1;
    height = height > 1 ? height : 1;
    for (image **sheet = cache->sheets; sheet < cache->sheets + SHEETS; sheet++) {
        if (*sheet && (*sheet)->references > 1) {
            continue;
        }
        if (!*sheet || (*sheet)->width * (*sheet)->height < width * height) {
            image_release(*sheet);
            *sheet = image_create(IMAGE_TRANSLUCENT, width, height + height / 4);
        }
        return image_reusing(*sheet, width, height);
    }
    return image_create(IMAGE_TRANSLUCENT, width, height);
}

static void release_sheets(image_cache *cache, bool all) {
    for (image **sheet = cache->sheets; sheet < cache->sheets + SHEETS; sheet++) {
        if (*sheet && (all || (*sheet)->references == 1)) {
            image_release(*sheet);
            *sheet = NULL;
        }
    }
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

void image_cache_trim(image_cache *cache, rect window) {
    release_sheets(cache, false);
    sort_by_use(cache);
    float mask_room = UNUSED_MASK_BYTES * window.w * window.h;
    float picture_room = UNUSED_PICTURE_BYTES * window.w * window.h;
    size_t images = 0;
    for (size_t i = cache->count; i-- > 0;) {
        cached *entry = &cache->entries[i];
        if (!entry->used) {
            float *room = entry->image->kind == IMAGE_MASK ? &mask_room : &picture_room;
            *room -= (float)entry->image->stride * (float)entry->image->height;
            if (*room < 0 || ++images > MOST_UNUSED_IMAGES) {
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
    release_sheets(cache, true);
    for (size_t i = 0; i < cache->count; i++) {
        image_release(cache->entries[i].image);
    }
    cache->count = 0;
}
