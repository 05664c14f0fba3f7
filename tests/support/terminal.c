#include "terminal.h"

#include "testing.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT(bugprone-reserved-identifier): clang's, for the others
#endif

static void become_program(terminal_setup setup, const char *const *arguments) {
    enum { MOST_ARGUMENTS = 40 };
    const char *all[MOST_ARGUMENTS + 2] = {setup.program ? setup.program : PROGRAM_FOLDER "/snl"};
    for (int i = 0; i < MOST_ARGUMENTS && arguments[i]; i++) {
        all[i + 1] = arguments[i];
    }
#if !defined(__SANITIZE_ADDRESS__) && !__has_feature(address_sanitizer)
    if (setup.most_memory) {
        setrlimit(RLIMIT_AS, &(struct rlimit){setup.most_memory, setup.most_memory});
    }
#endif
    if (setup.most_output) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){setup.most_output, setup.most_output});
    }
    if (freopen(".out", "w", stdout) && freopen(".err", "w", stderr)) {
        execv(all[0], (char *const *)all);
    }
    _exit(127);
}

terminal terminal_run_with(terminal_setup setup, const char *const *arguments) {
    fflush(NULL);
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        become_program(setup, arguments);
    }
    int status;
    require(waitpid(child, &status, 0) == child);
    return (terminal){WIFEXITED(status) ? WEXITSTATUS(status) : -1, testing_read_file(".out"),
                      testing_read_file(".err")};
}

void terminal_free(terminal *spent) {
    free(spent->out);
    free(spent->err);
}

void terminal_expect(terminal result, int status, const char *part) {
    assert_string_equal(status ? result.out : result.err, "");
    assert_contains(status ? result.err : result.out, part);
    assert_int_equal(result.status, status);
    terminal_free(&result);
}
