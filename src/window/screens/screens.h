// The ways in to each screen.
#ifndef SCREENS_H
#define SCREENS_H

#include "confirmation_screen.h"

extern const shell_hooks screens_hooks;

void title_open(shell *app);
void setup_open(shell *app);
// A list_taker.
void setup_open_with_questions(void *unused, shell *app, const question_list *questions);
// Leaves any game that is on show.
void workshop_open(shell *app);
void album_open(shell *app);
void saves_open(shell *app);
void settings_open(shell *app);
void language_open(shell *app);
void worlds_open(shell *app);
void help_open(shell *app);
void shortcuts_open(shell *app);
void about_open(shell *app);

// Shows the shell's game. To start one, see launch.h.
void play_open(shell *app);
// These borrow the match of the game below them.
void pause_open(shell *app, const match *played, size_t shown_throws);
void history_open(shell *app, const match *played, size_t shown_throws);
void results_open(shell *app, const match *played);
void replay_open(shell *app, const match *played);

// Asks for a line of text. `done` is not called when the player backs out. `context`
// should belong to the screen that asks, which stays below.
typedef struct prompt {
    const char *title;
    const char *text;
    const char *placeholder;
    size_t most_letters;
    void (*done)(void *context, shell *app, const char *text);
    void *context;
    bool takes_lists; // a paste of several lines goes straight to `done`, whole
} prompt;
void prompt_open(shell *app, prompt asked);

#endif
