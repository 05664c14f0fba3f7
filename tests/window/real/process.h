// Programs that run beside a test, and never outlive it.
#ifndef PROCESS_H
#define PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

// `arguments` begins with the program's path and ends with NULL.
pid_t process_start(const char *const *arguments, const char *errors_path);
// When it has, these set `running` to 0 and give its status, which is -1 after a signal.
bool process_has_ended(pid_t *running, int *status);
// Signals it and waits. Nothing happens when `running` is 0.
int process_end(pid_t *running, int signal_number);

#endif
