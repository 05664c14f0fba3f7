// Plays through SDL's disk driver, and listens to what it recorded.
#include "testing.h"

#include "audio_device.h"
#include "disk.h"
#include "score.h"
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

static clip shipped(sound_name name) {
    return score_perform(name, BAND_MARIMBA);
}

// The marimba's sound as a WAV file, which says that it has that many samples a second.
static file_path saved_as_file(sound_name name, Uint32 rate) {
    clip sound = shipped(name);
    Uint32 bytes = (Uint32)sound.count * 2;
    Uint32 header[] = {0x46464952, 36 + bytes, 0x45564157, 0x20746D66, 16,   0x10001,
                       rate,       2 * rate,   0x100002,   0x61746164, bytes};
    char *file = calloc(1, sizeof header + bytes);
    require(file);
    memcpy(file, header, sizeof header);
    memcpy(file + sizeof header, sound.samples, bytes);
    file_path path = folders_user("saved.wav");
    problem why;
    assert_true(disk_make_folders(folders_user("").text, &why));
    assert_true(disk_write(path.text, file, sizeof header + bytes, &why));
    free(file);
    free(sound.samples);
    return path;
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

static void each_band_is_loud_enough_and_ends_without_a_click(void **state) {
    (void)state;
    for (int i = 0; i < SOUND_COUNT * BAND_COUNT; i++) {
        sound_name name = (sound_name)(i % SOUND_COUNT);
        clip sound = score_perform(name, (sound_band)(i / SOUND_COUNT));
        double decibels = 20 * log10(peak_of(sound) / 32768.0);
        assert_true(decibels < -1);
        assert_true(decibels > (name == SOUND_CLICK || name == SOUND_SULK ? -11 : -7.5));
        assert_int_equal(sound.samples[0], 0);
        assert_in_range(peak_of((clip){sound.samples + sound.count - 20, 20}), 0, 8);
        assert_true(name != SOUND_HOP || pitch_of((clip){sound.samples, 4000}) == 60);
        free(sound.samples);
    }
}

// From 0 for sounds that have nothing in common to 1 for the same sound.
static double likeness(clip first, clip second) {
    double sums[3] = {0};
    for (size_t i = 0; i < first.count && i < second.count; i++) {
        sums[0] += first.samples[i] * second.samples[i];
        sums[1] += first.samples[i] * first.samples[i];
        sums[2] += second.samples[i] * second.samples[i];
    }
    return fabs(sums[0]) / sqrt(sums[1] * sums[2]);
}

static void each_band_has_a_tune_of_its_own_which_is_what_is_heard(void **state) {
    (void)state;
    clip tunes[BAND_COUNT];
    for (int band = 0; band < BAND_COUNT; band++) {
        tunes[band] = score_perform(SOUND_WIN, (sound_band)band);
        for (int other = 0; other < band; other++) {
            assert_true(likeness(tunes[band], tunes[other]) < 0.4);
        }
    }
    audio *sounds = start_recording();
    sound_set_band(sounds, BAND_SITAR);
    clip heard = listen(sounds, SOUND_WIN, 0, CLIP_RATE);
    clip tune = tunes[BAND_SITAR];
    while (tune.samples[0] == 0) {
        tune = (clip){tune.samples + 1, tune.count - 1};
    }
    assert_memory_equal(heard.samples, tune.samples, heard.count * 2);
    free(heard.samples);
    for (int band = 0; band < BAND_COUNT; band++) {
        free(tunes[band].samples);
    }
}

// Twelve of one sound are the worst case, since their peaks fall together.
static void sounds_at_once_are_turned_down_and_not_clipped(void **state) {
    (void)state;
    audio *sounds = start_recording();
    for (int i = 0; i < 11; i++) {
        sound_play(sounds, SOUND_WIN, 0);
    }
    clip heard = listen(sounds, SOUND_WIN, 0, (size_t)2 * CLIP_RATE);
    int peak = peak_of(heard);
    assert_in_range(peak, 0.9 * INT16_MAX, 0.95 * INT16_MAX);
    size_t flat = 0;
    for (size_t i = 2; i < heard.count; i++) {
        const int16_t *at = &heard.samples[i];
        flat += abs(at[0]) == peak && at[-1] == at[0] && at[-2] == at[0];
    }
    assert_int_equal(flat, 0);
    free(heard.samples);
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
    file_path good = saved_as_file(SOUND_BUMP, CLIP_RATE);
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
    return clip_read(saved_as_file(SOUND_WIN, rate).text, read, why);
}

static void other_rates_are_converted_within_limits(void **state) {
    (void)state;
    clip read;
    problem why;
    assert_true(read_at_rate(2 * CLIP_RATE, &read, &why));
    assert_near((double)read.count / CLIP_RATE, 1.65, 0.01);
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
        cmocka_unit_test(each_band_is_loud_enough_and_ends_without_a_click),
        cmocka_unit_test(each_band_has_a_tune_of_its_own_which_is_what_is_heard),
        cmocka_unit_test(sounds_at_once_are_turned_down_and_not_clipped),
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
