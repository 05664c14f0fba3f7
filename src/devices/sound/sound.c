#include "sound.h"

#include "alloc.h"
#include "audio_device.h"
#include "score.h"
#include "tasks.h"

#include <SDL.h>
#include <math.h>

enum { MOST_WAITING = 16, TOO_LATE_MILLISECONDS = 150 };

typedef struct request {
    sound_name name;
    int semitones;
    Uint64 made_at;
} request;

// What the game wants. The sound task brings the device into line with it.
struct audio {
    task *performing; // started by the first play
    guard *lock;      // guards all below
    int volume;
    sound_band band;
    bool muted, closing;
    double rest_at; // INFINITY until it is told to rest
    clip replacements[SOUND_COUNT];
    bool replaced[SOUND_COUNT];
    request waiting[MOST_WAITING];
    size_t waiting_count;
};

// What only the sound task touches.
typedef struct performer {
    audio_device *device;
    bool no_device; // it is looked for again after a rest, in case one was plugged in
    clip own[SOUND_COUNT];
    sound_band played_by[SOUND_COUNT];
} performer;

const char *sound_key(sound_name name) {
    static const char *const keys[SOUND_COUNT] = {
        "throw",     "hop",         "rung",          "snake", "no_move", "bump",
        "win",       "click",       "hint",          "gulp",  "pop",     "sulk",
        "chime",     "squawk",      "twinkle",       "boing", "forward", "back",
        "miss_turn", "throw_again", "back_to_start", "snore", "podium"};
    return keys[name];
}

// Two octaves of the major pentatonic scale, in which no two notes clash. A longer climb goes round
// the top octave.
static int semitones_at(int step) {
    static const int octave[] = {0, 2, 4, 7, 9};
    int degree = step <= 10 ? SDL_max(step, 0) : 6 + (step - 6) % 5;
    return degree / 5 * 12 + octave[degree % 5];
}

static bool is_silenced(const audio *sounds) {
    return sounds->muted || sounds->volume == 0;
}

// The functions from here to `perform` are called with the lock held, and let go of it for anything
// slow.

static void open_device(audio *sounds, performer *self) {
    guard_unlock(sounds->lock);
    self->device = audio_device_open();
    self->no_device = !self->device;
    guard_lock(sounds->lock);
}

// Each is made when it is first wanted, since a game has no use for most. Returns whether one was.
static bool make_wanted_sound(audio *sounds, performer *self) {
    for (size_t i = 0; self->device && i < sounds->waiting_count; i++) {
        sound_name name = sounds->waiting[i].name;
        if (!sounds->replaced[name] &&
            (!self->own[name].samples || self->played_by[name] != sounds->band)) {
            self->played_by[name] = sounds->band;
            guard_unlock(sounds->lock);
            free(self->own[name].samples);
            self->own[name] = score_perform(name, self->played_by[name]);
            guard_lock(sounds->lock);
            return true;
        }
    }
    return false;
}

static void close_device(audio *sounds, performer *self) {
    guard_unlock(sounds->lock);
    audio_device_close(self->device);
    self->device = NULL;
    guard_lock(sounds->lock);
}

static void play_waiting(audio *sounds, performer *self) {
    for (size_t i = 0; self->device && i < sounds->waiting_count; i++) {
        // After a slow opening, the sounds that piled up are not all played at once.
        request asked = sounds->waiting[i];
        if (sounds->waiting[sounds->waiting_count - 1].made_at - asked.made_at <
            TOO_LATE_MILLISECONDS) {
            const clip *from = sounds->replaced[asked.name] ? sounds->replacements : self->own;
            audio_device_play(self->device, clip_raised(from[asked.name], asked.semitones));
        }
    }
    sounds->waiting_count = 0;
}

