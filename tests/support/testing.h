// cmocka, with the headers that it needs before it.
#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// Like assert_true, but static analysis can see that nothing runs after a failure.
#define require(condition)                                                                         \
    ((condition) ? (void)0 : (_assert_true(0, #condition, __FILE__, __LINE__), abort()))

#define assert_contains(text, part) testing_assert_contains(text, part, __FILE__, __LINE__)
#define assert_near(actual, expected, within)                                                      \
    testing_assert_near(actual, expected, within, __FILE__, __LINE__)

void testing_assert_contains(const char *text, const char *part, const char *file, int line);
void testing_assert_near(double actual, double expected, double within, const char *file, int line);

// A whole file with a terminating zero, to be freed. Fails the test when it cannot be read.
char *testing_read_file(const char *path);

#endif
