#include "file_chooser.h"

#include "alloc.h"
#include "desktop.h"
#include "tasks.h"
#include "utf8.h"

#include <stdatomic.h>
#include <string.h>

enum { ANSWER_BYTES = 1 << 17 };

// Its task and its opener each own it, and the last to let go frees it.
struct file_chooser {
    atomic_int owners;
    atomic_int state;
    atomic_bool abandoned;
    phrase title;
    void *parent; // the window, where the system wants it
    bool many;
    char chosen[ANSWER_BYTES]; // with `many`, a path on each line
};

#ifdef _WIN32

#include <windows.h>

#include <commdlg.h>

static void *parent_window(void) {
    return GetActiveWindow();
}

// Several files come as their folder and then each name, with a zero after each.
static bool take_answer(file_chooser *chooser, const wchar_t *answer) {
    file_path first;
    file_path name;
    bool good = WideCharToMultiByte(CP_UTF8, 0, answer, -1, first.text, PATH_BYTES, NULL, NULL);
    buffer lines = {0};
    for (answer += wcslen(answer) + 1; good && chooser->many && *answer;
         answer += wcslen(answer) + 1) {
        good = WideCharToMultiByte(CP_UTF8, 0, answer, -1, name.text, PATH_BYTES, NULL, NULL);
        buffer_printf(&lines, "%s\n", good ? path_join(first.text, name.text).text : "");
    }
    good = good && lines.length < ANSWER_BYTES;
    if (good) {
        utf8_copy(chooser->chosen, ANSWER_BYTES, lines.length ? lines.bytes : first.text);
    }
    buffer_free(&lines);
    return good;
}

static chooser_state ask(file_chooser *chooser) {
    enum { ANSWER_LETTERS = 32000 };
    wchar_t path[ANSWER_LETTERS + 1] = {0};
    wchar_t title[sizeof chooser->title.text] = {0};
    MultiByteToWideChar(CP_UTF8, 0, chooser->title.text, -1, title, (int)COUNT_OF(title));
    OPENFILENAMEW dialog = {.lStructSize = sizeof dialog,
                            .hwndOwner = chooser->parent,
                            .lpstrFile = path,
                            .nMaxFile = ANSWER_LETTERS,
                            .lpstrTitle = title,
                            .Flags = OFN_FILEMUSTEXIST | OFN_HIDEREADONLY | OFN_NOCHANGEDIR |
                                     (chooser->many ? OFN_ALLOWMULTISELECT | OFN_EXPLORER : 0)};
    if (!GetOpenFileNameW(&dialog)) {
        return CommDlgExtendedError() ? CHOOSER_FAILED : CHOOSER_CANCELLED;
    }
    return take_answer(chooser, path) ? CHOOSER_CHOSE : CHOOSER_FAILED;
}

static void close_dialog(file_chooser *chooser) {
    HWND dialog = chooser->parent ? GetWindow(chooser->parent, GW_ENABLEDPOPUP) : NULL;
    if (dialog && dialog != chooser->parent) {
        PostMessageW(dialog, WM_CLOSE, 0, 0);
    }
}

#elif defined(__EMSCRIPTEN__)

#include "page.h"

static void *parent_window(void) {
    return NULL;
}

static chooser_state ask(file_chooser *chooser) {
    page_open_picker(chooser->many);
    char *paths;
    while (!(paths = page_picked()) && !atomic_load(&chooser->abandoned)) {
        task_sleep(0.1);
    }
    bool fits = !paths || strlen(paths) < ANSWER_BYTES;
    utf8_copy(chooser->chosen, ANSWER_BYTES, paths ? paths : "");
    free(paths);
    return !fits ? CHOOSER_FAILED : *chooser->chosen ? CHOOSER_CHOSE : CHOOSER_CANCELLED;
}

static void close_dialog(file_chooser *chooser) {
    (void)chooser; // a page cannot
}

#else

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <unistd.h>

extern char **environ;

enum { LOOK_UP_MS = 50 }; // how often the task looks for an answer, or for being abandoned

static void *parent_window(void) {
    return NULL;
}

static void read_answer(file_chooser *chooser, pid_t process, int from) {
    char *text = chooser->chosen;
    size_t length = 0;
    for (ssize_t got = -1; got != 0;) {
        if (atomic_load(&chooser->abandoned)) {
            kill(process, SIGTERM);
            break;
        }
        if (poll(&(struct pollfd){.fd = from, .events = POLLIN}, 1, 0) > 0) {
            got = read(from, text + length, ANSWER_BYTES - 1 - length);
            got = got < 0 && errno != EINTR ? 0 : got;
            length += got > 0 ? (size_t)got : 0;
        } else {
            task_sleep(LOOK_UP_MS / 1000.0);
        }
    }
    text[length - (length > 0 && text[length - 1] == '\n')] = '\0';
}

