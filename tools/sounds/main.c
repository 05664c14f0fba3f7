// Makes the game's sounds. Every note is from the pentatonic scale on C, as are the steps by which
// the game raises hops and rungs, so sounds that overlap never clash.
#include "synth.h"

#include <stdio.h>
#include <stdlib.h>

enum { C3 = 48, G3 = 55, A3 = 57, C4 = 60, E4 = 64, G4 = 67, A4 = 69 };
enum { C5 = 72, D5 = 74, E5 = 76, G5 = 79, A5 = 81, C6 = 84, E6 = 88, G6 = 91 };

static const instrument marimba = {0.003, 0.5, {{1, 1, 0.09}, {2, 0.2, 0.05}, {4, 0.22, 0.025}}};
static const instrument harp = {
    0.004, 0.1, {{1, 1, 0.16}, {2, 0.45, 0.11}, {3, 0.18, 0.07}, {4, 0.06, 0.04}}};
static const instrument bell = {
    0.004, 0, {{1, 1, 0.38}, {2, 0.22, 0.2}, {3, 0.08, 0.1}, {4.07, 0.04, 0.05}}};
static const instrument wood = {
    0.001, 2.2, {{1, 1, 0.013}, {1.62, 0.5, 0.008}, {2.45, 0.25, 0.005}, {0.42, 0.5, 0.02}}};

// Each bounce comes sooner and softer than the last, until the die settles.
static void compose_throw(tape *onto) {
    static const double bounces[][3] = {{0, G5, 0.8},     {0.035, D5, 0.4}, {0.135, A5, 1},
                                        {0.235, E5, 0.8}, {0.31, G5, 0.6},  {0.365, D5, 0.45},
                                        {0.405, A5, 0.3}, {0.44, C5, 0.65}};
    for (size_t i = 0; i < sizeof bounces / sizeof *bounces; i++) {
        synth_strike(onto, &wood, bounces[i][0], bounces[i][1], bounces[i][2]);
    }
}

static void compose_hop(tape *onto) {
    synth_strike(onto, &marimba, 0, C4, 1);
}

static void compose_rung(tape *onto) {
    synth_strike(onto, &harp, 0, C4, 1);
    synth_strike(onto, &harp, 0.012, C5, 0.5);
}

// A slide with a soft landing: funny, not frightening.
static void compose_snake(tape *onto) {
    synth_glide(onto, (glide){0, 0.88, G5, G3, .wobble = 0.55, .tremor = 7, .level = 0.7});
    synth_strike(onto, &marimba, 0.86, C3, 0.7);
    synth_strike(onto, &marimba, 0.86, C4, 0.4);
}

static void compose_no_move(tape *onto) {
    synth_strike(onto, &marimba, 0, G4, 0.9);
    synth_strike(onto, &marimba, 0.17, E4, 1);
}

static void compose_bump(tape *onto) {
    synth_strike(onto, &wood, 0, C5, 0.8);
    synth_glide(onto,
                (glide){0, 0.42, A3, A4, .wobble = 1.6, .tremor = 17, .level = 1, .fade = 2.5});
}

// A run up, a little turn, then a held chord with bells over it.
static void compose_win(tape *onto) {
    static const double tune[][2] = {{0, G4},    {0.12, C5}, {0.24, E5}, {0.36, G5},
                                     {0.66, E5}, {0.78, G5}, {0.9, A5},  {1.08, C6}};
    static const double chord[] = {C4, G4, C5, E5};
    static const double sparkle[] = {E6, G6, C6, E6};
    for (size_t i = 0; i < sizeof tune / sizeof *tune; i++) {
        synth_strike(onto, &bell, tune[i][0], tune[i][1], 0.6);
        synth_strike(onto, &harp, tune[i][0], tune[i][1] - 12, 0.5);
    }
    for (int i = 0; i < 4; i++) {
        synth_glide(onto, (glide){1.08 + 0.015 * i, 1.25, chord[i], chord[i], .wobble = 0.06,
                                  .tremor = 5 + 0.3 * i, .level = 0.26, .fade = 2});
        synth_strike(onto, &bell, 1.3 + 0.11 * i, sparkle[i], 0.16);
    }
    synth_strike(onto, &marimba, 0.36, G3, 0.6);
    synth_strike(onto, &marimba, 1.08, C3, 0.8);
}

