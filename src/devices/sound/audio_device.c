#include "audio_device.h"

#include "alloc.h"
#include "late_library.h"

#include <SDL.h>
#include <SDL_mixer.h>

// The block is 12 ms, so that a hop is heard as it is seen.
enum { VOICES = 12, BLOCK_SAMPLES = 512, DEVICE_LAG_MILLISECONDS = 250 };

typedef struct voice {
    Mix_Chunk chunk;
    Uint64 heard_by;
} voice;

struct audio_device {
    voice voices[VOICES]; // one for each of the mixer's channels
};

#define FUNCTIONS(X)                                                                               \
    X(Mix_OpenAudioDevice)                                                                         \
    X(Mix_AllocateChannels)                                                                        \
    X(Mix_CloseAudio)                                                                              \
    X(Mix_Quit)                                                                                    \
    X(Mix_Volume)                                                                                  \
    X(Mix_HaltChannel)                                                                             \
    X(Mix_PlayChannel)                                                                             \
    X(Mix_Playing)

typedef struct mixer_calls {
    FUNCTIONS(LATE_DECLARE)
} mixer_calls;

#ifdef __linux__
static mixer_calls calls;

// A distribution's SDL2_mixer brings twenty libraries for music, which would hold up the start.
static bool load_mixer(void) {
    const late_function rows[] = {FUNCTIONS(LATE_ROW)};
    return late_library_load("libSDL2_mixer-2.0.so.0", rows, COUNT_OF(rows), &(problem){0});
}

static void ignore_alsa_error(const char *file, int line, const char *function, int error,
                              const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// On a computer with no sound card, ALSA prints a dozen lines about it unless told not to.
static void hush_alsa(void) {
    void (*set_handler)(__typeof__(ignore_alsa_error) *) = NULL;
    void *library = SDL_LoadObject("libasound.so.2"); // stays loaded, to keep the handler
    void *address = library ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    if (address) {
        memcpy((void *)&set_handler, (void *)&address, sizeof address);
        set_handler(ignore_alsa_error);
    }
}
#else
static const mixer_calls calls = {FUNCTIONS(LATE_LINKED)};

static bool load_mixer(void) {
    return true;
}

static void hush_alsa(void) {
}
#endif

audio_device *audio_device_open(void) {
    hush_alsa();
    if (!load_mixer() || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    if (calls.Mix_OpenAudioDevice(CLIP_RATE, AUDIO_S16SYS, 1, BLOCK_SAMPLES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    calls.Mix_AllocateChannels(VOICES);
    return alloc_zeroed(1, sizeof(audio_device));
}

void audio_device_close(audio_device *spent) {
    if (spent) {
        calls.Mix_CloseAudio();
        calls.Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        for (int i = 0; i < VOICES; i++) {
            free(spent->voices[i].chunk.abuf);
        }
        free(spent);
    }
}

void audio_device_set_volume(audio_device *device, int volume) {
    (void)device;
    // Squared, since the ear hears ratios; rounded up, so that only 0 is silent.
    calls.Mix_Volume(-1, (MIX_MAX_VOLUME * volume * volume + 9999) / 10000);
}

static void silence(audio_device *device, int channel) {
    calls.Mix_HaltChannel(channel);
    free(device->voices[channel].chunk.abuf);
    device->voices[channel].chunk.abuf = NULL;
}

void audio_device_play(audio_device *device, clip sound) {
    int channel = 0;
    for (int i = 0; i < VOICES; i++) {
        if (!calls.Mix_Playing(i)) {
            silence(device, i);
        }
        if (device->voices[i].heard_by < device->voices[channel].heard_by) {
            channel = i;
        }
    }
    voice *chosen = &device->voices[channel];
    silence(device, channel);
    chosen->chunk = (Mix_Chunk){.abuf = (Uint8 *)sound.samples,
                                .alen = (Uint32)(sound.count * sizeof *sound.samples),
                                .volume = MIX_MAX_VOLUME};
    chosen->heard_by = SDL_GetTicks64() + sound.count * 1000 / CLIP_RATE + DEVICE_LAG_MILLISECONDS;
    calls.Mix_PlayChannel(channel, &chosen->chunk, 0);
}

int audio_device_busy_milliseconds(const audio_device *device) {
    Uint64 now = SDL_GetTicks64();
    Uint64 quiet_at = now;
    for (int i = 0; i < VOICES; i++) {
        quiet_at = SDL_max(quiet_at, device->voices[i].heard_by);
    }
    return (int)(quiet_at - now);
}
