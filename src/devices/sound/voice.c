#include "voice.h"

#include "alloc.h"
#include "buffer.h"
#include "system_voice.h"
#include "tasks.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

// In seconds. Opening may have to start the service and its synthesizers, on a busy machine. A
// service that is not installed is known at once.
static const double POLL = 0.015, LONGEST_CALL = 2, LONGEST_OPENING = 45, LONGEST_CLOSING = 0.2;

struct voice {
    phrase language;
    guard *lock; // over all that follows
    voice_status status;
    char *next; // the one text that the service has not had yet
    bool speaking;
    double answer_due; // of the call that the service is in; 0 between calls
    bool closing;
    int users; // the task and the caller; the last to go frees it
};

static void unlock_and_leave(voice *speaker) {
    bool last = --speaker->users == 0;
    guard_notify(speaker->lock);
    guard_unlock(speaker->lock);
    if (last) {
        guard_destroy(speaker->lock);
        free(speaker->next);
        free(speaker);
    }
}

// Holds the lock, except while it is in the service.
static void serve(voice *speaker, system_voice *service) {
    while (!speaker->closing && speaker->status == VOICE_READY) {
        char *text = speaker->next;
        speaker->next = NULL;
        speaker->speaking |= text != NULL;
        speaker->answer_due = tasks_now() + LONGEST_CALL;
        guard_unlock(speaker->lock);
        bool alive = !text || system_voice_say(service, text);
        bool speaking = alive && system_voice_is_speaking(service);
        free(text);
        guard_lock(speaker->lock);
        speaker->answer_due = 0;
        speaker->speaking = speaking;
        speaker->status = alive ? VOICE_READY : VOICE_NO_SERVICE;
        if (alive && !speaker->next && !speaker->closing) {
            guard_wait(speaker->lock, speaking ? POLL : INFINITY);
        }
    }
}

static void run(void *context) {
    voice *speaker = context;
    voice_status status = VOICE_NO_SERVICE;
    system_voice *service = system_voice_open(speaker->language.text, &status);
    guard_lock(speaker->lock);
    speaker->status = service ? VOICE_READY : status;
    speaker->answer_due = 0;
    if (service) {
        serve(speaker, service);
        guard_unlock(speaker->lock);
        system_voice_close(service);
        guard_lock(speaker->lock);
    }
    unlock_and_leave(speaker);
}

voice *voice_open(const char *language) {
    voice *made = alloc_zeroed(1, sizeof *made);
    *made = (voice){.language = phrase_of("%s", language),
                    .lock = guard_create(),
                    .answer_due = tasks_now() + LONGEST_OPENING,
                    .users = 2};
    task_start_alone(run, made);
    return made;
}

void voice_close(voice *spent) {
    if (!spent) {
        return;
    }
    guard_lock(spent->lock);
    spent->closing = true;
    guard_notify(spent->lock);
    if (spent->users > 1) {
        guard_wait(spent->lock, LONGEST_CLOSING);
    }
    unlock_and_leave(spent);
}

static voice_status status_now(const voice *speaker) {
    bool hung = speaker->answer_due > 0 && tasks_now() > speaker->answer_due;
    return hung ? VOICE_NO_SERVICE : speaker->status;
}

voice_status voice_status_of(voice *speaker) {
    guard_lock(speaker->lock);
    voice_status status = status_now(speaker);
    guard_unlock(speaker->lock);
    return status;
}

// A voice pauses at a full stop, not at the end of a line. eSpeak takes control characters as
// commands, and [[this]] as phonemes.
static char *plain_sentences(const char *text) {
    buffer out = {0};
    buffer_add(&out, "");
    for (const char *at = text; *at; at++) {
        if (*at != '\n') {
            buffer_add_bytes(&out, at, 1);
            buffer_add(&out, at[0] == '[' && at[1] == '[' ? " " : "");
        } else if (at > text && at[1]) {
            buffer_add(&out, strchr(".!?:\n", at[-1]) ? " " : ". ");
        }
    }
    utf8_make_printable(out.bytes);
    return out.bytes;
}

void voice_say(voice *speaker, const char *text) {
    char *plain = plain_sentences(text);
    guard_lock(speaker->lock);
    free(speaker->next);
    speaker->next = plain;
    guard_notify(speaker->lock);
    guard_unlock(speaker->lock);
}

bool voice_is_speaking(voice *speaker) {
    guard_lock(speaker->lock);
    bool speaking = status_now(speaker) == VOICE_READY && (speaker->speaking || speaker->next);
    guard_unlock(speaker->lock);
    return speaking;
}
