#include "languages.h"

#include "disk.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Made from the catalogues' headers: their plural rules, and `language shipped[]`, ending in zeros.
#include "shipped_languages.inc"

enum { LARGEST_CATALOGUE = 4 << 20 };

static bool insisted;

static file_path path_of_catalogue(const language *of) {
    return folders_shipped(path_of("languages/%s.mo", of->code).text);
}

const language *languages_listed(int index) {
    if (index == 0) {
        return &language_english;
    }
    for (const language *each = shipped; each->code; each++) {
        if (disk_kind_of(path_of_catalogue(each).text) == DISK_FILE && --index == 0) {
            return each;
        }
    }
    return NULL;
}

static bool load(language *wanted) {
    buffer file = {0};
    problem ignored;
    if (!wanted->sentences.bytes &&
        !(disk_read(path_of_catalogue(wanted).text, LARGEST_CATALOGUE, &file, &ignored) &&
          catalogue_open(&wanted->sentences, &file))) {
        buffer_free(&file);
        return false;
    }
    return true;
}

// 2 when the language and the country agree, 1 when the language does, and otherwise 0.
static int likeness(const char *code, const char *wish) {
    size_t same = 0;
    while (code[same] && (code[same] == '_' ? wish[same] == '_' || wish[same] == '-'
                                            : tolower((unsigned char)code[same]) ==
                                                  tolower((unsigned char)wish[same]))) {
        same++;
    }
    size_t stem = strcspn(code, "_");
    if (same < stem || isalpha((unsigned char)wish[stem])) {
        return 0;
    }
    return code[stem] && !code[same] ? 2 : 1;
}

const language *languages_find(const char *code) {
    if (likeness(language_english.code, code)) {
        return &language_english;
    }
    for (int wanted = 2; wanted > 0; wanted--) {
        for (language *each = shipped; each->code; each++) {
            if (likeness(each->code, code) == wanted && load(each)) {
                return each;
            }
        }
    }
    return NULL;
}

const language *languages_best(const char *wishes) {
    const language *best = NULL;
    double best_weight = 0;
    while (*(wishes += strspn(wishes, ",: \t"))) {
        size_t length = strcspn(wishes, ",:");
        const char *equals = memchr(wishes, '=', length);
        double weight = equals ? strtod(equals + 1, NULL) : 1;
        const language *found = weight > best_weight ? languages_find(wishes) : NULL;
        if (found) {
            best = found;
            best_weight = weight;
        }
        wishes += length;
    }
    return best;
}

const language *languages_of_system(void) {
    const language *best = languages_best(system_languages().text);
    return best ? best : &language_english;
}

void languages_insist(const language *asked) {
    insisted = asked != NULL;
    if (asked) {
        language_use(asked);
    }
}

bool languages_insist_on_code(const char *code, problem *why) {
    const language *found = languages_find(code);
    if (found) {
        languages_insist(found);
        return true;
    }
    phrase codes = phrase_of("%s", language_english.code);
    for (int i = 1; languages_listed(i); i++) {
        codes = phrase_of("%s, %s", codes.text, languages_listed(i)->code);
    }
    return problem_set(why, NULL, 0, tr("there is no language \"%s\"; choose from %s"),
                       phrase_of("%.40s", code).text, codes.text);
}

bool languages_insisted(void) {
    return insisted;
}

void languages_prefer(const char *code) {
    if (!insisted) {
        const language *found = languages_find(code);
        language_use(found ? found : languages_of_system());
    }
}

#if defined(_WIN32)
#include <windows.h>

static phrase languages_of_desktop(void) {
    phrase list = {""};
    WCHAR names[256];
    ULONG count;
    ULONG length = ARRAYSIZE(names);
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names, &length)) {
        for (ULONG i = 0; i < length; i++) {
            list.text[i] = names[i] ? (char)names[i] : ':';
        }
    }
    return list;
}
#elif defined(__APPLE__)
#include <CoreFoundation/CoreFoundation.h>

static phrase languages_of_desktop(void) {
    phrase list = {""};
    CFArrayRef names = CFLocaleCopyPreferredLanguages();
    CFStringRef joined = CFStringCreateByCombiningStrings(NULL, names, CFSTR(":"));
    if (!CFStringGetCString(joined, list.text, sizeof list.text, kCFStringEncodingUTF8)) {
        list.text[0] = '\0';
    }
    CFRelease(joined);
    CFRelease(names);
    return list;
}
#else
static phrase languages_of_desktop(void) {
    return (phrase){""};
}
#endif

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

phrase system_languages(void) {
    const char *all = variable("LC_ALL");
    // That is how a script asks for words that it can read.
    if (strcmp(all, "C") == 0 || strcmp(all, "POSIX") == 0) {
        return (phrase){"en"};
    }
    const char *messages = *all ? all : variable("LC_MESSAGES");
    return phrase_of("%s:%s:%s", variable("LANGUAGE"), *messages ? messages : variable("LANG"),
                     languages_of_desktop().text);
}
