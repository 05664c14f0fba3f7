// The programs' manifest makes UTF-8 the code page, so the narrow functions take every path.
#define _CRT_RAND_S // NOLINT(bugprone-reserved-identifier): it is how one asks for rand_s

#include "system.h"

#ifdef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <stdlib.h>
#include <utime.h>
#include <windows.h>

uint64_t system_entropy(void) {
    unsigned high = GetCurrentProcessId();
    unsigned low = GetTickCount();
    rand_s(&high);
    rand_s(&low);
    return (uint64_t)high << 32 | low;
}

int system_core_count(void) {
    SYSTEM_INFO facts;
    GetSystemInfo(&facts);
    return (int)facts.dwNumberOfProcessors;
}

bool system_is_terminal(FILE *stream) {
    return _isatty(_fileno(stream));
}

void system_prepare_terminal(void) {
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
}

static bool is_connected(DWORD standard_handle) {
    return GetFileType(GetStdHandle(standard_handle)) != FILE_TYPE_UNKNOWN;
}

void system_prepare_window_program(void) {
    bool has_output = is_connected(STD_OUTPUT_HANDLE);
    bool has_errors = is_connected(STD_ERROR_HANDLE);
    if ((!has_output || !has_errors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        SetConsoleOutputCP(CP_UTF8);
        if (!has_output) {
            freopen("CONOUT$", "w", stdout);
        }
        if (!has_errors) {
            freopen("CONOUT$", "w", stderr);
        }
    }
}

bool system_errors_are_read(void) {
    return is_connected(STD_ERROR_HANDLE);
}

static file_path from_wide(const wchar_t *wide) {
    file_path path;
    if (!wide || !WideCharToMultiByte(CP_UTF8, 0, wide, -1, path.text, PATH_BYTES, NULL, NULL)) {
        path.text[0] = '\0';
    }
    return path;
}

file_path system_real_path(const char *path) {
    file_path real;
    if (_access(path, 0) != 0 || !_fullpath(real.text, path, PATH_BYTES)) {
        real.text[0] = '\0';
    }
    return real;
}

file_path system_program_path(void) {
    wchar_t path[PATH_BYTES];
    DWORD length = GetModuleFileNameW(NULL, path, PATH_BYTES);
    return from_wide(length > 0 && length < PATH_BYTES ? path : NULL);
}

file_path system_data_folder(void) {
    return from_wide(_wgetenv(L"APPDATA"));
}

FILE *system_open_to_read(const char *path) {
    return fopen(path, "rb");
}

// A file takes its rights from its folder, and a person's data folder is theirs alone.
void system_make_private(const char *path) {
    (void)path;
}

FILE *system_create(const char *path, bool is_private) {
    (void)is_private;
    int descriptor = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                           _S_IREAD | _S_IWRITE);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (!file && descriptor >= 0) {
        _close(descriptor);
    }
    return file;
}

bool system_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

static bool move(const char *from, const char *to, DWORD flags) {
    // A virus scanner or an indexer holds a new file for a moment.
    enum { TRIES = 5, PAUSE_MS = 20 };
    for (int tried = 0; tried < TRIES; tried++) {
        if (MoveFileExA(from, to, flags | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        DWORD cause = GetLastError();
        if (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION) {
            errno = cause == ERROR_ALREADY_EXISTS || cause == ERROR_FILE_EXISTS ? EEXIST : EIO;
            return false;
        }
        Sleep(PAUSE_MS);
    }
    errno = EACCES;
    return false;
}

bool system_replace(const char *from, const char *to) {
    return move(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool system_rename_new(const char *from, const char *to) {
    return move(from, to, 0);
}

void system_set_changed_at(const char *path, int64_t seconds) {
    utime(path, &(struct utimbuf){(time_t)seconds, (time_t)seconds});
}

bool system_make_folder(const char *path) {
    return mkdir(path) == 0;
}

int64_t system_changed_at(const struct stat *facts) {
    return (int64_t)facts->st_mtime * 1000000000;
}

system_claim system_lock(const char *path, int *lock) {
    *lock = _sopen(path, _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    if (*lock >= 0) {
        return SYSTEM_LOCKED;
    }
    return GetLastError() == ERROR_SHARING_VIOLATION ? SYSTEM_BUSY : SYSTEM_CANNOT_LOCK;
}

void system_unlock(int lock) {
    _close(lock);
}

#endif
