#include <snl/die.h>

#include "draw.h"

uint64_t snl_generator_next(snl_generator *generator) {
    return snl_draw(generator);
}

int snl_generator_face(snl_generator *generator, int sides) {
    return snl_draw_below(generator, sides) + 1;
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
