#include "bands.h"

#include <string.h>

// clang-format off
static const band BANDS[BAND_COUNT] = {
    // Wooden bars, a thumb piano and bongos, in a calypso.
    [BAND_MARIMBA] = {
        .tap = {0.003, 0.5, {{1, 1, 0.09}, {2, 0.2, 0.05}, {4, 0.3, 0.025}}},
        .pluck = {0.002, 0.3, {{1, 1, 0.17}, {2, 0.3, 0.09}, {5.4, 0.2, 0.02}}},
        .ring = {0.002, 0.4, {{1, 1, 0.24}, {4, 0.35, 0.06}, {9.9, 0.08, 0.015}}},
        .knock = {0.001, 2.2, {{1, 1, 0.013}, {1.62, 0.5, 0.008}, {2.45, 0.25, 0.005},
                               {0.42, 0.5, 0.02}}},
        .drum = {0.001, 1.6, {{1, 1, 0.05}, {1.59, 0.5, 0.03}, {2.14, 0.3, 0.02}}},
        .step_seconds = 0.115,
        .melody =  "C5 .  E5 G5 .  E5 G5 .  A5 .  G5 E5 .  D5 E5 .  G5 A5 .  C6 C6 C6 C6",
        .harmony = "G4 .  C5 E5 .  C5 E5 .  E5 .  E5 C5 .  A4 C5 .  D5 E5 .  E5 G5 E5 G5",
        .bass =    "C3 .  .  G3 .  .  C4 .  A3 .  .  E3 .  .  A3 .  G3 .  .  C3",
        .drums =   "G3 D4 D4 .  G3 .  D4 D4 G3 D4 D4 .  G3 .  D4 D4 G3 D4 D4 G3"},
    // Strings whose pairs of overtones beat and buzz, and a tabla. It closes with a phrase played
    // three times, as Indian music does.
    [BAND_SITAR] = {
        .tap = {0.002, 0.2, {{1, 1, 0.11}, {2, 0.6, 0.1}, {3, 0.5, 0.09}, {4, 0.3, 0.08},
                             {5.02, 0.3, 0.08}, {7, 0.22, 0.07}, {9.03, 0.15, 0.06}}},
        .pluck = {0.002, 0.2, {{1, 1, 0.2}, {2, 0.6, 0.18}, {3.01, 0.5, 0.17}, {4, 0.35, 0.15},
                               {6, 0.3, 0.14}, {6.04, 0.25, 0.14}, {8, 0.2, 0.1}}},
        .ring = {0.002, 0.2, {{1, 1, 0.36}, {2, 0.65, 0.32}, {3, 0.5, 0.3}, {4.01, 0.35, 0.28},
                              {5, 0.3, 0.26}, {5.03, 0.25, 0.26}, {7, 0.2, 0.2}, {9, 0.12, 0.15}}},
        .knock = {0.002, 1.4, {{0.5, 1, 0.028}, {1, 0.6, 0.02}, {1.5, 0.35, 0.014}}},
        .drum = {0.001, 1, {{1, 1, 0.11}, {2, 0.6, 0.08}, {3, 0.4, 0.05}, {4, 0.2, 0.03}}},
        .step_seconds = 0.105,
        .melody =  "G4 A4 C5 D5 E5 .  D5 E5 G5 .  E5 D5 G5 A5 C6 .  G5 A5 C6 .  G5 A5 C6",
        .harmony = ".  .  .  .  .  .  .  .  .  .  .  .  .  .  C5 .  .  .  C5 .  .  .  C5",
        .bass =    "C3 .  G3 .  C4 .  .  .  C3 .  G3 .  C4 .  C3 .  .  .  G3 .  .  .  C3",
        .drums =   "C3 .  C4 C4 C3 .  C4 .  C3 C4 C4 C4 C4 C4 C3 .  C4 C4 C3 .  C4 C4 C3"},
    // Tin rods, a ukulele and a toy drum, at a skip.
    [BAND_TOY_PIANO] = {
        .tap = {0.001, 0.9, {{1, 1, 0.1}, {3, 0.45, 0.05}, {6.27, 0.4, 0.04}, {17.5, 0.1, 0.01}}},
        .pluck = {0.003, 0.4, {{1, 1, 0.12}, {2, 0.6, 0.08}, {3, 0.35, 0.05}, {5, 0.12, 0.03}}},
        .ring = {0.001, 0.8, {{1, 1, 0.28}, {2.76, 0.35, 0.12}, {6.27, 0.3, 0.07}}},
        .knock = {0.001, 3, {{1.4, 1, 0.009}, {2.3, 0.7, 0.007}, {3.9, 0.4, 0.004}}},
        .drum = {0.001, 6, {{1, 1, 0.035}, {1.8, 0.6, 0.025}, {2.7, 0.4, 0.02}}},
        .step_seconds = 0.095,
        .melody =  "G5 .  E5 G5 .  E5 A5 .  G5 E5 .  .  D5 .  E5 G5 .  A5 G5 A5 G5 C6 .  .  C6",
        .harmony = ".  .  C5 .  .  C5 .  .  C5 .  .  C5 .  .  G4 .  .  D5 .  .  D5 E5 .  .  G5",
        .bass =    "C4 .  .  G3 .  .  A3 .  .  C4 .  .  G3 .  .  D4 .  .  G3 .  .  C4 .  .  C3",
        .drums =   "C3 .  A3 C3 .  A3 C3 .  A3 C3 A3 A3 C3 .  A3 C3 .  A3 A3 A3 A3 C3 .  .  C3"},
    // Glass, a harp and far-off thunder, in a waltz that echoes.
    [BAND_CELESTA] = {
        .tap = {0.006, 0, {{1, 1, 0.13}, {2, 0.45, 0.12}, {2.01, 0.25, 0.12}, {8, 0.08, 0.04}}},
        .pluck = {0.004, 0.1, {{1, 1, 0.16}, {2, 0.45, 0.11}, {3, 0.18, 0.07}, {4, 0.06, 0.04}}},
        .ring = {0.004, 0, {{1, 1, 0.42}, {1.004, 0.4, 0.42}, {2, 0.25, 0.2}, {4.07, 0.1, 0.08}}},
        .knock = {0.001, 0.5, {{2, 1, 0.035}, {4.6, 0.4, 0.02}, {0.5, 0.6, 0.02}}},
        .drum = {0.012, 0.3, {{1, 1, 0.16}, {1.5, 0.4, 0.1}}},
        .echo = 0.28,
        .step_seconds = 0.125,
        .melody =  "E5 .  G5 .  C6 .  D6 .  .  C6 A5 .  G5 A5 C6 D6 E6 G6 C7",
        .harmony = ".  G4 C5 E5 C5 G4 .  A4 C5 E5 C5 A4 .  G4 D5 G5 D5 G5 E6",
        .bass =    "C4 .  .  .  .  .  A3 .  .  .  .  .  G3 .  .  .  .  .  C4",
        .drums =   "C3 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  C3"},
    // Rich in overtones and without an echo, which is the easiest to hear: a fanfare.
    [BAND_BRASS] = {
        .tap = {0.012, 0, {{1, 1, 0.08}, {2, 0.7, 0.07}, {3, 0.5, 0.06}, {4, 0.3, 0.05},
                           {5, 0.18, 0.04}}},
        .pluck = {0.015, 0, {{1, 1, 0.11}, {2, 0.7, 0.1}, {3, 0.5, 0.09}, {4, 0.3, 0.07},
                             {5, 0.18, 0.06}}},
        .ring = {0.03, 0, {{1, 1, 0.26}, {2, 0.8, 0.24}, {3, 0.6, 0.22}, {4, 0.4, 0.18},
                           {5, 0.25, 0.15}, {6, 0.12, 0.12}}},
        .knock = {0.001, 1.5, {{1, 1, 0.02}, {2.7, 0.4, 0.01}}},
        .drum = {0.002, 2, {{1, 1, 0.14}, {1.5, 0.6, 0.1}, {1.98, 0.35, 0.07}}},
        .step_seconds = 0.11,
        .melody =  "G4 G4 G4 C5 .  .  E5 .  C5 G5 .  .  E5 E5 E5 G5 .  A5 G5 .  .  C6",
        .harmony = ".  .  .  G4 .  .  C5 .  G4 E5 .  .  C5 C5 C5 D5 .  D5 D5 .  .  E5",
        .bass =    ".  .  .  C4 .  .  .  .  .  C4 .  .  A3 .  .  G3 .  .  G3 .  .  C4",
        .drums =   ".  .  .  C3 .  .  .  .  .  C3 .  .  .  .  .  G3 .  .  G3 G3 G3 C3"},
};
// clang-format on

const band *band_of(sound_band which) {
    return &BANDS[which];
}

static void play_line(tape *onto, const instrument *played, const char *line, double step_seconds,
                      double level) {
    static const int ABOVE_C[] = {9, 11, 0, 2, 4, 5, 7}; // from A
    for (int step = 0; *line; step++) {
        if (*line != '.') {
            int pitch = 12 * (line[1] - '0' + 1) + ABOVE_C[line[0] - 'A'];
            synth_strike(onto, played, step * step_seconds, pitch, level);
        }
        line += strcspn(line, " ");
        line += strspn(line, " ");
    }
}

void band_play_tune(const band *players, tape *onto) {
    play_line(onto, &players->ring, players->melody, players->step_seconds, 1);
    play_line(onto, &players->pluck, players->harmony, players->step_seconds, 0.45);
    play_line(onto, &players->ring, players->bass, players->step_seconds, 0.55);
    play_line(onto, &players->drum, players->drums, players->step_seconds, 0.45);
}
