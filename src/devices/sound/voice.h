// The system's voice, in a task of its own. No call waits for the service.
#ifndef VOICE_H
#define VOICE_H

#include <stdbool.h>

typedef enum voice_status {
    VOICE_STARTING,
    VOICE_READY,
    VOICE_NO_SERVICE,  // it is not installed, has died, or does not answer
    VOICE_NO_LANGUAGE, // it has no voice for the language
} voice_status;

typedef struct voice voice;

// `language` is such as "de" or "pt_BR".
voice *voice_open(const char *language);
// Gives the service a moment to fall silent, and leaves one that has hung behind.
void voice_close(voice *spent);
voice_status voice_status_of(voice *speaker);
// In place of whatever is being said or waits to be. Each line is a sentence, and none is markup.
void voice_say(voice *speaker, const char *text);
bool voice_is_speaking(voice *speaker);

#endif
