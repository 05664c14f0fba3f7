// FNV-1a, for telling whether something that was drawn or worked out has changed.
#ifndef HASH_H
#define HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)
// For a variable with no padding in it.
#define HASH_VALUE(hash, variable) hash_bytes(hash, &(variable), sizeof(variable))

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
uint64_t hash_text(uint64_t hash, const char *text);
uint64_t hash_number(uint64_t hash, int64_t number);

#endif