static void compose_click(tape *onto) {
    synth_strike(onto, &wood, 0, C6, 1);
}

// It rises, like a question.
static void compose_hint(tape *onto) {
    synth_strike(onto, &bell, 0, E5, 0.8);
    synth_strike(onto, &bell, 0.14, G5, 1);
}

// Two swallows, each a drop with a hiccup after it.
static void compose_gulp(tape *onto) {
    synth_glide(onto, (glide){0, 0.11, G4, G3, .level = 1, .fade = 0.6});
    synth_strike(onto, &marimba, 0.1, C3, 0.8);
    synth_glide(onto, (glide){0.15, 0.13, G3, C5, .level = 0.9, .fade = 1.4});
}

// A cork.
static void compose_pop(tape *onto) {
    synth_strike(onto, &wood, 0, G4, 0.7);
    synth_glide(onto, (glide){0, 0.09, C4, C6, .level = 1, .fade = 1.8});
    synth_strike(onto, &harp, 0.08, G5, 0.3);
}

// "Aw", falling.
static void compose_sulk(tape *onto) {
    synth_glide(onto, (glide){0, 0.36, E4, A3, .wobble = 0.3, .tremor = 9, .level = 1, .fade = 1});
}

static void compose_chime(tape *onto) {
    synth_strike(onto, &harp, 0, C5, 0.8);
    synth_strike(onto, &harp, 0.07, E5, 0.8);
    synth_strike(onto, &harp, 0.14, A5, 1);
}

// Fast trembling and a stack of overtones make it hoarse.
static void compose_squawk(tape *onto) {
    static const double overtones[] = {0, 12, 19, 24};
    for (int i = 0; i < 4; i++) {
        double up = overtones[i];
        double level = 1.0 / (1 + i);
        synth_glide(onto, (glide){0, 0.13, D5 + up, A5 + up, 1.4, 70, level, 0.3});
        synth_glide(onto, (glide){0.19, 0.26, A5 + up, D5 + up, 1.6, 62, level, 1});
    }
}

static void compose_twinkle(tape *onto) {
    static const double notes[] = {G6, E6, C6, A5, G5};
    for (int i = 0; i < 5; i++) {
        synth_strike(onto, &bell, 0.07 * i, notes[i], 1 - 0.12 * i);
    }
}

static void compose_boing(tape *onto) {
    synth_glide(onto, (glide){0, 0.4, G3, E5, .wobble = 2.5, .tremor = 13, .level = 1, .fade = 2});
}

// A whistle that takes off.
static void compose_forward(tape *onto) {
    synth_glide(onto, (glide){0, 0.34, G4, C6, .level = 0.8, .fade = 0.3});
    synth_strike(onto, &bell, 0.32, C6, 0.7);
}

// The beeps of a lorry that is reversing, each lower than the last.
static void compose_back(tape *onto) {
    static const double notes[] = {E5, C5, G4};
    for (int i = 0; i < 3; i++) {
        synth_glide(onto, (glide){0.17 * i, 0.12, notes[i], notes[i], .level = 1, .fade = 0.4});
    }
}

// A yawn, and the end of a lullaby.
static void compose_miss_turn(tape *onto) {
    synth_glide(onto, (glide){0, 0.3, C4, A4, .wobble = 0.15, .tremor = 6, .level = 0.6});
    synth_glide(onto,
                (glide){0.24, 0.55, A4, A3, .wobble = 0.2, .tremor = 6, .level = 0.6, .fade = 1.5});
    synth_strike(onto, &bell, 0.8, E5, 0.35);
    synth_strike(onto, &bell, 1.1, C5, 0.35);
}

