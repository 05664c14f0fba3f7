#include "system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif
#ifdef __EMSCRIPTEN__
#include "page.h"
#endif

uint64_t system_entropy(void) {
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        bits = ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
    }
    return bits;
}

int system_core_count(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (int)cores : 1;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

static void do_nothing(int signal_number) {
    (void)signal_number;
}

// The write that would have ended the program fails instead. Not SIG_IGN, which the programs that
// this one starts would inherit.
static void outlive(int signal_number) {
    sigaction(signal_number, &(struct sigaction){.sa_handler = do_nothing}, NULL);
}

void system_prepare_terminal(void) {
    outlive(SIGXFSZ);
}

void system_prepare_window_program(void) {
    outlive(SIGXFSZ);
    outlive(SIGPIPE); // whoever reads the log may go away
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    mallopt(M_ARENA_MAX, 1);
#endif
}

// A desktop sends a program's errors to nothing, to the journal's socket, or to its own log file.
bool system_errors_are_read(void) {
    struct stat facts;
    if (fstat(STDERR_FILENO, &facts) != 0) {
        return false;
    }
    if (S_ISREG(facts.st_mode)) {
        return !strstr(path_name(system_real_path("/dev/stderr").text), "session");
    }
    return S_ISSOCK(facts.st_mode) ? !getenv("JOURNAL_STREAM")
                                   : S_ISFIFO(facts.st_mode) || isatty(STDERR_FILENO);
}

file_path system_real_path(const char *path) {
    char *real = realpath(path, NULL);
    file_path copy = path_of("%s", real ? real : "");
    free(real);
    return copy;
}

file_path system_program_path(void) {
#ifdef __APPLE__
    char path[PATH_BYTES];
    uint32_t size = sizeof path;
    return system_real_path(_NSGetExecutablePath(path, &size) == 0 ? path : "");
#elif defined(__EMSCRIPTEN__)
    return path_of("/game/program"); // beside the assets that the page lists
#else
    // Not realpath, which fails once an upgrade has replaced the program.
    file_path path = {""};
    return readlink("/proc/self/exe", path.text, sizeof path.text - 1) > 0
               ? path
               : system_real_path("/proc/curproc/file");
#endif
}

file_path system_data_folder(void) {
    const char *chosen = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (chosen && *chosen == '/') {
        return path_of("%s", chosen);
    }
#ifdef __APPLE__
    return path_join(home ? home : "", "Library/Application Support");
#else
    return path_join(home ? home : "", ".local/share");
#endif
}

static FILE *open_stream(const char *path, int flags, mode_t rights, const char *mode) {
    int descriptor = open(path, flags | O_CLOEXEC | O_NOCTTY, rights);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    if (!file && descriptor >= 0) {
        close(descriptor);
    }
    return file;
}

FILE *system_open_to_read(const char *path) {
#ifdef __EMSCRIPTEN__
    if (!page_await_file(path)) {
        errno = ENETUNREACH;
        return NULL;
    }
#endif
    return open_stream(path, O_RDONLY | O_NONBLOCK, 0, "rb");
}

FILE *system_create(const char *path, bool is_private) {
    return open_stream(path, O_WRONLY | O_CREAT | O_EXCL, is_private ? 0600 : 0666, "wb");
}

void system_make_private(const char *path) {
    chmod(path, 0600);
}

bool system_sync(FILE *file) {
    // Some file systems have no such thing, which is no reason not to save there.
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool system_rename_new(const char *from, const char *to) {
    // Taking the name first makes the test and the claim one step, on every file system.
    int claim = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (claim < 0) {
        return false;
    }
    close(claim);
    if (rename(from, to) == 0) {
        return true;
    }
    int cause = errno;
    unlink(to);
    errno = cause;
    return false;
}

void system_set_changed_at(const char *path, int64_t seconds) {
    utime(path, &(struct utimbuf){(time_t)seconds, (time_t)seconds});
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

int64_t system_changed_at(const struct stat *facts) {
#ifdef __APPLE__
    struct timespec time = facts->st_mtimespec;
#else
    struct timespec time = facts->st_mtim;
#endif
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

#ifdef __EMSCRIPTEN__

system_claim system_lock(const char *path, int *lock) {
    *lock = page_await_lock(path);
    return *lock < 0 ? SYSTEM_BUSY : SYSTEM_LOCKED;
}

void system_unlock(int lock) {
    page_unlock(lock);
}

#else

system_claim system_lock(const char *path, int *lock) {
    *lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
    if (*lock < 0) {
        return SYSTEM_CANNOT_LOCK;
    }
    if (flock(*lock, LOCK_EX | LOCK_NB) == 0) {
        return SYSTEM_LOCKED;
    }
    int cause = errno;
    close(*lock);
    errno = cause;
    return cause == EWOULDBLOCK ? SYSTEM_BUSY : SYSTEM_CANNOT_LOCK;
}

void system_unlock(int lock) {
    close(lock);
}

#endif

#endif
