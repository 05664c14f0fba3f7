#include "synth.h"

#include <math.h>
#include <stdio.h>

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

void synth_strike(tape *onto, const instrument *played, double start, double pitch, double level) {
    int first = (int)(start * SYNTH_RATE);
    double frequency = frequency_of(pitch);
    double muffled[2] = {0, 0};
    for (int i = first; i < onto->count; i++) {
        double time = (double)(i - first) / SYNTH_RATE;
        muffled[0] += 0.2 * (next_noise(onto) - muffled[0]);
        muffled[1] += 0.2 * (muffled[0] - muffled[1]);
        double sum = played->thud * muffled[1] * exp(-time / 0.005);
        for (const overtone *part = played->overtones; part < played->overtones + 4; part++) {
            if (part->level > 0) {
                sum += part->level * exp(-time / part->ring) *
                       sin(TAU * frequency * part->ratio * time);
            }
        }
        onto->samples[i] += level * ease(time / played->attack) * sum;
    }
}

void synth_glide(tape *onto, glide played) {
    int first = (int)(played.start * SYNTH_RATE);
    int length = (int)(played.seconds * SYNTH_RATE);
    double phase = 0;
    for (int i = 0; i < length && first + i < onto->count; i++) {
        double time = (double)i / SYNTH_RATE;
        double part = time / played.seconds;
        double pitch = played.from + (played.to - played.from) * (part + ease(part)) / 2 +
                       played.wobble * sin(TAU * played.tremor * time);
        phase += TAU * frequency_of(pitch) / SYNTH_RATE;
        double swell = ease(time / 0.025) * ease((played.seconds - time) / 0.06);
        double tone = sin(phase) + 0.16 * sin(2 * phase) + 0.05 * sin(3 * phase);
        onto->samples[first + i] += played.level * swell * exp(-played.fade * part) * tone;
    }
}

void synth_add_room(tape *onto, double amount) {
    // Scattered reflections, each fainter than the last. Working backwards leaves the dry sound in
    // place until it has been used.
    enum { REFLECTIONS = 48 };
    int delays[REFLECTIONS];
    double levels[REFLECTIONS];
    for (int k = 0; k < REFLECTIONS; k++) {
        double delay = 0.012 + 0.004 * (k + next_noise(onto) / 2);
        delays[k] = (int)(delay * SYNTH_RATE);
        levels[k] = copysign(amount * exp(-delay / 0.06) / 2, next_noise(onto));
    }
    for (int i = onto->count - 1; i >= 0; i--) {
        for (int k = 0; k < REFLECTIONS && delays[k] <= i; k++) {
            onto->samples[i] += levels[k] * onto->samples[i - delays[k]];
        }
    }
}

static void put_number(FILE *out, long value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)((unsigned long)value >> 8 * i & 0xFF), out);
    }
}

static void put_wav_header(FILE *out, long data_bytes) {
    fputs("RIFF", out);
    put_number(out, 36 + data_bytes, 4);
    fputs("WAVEfmt ", out);
    put_number(out, 16, 4);             // the length of this part
    put_number(out, 1, 2);              // plain samples
    put_number(out, 1, 2);              // channels
    put_number(out, SYNTH_RATE, 4);     // samples a second
    put_number(out, 2 * SYNTH_RATE, 4); // bytes a second
    put_number(out, 2, 2);              // bytes in a sample
    put_number(out, 16, 2);             // bits in a sample
    fputs("data", out);
    put_number(out, data_bytes, 4);
}

bool synth_write(const tape *finished, double peak, const char *path) {
    FILE *out = fopen(path, "wb");
    if (!out) {
        return false;
    }
    double loudest = 0;
    for (int i = 0; i < finished->count; i++) {
        loudest = fmax(loudest, fabs(finished->samples[i]));
    }
    put_wav_header(out, 2L * finished->count);
    for (int i = 0; i < finished->count; i++) {
        double fade = ease((finished->count - 1 - i) / (0.15 * finished->count));
        put_number(out, lround(finished->samples[i] / loudest * peak * fade * INT16_MAX), 2);
    }
    bool written = !ferror(out);
    return fclose(out) == 0 && written;
}