// Each of these programs prints the path, or ends with 1 when it is cancelled.
static chooser_state ask_program(file_chooser *chooser, const char *const *arguments) {
    int ends[2];
    if (pipe(ends) != 0) {
        return CHOOSER_FAILED;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t process;
    int error =
        posix_spawnp(&process, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (!error) {
        read_answer(chooser, process, ends[0]);
    }
    close(ends[0]);
    int status = error ? -1 : desktop_await(process);
    if (status < 0 || status > 1) {
        return CHOOSER_FAILED;
    }
    return status == 0 && *chooser->chosen ? CHOOSER_CHOSE : CHOOSER_CANCELLED;
}

static chooser_state ask(file_chooser *chooser) {
    const char *title = chooser->title.text;
    const char *many = chooser->many ? "--multiple" : NULL;
    const char *const programs[][8] = {
#ifdef __APPLE__
        {"osascript", "-e", "POSIX path of (choose file)", NULL},
#endif
        {"zenity", "--file-selection", "--title", title, many, "--separator=\n", NULL},
        {"kdialog", "--title", title, "--getopenfilename", ".", many, "--separate-output", NULL}};
    chooser_state state = CHOOSER_FAILED;
    for (size_t i = 0; i < COUNT_OF(programs) && state == CHOOSER_FAILED; i++) {
        state = atomic_load(&chooser->abandoned) ? CHOOSER_CANCELLED
                                                 : ask_program(chooser, programs[i]);
    }
    return state;
}

// Waits a moment for the task, so that the dialog does not outlive a program that is ending.
static void close_dialog(file_chooser *chooser) {
    for (int i = 0; i < 2 * LOOK_UP_MS && atomic_load(&chooser->state) == CHOOSER_OPEN; i++) {
        task_sleep(0.001);
    }
}

#endif

static void let_go(file_chooser *chooser) {
    if (atomic_fetch_sub(&chooser->owners, 1) == 1) {
        free(chooser);
    }
}

static void run_dialog(void *data) {
    file_chooser *chooser = data;
    atomic_store(&chooser->state, ask(chooser));
    if (!atomic_load(&chooser->abandoned)) {
        desktop_wake();
    }
    let_go(chooser);
}

static file_chooser *open_chooser(const char *title, bool many) {
    file_chooser *made = alloc_zeroed(1, sizeof *made);
    atomic_init(&made->owners, 2);
    atomic_init(&made->state, CHOOSER_OPEN);
    atomic_init(&made->abandoned, false);
    made->title = phrase_of("%s", title);
    made->many = many;
    made->parent = parent_window();
    task_start_alone(run_dialog, made);
    return made;
}

file_chooser *file_chooser_open(const char *title) {
    return open_chooser(title, false);
}

file_chooser *file_chooser_open_many(const char *title) {
    return open_chooser(title, true);
}

static disk_listing list_chosen(file_chooser *chooser) {
    disk_listing paths = {0};
    size_t capacity = 0;
    for (char *line = chooser->chosen, *next = NULL; *line; line = next) {
        size_t length = strcspn(line, chooser->many ? "\n" : "");
        next = line + length + (line[length] != '\0');
        line[length] = '\0';
        paths.names = alloc_grow(paths.names, &capacity, paths.count + 1, sizeof(char *));
        paths.names[paths.count++] = alloc_text(line);
    }
    return paths;
}

chooser_state file_chooser_collect_many(file_chooser **chooser, disk_listing *chosen,
                                        problem *why) {
    chooser_state state =
        *chooser ? (chooser_state)atomic_load(&(*chooser)->state) : CHOOSER_CANCELLED;
    if (state == CHOOSER_CHOSE) {
        *chosen = list_chosen(*chooser);
    } else if (state == CHOOSER_FAILED) {
        problem_set(why, NULL, 0, "%s",
                    tr("no file chooser could be opened; drop the file on this window instead, or "
                       "on Linux install zenity or kdialog"));
    }
    if (*chooser && state != CHOOSER_OPEN) {
        let_go(*chooser);
        *chooser = NULL;
    }
    return state;
}

chooser_state file_chooser_collect(file_chooser **chooser, file_path *chosen, problem *why) {
    disk_listing paths = {0};
    chooser_state state = file_chooser_collect_many(chooser, &paths, why);
    if (paths.count) {
        *chosen = path_of("%s", paths.names[0]);
    }
    disk_listing_free(&paths);
    return state;
}

void file_chooser_abandon(file_chooser **chooser) {
    if (*chooser) {
        atomic_store(&(*chooser)->abandoned, true);
        close_dialog(*chooser);
        let_go(*chooser);
        *chooser = NULL;
    }
}
