// What the window remembers from one run to the next.
#ifndef SETTINGS_H
#define SETTINGS_H

#include "buffer.h"
#include "design.h"
#include "lineup.h"
#include "path.h"

#define SETTINGS_FIRST_LINE "# Snakes & Ladders settings"
#define SETTINGS_MIN_WINDOW 100
#define SETTINGS_MAX_WINDOW 16384

typedef enum game_speed { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_INSTANT } game_speed;
typedef enum paper_size { PAPER_A4, PAPER_LETTER } paper_size;
// In the order of game_speed, for value_choice.
extern const char *const settings_speed_names[];

typedef struct game_setup {
    char board[PATH_BYTES]; // for board_shelf_open
    snl_rules rules;
    snl_rules board_rules; // those that came with the board, when it was last read
    bool has_board_rules;  // which settings before format 3 did not keep
    snl_rules own_rules;   // the players', beneath those that came with the board; not in the file
    lineup players;        // seats past the count are remembered too
    bool real_dice;
    int minutes; // the time limit; 0 for none
} game_setup;

// A new field also goes into part_starts, in settings.c.
typedef struct settings {
    game_speed speed;
    bool fullscreen;
    int window_width, window_height; // 0 until a size has been chosen
    int volume;                      // 0 to 100
    bool mute;
    char theme[PATH_BYTES]; // a name or a folder; empty for the default
    bool show_chances;      // and the latest throws, and how the length of a game varies
    bool reduced_motion;
    bool large_text;
    paper_size paper;
    bool ink_saving;
    bool print_png; // and not PDF
    table_pace pace;
    bool voice;
    char language[64]; // a code; empty to follow the system
    game_setup last;
} settings;

settings settings_default(void);
// In the per-user folder.
file_path settings_path(void);

// No file means the defaults. So does one that cannot be used, but that is a failure, with a
// problem for the player; a damaged file is set aside, and any other left alone.
bool settings_load(const char *path, settings *loaded, problem *why);
// Makes the folder. A file there that is damaged or from a newer version is set aside first.
// What is as it was `before`, which may be NULL, stays as the file has it, since another copy of
// the program may have changed that.
bool settings_save_changes(const char *path, const settings *before, const settings *chosen,
                           problem *why);
// The board as its file has it now, under the set-up's rules. A rule that has been changed in the
// file changes in the set-up too.
board_design *game_setup_open_board(game_setup *setup, problem *why);
// Whether they would be written alike.
bool game_setup_same(const game_setup *first, const game_setup *second);

// Loading and saving without the disk. A failure gives the defaults.
bool settings_parse(const char *path, const buffer *bytes, settings *loaded, problem *why);
void settings_write(const settings *chosen, buffer *out);

#endif
