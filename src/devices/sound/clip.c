// Reading and raising clips, which is the same whatever plays them.
#include "audio_device.h"

#include "alloc.h"
#include "disk.h"

#include <SDL.h>
#include <math.h>

enum { LARGEST_FILE = 8 << 20, LOWEST_RATE = 4000, HIGHEST_RATE = 192000 };

static bool convert(const SDL_AudioSpec *spec, const Uint8 *bytes, size_t length, clip *made) {
    SDL_AudioCVT steps;
    if (SDL_BuildAudioCVT(&steps, spec->format, spec->channels, spec->freq, AUDIO_S16SYS, 1,
                          CLIP_RATE) < 0) {
        return false;
    }
    steps.len = (int)length;
    steps.buf = alloc_zeroed(length, (size_t)steps.len_mult);
    memcpy(steps.buf, bytes, length);
    bool converted = SDL_ConvertAudio(&steps) == 0;
    if (converted) {
        size_t count = (size_t)steps.len_cvt / sizeof *made->samples;
        *made = clip_raised((clip){(int16_t *)(void *)steps.buf, count}, 0);
    }
    free(steps.buf);
    return converted;
}

static bool accept(const char *path, const SDL_AudioSpec *spec, const Uint8 *bytes, size_t length,
                   clip *read, problem *why) {
    if (spec->freq < LOWEST_RATE || spec->freq > HIGHEST_RATE) {
        return problem_set(why, path, 0, tr("a sound needs %d to %d samples a second"), LOWEST_RATE,
                           HIGHEST_RATE);
    }
    size_t frame = (size_t)spec->channels * SDL_AUDIO_BITSIZE(spec->format) / 8;
    if (length / frame > (size_t)spec->freq * CLIP_MOST_SECONDS) {
        return problem_set(why, path, 0, tr("a sound can last at most %d seconds"),
                           CLIP_MOST_SECONDS);
    }
    return length < frame || convert(spec, bytes, length - length % frame, read) ||
           problem_set(why, path, 0, tr("this sound cannot be played; save it in mono or stereo"));
}

bool clip_read(const char *path, clip *read, problem *why) {
    *read = (clip){0};
    buffer file = {0};
    if (!disk_read(path, LARGEST_FILE, &file, why)) {
        return false;
    }
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 length = 0;
    SDL_RWops *source = SDL_RWFromConstMem(buffer_text(&file), (int)file.length);
    bool usable = source && SDL_LoadWAV_RW(source, SDL_TRUE, &spec, &bytes, &length)
                      ? accept(path, &spec, bytes, length, read, why)
                      : problem_set(why, path, 0, tr("this is not a sound; use a WAV file"));
    SDL_FreeWAV(bytes);
    buffer_free(&file);
    return usable;
}

clip clip_raised(clip original, int semitones) {
    double speed = exp2(semitones / 12.0);
    size_t count = (size_t)((double)original.count / speed);
    clip raised = {alloc_zeroed(count + 1, sizeof *raised.samples), count};
    for (size_t i = 0; i < count; i++) {
        double at = (double)i * speed;
        size_t before = (size_t)at;
        double from = original.samples[before];
        double to = before + 1 < original.count ? original.samples[before + 1] : 0;
        raised.samples[i] = (int16_t)(from + (to - from) * (at - (double)before));
    }
    return raised;
}
