// The page plays each clip for itself.
#include "audio_device.h"

#include "alloc.h"
#include "page.h"
#include "tasks.h"

#include <math.h>

static const double DEVICE_LAG_SECONDS = 0.25;

struct audio_device {
    double quiet_at;
};

audio_device *audio_device_open(void) {
    page_open_sound();
    return alloc_zeroed(1, sizeof(audio_device));
}

void audio_device_close(audio_device *spent) {
    if (spent) {
        page_close_sound();
        free(spent);
    }
}

void audio_device_set_volume(audio_device *device, int volume) {
    (void)device;
    page_set_loudness(pow(volume / 100.0, 2)); // the ear hears ratios
}

void audio_device_play(audio_device *device, clip sound) {
    page_play(sound.samples, (int)sound.count, CLIP_RATE);
    free(sound.samples);
    device->quiet_at =
        fmax(device->quiet_at, tasks_now() + (double)sound.count / CLIP_RATE + DEVICE_LAG_SECONDS);
}

double audio_device_busy_seconds(const audio_device *device) {
    return device->quiet_at - tasks_now();
}
