// fontconfig is loaded on first use, so a game that needs no other font never pays for it.
#include "system_fonts.h"

#if !defined(_WIN32) && !defined(__APPLE__)

#include "alloc.h"
#include "utf8.h"

#include <SDL.h>
#include <fontconfig/fontconfig.h>

#define FONTCONFIG_FUNCTIONS(X)                                                                    \
    X(FcCharSetHasChar)                                                                            \
    X(FcConfigDestroy)                                                                             \
    X(FcConfigSubstitute)                                                                          \
    X(FcDefaultSubstitute)                                                                         \
    X(FcFontSetDestroy)                                                                            \
    X(FcFontSort)                                                                                  \
    X(FcInitLoadConfigAndFonts)                                                                    \
    X(FcNameParse)                                                                                 \
    X(FcPatternDestroy)                                                                            \
    X(FcPatternGetBool)                                                                            \
    X(FcPatternGetCharSet)                                                                         \
    X(FcPatternGetInteger)                                                                         \
    X(FcPatternGetString)

struct system_fonts {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name being declared
#define DECLARE(name) __typeof__(name) *name;
    FONTCONFIG_FUNCTIONS(DECLARE)
    FcConfig *config;
    FcFontSet *best_first;
};

static bool load_function(void *library, const char *name, void *pointer) {
    void *address = SDL_LoadFunction(library, name);
    memcpy(pointer, &address, sizeof address);
    return address != NULL;
}

system_fonts *system_fonts_open(void) {
    // It is never unloaded, since it keeps caches of its own for the life of the process.
    void *library = SDL_LoadObject("libfontconfig.so.1");
    system_fonts *fonts = alloc_zeroed(1, sizeof *fonts);
    bool loaded = library != NULL;
#define LOAD(name) loaded = loaded && load_function(library, #name, (void *)&fonts->name);
    FONTCONFIG_FUNCTIONS(LOAD)
    fonts->config = loaded ? fonts->FcInitLoadConfigAndFonts() : NULL;
    if (!fonts->config) {
        free(fonts);
        return NULL;
    }
    FcPattern *wanted = alloc_check(fonts->FcNameParse((const FcChar8 *)"sans-serif:bold"));
    fonts->FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    fonts->FcDefaultSubstitute(wanted);
    FcResult result;
    fonts->best_first = fonts->FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
    fonts->FcPatternDestroy(wanted);
    return fonts;
}

void system_fonts_close(system_fonts *spent) {
    if (spent) {
        if (spent->best_first) {
            spent->FcFontSetDestroy(spent->best_first);
        }
        spent->FcConfigDestroy(spent->config);
        free(spent);
    }
}

static bool can_draw(const system_fonts *fonts, const FcPattern *candidate, uint32_t letter) {
    FcCharSet *letters = NULL;
    FcBool suits = FcFalse;
    fonts->FcPatternGetBool(candidate, letter == SYSTEM_FONTS_EMOJI ? FC_COLOR : FC_OUTLINE, 0,
                            &suits);
    return suits &&
           fonts->FcPatternGetCharSet(candidate, FC_CHARSET, 0, &letters) == FcResultMatch &&
           fonts->FcCharSetHasChar(letters, letter);
}

bool system_fonts_find(system_fonts *fonts, uint32_t letter, font_file *found) {
    for (int i = 0; fonts->best_first && i < fonts->best_first->nfont; i++) {
        const FcPattern *candidate = fonts->best_first->fonts[i];
        FcChar8 *path = NULL;
        if (can_draw(fonts, candidate, letter) &&
            fonts->FcPatternGetString(candidate, FC_FILE, 0, &path) == FcResultMatch) {
            utf8_copy(found->path, sizeof found->path, (const char *)path);
            found->index = 0;
            fonts->FcPatternGetInteger(candidate, FC_INDEX, 0, &found->index);
            return true;
        }
    }
    return false;
}

#endif
