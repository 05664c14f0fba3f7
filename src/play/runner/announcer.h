// Says a game aloud as it is shown, and has the game wait for the voice. Nothing is queued: the
// words are always those of the present moment. It needs no window and no real voice.
#ifndef ANNOUNCER_H
#define ANNOUNCER_H

#include "narration.h"
#include "runner.h"

#define ANNOUNCER_MOST_WAIT_SECONDS 4.0

// Neither call may block.
typedef struct speech_service {
    void (*say)(void *context, const char *text); // in place of whatever is being said
    bool (*is_speaking)(void *context);
    void *context;
} speech_service;

// Where a game's showing has got to. Each has its words said once.
typedef struct game_moment {
    size_t throws;
    phase phase;
    question_state state;
    int beat;
    int repeats; // of a word to be spelled
    bool right;  // which a person may overrule
} game_moment;

// Zeroed but for its service, it is ready for a new game.
typedef struct announcer {
    speech_service service;
    bool begun;
    game_moment told;
    uint32_t ticket; // the runner's, to tell when a person has acted
    double patience; // seconds for which the game will still wait for the last sentence
    bool waiting;    // a moment's words are yet to be said
} announcer;

// Once a frame, before the game is given its time.
void announcer_pass_time(announcer *of, const runner *game, double seconds);
// Says what is due, and returns how much of `seconds` the game may have before it is asked again:
// none while it waits for the voice.
double announcer_allows(announcer *of, const runner *game, const jump_words *words, double seconds);
// For words that are not the game's, which it waits for too.
void announcer_say(announcer *of, const char *text);

#endif
