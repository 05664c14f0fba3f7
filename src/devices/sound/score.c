// Every note is from the pentatonic scale on C, as are the steps by which hops and rungs are
// raised, so sounds that overlap never clash.
#include "score.h"

#include "bands.h"

enum { C3 = 48, G3 = 55, A3 = 57, C4 = 60, E4 = 64, G4 = 67, A4 = 69 };
enum { C5 = 72, D5 = 74, E5 = 76, G5 = 79, A5 = 81, C6 = 84, E6 = 88, G6 = 91 };

// A rattle in the hand, and then a knock for each of die_pose.c's bounces.
static void compose_throw(tape *onto, const band *with) {
    static const double knocks[][3] = {{0, A5, 0.35},   {0.03, E5, 0.3}, {0.06, G5, 0.25},
                                       {0.25, D5, 1},   {0.27, A5, 0.4}, {0.43, G5, 0.75},
                                       {0.54, E5, 0.5}, {0.57, A5, 0.3}, {0.6, C5, 0.6}};
    for (size_t i = 0; i < sizeof knocks / sizeof *knocks; i++) {
        synth_strike(onto, &with->knock, knocks[i][0], knocks[i][1], knocks[i][2]);
    }
    synth_strike(onto, &with->drum, 0.25, G3, 0.4);
}

static void compose_hop(tape *onto, const band *with) {
    synth_strike(onto, &with->tap, 0, C4, 1);
}

static void compose_rung(tape *onto, const band *with) {
    synth_strike(onto, &with->pluck, 0, C4, 1);
    synth_strike(onto, &with->pluck, 0.012, C5, 0.5);
}

// A slide with a soft landing: funny, not frightening.
static void compose_snake(tape *onto, const band *with) {
    synth_glide(onto, (glide){0, 0.88, G5, G3, .wobble = 0.55, .tremor = 7, .level = 0.7});
    synth_strike(onto, &with->tap, 0.86, C3, 0.7);
    synth_strike(onto, &with->tap, 0.86, C4, 0.4);
}

static void compose_no_move(tape *onto, const band *with) {
    synth_strike(onto, &with->tap, 0, G4, 0.9);
    synth_strike(onto, &with->tap, 0.17, E4, 1);
}

static void compose_bump(tape *onto, const band *with) {
    synth_strike(onto, &with->knock, 0, C5, 0.8);
    synth_glide(onto,
                (glide){0, 0.42, A3, A4, .wobble = 1.6, .tremor = 17, .level = 1, .fade = 2.5});
}

static void compose_win(tape *onto, const band *with) {
    band_play_tune(with, onto);
}

// A roll on the drum while the blocks rise, and then "ta-da".
static void compose_podium(tape *onto, const band *with) {
    static const double run[] = {C4, E4, G4, C5, E5};
    static const double chord[] = {C4, C5, E5, G5, C6};
    for (int i = 0; i < 15; i++) {
        synth_strike(onto, &with->drum, 0.05 * i, i % 2 ? A3 : G3, 0.2 + 0.035 * i);
    }
    for (int i = 0; i < 5; i++) {
        synth_strike(onto, &with->pluck, 0.15 * i, run[i], 0.6);
        synth_strike(onto, &with->ring, 0.95 + 0.012 * i, chord[i], 0.55);
    }
    synth_strike(onto, &with->ring, 0.8, G5, 0.9);
    synth_strike(onto, &with->drum, 0.95, C3, 0.9);
}

static void compose_click(tape *onto, const band *with) {
    synth_strike(onto, &with->knock, 0, C6, 1);
}

// It rises, like a question.
static void compose_hint(tape *onto, const band *with) {
    synth_strike(onto, &with->ring, 0, E5, 0.8);
    synth_strike(onto, &with->ring, 0.14, G5, 1);
}

// Two swallows, each a drop with a hiccup after it.
static void compose_gulp(tape *onto, const band *with) {
    synth_glide(onto, (glide){0, 0.11, G4, G3, .level = 1, .fade = 0.6});
    synth_strike(onto, &with->tap, 0.1, C3, 0.8);
    synth_glide(onto, (glide){0.15, 0.13, G3, C5, .level = 0.9, .fade = 1.4});
}

// A cork.
static void compose_pop(tape *onto, const band *with) {
    synth_strike(onto, &with->knock, 0, G4, 0.7);
    synth_glide(onto, (glide){0, 0.09, C4, C6, .level = 1, .fade = 1.8});
    synth_strike(onto, &with->pluck, 0.08, G5, 0.3);
}

// "Aw", falling.
static void compose_sulk(tape *onto, const band *with) {
    (void)with;
    synth_glide(onto, (glide){0, 0.36, E4, A3, .wobble = 0.3, .tremor = 9, .level = 1, .fade = 1});
}

static void compose_chime(tape *onto, const band *with) {
    synth_strike(onto, &with->pluck, 0, C5, 0.8);
    synth_strike(onto, &with->pluck, 0.07, E5, 0.8);
    synth_strike(onto, &with->pluck, 0.14, A5, 1);
}

// Fast trembling and a stack of overtones make it hoarse.
static void compose_squawk(tape *onto, const band *with) {
    (void)with;
    static const double overtones[] = {0, 12, 19, 24};
    for (int i = 0; i < 4; i++) {
        double up = overtones[i];
        double level = 1.0 / (1 + i);
        synth_glide(onto, (glide){0, 0.13, D5 + up, A5 + up, 1.4, 70, level, 0.3});
        synth_glide(onto, (glide){0.19, 0.26, A5 + up, D5 + up, 1.6, 62, level, 1});
    }
}

