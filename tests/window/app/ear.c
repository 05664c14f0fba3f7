#include "ear.h"

#include "alloc.h"
#include "buffer.h"

struct voice {
    voice_status status;
};

static voice_status next_status;
static buffer heard, taken;
static int open_voices;

void ear_reset(voice_status status) {
    next_status = status;
    buffer_free(&heard);
    buffer_free(&taken);
}

const char *ear_take(void) {
    buffer_free(&taken);
    taken = heard;
    heard = (buffer){0};
    return buffer_text(&taken);
}

int ear_open_voices(void) {
    return open_voices;
}

voice *voice_open(const char *language) {
    (void)language;
    voice *made = alloc_zeroed(1, sizeof *made);
    made->status = next_status;
    open_voices++;
    return made;
}

void voice_close(voice *spent) {
    open_voices--;
    free(spent);
}

voice_status voice_status_of(voice *speaker) {
    return speaker->status;
}

void voice_say(voice *speaker, const char *text) {
    (void)speaker;
    buffer_add(&heard, text);
}

bool voice_is_speaking(voice *speaker) {
    (void)speaker;
    return false;
}