static void take_next_step(audio *sounds, performer *self) {
    if (is_silenced(sounds)) {
        sounds->waiting_count = 0;
    }
    if (sounds->waiting_count > 0 && !self->device && !self->no_device) {
        open_device(sounds, self);
        return;
    }
    if (make_wanted_sound(sounds, self)) {
        return;
    }
    if (self->device) {
        audio_device_set_volume(self->device, sounds->volume);
    }
    play_waiting(sounds, self);

    double until_rest = is_silenced(sounds) ? 0 : sounds->rest_at - tasks_now();
    if (until_rest > 0) {
        guard_wait(sounds->lock, until_rest);
    } else if (!self->device) {
        self->no_device = false;
        guard_wait(sounds->lock, INFINITY);
    } else if (!is_silenced(sounds) && audio_device_busy_seconds(self->device) > 0) {
        guard_wait(sounds->lock, audio_device_busy_seconds(self->device));
    } else {
        close_device(sounds, self);
    }
}

static void perform(void *shared) {
    audio *sounds = shared;
    performer self = {0};
    guard_lock(sounds->lock);
    while (!sounds->closing) {
        take_next_step(sounds, &self);
    }
    guard_unlock(sounds->lock);
    audio_device_close(self.device);
    for (int name = 0; name < SOUND_COUNT; name++) {
        free(self.own[name].samples);
    }
    if (tasks_have_threads()) {
        SDL_TLSCleanup(); // SDL does this only for threads that it started
    }
}

static void end_change(audio *sounds) {
    guard_notify(sounds->lock);
    guard_unlock(sounds->lock);
}

audio *sound_open(void) {
    // SDL's audio needs its events, which must not be started and stopped by the sound task.
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    audio *sounds = alloc_zeroed(1, sizeof *sounds);
    sounds->lock = guard_create();
    sounds->volume = 100;
    return sounds;
}

void sound_close(audio *spent) {
    if (!spent) {
        return;
    }
    guard_lock(spent->lock);
    spent->closing = true;
    end_change(spent);
    task_join(spent->performing);
    for (int name = 0; name < SOUND_COUNT; name++) {
        free(spent->replacements[name].samples);
    }
    guard_destroy(spent->lock);
    free(spent);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

void sound_set_volume(audio *sounds, int volume) {
    guard_lock(sounds->lock);
    sounds->volume = SDL_clamp(volume, 0, 100);
    end_change(sounds);
}

void sound_set_muted(audio *sounds, bool muted) {
    guard_lock(sounds->lock);
    sounds->muted = muted;
    end_change(sounds);
}

void sound_set_band(audio *sounds, sound_band players) {
    guard_lock(sounds->lock);
    sounds->band = players;
    end_change(sounds);
}

bool sound_replace(audio *sounds, const char *const paths[SOUND_COUNT], problem *why) {
    bool all_usable = true;
    for (int name = 0; name < SOUND_COUNT; name++) {
        clip read = {0};
        problem later;
        bool usable = paths[name] && clip_read(paths[name], &read, all_usable ? why : &later);
        all_usable = all_usable && (usable || !paths[name]);
        guard_lock(sounds->lock);
        free(sounds->replacements[name].samples);
        sounds->replacements[name] = read;
        sounds->replaced[name] = usable;
        end_change(sounds);
    }
    return all_usable;
}

void sound_play(audio *sounds, sound_name name, int step) {
    guard_lock(sounds->lock);
    if (!is_silenced(sounds)) {
        bool climbs = name == SOUND_HOP || name == SOUND_RUNG;
        size_t slot = SDL_min(sounds->waiting_count, MOST_WAITING - 1);
        sounds->waiting[slot] = (request){name, climbs ? semitones_at(step) : 0, SDL_GetTicks64()};
        sounds->waiting_count = slot + 1;
        sounds->rest_at = INFINITY;
        if (!sounds->performing) {
            sounds->performing = task_start(perform, sounds);
        }
    }
    end_change(sounds);
}

void sound_rest(audio *sounds, double seconds) {
    guard_lock(sounds->lock);
    // Asking again must not put it off: with no threads, the frame that the rest wakes asks again.
    sounds->rest_at = fmin(sounds->rest_at, tasks_now() + seconds);
    end_change(sounds);
}
