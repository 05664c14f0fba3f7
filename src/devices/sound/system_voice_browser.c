// The page has no voice, and the game says so as on a computer that has none.
#include "system_voice.h"

#include <stddef.h>

system_voice *system_voice_open(const char *language, voice_status *status) {
    (void)language;
    *status = VOICE_NO_SERVICE;
    return NULL;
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
