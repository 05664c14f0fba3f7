// Voice: joins the game's announcer, the screen reader and the notices to the system's voice.
// Nothing of it exists while Voice is off, except in a browser. There the words that no voice says
// go to the page, for the person's own screen reader.
#include "shell_parts.h"

#include "alloc.h"
#include "announcer.h"
#include "page.h"
#include "spoken_words.h"
#include "voice.h"

#include <string.h>

// The voice's thread sends no events, so it is looked at this often while it has news to come.
static const double LOOK_SECONDS = 0.1;

#ifdef __EMSCRIPTEN__
#define HAS_PAGE true
#else
#define HAS_PAGE false
#endif

typedef struct speech {
    voice *speaker; // NULL while Voice is off
    phrase language;
    announcer announcer;
    screen_reader reader;
    notices heard;
    bool greeting; // Voice has just been switched on, and is to say so
    bool advised;
} speech;

// Of whatever takes the words.
static voice_status status_of(const speech *of) {
    voice_status status = of->speaker ? voice_status_of(of->speaker) : VOICE_NO_SERVICE;
    return HAS_PAGE && status != VOICE_STARTING ? VOICE_READY : status;
}

static void say(void *speaker, const char *text) {
    if (speaker && voice_status_of(speaker) == VOICE_READY) {
        voice_say(speaker, text);
        return;
    }
#if HAS_PAGE
    page_announce(text);
#endif
}

static bool is_speaking(void *speaker) {
    return speaker && voice_is_speaking(speaker);
}

bool speech_is_on(const shell *app) {
    return app->own->voice_lent || (app->run.has_voice ? app->run.voice : app->settings.voice);
}

void speech_end(shell *app) {
    if (app->own->speech) {
        voice_close(app->own->speech->speaker);
        screen_reader_reset(&app->own->speech->reader);
        spoken_words_destroy(app->gui->spoken);
        free(app->own->speech);
        app->gui->spoken = NULL;
        app->own->speech = NULL;
    }
}

static void begin(shell *app) {
    speech *made = alloc_zeroed(1, sizeof *made);
    made->language = phrase_of("%s", language_current()->code);
    made->speaker = speech_is_on(app) ? voice_open(made->language.text) : NULL;
    made->announcer.service = (speech_service){say, is_speaking, made->speaker};
    app->own->speech = made;
    app->gui->spoken = spoken_words_create();
}

void speech_toggle(shell *app) {
    app->settings.voice = !speech_is_on(app);
    app->run.has_voice = app->own->voice_lent = false;
    shell_keep_settings(app);
    speech_end(app);
    if (app->settings.voice) {
        begin(app);
        app->own->speech->greeting = true;
    }
    ui_keep_moving(app->gui);
}

static void follow_settings(shell *app) {
    const speech *of = app->own->speech;
    if (of && (speech_is_on(app) != (of->speaker != NULL) ||
               strcmp(of->language.text, language_current()->code) != 0)) {
        speech_end(app);
    }
    if (!app->own->speech && (speech_is_on(app) || HAS_PAGE)) {
        begin(app);
    }
}

void speech_lend(shell *app, bool lent) {
    app->own->voice_lent = lent;
    follow_settings(app);
}

const char *speech_advice(const shell *app) {
    voice *speaker = app->own->speech ? app->own->speech->speaker : NULL;
    voice_status status = speaker ? voice_status_of(speaker) : VOICE_READY;
    if (status == VOICE_READY || status == VOICE_STARTING) {
        return NULL;
    }
#if defined(_WIN32)
    return tr("There is no voice for this language. Add one in Windows Settings, under Time & "
              "language, Speech.");
#elif HAS_PAGE
    return tr("This device has no voice for this language. Add one in its settings, under "
              "Accessibility.");
#elif defined(__APPLE__)
    return tr("The game cannot speak on this system.");
#else
    return status == VOICE_NO_LANGUAGE
               ? tr("There is no voice for this language. Install speech-dispatcher-espeak-ng.")
               : tr("No speech service answers. Install speech-dispatcher and "
                    "speech-dispatcher-espeak-ng, then switch Voice off and on.");
#endif
}

void speech_begin_pass(shell *app) {
    follow_settings(app);
    if (app->own->speech) {
        spoken_words_clear(app->gui->spoken);
    }
}

void speech_change_screen(shell *app) {
    if (app->own->speech) {
        screen_reader_reset(&app->own->speech->reader);
    }
}

void speech_change_game(shell *app) {
    if (app->own->speech) {
        app->own->speech->announcer = (announcer){.service = app->own->speech->announcer.service};
    }
}

static void add_new_notices(speech *of, const notices *board, buffer *out) {
    for (const notice *up = board->items; up < board->items + board->count; up++) {
        bool heard = false;
        for (const notice *old = of->heard.items; old < of->heard.items + of->heard.count; old++) {
            heard |= old->since == up->since && strcmp(old->text.text, up->text.text) == 0;
        }
        if (!heard) {
            buffer_printf(out, "%s\n", up->text.text);
        }
    }
    of->heard = *board;
}

static void read_aloud(speech *of, shell *app) {
    ui *gui = app->gui;
    buffer text = {0};
    if (of->greeting) {
        buffer_printf(&text, "%s\n", tr("Voice is on"));
        of->greeting = false;
    }
    add_new_notices(of, &app->notices, &text);
    // What nobody asked for interrupts nothing.
    bool unasked = of->reader.introduced && gui->now - gui->last_input >= 1;
    if (unasked && is_speaking(of->speaker)) {
        ui_wake_at(gui, gui->now + LOOK_SECONDS);
    } else {
        screen_reader_follow(&of->reader, gui, shell_top(app)->kind->shows_game, &text);
    }
    if (text.length > 0) {
        announcer_say(&of->announcer, text.bytes);
    }
    buffer_free(&text);
}

// The switch has the advice, so whoever has just pressed V is taken to it. A voice that was on from
// the start interrupts nobody.
static void advise(speech *of, shell *app) {
    const char *advice = speech_advice(app);
    if (!advice || of->advised) {
        return;
    }
    of->advised = true;
    fprintf(stderr, "%s\n", advice);
    if (of->greeting && !app->child_lock && !ui_find(app->gui, ID("voice"))) {
        app->hooks.show_settings(app);
        app->own->stack.items[app->own->stack.count - 1].focus = ID("voice");
    }
}

void speech_read_pass(shell *app, input event) {
    speech *of = app->own->speech;
    if (!of) {
        return;
    }
    advise(of, app);
    voice_status status = status_of(of);
    // A pass with an event shows things as they were before it.
    bool settled = event.kind == INPUT_NONE && !app->own->changed;
    if (status == VOICE_READY && settled) {
        read_aloud(of, app);
    }
    bool game_untold = app->game && !runner_is_paused(app->game) &&
                       (!of->announcer.begun || of->announcer.waiting ||
                        of->announcer.ticket != app->game->ticket);
    if (status == VOICE_STARTING || (status == VOICE_READY && (game_untold || !settled))) {
        ui_wake_at(app->gui, app->gui->now + LOOK_SECONDS);
    }
}

static bool is_ready(const shell *app) {
    return app->own->speech && status_of(app->own->speech) == VOICE_READY;
}

void speech_pass_time(shell *app, double seconds) {
    if (is_ready(app)) {
        announcer_pass_time(&app->own->speech->announcer, app->game, seconds);
    }
}

double speech_allows(shell *app, double seconds) {
    return is_ready(app) ? announcer_allows(&app->own->speech->announcer, app->game,
                                            &art_theme(app->gui->look)->words, seconds)
                         : seconds;
}
