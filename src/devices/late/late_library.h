// A library that is loaded when it is first needed, so that a game does not pay for it at the
// start, or at all if it has no use for it.
#ifndef LATE_LIBRARY_H
#define LATE_LIBRARY_H

#include "problem.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name
// A field for the function, and the row that fills it in a variable called `calls`.
#define LATE_DECLARE(name) __typeof__(name) *name;
#define LATE_ROW(name) {#name, (void *)&calls.name},
// The same field's value where the library is part of the program.
#define LATE_LINKED(name) name,
// NOLINTEND(bugprone-macro-parentheses)

#if defined(_WIN32)
#define LATE_FILE(linux_name, windows_name, macos_name) windows_name
#elif defined(__APPLE__)
#define LATE_FILE(linux_name, windows_name, macos_name) macos_name
#else
#define LATE_FILE(linux_name, windows_name, macos_name) linux_name
#endif

typedef struct late_function {
    const char *name;
    void *pointer; // to the function pointer
} late_function;

// It stays loaded.
bool late_library_load(const char *file, const late_function *functions, size_t count,
                       problem *why);

#endif
