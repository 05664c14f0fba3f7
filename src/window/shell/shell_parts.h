// What the shell's own files share.
#ifndef SHELL_PARTS_H
#define SHELL_PARTS_H

#include "shell.h"

typedef struct screen_list {
    screen *items;
    size_t count, capacity;
} screen_list;

struct shell_own {
    struct speech *speech;  // NULL while Voice is off
    settings settings_kept; // as they were when last saved, to tell what has changed since
    bool settings_behind;   // the last save failed
    bool voice_lent;
    double props_act_until[THEME_PROPS]; // the things in the backdrop that answer a click
    art *next_look;                      // a theme that was loaded during this pass
    char *failed_theme; // what was asked for at the start, until some theme is loaded in its place
    screen_list stack;
    screen_list popped; // until the pass that popped them is over
    bool changed;       // which screen is on top
};

// First in a pass. A click reaches the scenery only where there is no widget, and no dialog.
void scenery_show(shell *app);
// `event` is the pass's, whether or not a widget used it.
void notices_show(notices *board, ui *gui, input event);

void speech_begin_pass(shell *app);
// Once the top screen has been shown, with the same `event`.
void speech_read_pass(shell *app, input event);
void speech_change_screen(shell *app);
void speech_change_game(shell *app);
// As the announcer's two, but with no voice the game may have all its time.
void speech_pass_time(shell *app, double seconds);
double speech_allows(shell *app, double seconds);
// Turns the voice on whatever the settings say, or goes back to them.
void speech_lend(shell *app, bool lent);
void speech_end(shell *app);

#endif
