#include "synth.h"

#include "alloc.h"
#include "tasks.h"

#include <math.h>
#include <string.h>

#define TAU 6.283185307179586

static double frequency_of(double pitch) {
    return 440 * exp2((pitch - 69) / 12);
}

static double next_noise(tape *from) {
    from->noise = from->noise * 1664525U + 1013904223U;
    return from->noise / 2147483648.0 - 1;
}

// From 0 to 1 with no corner at either end; a corner is heard as a click.
static double ease(double part) {
    return 0.5 - 0.5 * cos(TAU / 2 * fmin(fmax(part, 0), 1));
}

tape synth_begin(double seconds) {
    int count = (int)(seconds * CLIP_RATE);
    return (tape){.samples = alloc_zeroed((size_t)count, sizeof(float)), .count = count};
}

// Each sample of a dying sine wave follows from the two before it, which spares a sine and an
// exponential for each.
static void add_overtone(float *samples, int room, overtone part, double frequency, int attack) {
    double turn = TAU * frequency * part.ratio / CLIP_RATE;
    double kept = exp(-1 / (part.ring * CLIP_RATE));
    double twice_cosine = 2 * kept * cos(turn);
    double before = -part.level * sin(turn) / kept;
    double now = 0;
    int heard = turn < TAU / 2 ? (int)fmin(room, 7 * part.ring * CLIP_RATE) : 0;
    for (int i = 0; i < heard; i++) {
        samples[i] += (float)(i < attack ? now * ease((double)i / attack) : now);
        double next = twice_cosine * now - kept * kept * before;
        before = now;
        now = next;
    }
}

void synth_strike(tape *onto, const instrument *played, double start, double pitch, double level) {
    int first = (int)fmin(start * CLIP_RATE, onto->count);
    int room = onto->count - first;
    double muffled[2] = {0, 0};
    for (int i = 0; i < room && i < CLIP_RATE / 30; i++) {
        double time = (double)i / CLIP_RATE;
        muffled[0] += 0.2 * (next_noise(onto) - muffled[0]);
        muffled[1] += 0.2 * (muffled[0] - muffled[1]);
        onto->samples[first + i] += (float)(level * played->thud * muffled[1] *
                                            ease(time / played->attack) * exp(-time / 0.005));
    }
    for (int i = 0; i < SYNTH_OVERTONES && played->overtones[i].level > 0; i++) {
        overtone part = played->overtones[i];
        part.level *= level;
        add_overtone(onto->samples + first, room, part, frequency_of(pitch),
                     (int)(played->attack * CLIP_RATE));
    }
    task_pause();
}

void synth_glide(tape *onto, glide played) {
    enum { HELD = 16 }; // samples for which the pitch and the level stay as they are
    int first = (int)(played.start * CLIP_RATE);
    int length = (int)(played.seconds * CLIP_RATE);
    double phase = 0;
    double turn = 0;
    double level = 0;
    for (int i = 0; i < length && first + i < onto->count; i++) {
        if (i % HELD == 0) {
            double time = (double)i / CLIP_RATE;
            double part = time / played.seconds;
            double pitch = played.from + (played.to - played.from) * (part + ease(part)) / 2 +
                           played.wobble * sin(TAU * played.tremor * time);
            turn = TAU * frequency_of(pitch) / CLIP_RATE;
            level = played.level * ease(time / 0.025) * ease((played.seconds - time) / 0.06) *
                    exp(-played.fade * part);
        }
        phase += turn;
        // With a little of the second and third harmonics.
        double sine = sin(phase);
        double tone = sine * (1 + 0.32 * cos(phase) + 0.05 * (3 - 4 * sine * sine));
        onto->samples[first + i] += (float)(level * tone);
    }
    task_pause();
}

// Scattered reflections, each fainter than the last.
void synth_add_room(tape *onto, double amount) {
    enum { REFLECTIONS = 48 };
    float *dry = alloc_zeroed((size_t)onto->count, sizeof *dry);
    memcpy(dry, onto->samples, (size_t)onto->count * sizeof *dry);
    for (int k = 0; k < REFLECTIONS && amount > 0; k++) {
        double delay = 0.012 + 0.004 * (k + next_noise(onto) / 2);
        int late = (int)(delay * CLIP_RATE);
        float level = (float)copysign(amount * exp(-delay / 0.06) / 2, next_noise(onto));
        for (int i = late; i < onto->count; i++) {
            onto->samples[i] += level * dry[i - late];
        }
        task_pause();
    }
    free(dry);
}

void synth_add_echo(tape *onto, double amount) {
    for (int i = CLIP_RATE / 5; i < onto->count; i++) {
        onto->samples[i] += (float)amount * onto->samples[i - CLIP_RATE / 5];
    }
}

clip synth_end(tape *finished, double peak) {
    int count = finished->count;
    int fading = count * 15 / 100;
    float loudest = 0;
    for (int i = 0; i < count; i++) {
        if (count - i <= fading) {
            finished->samples[i] *= (float)ease((double)(count - 1 - i) / fading);
        }
        loudest = fmaxf(loudest, fabsf(finished->samples[i]));
    }
    clip made = {alloc_zeroed((size_t)count, sizeof *made.samples), (size_t)count};
    float scale = (float)peak * INT16_MAX / loudest;
    for (int i = 0; i < count; i++) {
        made.samples[i] = (int16_t)(finished->samples[i] * scale);
    }
    free(finished->samples);
    *finished = (tape){0};
    return made;
}
