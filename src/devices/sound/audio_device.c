#include "audio_device.h"

#include "alloc.h"
#include "tasks.h"

#include <SDL.h>
#include <math.h>

// The block is 12 ms, so that a hop is heard as it is seen.
enum { CHANNELS = 12, BLOCK_SAMPLES = 512 };
static const double DEVICE_LAG_SECONDS = 0.25;
// Half a decibel under the most that a sample holds, and how much gain comes back in a block.
static const float CEILING = 0.944f * INT16_MAX;
static const float RECOVERY = 0.03f;

typedef struct channel {
    clip sound;
    size_t played;
    double heard_by;
} channel;

// SDL's lock on the device covers the loudness, and each channel's sound.
struct audio_device {
    SDL_AudioDeviceID id;
    float loudness; // from the volume
    float gain;     // under 1 while sounds together would be too loud
    channel channels[CHANNELS];
};

#ifdef __linux__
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
static void hush_alsa(void) {
}
#endif

static float gain_allowed(const float *mixed, size_t count) {
    float peak = CEILING;
    for (size_t i = 0; i < count; i++) {
        peak = SDL_max(peak, fabsf(mixed[i]));
    }
    return CEILING / peak;
}

// It mixes a block ahead, so that the gain is already down when a peak comes, and nothing clips.
static void mix(audio_device *device, int16_t *out, size_t count) {
    float mixed[2 * BLOCK_SAMPLES] = {0};
    for (channel *each = device->channels; each < device->channels + CHANNELS; each++) {
        size_t left = each->sound.count - each->played;
        for (size_t i = 0; i < left && i < 2 * count; i++) {
            mixed[i] += device->loudness * (float)each->sound.samples[each->played + i];
        }
        each->played += SDL_min(left, count);
    }
    float from = fminf(device->gain, gain_allowed(mixed, count));
    device->gain = fminf(from + RECOVERY, gain_allowed(mixed, 2 * count));
    for (size_t i = 0; i < count; i++) {
        out[i] = (int16_t)(mixed[i] * (from + (device->gain - from) * (float)i / (float)count));
    }
}

static void fill_block(void *device, Uint8 *block, int bytes) {
    size_t count = (size_t)bytes / sizeof(int16_t);
    for (size_t done = 0; done < count; done += BLOCK_SAMPLES) {
        mix(device, (int16_t *)(void *)block + done, SDL_min(count - done, BLOCK_SAMPLES));
    }
}

audio_device *audio_device_open(void) {
    hush_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    audio_device *made = alloc_zeroed(1, sizeof *made);
    made->gain = 1;
    SDL_AudioSpec wanted = {.freq = CLIP_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = BLOCK_SAMPLES,
                            .callback = fill_block,
                            .userdata = made};
    made->id = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (!made->id) {
        audio_device_close(made);
        return NULL;
    }
    SDL_PauseAudioDevice(made->id, false);
    return made;
}

void audio_device_close(audio_device *spent) {
    if (spent) {
        SDL_CloseAudioDevice(spent->id);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        for (int i = 0; i < CHANNELS; i++) {
            free(spent->channels[i].sound.samples);
        }
        free(spent);
    }
}

void audio_device_set_volume(audio_device *device, int volume) {
    SDL_LockAudioDevice(device->id);
    device->loudness = (float)(volume * volume) / 10000; // the ear hears ratios
    SDL_UnlockAudioDevice(device->id);
}

// It takes the channel that ends first.
void audio_device_play(audio_device *device, clip sound) {
    channel *chosen = device->channels;
    SDL_LockAudioDevice(device->id);
    for (channel *each = device->channels; each < device->channels + CHANNELS; each++) {
        if (each->played == each->sound.count) {
            free(each->sound.samples);
            each->sound.samples = NULL;
        }
        chosen = each->heard_by < chosen->heard_by ? each : chosen;
    }
    free(chosen->sound.samples);
    *chosen =
        (channel){sound, 0, tasks_now() + (double)sound.count / CLIP_RATE + DEVICE_LAG_SECONDS};
    SDL_UnlockAudioDevice(device->id);
}

double audio_device_busy_seconds(const audio_device *device) {
    double quiet_at = 0;
    for (int i = 0; i < CHANNELS; i++) {
        quiet_at = SDL_max(quiet_at, device->channels[i].heard_by);
    }
    return quiet_at - tasks_now();
}
