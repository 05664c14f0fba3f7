// Plays through SDL's disk driver, and listens to what it recorded.
#include "testing.h"

#include "audio_device.h"
#include "disk.h"
#include "sound.h"
#include "tasks.h"

#include <SDL.h>
#include <limits.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

static file_path recording_path(void) {
    return folders_user("recording.raw");
}

static size_t recorded_samples(void) {
    struct stat facts;
    return stat(recording_path().text, &facts) == 0 ? (size_t)facts.st_size / 2 : 0;
}

static audio *start_recording(void) {
    problem why;
    assert_true(disk_make_folders(folders_user("").text, &why));
    assert_true(disk_remove(recording_path().text, &why));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", recording_path().text, 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1); // about ten times as fast as life
    SDL_LogSetOutputFunction(NULL, NULL); // the driver announces itself
    return sound_open();
}

// What has been recorded since the first sound began.
static clip recording(void) {
    buffer file = {0};
    problem why;
    if (!disk_read(recording_path().text, 256 << 20, &file, &why)) {
        return (clip){0};
    }
    clip all = {(int16_t *)(void *)file.bytes, file.length / 2};
    size_t lead = 0;
    while (lead < all.count && all.samples[lead] == 0) {
        lead++;
    }
    if (lead > 0) {
        all.count -= lead;
        memmove(all.samples, all.samples + lead, all.count * 2);
    }
    return all;
}

static clip listen(audio *sounds, sound_name name, int step, size_t samples) {
    sound_play(sounds, name, step);
    for (;; task_sleep(0.002)) {
        clip heard = recording();
        if (heard.count >= samples) {
            sound_close(sounds);
            heard.count = samples;
            return heard;
        }
        free(heard.samples);
    }
}

static int peak_of(clip sound) {
    int peak = 0;
    for (size_t i = 0; i < sound.count; i++) {
        peak = SDL_max(peak, abs(sound.samples[i]));
    }
    return peak;
}

// The strongest note, as a MIDI number.
static int pitch_of(clip sound) {
    int best = 0;
    double strongest = 0;
    for (int pitch = 48; pitch <= 96; pitch++) {
        double turn = 2 * M_PI * 440 * exp2((pitch - 69) / 12.0) / CLIP_RATE;
        double across = 0;
        double up = 0;
        for (size_t i = 0; i < sound.count; i++) {
            across += sound.samples[i] * cos(turn * (double)i);
            up += sound.samples[i] * sin(turn * (double)i);
        }
        if (hypot(across, up) > strongest) {
            strongest = hypot(across, up);
            best = pitch;
        }
    }
    return best;
}

static file_path shipped_path(sound_name name) {
    return folders_shipped(phrase_of("sounds/%s.wav", sound_key(name)).text);
}

static clip shipped(sound_name name) {
    clip read;
    problem why;
    require(clip_read(shipped_path(name).text, &read, &why));
    return read;
}

// Whether the audio device gives the shipped sound `expected`, sample for sample, when `name` is
// played.
static void assert_plays(audio *sounds, sound_name name, sound_name expected) {
    clip file = shipped(expected);
    size_t lead = 0;
    while (file.samples[lead] == 0) {
        lead++;
    }
    clip heard = listen(sounds, name, 0, file.count - lead);
    assert_memory_equal(heard.samples, file.samples + lead, heard.count * 2);
    free(heard.samples);
    free(file.samples);
}

static void every_sound_reaches_the_speaker(void **state) {
    (void)state;
    for (int name = 0; name < SOUND_COUNT; name++) {
        assert_plays(start_recording(), (sound_name)name, (sound_name)name);
    }
}

static void shipped_sounds_are_soft_and_end_without_a_click(void **state) {
    (void)state;
    for (int name = 0; name < SOUND_COUNT; name++) {
        clip sound = shipped((sound_name)name);
        assert_in_range(peak_of(sound), INT16_MAX / 10, INT16_MAX / 2);
        assert_int_equal(sound.samples[0], 0);
        assert_in_range(peak_of((clip){sound.samples + sound.count - 20, 20}), 0, 8);
        free(sound.samples);
    }
}

static void hops_and_rungs_climb_a_scale(void **state) {
    (void)state;
    static const int notes[][2] = {{INT_MIN, 60}, {0, 60},  {1, 62},  {2, 64},      {3, 67},
                                   {5, 72},       {10, 84}, {11, 74}, {INT_MAX, 76}};
    for (size_t i = 0; i < SDL_arraysize(notes); i++) {
        clip heard = listen(start_recording(), i % 2 ? SOUND_HOP : SOUND_RUNG, notes[i][0], 4000);
        assert_int_equal(pitch_of(heard), notes[i][1]);
        free(heard.samples);
    }
}

static void half_volume_is_a_quarter_of_the_amplitude(void **state) {
    (void)state;
    audio *sounds = start_recording();
    sound_set_volume(sounds, 50);
    clip heard = listen(sounds, SOUND_HOP, 0, 8000);
    clip file = shipped(SOUND_HOP);
    assert_near(peak_of(heard), peak_of(file) / 4.0, 2);
    free(heard.samples);
    free(file.samples);
}

