// The ways in to each screen, and the widgets that every screen is made of.
#ifndef SCREENS_H
#define SCREENS_H

#include "alloc.h"
#include "child_lock.h"
#include "dialogs.h"
#include "hash.h"
#include "launch.h"
#include "question_sets.h"
#include "scroll.h"
#include "sheet.h"
#include "spoken_words.h"
#include "sprites.h"

extern const shell_hooks screens_hooks;

// As ui_page and ui_dialog, but going back closes the screen. Its state lasts for the pass.
sheet screen_page(shell *app, const char *title, float width, float height);
sheet screen_dialog(shell *app, const char *title, float width, float height);
// The obvious button, which closes the screen. Returns whether it was pressed.
bool screen_accept(shell *app, widget_id id, rect area, const char *text, bool enabled);
// Has the desktop open a file or a folder. A failure is reported.
void screen_open_path(shell *app, const char *path);
// Hands over a file that was just made, in a browser. Elsewhere it returns false, and the screen
// says which folder the file is in.
bool screen_download(shell *app, const char *path);

void title_open(shell *app);
void grown_ups_open(shell *app);
// All of the person's folder as one file, and back.
void backups_save(shell *app);
void backups_open(shell *app, const char *path);
void setup_open(shell *app);
// A list_taker.
void setup_open_with_questions(void *unused, shell *app, const question_set *given);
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
void charts_open(shell *app, const match *played);
void results_open(shell *app, const match *played);
void replay_open(shell *app, const match *played);

// Asks for some text. `done` is not called when the player backs out. `context`
// should belong to the screen that asks, which stays below.
typedef struct prompt {
    const char *title;
    const char *text, *placeholder; // NULL for none
    size_t most_letters;
    void (*done)(void *context, shell *app, const char *text);
    void *context;
    bool several_lines; // backing out then calls `done` too, so that a long list is not lost
    // Unless NULL, a paste of several lines or columns closes the prompt and goes here, whole.
    void (*take_list)(void *context, shell *app, const char *typed, const char *pasted);
} prompt;
void prompt_open(shell *app, prompt asked);

// The journey. See docs/reference/journey.md.
void map_open(shell *app);
// Shows the shell's game or puzzle. A stage has the map beneath it, and is in its own world.
void game_open(shell *app);
// Whether the game on show goes back to the map.
bool map_is_beneath(const shell *app);

// Over the shell's game, for as long as its runner has a question up.
void question_open(shell *app);
// How the questions went so far.
void answers_open(shell *app, const match *played);

// The first Play ever asks who is playing, and nothing more.
void first_play_open(shell *app);
// Whether no game has been begun here, and none set up.
bool first_play_is_due(const shell *app);
// The same page for a journey, whose set-up it borrows.
void party_open(shell *app, game_setup *setup);

// Opening a copy that somebody sent makes its board one of the person's own.
// Gives the file to go on with, which for anything but such a copy is `path` itself.
bool sent_copy_unpack(shell *app, const char *path, file_path *unpacked, problem *why);

#endif
