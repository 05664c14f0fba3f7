#include "path.h"

#include "alloc.h"
#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

file_path path_of(const char *format, ...) {
    file_path made;
    va_list values;
    va_start(values, format);
    int length = vsnprintf(made.text, sizeof made.text, format, values);
    va_end(values);
    if (length < 0 || length >= PATH_BYTES) {
        made.text[0] = '\0';
    }
    return made;
}

file_path path_join(const char *folder, const char *name) {
    if (!*folder) {
        return (file_path){""};
    }
    bool ends_open = strchr(SEPARATORS, folder[strlen(folder) - 1]);
    return path_of("%s%s%s", folder, ends_open ? "" : "/", name);
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr(SEPARATORS, name[-1])) {
        name--;
    }
    return name;
}

file_path path_folder(const char *path) {
    int length = (int)(path_name(path) - path);
    return length ? path_of("%.*s", length > 1 ? length - 1 : 1, path) : path_of(".");
}

file_path path_stem(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? path_of("%.*s", (int)(dot - name), name) : path_of("%s", name);
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static bool is_safe_letter(uint32_t letter) {
    if (letter < 0x80) {
        return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z');
    }
    // The block of punctuation holds the marks that turn text round or cannot be seen.
    bool punctuation = letter <= 0xBF || (letter >= 0x2000 && letter <= 0x206F);
    return letter != UTF8_INVALID && !punctuation && (letter < 0xFE00 || letter > 0xFFFF);
}

bool path_is_device(const char *stem) {
    char name[sizeof "com1 "] = ""; // a longer one is cut short, and is none
    for (size_t i = 0; i < sizeof name - 1 && stem[i]; i++) {
        name[i] = (char)(stem[i] + (stem[i] >= 'A' && stem[i] <= 'Z' ? 'a' - 'A' : 0));
    }
    static const char *const devices[] = {"con", "prn", "aux", "nul"};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (strcmp(name, devices[i]) == 0) {
            return true;
        }
    }
    bool port = strncmp(name, "com", 3) == 0 || strncmp(name, "lpt", 3) == 0;
    return port && name[3] >= '0' && name[3] <= '9' && !name[4];
}

phrase path_safe_name(const char *text, const char *fallback) {
    enum { MOST_BYTES = 60 };
    phrase name = {""};
    size_t length = 0;
    bool gap = false;
    while (*text && length < MOST_BYTES) {
        uint32_t letter = utf8_next(&text);
        letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
        if (is_safe_letter(letter)) {
            if (gap && length > 0) {
                name.text[length++] = '-';
            }
            length += utf8_encode(letter, name.text + length);
        }
        gap = !is_safe_letter(letter) && letter != '\'' && letter != 0x2019;
    }
    if (!length) {
        return phrase_of("%s", fallback);
    }
    return path_is_device(name.text) ? phrase_of("%s-%s", name.text, fallback) : name;
}
