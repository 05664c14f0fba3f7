#include "fuzzing.h"
#include "language.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const CONTEXTS[] = {NULL, "month"};
    static const char *const SENTENCES[] = {"", "%d square", "Jan", "Play", "\xFF"};
    buffer bytes = fuzzing_input(data, size);
    catalogue words;
    fuzzing_expect(catalogue_open(&words, &bytes) || words.count == 0, "a damaged one is empty");
    for (int i = 0; i < 2 * 5 * 6; i++) {
        const char *found = catalogue_find(&words, CONTEXTS[i % 2], SENTENCES[i / 2 % 5], i / 10);
        fuzzing_expect(!found || (*found && found >= bytes.bytes &&
                                  found + strlen(found) < bytes.bytes + bytes.length),
                       "a translation is in the file, and is not empty");
    }
    buffer_free(&bytes);
    return 0;
}