// Only with no threads can a test know that the task has done all that it is going to.
static void skip_with_threads(void) {
    if (tasks_have_threads()) {
        skip();
    }
}

static void silence_never_opens_the_device(void **state) {
    (void)state;
    skip_with_threads();
    audio *sounds = start_recording();
    sound_set_muted(sounds, true);
    sound_play(sounds, SOUND_WIN, 0);
    sound_set_volume(sounds, 0);
    sound_set_muted(sounds, false);
    sound_play(sounds, SOUND_WIN, 0);
    assert_true(isinf(tasks_run(INFINITY)));
    assert_int_equal(disk_kind_of(recording_path().text), DISK_NOTHING);
    sound_set_volume(sounds, 100);
    assert_plays(sounds, SOUND_CLICK, SOUND_CLICK);
}

static void resting_finishes_the_sound_then_closes_the_device(void **state) {
    (void)state;
    audio *sounds = start_recording();
    sound_play(sounds, SOUND_CLICK, 0);
    sound_rest(sounds, 0);
    while (recorded_samples() == 0 || SDL_WasInit(SDL_INIT_AUDIO)) {
        task_sleep(0.002);
    }
    clip heard = recording();
    clip file = shipped(SOUND_CLICK);
    assert_true(heard.count >= file.count);
    assert_int_equal(peak_of(heard), peak_of(file));
    free(heard.samples);
    free(file.samples);

    problem why;
    assert_true(disk_remove(recording_path().text, &why));
    assert_plays(sounds, SOUND_HOP, SOUND_HOP);
}

static void a_theme_replaces_sounds_and_a_bad_file_leaves_the_shipped_one(void **state) {
    (void)state;
    file_path good = shipped_path(SOUND_BUMP);
    file_path bad = folders_shipped("boards/classic.board");
    const char *paths[SOUND_COUNT] = {[SOUND_HOP] = bad.text, [SOUND_CLICK] = good.text};
    const char *none[SOUND_COUNT] = {NULL};
    problem why;

    audio *sounds = start_recording();
    assert_false(sound_replace(sounds, paths, &why));
    assert_string_equal(why.file, bad.text);
    assert_contains(why.reason, "WAV");
    assert_plays(sounds, SOUND_CLICK, SOUND_BUMP);

    sounds = start_recording();
    sound_replace(sounds, paths, &why);
    assert_plays(sounds, SOUND_HOP, SOUND_HOP);

    sounds = start_recording();
    sound_replace(sounds, paths, &why);
    assert_true(sound_replace(sounds, none, &why));
    assert_plays(sounds, SOUND_CLICK, SOUND_CLICK);
}

// Reads the fanfare with another sample rate in its header.
static bool read_at_rate(Uint32 rate, clip *read, problem *why) {
    buffer file = {0};
    require(disk_read(shipped_path(SOUND_WIN).text, 1 << 20, &file, why));
    rate = SDL_SwapLE32(rate);
    memcpy(file.bytes + 24, &rate, sizeof rate);
    assert_true(disk_write(folders_user("altered.wav").text, file.bytes, file.length, why));
    buffer_free(&file);
    return clip_read(folders_user("altered.wav").text, read, why);
}

static void other_rates_are_converted_within_limits(void **state) {
    (void)state;
    clip read;
    problem why;
    assert_true(read_at_rate(2 * CLIP_RATE, &read, &why));
    assert_near((double)read.count / CLIP_RATE, 1.3, 0.01);
    free(read.samples);
    assert_false(read_at_rate(8000, &read, &why));
    assert_contains(why.reason, "10 seconds");
    assert_false(read_at_rate(1, &read, &why));
    assert_contains(why.reason, "samples a second");
}

static void with_no_device_nothing_is_printed(void **state) {
    (void)state;
    skip_with_threads();
    audio *sounds = start_recording();
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "no-such-card", 1);
    FILE *printed = tmpfile();
    require(printed);
    int real_stderr = dup(STDERR_FILENO);
    dup2(fileno(printed), STDERR_FILENO);
    for (int step = 0; step < 100; step++) {
        sound_play(sounds, SOUND_HOP, step);
        tasks_run(INFINITY);
    }
    sound_close(sounds);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    unsetenv("AUDIODEV");
    assert_int_equal(lseek(fileno(printed), 0, SEEK_END), 0);
    fclose(printed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_reaches_the_speaker),
        cmocka_unit_test(shipped_sounds_are_soft_and_end_without_a_click),
        cmocka_unit_test(hops_and_rungs_climb_a_scale),
        cmocka_unit_test(half_volume_is_a_quarter_of_the_amplitude),
        cmocka_unit_test(silence_never_opens_the_device),
        cmocka_unit_test(resting_finishes_the_sound_then_closes_the_device),
        cmocka_unit_test(a_theme_replaces_sounds_and_a_bad_file_leaves_the_shipped_one),
        cmocka_unit_test(other_rates_are_converted_within_limits),
        cmocka_unit_test(with_no_device_nothing_is_printed),
    };
    alarm(120); // the tests wait for what they hope to hear, and must not wait for ever
    return cmocka_run_group_tests(tests, NULL, NULL);
}
