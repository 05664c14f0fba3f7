// Fonts from Core Text's own fallback.
#include "system_fonts.h"

#ifdef __APPLE__

#include "alloc.h"
#include "utf8.h"

#include <CoreText/CoreText.h>

struct system_fonts {
    CTFontRef base;
};

system_fonts *system_fonts_open(void) {
    system_fonts *fonts = alloc_zeroed(1, sizeof *fonts);
    fonts->base = CTFontCreateWithName(CFSTR("Helvetica-Bold"), 16, NULL);
    return fonts;
}

static void release(CFTypeRef object) {
    if (object) {
        CFRelease(object);
    }
}

void system_fonts_close(system_fonts *spent) {
    if (spent) {
        release(spent->base);
        free(spent);
    }
}

bool system_fonts_find(system_fonts *fonts, uint32_t letter, font_file *found) {
    char bytes[UTF8_MAX_BYTES + 1] = "";
    utf8_encode(letter, bytes);
    CFStringRef text = CFStringCreateWithCString(NULL, bytes, kCFStringEncodingUTF8);
    CTFontRef chosen =
        text ? CTFontCreateForString(fonts->base, text, CFRangeMake(0, CFStringGetLength(text)))
             : NULL;
    CFURLRef file = chosen ? CTFontCopyAttribute(chosen, kCTFontURLAttribute) : NULL;
    // Core Text does not say which face of a collection it chose. The first has the same letters.
    found->index = 0;
    bool located =
        file && CFURLGetFileSystemRepresentation(file, true, (UInt8 *)found->path, PATH_BYTES);
    release(file);
    release(chosen);
    release(text);
    return located;
}

#endif
