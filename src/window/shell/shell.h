// What every screen stands on: the stack of screens, the game, the settings, the theme, sound and
// notices. It knows no screen.
#ifndef SHELL_H
#define SHELL_H

#include "gallery.h"
#include "language.h"
#include "runner.h"
#include "save_store.h"
#include "settings.h"
#include "sound.h"

#include <stdio.h>

typedef struct shell shell;

typedef struct screen_kind {
    const char *name;
    bool dialog;     // the nearest screen below that is not one shows behind it
    bool typing;     // it takes text
    bool home;       // a game that is started from it, or from above it, comes back to it
    bool shows_game; // the shell's own
    // Declares the widgets and draws. It may push and pop screens, itself included.
    void (*show)(void *state, shell *app);
    // May be NULL. Only the top screen's time passes.
    void (*advance)(void *state, shell *app, double seconds);
    // May be NULL. For when the screen on top of it has gone.
    void (*uncover)(void *state, shell *app);
    // NULL for a screen that shows no match.
    const struct table *(*table)(const void *state);
    // NULL unless it sets up a game: the seats, which guests may then take.
    lineup *(*planned)(void *state);
    // May be NULL. Lets go of what the state holds; the shell frees the state itself.
    void (*end)(void *state);
} screen_kind;

typedef struct screen {
    const screen_kind *kind;
    void *state;
    widget_id focus; // kept while it is covered
} screen;

// What the shell has the layers above it do.
typedef struct shell_hooks {
    void (*show_game)(shell *app); // pushes a screen for shell.game
    void (*show_settings)(shell *app);
    void (*show_shortcuts)(shell *app);
    void (*quit)(shell *app);
    void (*open_dropped)(shell *app, const char *path);
} shell_hooks;

// What the command line says about guests.
typedef struct hosting_options {
    // Only the program's own main sets it. Without it, as in any test, the rest cannot lead off
    // this computer: the game listens on 127.0.0.1.
    bool may_use_network;
    bool at_once;         // --host, until its game has begun
    unsigned guest_seats; // a bit for the colour of each seat that was named "guest"
    bool has_port;
    int port;
    const char *listen, *public_url; // NULL when absent
} hosting_options;

// What the command line asked for this run only.
typedef struct run_options {
    bool has_speed;
    game_speed speed;
    bool mute;
    bool has_voice, voice;
    bool has_die; // for the first game
    match_die die;
    int last_round; // likewise
    FILE *log;
    hosting_options hosting;
} run_options;

enum { MOST_NOTICES = 3 };

// A message that floats over the top of any screen.
typedef struct notice {
    phrase text;
    bool bad;
    double since;
} notice;

typedef struct notices {
    int count;
    notice items[MOST_NOTICES];
} notices;

struct shell {
    shell_hooks hooks; // to be set before the first screen is opened
    runner *game;      // NULL when there is none. One that was left stays until it has been saved.
    struct hosting *guests; // NULL until somebody invites; see guests.h
    ui *gui;
    workers *pool;
    gallery *pictures;
    audio *sounds;
    save_store *saves;
    settings settings; // change them, then call shell_keep_settings
    run_options run;
    notices notices;
    bool fullscreen; // now, which the command line may make differ from the setting
    bool child_lock; // only throwing and counting work; a screen then offers nothing else
    bool quitting;
    struct shell_own *own; // no screen's business
};

// `theme_name` is NULL for the one in the settings. Fails only when not even the default theme
// loads.
shell *shell_create(const char *theme_name, run_options run, problem *why);
void shell_destroy(shell *spent);

// Returns the new screen's state, zeroed, for the caller to fill in.
void *shell_push(shell *app, const screen_kind *kind, size_t state_size);
void shell_pop(shell *app);
// Pops the lowest screen of that kind, if there is one, and all above it.
void shell_pop_through(shell *app, const screen_kind *kind);
const screen *shell_top(const shell *app);
// Whether another screen has come to the top since the last pass began.
bool shell_is_changing(const shell *app);
// Counting down from the top, which is 0; NULL below the lowest.
const screen *shell_screen(const shell *app, size_t depth);
// The match of the highest screen that has one, or NULL. Tests check the picture against it.
const struct table *shell_table(const shell *app);

// Takes over the game, and shows it in place of any other. Both are the store's game in progress,
// so shell_save_game comes before the store is changed.
void shell_play(shell *app, match *played, odds_cache *odds);
// Tries again to save the game, if there is one and its last save failed. Returns whether all is
// saved.
bool shell_save_game(shell *app);
// Leaves the game, and whatever is on top of it.
void shell_leave_game(shell *app);

// One pass over the screens, with at most one event.
void shell_pass(shell *app, rect window, input event);
void shell_advance(shell *app, double seconds);

// Good news, for a few seconds.
void shell_tell(shell *app, const char *text);
// Takes any good news down now.
void shell_hush(shell *app);
// In the window; the other two also write to standard error.
void shell_warn(shell *app, const problem *why);
void shell_report(shell *app, const problem *why);
void shell_report_notes(shell *app, const note_list *notes);

game_speed shell_speed(const shell *app);
bool shell_is_muted(const shell *app);
void shell_toggle_mute(shell *app);
void shell_toggle_fullscreen(shell *app);
bool speech_is_on(const shell *app);
void speech_toggle(shell *app);
// Why nothing can be said and what to install, or NULL.
const char *speech_advice(const shell *app);
// Changes to it and keeps the choice. NULL follows the system. One whose letters no font has is
// never used, and a notice says why.
void shell_choose_language(shell *app, const language *chosen);
// Puts the settings into effect; the second also saves them.
void shell_apply_settings(shell *app);
void shell_keep_settings(shell *app);
// A theme that cannot be used is reported, and the one in use stays.
bool shell_load_theme(shell *app, const char *name_or_folder);
// The same, but everybody keeps the character that they have now.
bool shell_visit_world(shell *app, const char *name);
// The one that was loaded last, which is worn from the next pass on.
const theme *shell_theme(const shell *app);
// The same as loading it, and remembers it.
void shell_choose_theme(shell *app, const char *name_or_folder);

#endif
