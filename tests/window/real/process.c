#include "process.h"

#include "testing.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t process_start(const char *const *arguments, const char *errors_path) {
    fflush(NULL);
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); // for when the test itself is killed
        if (freopen(errors_path, "w", stderr)) {
            execv(arguments[0], (char *const *)arguments);
        }
        _exit(127);
    }
    return child;
}

static bool reap(pid_t *running, int *status, int options) {
    int raw = 0;
    if (*running && waitpid(*running, &raw, options) != *running) {
        return false;
    }
    *running = 0;
    *status = WIFEXITED(raw) ? WEXITSTATUS(raw) : -1;
    return true;
}

bool process_has_ended(pid_t *running, int *status) {
    return reap(running, status, WNOHANG);
}

int process_end(pid_t *running, int signal_number) {
    int status = -1;
    if (*running) {
        kill(*running, signal_number);
        reap(running, &status, 0);
    }
    return status;
}
