// Speech Dispatcher.
#include "system_voice.h"

#if !defined(_WIN32) && !defined(__APPLE__)

#include "alloc.h"
#include "phrase.h"
#include "utf8.h"

#include <SDL.h>
#include <signal.h>
#include <speech-dispatcher/libspeechd.h>
#include <string.h>
#include <strings.h>

struct system_voice {
    SPDConnection *connection;
    int message; // the last that was sent
};

// The library's callbacks carry no context.
static SDL_atomic_t last_ended;

static void note_end(size_t message, size_t client, SPDNotificationType kind) {
    (void)client, (void)kind;
    if ((int)message > SDL_AtomicGet(&last_ended)) {
        SDL_AtomicSet(&last_ended, (int)message);
    }
}

// A voice's line has its name, language and variant between tabs. This cuts it after the language.
static const char *language_in(char *line) {
    char *tab = strchr(line, '\t');
    if (!tab) {
        return "";
    }
    tab[1 + strcspn(tab + 1, "\t")] = '\0';
    return tab + 1;
}

// Asks for the region's own voice if the present synthesizer has one, or else any of the language.
static bool choose_language(system_voice *speaker, const char *language) {
    size_t length = strcspn(language, "_-");
    phrase base = phrase_of("%.*s", (int)length, language);
    phrase whole = language[length] ? phrase_of("%s-%s", base.text, language + length + 1) : base;
    // eSpeak lists over ten thousand, which spd_list_synthesis_voices takes seconds to split.
    char *voices = spd_send_data(speaker->connection, "LIST SYNTHESIS_VOICES\r\n", SPD_WAIT_REPLY);
    const char *found = NULL;
    char *rest = NULL;
    for (char *line = voices ? strtok_r(voices, "\r\n", &rest) : NULL; line && found != whole.text;
         line = strtok_r(NULL, "\r\n", &rest)) {
        const char *spoken = language_in(line);
        if (strcasecmp(spoken, whole.text) == 0) {
            found = whole.text;
        } else if (strcspn(spoken, "_-") == length && strncasecmp(spoken, language, length) == 0) {
            found = base.text;
        } else if (strcmp(base.text, "zh") == 0 && strcmp(spoken, "cmn") == 0) {
            found = "cmn"; // eSpeak's name for Mandarin
        }
    }
    free(voices);
    return found && spd_set_language(speaker->connection, found) == 0;
}

// The person's own synthesizer comes first.
static bool choose_voice(system_voice *speaker, const char *language) {
    if (choose_language(speaker, language)) {
        return true;
    }
    char **modules = spd_list_modules(speaker->connection);
    bool found = false;
    for (char **each = modules; each && *each && !found; each++) {
        found = spd_set_output_module(speaker->connection, *each) == 0 &&
                choose_language(speaker, language);
    }
    if (modules) {
        free_spd_modules(modules);
    }
    return found;
}

system_voice *system_voice_open(const char *language, voice_status *status) {
    // Writing to a service that has died would otherwise end the game.
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, NULL);

    SPDConnection *connection = spd_open("snakes-and-ladders", "game", NULL, SPD_MODE_THREADED);
    if (!connection) {
        *status = VOICE_NO_SERVICE;
        return NULL;
    }
    system_voice *speaker = alloc_zeroed(1, sizeof *speaker);
    speaker->connection = connection;
    SDL_AtomicSet(&last_ended, 0);
    connection->callback_end = connection->callback_cancel = note_end;
    spd_set_notification_on(connection, SPD_END);
    spd_set_notification_on(connection, SPD_CANCEL);
    spd_set_data_mode(connection, SPD_DATA_TEXT);
    if (!choose_voice(speaker, language)) {
        *status = VOICE_NO_LANGUAGE;
        system_voice_close(speaker);
        return NULL;
    }
    return speaker;
}

void system_voice_close(system_voice *spent) {
    spd_cancel(spent->connection);
    spd_close(spent->connection);
    free(spent);
}

// A message of this priority takes the place of the last. A sign that stands alone has been typed,
// and is named.
bool system_voice_say(system_voice *speaker, const char *text) {
    spd_set_punctuation(speaker->connection,
                        utf8_length(text) == 1 ? SPD_PUNCT_ALL : SPD_PUNCT_NONE);
    speaker->message = spd_say(speaker->connection, SPD_TEXT, text);
    return speaker->message >= 0;
}

bool system_voice_is_speaking(system_voice *speaker) {
    return speaker->message > SDL_AtomicGet(&last_ended);
}

#elif defined(__APPLE__) // which has neither service

system_voice *system_voice_open(const char *language, voice_status *status) {
    (void)language;
    *status = VOICE_NO_SERVICE;
    return 0;
}

void system_voice_close(system_voice *spent) {
    (void)spent;
}

bool system_voice_say(system_voice *speaker, const char *text) {
    (void)speaker, (void)text;
    return false;
}

bool system_voice_is_speaking(system_voice *speaker) {
    (void)speaker;
    return false;
}

#endif
