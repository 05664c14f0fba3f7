#include "coverage.h"

#include "fallback.h"
#include "utf8.h"

// Latin and Cyrillic.
static bool is_in_shipped_font(uint32_t letter) {
    return letter < 0x250 || (letter >= 0x400 && letter < 0x500);
}

bool coverage_has_letters(const char *text) {
    fallback *spares = fallback_create();
    bool found = true;
    for (uint32_t letter; found && (letter = utf8_next(&text));) {
        found = is_in_shipped_font(letter) || fallback_find(spares, letter);
    }
    fallback_free(spares);
    return found;
}
