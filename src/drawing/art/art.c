#include "art_parts.h"

#include "alloc.h"
#include "font.h"
#include "path.h"
#include "tasks.h"

#include <SDL_atomic.h>
#include <string.h>

// The most pixels a side that are kept of a PNG or JPEG.
enum { BACKDROP_SIDE = 3840, SPRITE_SIDE = 1024 };

struct art {
    SDL_atomic_t references;
    theme *theme;
    font *font;
    art *lender; // of its characters; NULL when they are its own
    int most_side;
    picture pictures[SPRITE_COUNT][THEME_LIST_MOST]; // zeroed where one was left out
    problem *refusals;
    size_t refusal_count, refusal_capacity;
};

static bool load_picture(art *look, sprite which, int index, const char *path, problem *why) {
    int most_side = SDL_min(look->most_side, which < SPRITE_FRAME ? BACKDROP_SIDE : SPRITE_SIDE);
    picture loaded;
    bool good = picture_load(path, most_side, &loaded, why);
    look->pictures[which][index] = good ? loaded : (picture){0};
    return good;
}

static void note_refusal(art *look, const problem *why) {
    for (size_t i = 0; i < look->refusal_count; i++) {
        if (strcmp(look->refusals[i].file, why->file) == 0) {
            return;
        }
    }
    look->refusals = alloc_grow(look->refusals, &look->refusal_capacity, look->refusal_count + 1,
                                sizeof *look->refusals);
    look->refusals[look->refusal_count++] = *why;
}

// Fails when the default's picture is no better, which means a damaged installation.
static bool replace_picture(art *look, sprite which, int index, problem *why) {
    if (theme_is_companion(which)) {
        return true;
    }
    theme *usual = theme_read(NULL, why);
    const file_list *files = usual ? &usual->sprites[which] : NULL;
    bool good =
        files && (files->count == 0 ||
                  load_picture(look, which, index, files->paths[index % files->count], why));
    theme_destroy(usual);
    return good;
}

typedef struct loading {
    art *look;
    SDL_atomic_t next_sprite;
} loading;

// Two hands share these out. A photograph is left for later, so that only one is unpacked at
// once.
static void load_drawings(void *data, int hand) {
    (void)hand;
    loading *shared = data;
    for (int which; (which = SDL_AtomicAdd(&shared->next_sprite, 1)) < SPRITE_COUNT;) {
        const file_list *files = &shared->look->theme->sprites[which];
        for (int i = 0; i < files->count; i++) {
            if (path_has_extension(files->paths[i], ".svg")) {
                load_picture(shared->look, (sprite)which, i, files->paths[i], &(problem){0});
                task_pause();
            }
        }
    }
}

static bool load_pictures(art *look, problem *why) {
    tasks_share(2, load_drawings, &(loading){.look = look});
    for (sprite which = 0; which < SPRITE_COUNT; which++) {
        const file_list *files = &look->theme->sprites[which];
        for (int i = 0; i < files->count; i++) {
            problem refusal;
            if (art_picture(look, which, i) ||
                load_picture(look, which, i, files->paths[i], &refusal)) {
                continue;
            }
            note_refusal(look, &refusal);
            if (!replace_picture(look, which, i, why)) {
                return false;
            }
        }
    }
    return true;
}

art *art_load(const char *name_or_folder, problem *why) {
    return art_load_small(name_or_folder, BACKDROP_SIDE, why);
}

art *art_load_small(const char *name_or_folder, int most_side, problem *why) {
    art *look = alloc_zeroed(1, sizeof *look);
    look->most_side = most_side;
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

void art_borrow_cast(art *visited, art *lender) {
    visited->lender = art_retain(lender->lender ? lender->lender : lender);
    const theme *home = visited->lender->theme;
    memcpy(visited->theme->characters, home->characters, sizeof home->characters);
    memcpy(visited->theme->english, home->english, CHARACTER_COUNT * sizeof home->english[0]);
    theme_translate(visited->theme);
}

const art *art_cast(const art *of) {
    return of->lender ? of->lender : of;
}

art *art_retain(art *shared) {
    if (shared) {
        SDL_AtomicIncRef(&shared->references);
    }
    return shared;
}

// NOLINTNEXTLINE(misc-no-recursion): a lender has no lender
void art_release(art *shared) {
    if (!shared || !SDL_AtomicDecRef(&shared->references)) {
        return;
    }
    for (int which = 0; which < SPRITE_COUNT; which++) {
        for (int i = 0; i < THEME_LIST_MOST; i++) {
            picture_free(&shared->pictures[which][i]);
        }
    }
    art_release(shared->lender);
    font_close(shared->font);
    theme_destroy(shared->theme);
    free(shared->refusals);
    free(shared);
}

const theme *art_theme(const art *of) {
    return of->theme;
}

const problem *art_refusal(const art *of, size_t index) {
    return index < of->refusal_count ? &of->refusals[index] : NULL;
}

font *art_font(const art *of) {
    return of->font;
}

const picture *art_picture(const art *look, sprite which, int index) {
    int count = look->theme->sprites[which].count;
    const picture *found = count ? &look->pictures[which][index % count] : NULL;
    return found && found->source.width > 0 ? found : NULL;
}

paints art_paints(const art *look, color main, color accent) {
    return paints_of(main, accent, look->theme->board.outline);
}
