#include "typeface.h"

#include "alloc.h"
#include "page.h"
#include "system_fonts.h"

#include <SDL_ttf.h>

// A font of bitmaps takes any size for its largest.
enum { FIRST_SIZE = 20, PICTURE_SIZE = 128 };

static const float EMOJI_HEIGHT_IN_EMS = 1.2f;
static const SDL_Color BLACK = {0, 0, 0, 255};

struct typeface {
    buffer file; // empty when SDL2_ttf reads the file itself
    char *path;  // NULL unless it does
    int index;
    SDL_mutex *lock;
    TTF_Font *font; // NULL for the device's own fonts, in a browser
    int size;
};

// All of SDL2_ttf's fonts share one FreeType library, in which only one may open or close at a
// time.
static SDL_SpinLock library_lock;

#ifdef __EMSCRIPTEN__
static int device_width(const text_run *run, int size) {
    return page_measure_letters(buffer_text(&run->text), size, !run->emoji);
}

static image *device_draw(const text_run *run, int size, int width, int height, int baseline) {
    SDL_Surface *drawn = alloc_check(SDL_CreateRGBSurfaceWithFormat(
        0, SDL_max(width, 1), SDL_max(height, 1), 32, SDL_PIXELFORMAT_RGBA32));
    page_draw_letters(buffer_text(&run->text), size, !run->emoji, run->right_to_left, drawn->pixels,
                      drawn->w, drawn->h, baseline);
    return image_from_surface(drawn);
}
#endif

static typeface *open_source(SDL_RWops *source, int index) {
    if (!source) {
        return NULL;
    }
    SDL_AtomicLock(&library_lock);
    TTF_Init();
    TTF_Font *font = TTF_OpenFontIndexRW(source, SDL_TRUE, FIRST_SIZE, index);
    if (!font) {
        TTF_Quit();
    }
    SDL_AtomicUnlock(&library_lock);
    if (!font) {
        return NULL;
    }
    // Sharp from top to bottom, and evenly spaced from side to side.
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    typeface *face = alloc_zeroed(1, sizeof *face);
    *face = (typeface){.lock = alloc_check(SDL_CreateMutex()), .font = font, .size = FIRST_SIZE};
    return face;
}

typeface *typeface_from_bytes(buffer *file) {
    typeface *face = open_source(SDL_RWFromConstMem(file->bytes, (int)file->length), 0);
    if (face) {
        face->file = *file;
        *file = (buffer){0};
    }
    buffer_free(file);
    return face;
}

typeface *typeface_from_path(const char *path, int index) {
#ifdef __EMSCRIPTEN__
    if (strcmp(path, SYSTEM_FONTS_OF_DEVICE) == 0) {
        return alloc_zeroed(1, sizeof(typeface));
    }
#endif
    typeface *face = open_source(SDL_RWFromFile(path, "rb"), index);
    if (face) {
        face->path = alloc_text(path);
        face->index = index;
    }
    return face;
}

typeface_origin typeface_origin_of(const typeface *face) {
    return (typeface_origin){face->path, face->index, &face->file};
}

void typeface_close(typeface *spent) {
    if (spent && spent->font) {
        SDL_AtomicLock(&library_lock);
        TTF_CloseFont(spent->font);
        TTF_Quit();
        SDL_AtomicUnlock(&library_lock);
        SDL_DestroyMutex(spent->lock);
        buffer_free(&spent->file);
        free(spent->path);
    }
    free(spent);
}

bool typeface_has(typeface *face, uint32_t letter) {
    if (!face->font) {
        return true;
    }
    SDL_LockMutex(face->lock);
    bool has = TTF_GlyphIsProvided32(face->font, letter) != 0;
    SDL_UnlockMutex(face->lock);
    return has;
}

static TTF_Font *lock_at_size(typeface *face, int size) {
    SDL_LockMutex(face->lock);
    if (size != face->size && TTF_SetFontSize(face->font, size) == 0) {
        face->size = size;
    }
    return face->font;
}

