#include <snl/die.h>

uint64_t snl_generator_next(snl_generator *generator) {
    uint64_t mixed = generator->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

int snl_generator_face(snl_generator *generator, int sides) {
    uint32_t range = (uint32_t)sides;
    for (;;) {
        uint64_t scaled = (snl_generator_next(generator) >> 32) * range;
        uint32_t fraction = (uint32_t)scaled;
        // Dropping the lowest 2^32 mod range fractions leaves each face the same share. The first
        // test only spares the division.
        if (fraction >= range || fraction >= (0U - range) % range) {
            return (int)(scaled >> 32) + 1;
        }
    }
}

static int generated_face(void *context, int sides) {
    return snl_generator_face(context, sides);
}

snl_die snl_generator_die(snl_generator *generator) {
    return (snl_die){generated_face, generator};
}

static int scripted_face(void *context, int sides) {
    (void)sides;
    snl_script *script = context;
    return script->next < script->count ? script->faces[script->next++] : 0;
}

snl_die snl_script_die(snl_script *script) {
    return (snl_die){scripted_face, script};
}
