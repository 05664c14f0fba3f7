// The die is an interface, so a generator, a script or a real die can stand behind it.
#ifndef SNL_DIE_H
#define SNL_DIE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct snl_die {
    // Returns a face from 1 to `sides`, or 0 when it has no more to give.
    int (*face)(void *context, int sides);
    void *context;
} snl_die;

// SplitMix64 (Steele, Lea and Flood, 2014) with Lemire's unbiased range reduction (2019).
// The seed is the first state. It gives the same faces on every platform and in every release.
typedef struct snl_generator {
    uint64_t state;
} snl_generator;

uint64_t snl_generator_next(snl_generator *generator);
// From 1 to `sides`, which may be any positive number.
int snl_generator_face(snl_generator *generator, int sides);
snl_die snl_generator_die(snl_generator *generator);

// Gives `faces` in order, until they run out.
typedef struct snl_script {
    const int *faces;
    size_t count;
    size_t next;
} snl_script;

snl_die snl_script_die(snl_script *script);

#ifdef __cplusplus
}
#endif

#endif
