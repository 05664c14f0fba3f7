// An empty folder for a test to work in.
#ifndef SCRATCH_H
#define SCRATCH_H

#include <stddef.h>

// A cmocka set-up and tear-down. In between, the folder is the working directory, and its "data"
// is XDG_DATA_HOME.
int scratch_enter(void **state);
int scratch_leave(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

void scratch_write(const char *path, const char *text);
void scratch_write_bytes(const char *path, const void *bytes, size_t length);
void scratch_assert_holds(const char *path, const char *text);
// Hidden ones too.
int scratch_count_files(const char *folder);

#endif