static void compose_twinkle(tape *onto, const band *with) {
    static const double notes[] = {G6, E6, C6, A5, G5};
    for (int i = 0; i < 5; i++) {
        synth_strike(onto, &with->ring, 0.07 * i, notes[i], 1 - 0.12 * i);
    }
}

static void compose_boing(tape *onto, const band *with) {
    (void)with;
    synth_glide(onto, (glide){0, 0.4, G3, E5, .wobble = 2.5, .tremor = 13, .level = 1, .fade = 2});
}

// A whistle that takes off.
static void compose_forward(tape *onto, const band *with) {
    synth_glide(onto, (glide){0, 0.34, G4, C6, .level = 0.8, .fade = 0.3});
    synth_strike(onto, &with->ring, 0.32, C6, 0.7);
}

// The beeps of a lorry that is reversing, each lower than the last.
static void compose_back(tape *onto, const band *with) {
    (void)with;
    static const double notes[] = {E5, C5, G4};
    for (int i = 0; i < 3; i++) {
        synth_glide(onto, (glide){0.17 * i, 0.12, notes[i], notes[i], .level = 1, .fade = 0.4});
    }
}

// A yawn, and the end of a lullaby.
static void compose_miss_turn(tape *onto, const band *with) {
    synth_glide(onto, (glide){0, 0.3, C4, A4, .wobble = 0.15, .tremor = 6, .level = 0.6});
    synth_glide(onto,
                (glide){0.24, 0.55, A4, A3, .wobble = 0.2, .tremor = 6, .level = 0.6, .fade = 1.5});
    synth_strike(onto, &with->ring, 0.8, E5, 0.35);
    synth_strike(onto, &with->ring, 1.1, C5, 0.35);
}

// A die that rattles in the hand, and "ta-da".
static void compose_throw_again(tape *onto, const band *with) {
    for (int i = 0; i < 4; i++) {
        synth_strike(onto, &with->knock, 0.06 * i, i % 2 ? A5 : E5, 0.7);
    }
    synth_strike(onto, &with->ring, 0.3, G5, 0.7);
    synth_strike(onto, &with->ring, 0.44, C6, 0.8);
    synth_strike(onto, &with->ring, 0.44, E6, 0.5);
}

// All the way down the scale, to land as the piece does.
static void compose_back_to_start(tape *onto, const band *with) {
    static const double notes[] = {C6, A5, G5, E5, D5, C5, A4, G4, E4, C4, A3, G3};
    for (int i = 0; i < 12; i++) {
        synth_strike(onto, &with->pluck, 0.1 * i, notes[i], 0.7);
    }
    synth_strike(onto, &with->tap, 1.29, C3, 1);
}

// A rumble in, and a whistle out.
static void compose_snore(tape *onto, const band *with) {
    (void)with;
    synth_glide(onto, (glide){0, 0.5, C3, G3, .wobble = 3, .tremor = 27, .level = 1});
    synth_glide(onto,
                (glide){0.62, 0.5, A5, D5, .wobble = 0.3, .tremor = 9, .level = 0.4, .fade = 1.5});
}

// The more often a sound is heard, the quieter it is.
static const struct {
    void (*compose)(tape *onto, const band *with);
    double seconds, room, peak;
} SOUNDS[SOUND_COUNT] = {
    [SOUND_THROW] = {compose_throw, 0.75, 0.1, 0.84},
    [SOUND_HOP] = {compose_hop, 0.36, 0.1, 0.62},
    [SOUND_RUNG] = {compose_rung, 0.6, 0.15, 0.53},
    [SOUND_SNAKE] = {compose_snake, 1.15, 0.06, 0.58},
    [SOUND_NO_MOVE] = {compose_no_move, 0.55, 0.1, 0.67},
    [SOUND_BUMP] = {compose_bump, 0.5, 0.08, 0.77},
    [SOUND_WIN] = {compose_win, 3.3, 0.2, 0.89},
    [SOUND_CLICK] = {compose_click, 0.07, 0, 0.38},
    [SOUND_HINT] = {compose_hint, 0.9, 0.15, 0.48},
    [SOUND_GULP] = {compose_gulp, 0.34, 0.06, 0.8},
    [SOUND_POP] = {compose_pop, 0.3, 0.1, 0.72},
    [SOUND_SULK] = {compose_sulk, 0.4, 0.06, 0.3},
    [SOUND_CHIME] = {compose_chime, 0.55, 0.15, 0.53},
    [SOUND_SQUAWK] = {compose_squawk, 0.5, 0.1, 0.53},
    [SOUND_TWINKLE] = {compose_twinkle, 0.75, 0.15, 0.43},
    [SOUND_BOING] = {compose_boing, 0.45, 0.08, 0.58},
    [SOUND_FORWARD] = {compose_forward, 0.8, 0.12, 0.58},
    [SOUND_BACK] = {compose_back, 0.55, 0.08, 0.48},
    [SOUND_MISS_TURN] = {compose_miss_turn, 1.6, 0.12, 0.53},
    [SOUND_THROW_AGAIN] = {compose_throw_again, 1, 0.15, 0.67},
    [SOUND_BACK_TO_START] = {compose_back_to_start, 1.65, 0.12, 0.67},
    [SOUND_SNORE] = {compose_snore, 1.2, 0.06, 0.48},
    [SOUND_PODIUM] = {compose_podium, 2, 0.2, 0.84},
};

clip score_perform(sound_name name, sound_band players) {
    const band *with = band_of(players);
    double echo = name == SOUND_CLICK ? 0 : with->echo;
    tape recording = synth_begin(SOUNDS[name].seconds + echo);
    SOUNDS[name].compose(&recording, with);
    synth_add_room(&recording, SOUNDS[name].room);
    synth_add_echo(&recording, echo);
    return synth_end(&recording, SOUNDS[name].peak);
}
