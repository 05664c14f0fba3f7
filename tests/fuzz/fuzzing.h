// What the fuzz targets share. A broken promise aborts, which libFuzzer reports with the input.
#ifndef FUZZING_H
#define FUZZING_H

#include "buffer.h"
#include "problem.h"
#include "utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void fuzzing_expect(bool kept, const char *promise) {
    if (!kept) {
        fprintf(stderr, "Broken promise: %s\n", promise);
        abort();
    }
}

static inline buffer fuzzing_input(const uint8_t *data, size_t size) {
    buffer bytes = {0};
    buffer_add_bytes(&bytes, data, size);
    return bytes;
}

static inline void fuzzing_expect_reason(const problem *why) {
    fuzzing_expect(why->file[0] && why->reason[0], "a refusal names its file and its reason");
    fuzzing_expect(utf8_is_valid(problem_describe(why).text), "a message is UTF-8");
}

// Frees both.
static inline void fuzzing_expect_same(buffer *first, buffer *second) {
    fuzzing_expect(strcmp(buffer_text(first), buffer_text(second)) == 0,
                   "what was written reads back the same");
    buffer_free(first);
    buffer_free(second);
}

#endif
