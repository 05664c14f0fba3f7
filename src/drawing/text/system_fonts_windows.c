// Fonts from DirectWrite's list.
#include "system_fonts.h"

#ifdef _WIN32

#include "alloc.h"

#define COBJMACROS
#include <windows.h>

#include <initguid.h>

#include <dwrite.h>

struct system_fonts {
    IDWriteFactory *factory;
    IDWriteFontCollection *installed;
};

system_fonts *system_fonts_open(void) {
    system_fonts *fonts = alloc_zeroed(1, sizeof *fonts);
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                   (IUnknown **)&fonts->factory)) ||
        FAILED(IDWriteFactory_GetSystemFontCollection(fonts->factory, &fonts->installed, FALSE))) {
        system_fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

static void release(void *object) {
    if (object) {
        IUnknown_Release((IUnknown *)object);
    }
}

void system_fonts_close(system_fonts *spent) {
    if (spent) {
        release(spent->installed);
        release(spent->factory);
        free(spent);
    }
}

static bool locate(IDWriteFont *chosen, font_file *found) {
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    UINT32 files = 1;
    const void *key = NULL;
    UINT32 key_size = 0;
    WCHAR path[PATH_BYTES / 4];
    bool located =
        SUCCEEDED(IDWriteFont_CreateFontFace(chosen, &face)) &&
        SUCCEEDED(IDWriteFontFace_GetFiles(face, &files, &file)) &&
        SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
        SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
        SUCCEEDED(IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader,
                                                       (void **)&local)) &&
        SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, path,
                                                                COUNT_OF(path))) &&
        WideCharToMultiByte(CP_UTF8, 0, path, -1, found->path, sizeof found->path, NULL, NULL) > 0;
    if (located) {
        found->index = (int)IDWriteFontFace_GetIndex(face);
    }
    release(local);
    release(loader);
    release(file);
    release(face);
    return located;
}

static bool try_family(const system_fonts *fonts, UINT32 index, uint32_t letter, font_file *found) {
    IDWriteFontFamily *family = NULL;
    IDWriteFont *bold = NULL;
    BOOL has = FALSE;
    bool suits =
        SUCCEEDED(IDWriteFontCollection_GetFontFamily(fonts->installed, index, &family)) &&
        SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(family, DWRITE_FONT_WEIGHT_BOLD,
                                                         DWRITE_FONT_STRETCH_NORMAL,
                                                         DWRITE_FONT_STYLE_NORMAL, &bold)) &&
        SUCCEEDED(IDWriteFont_HasCharacter(bold, letter, &has)) && has && locate(bold, found);
    release(bold);
    release(family);
    return suits;
}

bool system_fonts_find(system_fonts *fonts, uint32_t letter, font_file *found) {
    // The families that Windows itself uses come before whatever else is installed.
    static const WCHAR *const preferred[] = {
        L"Segoe UI",      L"Nirmala UI", L"Leelawadee UI",   L"Microsoft YaHei UI", L"Yu Gothic UI",
        L"Malgun Gothic", L"Ebrima",     L"Segoe UI Symbol", L"Segoe UI Emoji"};
    size_t first = letter == SYSTEM_FONTS_EMOJI ? COUNT_OF(preferred) - 1 : 0;
    for (size_t i = first; i < COUNT_OF(preferred); i++) {
        UINT32 index = 0;
        BOOL exists = FALSE;
        IDWriteFontCollection_FindFamilyName(fonts->installed, preferred[i], &index, &exists);
        if (exists && try_family(fonts, index, letter, found)) {
            return true;
        }
    }
    UINT32 families = IDWriteFontCollection_GetFontFamilyCount(fonts->installed);
    for (UINT32 index = 0; index < families; index++) {
        if (try_family(fonts, index, letter, found)) {
            return true;
        }
    }
    return false;
}

#endif
