#include "typeface.h"

#include "alloc.h"
#include "system_fonts.h"

#include <SDL.h>

enum { MOST_FACES = 48, REMEMBERED_MISSES = 256 };

struct fallback {
    SDL_mutex *lock;
    bool asked;
    system_fonts *system;
    typeface *faces[MOST_FACES];
    int count;
    bool asked_for_emoji;
    typeface *emoji;
    uint32_t
        misses[REMEMBERED_MISSES]; // letters that no font has, each in the slot of its low bits
};

fallback *fallback_create(void) {
    fallback *spares = alloc_zeroed(1, sizeof *spares);
    spares->lock = alloc_check(SDL_CreateMutex());
    return spares;
}

void fallback_free(fallback *spent) {
    for (int i = 0; i < spent->count; i++) {
        typeface_close(spent->faces[i]);
    }
    typeface_close(spent->emoji);
    system_fonts_close(spent->system);
    SDL_DestroyMutex(spent->lock);
    free(spent);
}

static typeface *open_from_system(fallback *spares, uint32_t letter) {
    if (!spares->asked) {
        spares->asked = true;
        spares->system = system_fonts_open();
    }
    font_file file;
    if (!spares->system || !system_fonts_find(spares->system, letter, &file)) {
        return NULL;
    }
    // It is read as it is needed, so even a 20 MB Chinese font costs little.
    typeface *face = typeface_from_path(file.path, file.index);
    if (face && !typeface_has(face, letter)) {
        typeface_close(face);
        return NULL;
    }
    return face;
}

static typeface *find_locked(fallback *spares, uint32_t letter) {
    for (int i = 0; i < spares->count; i++) {
        if (typeface_has(spares->faces[i], letter)) {
            return spares->faces[i];
        }
    }
    uint32_t *miss = &spares->misses[letter % REMEMBERED_MISSES];
    if (*miss == letter || spares->count == MOST_FACES) {
        return NULL;
    }
    typeface *face = letter == SYSTEM_FONTS_EMOJI ? NULL : open_from_system(spares, letter);
    if (face) {
        spares->faces[spares->count++] = face;
    } else {
        *miss = letter;
    }
    return face;
}

typeface *fallback_find(fallback *spares, uint32_t letter) {
    SDL_LockMutex(spares->lock);
    typeface *face = find_locked(spares, letter);
    SDL_UnlockMutex(spares->lock);
    return face;
}

typeface *fallback_emoji(fallback *spares) {
    SDL_LockMutex(spares->lock);
    if (!spares->asked_for_emoji) {
        spares->asked_for_emoji = true;
        spares->emoji = open_from_system(spares, SYSTEM_FONTS_EMOJI);
        if (spares->emoji && !typeface_is_colored(spares->emoji, SYSTEM_FONTS_EMOJI)) {
            typeface_close(spares->emoji);
            spares->emoji = NULL;
        }
    }
    SDL_UnlockMutex(spares->lock);
    return spares->emoji;
}