// A die that rattles in the hand, and "ta-da".
static void compose_throw_again(tape *onto) {
    for (int i = 0; i < 4; i++) {
        synth_strike(onto, &wood, 0.06 * i, i % 2 ? A5 : E5, 0.7);
    }
    synth_strike(onto, &bell, 0.3, G5, 0.7);
    synth_strike(onto, &bell, 0.44, C6, 0.8);
    synth_strike(onto, &bell, 0.44, E6, 0.5);
}

// All the way down the harp, to land as the piece does.
static void compose_back_to_start(tape *onto) {
    static const double notes[] = {C6, A5, G5, E5, D5, C5, A4, G4, E4, C4, A3, G3};
    for (int i = 0; i < 12; i++) {
        synth_strike(onto, &harp, 0.1 * i, notes[i], 0.7);
    }
    synth_strike(onto, &marimba, 1.29, C3, 1);
}

// A rumble in, and a whistle out.
static void compose_snore(tape *onto) {
    synth_glide(onto, (glide){0, 0.5, C3, G3, .wobble = 3, .tremor = 27, .level = 1});
    synth_glide(onto,
                (glide){0.62, 0.5, A5, D5, .wobble = 0.3, .tremor = 9, .level = 0.4, .fade = 1.5});
}

// The more often a sound is heard, the quieter it is.
static const struct {
    const char *name;
    void (*compose)(tape *onto);
    double seconds, room, peak;
} sounds[] = {
    {"throw", compose_throw, 0.55, 0.1, 0.4},
    {"hop", compose_hop, 0.36, 0.1, 0.26},
    {"rung", compose_rung, 0.6, 0.15, 0.22},
    {"snake", compose_snake, 1.15, 0.06, 0.24},
    {"no_move", compose_no_move, 0.55, 0.1, 0.28},
    {"bump", compose_bump, 0.5, 0.08, 0.32},
    {"win", compose_win, 2.6, 0.2, 0.48},
    {"click", compose_click, 0.07, 0, 0.16},
    {"hint", compose_hint, 0.9, 0.15, 0.2},
    {"gulp", compose_gulp, 0.34, 0.06, 0.34},
    {"pop", compose_pop, 0.3, 0.1, 0.3},
    {"sulk", compose_sulk, 0.4, 0.06, 0.1},
    {"chime", compose_chime, 0.55, 0.15, 0.22},
    {"squawk", compose_squawk, 0.5, 0.1, 0.22},
    {"twinkle", compose_twinkle, 0.75, 0.15, 0.18},
    {"boing", compose_boing, 0.45, 0.08, 0.24},
    {"forward", compose_forward, 0.8, 0.12, 0.24},
    {"back", compose_back, 0.55, 0.08, 0.2},
    {"miss_turn", compose_miss_turn, 1.6, 0.12, 0.22},
    {"throw_again", compose_throw_again, 1, 0.15, 0.28},
    {"back_to_start", compose_back_to_start, 1.65, 0.12, 0.28},
    {"snore", compose_snore, 1.2, 0.06, 0.2},
};

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("Usage: make-sounds FOLDER\n", stderr);
        return 2;
    }
    for (size_t i = 0; i < sizeof sounds / sizeof *sounds; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%s.wav", arguments[1], sounds[i].name);
        tape *recording = calloc(1, sizeof *recording);
        bool made = recording != NULL;
        if (made) {
            recording->count = (int)(sounds[i].seconds * SYNTH_RATE);
            sounds[i].compose(recording);
            synth_add_room(recording, sounds[i].room);
            made = synth_write(recording, sounds[i].peak, path);
        }
        free(recording);
        if (!made) {
            perror(path);
            return 1;
        }
    }
    return 0;
}
