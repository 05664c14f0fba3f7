#include "system_fonts.h"

#if !defined(_WIN32) && !defined(__APPLE__)

#include "alloc.h"
#include "utf8.h"

#include <fontconfig/fontconfig.h>

struct system_fonts {
    FcConfig *config;
    FcFontSet *best_first;
};

system_fonts *system_fonts_open(void) {
    system_fonts *fonts = alloc_zeroed(1, sizeof *fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    if (!fonts->config) {
        free(fonts);
        return NULL;
    }
    FcPattern *wanted = alloc_check(FcNameParse((const FcChar8 *)"sans-serif:bold"));
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    fonts->best_first = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    return fonts;
}

void system_fonts_close(system_fonts *spent) {
    if (spent) {
        if (spent->best_first) {
            FcFontSetDestroy(spent->best_first);
        }
        FcConfigDestroy(spent->config);
        free(spent);
    }
}

static bool can_draw(const FcPattern *candidate, uint32_t letter) {
    FcCharSet *letters = NULL;
    FcBool suits = FcFalse;
    FcPatternGetBool(candidate, letter == SYSTEM_FONTS_EMOJI ? FC_COLOR : FC_OUTLINE, 0, &suits);
    return suits && FcPatternGetCharSet(candidate, FC_CHARSET, 0, &letters) == FcResultMatch &&
           FcCharSetHasChar(letters, letter);
}

bool system_fonts_find(system_fonts *fonts, uint32_t letter, font_file *found) {
    for (int i = 0; fonts->best_first && i < fonts->best_first->nfont; i++) {
        const FcPattern *candidate = fonts->best_first->fonts[i];
        FcChar8 *path = NULL;
        if (can_draw(candidate, letter) &&
            FcPatternGetString(candidate, FC_FILE, 0, &path) == FcResultMatch) {
            utf8_copy(found->path, sizeof found->path, (const char *)path);
            found->index = 0;
            FcPatternGetInteger(candidate, FC_INDEX, 0, &found->index);
            return true;
        }
    }
    return false;
}

#endif
