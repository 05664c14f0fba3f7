#include "desktop.h"

#include "alloc.h"
#include "disk.h"

#include <SDL.h>

// The workers have SDL_USEREVENT itself.
enum { FAILURE_EVENT = SDL_USEREVENT + 1 };

#if defined(_WIN32) || defined(__APPLE__)

static bool start_opener(const char *address, const char *path, problem *why) {
    return SDL_OpenURL(address) == 0 ||
           problem_set(why, path, 0, tr("it cannot be opened: %s"), SDL_GetError());
}

#else

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>

extern char **environ;

typedef struct opener {
    pid_t process;
    char *path;
} opener;

// It has a thread of its own, since xdg-open may last as long as the viewer does.
static int await_opener(void *data) {
    opener *started = data;
    int status = 0;
    while (waitpid(started->process, &status, 0) < 0 && errno == EINTR) {
    }
    SDL_Event failure = {.user = {.type = FAILURE_EVENT, .data1 = started->path}};
    if (!WIFEXITED(status) || WEXITSTATUS(status) == 0 || SDL_PushEvent(&failure) != 1) {
        free(started->path);
    }
    free(started);
    return 0;
}

// SDL_OpenURL runs xdg-open too, but reports success whatever becomes of it.
static bool start_opener(const char *address, const char *path, problem *why) {
    const char *arguments[] = {"xdg-open", address, NULL};
    pid_t process;
    int error = posix_spawnp(&process, arguments[0], NULL, NULL, (char *const *)arguments, environ);
    if (error == ENOENT) {
        return problem_set(why, path, 0, "%s",
                           tr("it cannot be opened from here without xdg-open; install xdg-utils"));
    }
    if (error) {
        return problem_set(why, path, 0, tr("it cannot be opened: %s"), strerror(error));
    }
    opener *started = alloc_zeroed(1, sizeof *started);
    *started = (opener){process, alloc_text(path)};
    SDL_DetachThread(alloc_check(SDL_CreateThread(await_opener, "opener", started)));
    return true;
}

#endif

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
    bool opened = start_opener(address.bytes, path, why);
    buffer_free(&address);
    return opened;
}

bool desktop_failure(const SDL_Event *event, problem *why) {
    if (event->type != FAILURE_EVENT) {
        return false;
    }
    problem_set(why, event->user.data1, 0, "%s", tr("no program on this computer would open it"));
    free(event->user.data1);
    return true;
}
