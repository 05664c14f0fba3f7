// The browser's speech, which belongs to the page and not to whoever opened it.
#include "system_voice.h"

#include "alloc.h"
#include "page.h"
#include "phrase.h"
#include "tasks.h"

// A browser lists its voices a moment after it is first asked.
static const double LISTING_SECONDS = 3, LOOK_SECONDS = 0.1;

struct system_voice {
    phrase language;
};

system_voice *system_voice_open(const char *language, voice_status *status) {
    double given_up = tasks_now() + LISTING_SECONDS;
    while (!page_has_voice(language)) {
        if (tasks_now() > given_up) {
            *status = VOICE_NO_LANGUAGE;
            return NULL;
        }
        task_sleep(LOOK_SECONDS);
    }
    system_voice *made = alloc_zeroed(1, sizeof *made);
    made->language = phrase_of("%s", language);
    return made;
}

void system_voice_close(system_voice *spent) {
    page_say("", spent->language.text);
    free(spent);
}

bool system_voice_say(system_voice *speaker, const char *text) {
    return page_say(text, speaker->language.text);
}

bool system_voice_is_speaking(system_voice *speaker) {
    (void)speaker;
    return page_is_speaking();
}
