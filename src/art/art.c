#include "art_parts.h"

#include "alloc.h"
#include "font.h"

#include <SDL_atomic.h>

// The most pixels a side that are kept of a PNG.
enum { BACKDROP_SIDE = 3840, SPRITE_SIDE = 1024 };

struct art {
    SDL_atomic_t references;
    theme *theme;
    font *font;
    picture pictures[SPRITE_COUNT][THEME_LIST_MOST];
};

static bool load_pictures(art *look, problem *why) {
    for (int which = 0; which < SPRITE_COUNT; which++) {
        const file_list *files = &look->theme->sprites[which];
        for (int i = 0; i < files->count; i++) {
            if (!picture_load(files->paths[i], which < SPRITE_FRAME ? BACKDROP_SIDE : SPRITE_SIDE,
                              &look->pictures[which][i], why)) {
                return false;
            }
        }
    }
    return true;
}

art *art_load(const char *name_or_folder, problem *why) {
    art *look = alloc_zeroed(1, sizeof *look);
    SDL_AtomicSet(&look->references, 1);
    look->theme = theme_read(name_or_folder, why);
    if (look->theme && load_pictures(look, why)) {
        look->font = font_open(look->theme->font[0] ? look->theme->font : NULL, why);
    }
    if (!look->font) {
        art_release(look);
        return NULL;
    }
    return look;
}

art *art_retain(art *shared) {
    if (shared) {
        SDL_AtomicIncRef(&shared->references);
    }
    return shared;
}

void art_release(art *shared) {
    if (!shared || !SDL_AtomicDecRef(&shared->references)) {
        return;
    }
    for (int which = 0; which < SPRITE_COUNT; which++) {
        for (int i = 0; i < THEME_LIST_MOST; i++) {
            picture_free(&shared->pictures[which][i]);
        }
    }
    if (shared->font) {
        font_close(shared->font);
    }
    theme_destroy(shared->theme);
    free(shared);
}

const theme *art_theme(const art *of) {
    return of->theme;
}

font *art_font(const art *of) {
    return of->font;
}

const picture *art_picture(const art *look, sprite which, int index) {
    int count = look->theme->sprites[which].count;
    return count ? &look->pictures[which][index % count] : NULL;
}

paints art_paints(const art *look, color main, color accent) {
    return paints_of(main, accent, look->theme->board.outline);
}