static TTF_Font *lock_for_run(const text_run *run, int size) {
    TTF_Font *font = lock_at_size(run->face, size);
    TTF_SetFontScriptName(font, run->script);
    TTF_SetFontDirection(font, run->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return font;
}

int typeface_capital_height(typeface *face, int size) {
    int top = 0;
    TTF_Font *font = lock_at_size(face, size);
    bool known = TTF_GlyphIsProvided32(font, 'H') &&
                 TTF_GlyphMetrics32(font, 'H', NULL, NULL, NULL, &top, NULL) == 0;
    SDL_UnlockMutex(face->lock);
    return known ? top : size * 7 / 10;
}

int text_run_width(const text_run *run, int size) {
#ifdef __EMSCRIPTEN__
    if (!run->face->font) {
        return device_width(run, size);
    }
#endif
    int width = 0;
    TTF_SizeUTF8(lock_for_run(run, size), buffer_text(&run->text), &width, NULL);
    SDL_UnlockMutex(run->face->lock);
    return width;
}

// Shaded text is a byte of coverage for each pixel, which is a mask already.
void text_run_draw(const text_run *run, int size, image *mask, int x, int baseline) {
#ifdef __EMSCRIPTEN__
    if (!run->face->font) {
        image *letters = device_draw(run, size, mask->width - x, mask->height, baseline);
        image_draw(mask, letters, transform_at((float)x, 0));
        image_release(letters);
        return;
    }
#endif
    TTF_Font *font = lock_for_run(run, size);
    int top = baseline - TTF_FontAscent(font);
    SDL_Surface *drawn = TTF_RenderUTF8_Shaded(font, buffer_text(&run->text),
                                               (SDL_Color){255, 255, 255, 255}, BLACK);
    SDL_UnlockMutex(run->face->lock);
    if (!drawn) {
        return; // it has no width
    }
    int width = SDL_min(drawn->w, mask->width - x);
    for (int y = SDL_max(top, 0); y < SDL_min(top + drawn->h, mask->height) && width > 0; y++) {
        memcpy((char *)mask->pixels + (ptrdiff_t)y * mask->stride + x,
               (char *)drawn->pixels + (ptrdiff_t)(y - top) * drawn->pitch, (size_t)width);
    }
    SDL_FreeSurface(drawn);
}

bool typeface_is_colored(typeface *face, uint32_t letter) {
    if (!face->font) {
        return true;
    }
    TTF_Font *font = lock_at_size(face, PICTURE_SIZE);
    image *drawn = image_from_surface(TTF_RenderGlyph32_Blended(font, letter, BLACK));
    SDL_UnlockMutex(face->lock);
    uint32_t colors = 0;
    for (int i = 0; drawn && i < drawn->width * drawn->height; i++) {
        colors |= ((const uint32_t *)drawn->pixels)[i] & 0xFFFFFF;
    }
    image_release(drawn);
    return colors != 0;
}

image *text_run_picture(const text_run *run) {
#ifdef __EMSCRIPTEN__
    if (!run->face->font) {
        return device_draw(run, PICTURE_SIZE, device_width(run, PICTURE_SIZE),
                           (int)(EMOJI_HEIGHT_IN_EMS * PICTURE_SIZE), PICTURE_SIZE * 19 / 20);
    }
#endif
    SDL_Surface *drawn =
        TTF_RenderUTF8_Blended(lock_for_run(run, PICTURE_SIZE), buffer_text(&run->text), BLACK);
    SDL_UnlockMutex(run->face->lock);
    return image_from_surface(drawn);
}

static float text_run_aspect(const text_run *run) {
    int width = 0;
    int height = 0;
    TTF_SizeUTF8(lock_for_run(run, PICTURE_SIZE), buffer_text(&run->text), &width, &height);
    SDL_UnlockMutex(run->face->lock);
    return height > 0 ? (float)width / (float)height : 0;
}

int emoji_run_width(const text_run *run, int size) {
    if (!run->face->font) {
        return text_run_width(run, PICTURE_SIZE) * size / PICTURE_SIZE;
    }
    return (int)ceilf(EMOJI_HEIGHT_IN_EMS * (float)size * text_run_aspect(run));
}

void emoji_run_draw(const text_run *run, int size, image *onto, int x) {
    float height = EMOJI_HEIGHT_IN_EMS * (float)size;
    image *picture = text_run_picture(run);
    // By halves, so that every pixel counts towards the small one.
    while (picture && (float)picture->height > 2 * height) {
        image *half =
            image_create(IMAGE_TRANSLUCENT, (picture->width + 1) / 2, (picture->height + 1) / 2);
        image_draw(half, picture, (transform){{0, 0}, {0.5f, 0}, {0, 0.5f}});
        image_release(picture);
        picture = half;
    }
    if (picture) {
        rect area = {(float)x, ((float)onto->height - height) / 2,
                     (float)emoji_run_width(run, size), height};
        image_draw(onto, picture, transform_onto(picture, area));
    }
    image_release(picture);
}
