// FNV-1a, for telling whether something that was drawn or worked out has changed.
#ifndef HASH_H
#define HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)
// For a variable with no padding in it.
#define HASH_VALUE(hash, variable) hash_bytes(hash, &(variable), sizeof(variable))

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

static inline uint64_t hash_number(uint64_t hash, int64_t number) {
    return HASH_VALUE(hash, number);
}

#endif
