#include "alloc.h"

#include "phrase.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

void *alloc_check(void *memory) {
    if (!memory) {
        fputs(tr("There is not enough memory to go on.\n"), stderr);
        _Exit(1);
    }
    return memory;
}

void *alloc_zeroed(size_t count, size_t size) {
    return alloc_check(calloc(count ? count : 1, size));
}

char *alloc_text(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(alloc_zeroed(size, 1), text, size);
}

void *alloc_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 8;
    return alloc_check(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}

void alloc_claim_pages(void *memory, size_t size) {
#ifdef MADV_POPULATE_WRITE
    enum { WORTH_A_CALL = 256 * 1024 };
    if (size >= WORTH_A_CALL) {
        size_t into_page = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
        madvise((char *)memory - into_page, size + into_page, MADV_POPULATE_WRITE);
    }
#else
    (void)memory;
    (void)size;
#endif
}
