#include "desktop.h"

#include "alloc.h"
#include "disk.h"
#include "tasks.h"

#include <SDL.h>

enum { WAKE_EVENT = SDL_USEREVENT, FAILURE_EVENT };

void desktop_wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = WAKE_EVENT});
}

#ifndef _WIN32

#include <errno.h>
#include <sys/wait.h>

int desktop_await(int process) {
    int status = 0;
    for (pid_t ended = 0; ended == 0 || (ended < 0 && errno == EINTR);) {
        ended = waitpid(process, &status, tasks_have_threads() ? 0 : WNOHANG);
        if (ended == 0) {
            task_sleep(0.05);
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

#endif

#ifdef __EMSCRIPTEN__

#include "page.h"

static bool start_opener(const char *address, const char *path, problem *why) {
    (void)address;
    if (disk_kind_of(path) != DISK_FILE) {
        return problem_set(why, path, 0, "%s", tr("this is a folder, not a file"));
    }
    page_download(path);
    return true;
}

#elif defined(_WIN32) || defined(__APPLE__)

static bool start_opener(const char *address, const char *path, problem *why) {
    return SDL_OpenURL(address) == 0 ||
           problem_set(why, path, 0, tr("it cannot be opened: %s"), SDL_GetError());
}

#else

#include <spawn.h>
#include <string.h>

extern char **environ;

typedef struct opener {
    pid_t process;
    char *path;
} opener;

// It has a task of its own, since xdg-open may last as long as the viewer does.
static void await_opener(void *data) {
    opener *started = data;
    SDL_Event failure = {.user = {.type = FAILURE_EVENT, .data1 = started->path}};
    if (desktop_await(started->process) <= 0 || SDL_PushEvent(&failure) != 1) {
        free(started->path);
    }
    free(started);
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
    task_start_alone(await_opener, started);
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
