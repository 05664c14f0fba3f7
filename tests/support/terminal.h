// Runs the real `snl`, or another program, from inside a scratch folder.
#ifndef TERMINAL_H
#define TERMINAL_H

#include <stddef.h>

typedef struct terminal {
    int status; // -1 when a signal ended it
    char *out, *err;
} terminal;

typedef struct terminal_setup {
    const char *program; // NULL for the one that was built
    size_t most_memory;  // 0 for no cap; none is possible under the sanitizers
    size_t most_output;  // likewise; past it, writes fail as on a full disk
} terminal_setup;

// `arguments` ends with NULL.
terminal terminal_run_with(terminal_setup setup, const char *const *arguments);
#define terminal_run(...)                                                                          \
    terminal_run_with((terminal_setup){0}, (const char *[]){__VA_ARGS__, NULL})
void terminal_free(terminal *spent);

// Checks the status, and that `part` is in the output (or, for a failure, in the errors, with
// nothing in the output). Frees the result.
void terminal_expect(terminal result, int status, const char *part);

#endif
