#include "system_languages.h"

#include <stdlib.h>
#include <string.h>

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
