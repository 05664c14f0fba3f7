#include "language.h"

#include "phrase.h"

#include <stdatomic.h>

const language language_english = {.code = "en", .own_name = "English", .english_name = "English"};

static const language *_Atomic everywhere = &language_english;
static _Thread_local const language *here;

const language *language_current(void) {
    return here ? here : atomic_load(&everywhere);
}

void language_use(const language *chosen) {
    atomic_store(&everywhere, chosen);
}

const language *language_use_here(const language *chosen) {
    const language *before = here;
    here = chosen;
    return before;
}

const char *tr(const char *english) {
    return tr_in(NULL, english);
}

const char *tr_in(const char *context, const char *english) {
    const char *found = catalogue_find(&language_current()->sentences, context, english, 0);
    return found ? found : english;
}

const char *tr_plural(const char *one, const char *several, long long count) {
    const language *spoken = language_current();
    unsigned long long size = count < 0 ? 0 - (unsigned long long)count : (unsigned long long)count;
    const char *found = spoken->plural_form ? catalogue_find(&spoken->sentences, NULL, one,
                                                             spoken->plural_form(size))
                                            : NULL;
    return found ? found : count == 1 ? one : several;
}
