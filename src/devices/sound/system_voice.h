// The system's speech service. Any call may block for good, so only voice.c's task makes them.
#ifndef SYSTEM_VOICE_H
#define SYSTEM_VOICE_H

#include "voice.h"

typedef struct system_voice system_voice;

// NULL, with the reason in `status`, when it cannot speak that language.
system_voice *system_voice_open(const char *language, voice_status *status);
// Stops what is being said.
void system_voice_close(system_voice *spent);
// Plain text, in place of what is being said. Fails when the service has gone.
bool system_voice_say(system_voice *speaker, const char *text);
bool system_voice_is_speaking(system_voice *speaker);

#endif
