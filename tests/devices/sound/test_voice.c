// The real Speech Dispatcher: a daemon of the test's own, whose loudspeaker is a file.
#include "testing.h"

#include "phrase.h"
#include "scratch.h"
#include "tasks.h"
#include "voice.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

static const char DAEMON[] = "/usr/bin/speech-dispatcher";
static pid_t daemon_id;

#define await(condition)                                                                           \
    for (double due = tasks_now() + 60; !(condition); task_sleep(0.005))                           \
    require(tasks_now() < due)

static int enter(void **state) {
    if (scratch_enter(state)) {
        return 1;
    }
    const char *folder = *state;
    // The library must neither find the person's own service nor start one.
    return setenv("HOME", folder, 1) || setenv("XDG_RUNTIME_DIR", folder, 1) ||
           setenv("XDG_CONFIG_HOME", folder, 1) || setenv("XDG_CACHE_HOME", folder, 1) ||
           setenv("SPEECHD_ADDRESS", phrase_of("unix_socket:%s/socket", folder).text, 1) ||
           setenv("SPEECHD_CMD", "/bin/false", 1);
}

// Its synthesizers are in its process group.
static void end_daemon(void) {
    if (daemon_id > 0) {
        kill(-daemon_id, SIGKILL);
        waitpid(daemon_id, NULL, 0);
        daemon_id = 0;
    }
}

static int leave(void **state) {
    end_daemon();
    unsetenv("ESPEAK_DATA_PATH");
    return scratch_leave(state);
}

static bool is_listening(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    require(snprintf(address.sun_path, sizeof address.sun_path, "%s", path) <
            (int)sizeof address.sun_path);
    int caller = socket(AF_UNIX, SOCK_STREAM, 0);
    bool answered = connect(caller, (struct sockaddr *)&address, sizeof address) == 0;
    close(caller);
    return answered;
}

// eSpeak offers each language in a hundred accents, and libspeechd takes seconds to read that list.
// This gives it a data folder that has all but the accents.
static void leave_out_accents(const char *folder) {
    glob_t found;
    if (glob("/usr/lib/*/espeak-ng-data/*", 0, NULL, &found) != 0) {
        return;
    }
    require(mkdir("espeak-ng-data", 0700) == 0 && setenv("ESPEAK_DATA_PATH", folder, 1) == 0);
    for (char **path = found.gl_pathv; *path; path++) {
        const char *name = strrchr(*path, '/');
        require(strcmp(name, "/voices") == 0 ||
                symlink(*path, phrase_of("espeak-ng-data%s", name).text) == 0);
    }
    globfree(&found);
}

static void start_daemon(const char *folder) {
    if (access(DAEMON, X_OK) != 0) {
        skip();
    }
    require(mkdir("speech-dispatcher", 0700) == 0);
    scratch_write("speech-dispatcher/speechd.conf",
                  "AudioOutputMethod \"alsa\"\n"
                  "AddModule \"espeak-ng\" \"sd_espeak-ng\" \"espeak-ng.conf\"\n");
    scratch_write(".asoundrc", phrase_of("pcm.!default { type file slave.pcm null format raw "
                                         "file \"%s/said\" }\n",
                                         folder)
                                   .text);
    phrase socket = phrase_of("%s/socket", folder);
    daemon_id = fork();
    require(daemon_id >= 0);
    if (daemon_id == 0) {
        setpgid(0, 0);
        execl(DAEMON, DAEMON, "-s", "-l", "1", "-t", "60", "-c", "unix_socket", "-S", socket.text,
              NULL);
        _exit(1);
    }
    await(is_listening(socket.text));
}

static voice *open_as(const char *language, voice_status expected) {
    voice *speaker = voice_open(language);
    await(voice_status_of(speaker) != VOICE_STARTING);
    assert_int_equal(voice_status_of(speaker), expected);
    return speaker;
}

static long bytes_said(void) {
    struct stat file;
    return stat("said", &file) == 0 ? (long)file.st_size : 0;
}

static long sound_of(voice *speaker, const char *text) {
    long before = bytes_said();
    voice_say(speaker, text);
    await(!voice_is_speaking(speaker) && bytes_said() > before);
    return bytes_said() - before;
}

static void it_speaks_and_reads_markup_as_text(void **state) {
    start_daemon(*state);
    voice *speaker = open_as("en", VOICE_READY);
    long name = sound_of(speaker, "Ann wins");
    assert_true(name > 10000);
    // As markup, the element would be silent.
    assert_true(sound_of(speaker, "Ann <mark name=\"one two three four five\"/> wins") > 2 * name);
    voice_close(speaker);
}

static void each_language_has_its_own_voice(void **state) {
    leave_out_accents(*state);
    start_daemon(*state);
    const char *languages[] = {"en", "es", "fr", "de", "pt_BR", "ru", "hi", "ar", "zh_CN"};
    long english = 0;
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++) {
        voice *speaker = open_as(languages[i], VOICE_READY);
        long length = sound_of(speaker, "777 999");
        assert_true(labs(length - english) > 500);
        english = english ? english : length;
        voice_close(speaker);
    }
    voice_close(open_as("xx", VOICE_NO_LANGUAGE));
}

static void a_missing_service_is_reported(void **state) {
    (void)state;
    voice *speaker = open_as("en", VOICE_NO_SERVICE);
    voice_say(speaker, "Ann wins");
    assert_false(voice_is_speaking(speaker));
    voice_close(speaker);
}

static void a_service_that_dies_is_reported(void **state) {
    leave_out_accents(*state);
    start_daemon(*state);
    voice *speaker = open_as("en", VOICE_READY);
    end_daemon();
    voice_say(speaker, "Ann wins");
    await(voice_status_of(speaker) == VOICE_NO_SERVICE);
    assert_false(voice_is_speaking(speaker));
    voice_close(speaker);
}

// Were any of these calls to wait for the service, the test would never end.
static void a_service_that_hangs_blocks_nothing(void **state) {
    if (!tasks_have_threads()) {
        skip(); // libspeechd has no way to ask without waiting
    }
    leave_out_accents(*state);
    start_daemon(*state);
    voice *speaker = open_as("en", VOICE_READY);
    require(kill(daemon_id, SIGSTOP) == 0);
    require(waitpid(daemon_id, NULL, WUNTRACED) == daemon_id);
    voice_say(speaker, "Ann wins");
    await(!voice_is_speaking(speaker));
    assert_int_equal(voice_status_of(speaker), VOICE_NO_SERVICE);
    voice_say(speaker, "Bob wins");
    voice_close(speaker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(it_speaks_and_reads_markup_as_text, enter, leave),
        cmocka_unit_test_setup_teardown(each_language_has_its_own_voice, enter, leave),
        cmocka_unit_test_setup_teardown(a_missing_service_is_reported, enter, leave),
        cmocka_unit_test_setup_teardown(a_service_that_dies_is_reported, enter, leave),
        cmocka_unit_test_setup_teardown(a_service_that_hangs_blocks_nothing, enter, leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
