#include "voice.h"

#include "alloc.h"
#include "buffer.h"
#include "system_voice.h"
#include "utf8.h"

#include <SDL.h>
#include <string.h>

// In milliseconds. Opening may have to start the service and its synthesizers.
enum { POLL_MS = 15, MOST_CALL_MS = 2000, MOST_OPENING_MS = 10000, MOST_CLOSING_MS = 200 };

struct voice {
    phrase language;
    SDL_mutex *lock; // over all that follows
    SDL_cond *changed;
    voice_status status;
    char *next; // the one text that the service has not had yet
    bool speaking;
    Uint64 answer_due; // of the call that the service is in; 0 between calls
    bool closing;
    int users; // the thread and the caller; the last to go frees it
};

static void unlock_and_leave(voice *speaker) {
    bool last = --speaker->users == 0;
    SDL_CondBroadcast(speaker->changed);
    SDL_UnlockMutex(speaker->lock);
    if (last) {
        SDL_DestroyCond(speaker->changed);
        SDL_DestroyMutex(speaker->lock);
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
        speaker->answer_due = SDL_GetTicks64() + MOST_CALL_MS;
        SDL_UnlockMutex(speaker->lock);
        bool alive = !text || system_voice_say(service, text);
        bool speaking = alive && system_voice_is_speaking(service);
        free(text);
        SDL_LockMutex(speaker->lock);
        speaker->answer_due = 0;
        speaker->speaking = speaking;
        speaker->status = alive ? VOICE_READY : VOICE_NO_SERVICE;
        if (alive && !speaker->next && !speaker->closing) {
            SDL_CondWaitTimeout(speaker->changed, speaker->lock,
                                speaking ? POLL_MS : SDL_MUTEX_MAXWAIT);
        }
    }
}

static int run(void *context) {
    voice *speaker = context;
    voice_status status = VOICE_NO_SERVICE;
    system_voice *service = system_voice_open(speaker->language.text, &status);
    SDL_LockMutex(speaker->lock);
    speaker->status = service ? VOICE_READY : status;
    speaker->answer_due = 0;
    if (service) {
        serve(speaker, service);
        SDL_UnlockMutex(speaker->lock);
        system_voice_close(service);
        SDL_LockMutex(speaker->lock);
    }
    unlock_and_leave(speaker);
    return 0;
}

voice *voice_open(const char *language) {
    voice *made = alloc_zeroed(1, sizeof *made);
    *made = (voice){.language = phrase_of("%s", language),
                    .lock = alloc_check(SDL_CreateMutex()),
                    .changed = alloc_check(SDL_CreateCond()),
                    .answer_due = SDL_GetTicks64() + MOST_OPENING_MS,
                    .users = 2};
    SDL_Thread *thread = SDL_CreateThread(run, "voice", made);
    if (!thread) {
        made->status = VOICE_NO_SERVICE;
        made->users = 1;
    }
    SDL_DetachThread(thread);
    return made;
}

void voice_close(voice *spent) {
    if (!spent) {
        return;
    }
    SDL_LockMutex(spent->lock);
    spent->closing = true;
    SDL_CondBroadcast(spent->changed);
    if (spent->users > 1) {
        SDL_CondWaitTimeout(spent->changed, spent->lock, MOST_CLOSING_MS);
    }
    unlock_and_leave(spent);
}

static voice_status status_now(const voice *speaker) {
    bool hung = speaker->answer_due && SDL_GetTicks64() > speaker->answer_due;
    return hung ? VOICE_NO_SERVICE : speaker->status;
}

voice_status voice_status_of(voice *speaker) {
    SDL_LockMutex(speaker->lock);
    voice_status status = status_now(speaker);
    SDL_UnlockMutex(speaker->lock);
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
    SDL_LockMutex(speaker->lock);
    free(speaker->next);
    speaker->next = plain;
    SDL_CondBroadcast(speaker->changed);
    SDL_UnlockMutex(speaker->lock);
}

bool voice_is_speaking(voice *speaker) {
    SDL_LockMutex(speaker->lock);
    bool speaking = status_now(speaker) == VOICE_READY && (speaker->speaking || speaker->next);
    SDL_UnlockMutex(speaker->lock);
    return speaking;
}
