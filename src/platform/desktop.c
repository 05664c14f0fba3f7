#include "desktop.h"

#include "disk.h"

#include <SDL.h>

void desktop_address(const char *path, buffer *out) {
#ifdef _WIN32
    // Windows opens a path as it is, and would read an escaped address in the wrong code page.
    for (; *path; path++) {
        buffer_add_bytes(out, *path == '/' ? "\\" : path, 1);
    }
#else
    static const char PLAIN[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    buffer_add(out, "file://");
    for (; *path; path++) {
        if (SDL_strchr(PLAIN, *path)) {
            buffer_add_bytes(out, path, 1);
        } else {
            buffer_printf(out, "%%%02X", (unsigned char)*path);
        }
    }
#endif
}

bool desktop_open(const char *path, problem *why) {
    file_path real = disk_real_path(path);
    if (!real.text[0]) {
        return problem_set(why, path, 0, "%s", tr("it is no longer there"));
    }
    buffer address = {0};
    desktop_address(real.text, &address);
    bool opened = SDL_OpenURL(address.bytes) == 0;
    buffer_free(&address);
    return opened || problem_set(why, path, 0, tr("it cannot be opened: %s"), SDL_GetError());
}
