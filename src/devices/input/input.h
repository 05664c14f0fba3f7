// Mouse, touch, keyboard and controller, as one kind of event.
#ifndef INPUT_H
#define INPUT_H

#include "display.h"

typedef enum input_kind {
    INPUT_NONE,
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_LEAVE,
    INPUT_WHEEL,
    INPUT_PINCH, // two fingers, with `at` between them
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_COMPOSE, // all of the word that an input method is making; empty once there is none
    INPUT_DROP,
    INPUT_QUIT,
} input_kind;

// Letters and digits are their own lower-case characters. The keys of another alphabet count as the
// English letters in their places.
enum {
    KEY_ENTER = 256,
    KEY_SPACE,
    KEY_ESCAPE,
    KEY_MENU,
    KEY_TAB,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_UNDO,
    KEY_REDO,
    KEY_PASTE,
    KEY_SAVE,
    KEY_HELP,
    KEY_RELOAD,
    KEY_FULLSCREEN,
    KEY_LOOK_LEFT, // the right stick
    KEY_LOOK_RIGHT,
    KEY_LOOK_UP,
    KEY_LOOK_DOWN,
};

typedef struct input {
    input_kind kind;
    point at;     // pixels
    bool finger;  // the pointer is one, and so does not hover
    float wheel;  // notches, away from the player
    float spread; // of a pinch: how many times as far apart the fingers are as at its last event
    point moved;  // and how far `at` has come since then
    int key;
    bool shift;
    bool repeat;      // the key is being held, or the press follows another as in a double click
    bool controller;  // the key is a controller's button
    const char *text; // typed, or the path dropped; good until the next event is read
    int caret;        // how many letters into a composition; negative for its end
} input;

typedef struct input_reader input_reader;

input_reader *input_reader_create(void);
void input_reader_destroy(input_reader *spent);
// Looking for controllers takes a while, so it waits until the first frame is up.
void input_watch_controllers(input_reader *reader);
bool input_has_controller(const input_reader *reader);
input input_read(input_reader *reader, const display *window, const union SDL_Event *event);
// Esc, or Start on any controller: for the rare control that must be held and not just pressed.
bool input_menu_key_is_held(void);

// While it is off, an input method cannot swallow the keys that play the game.
void input_set_typing(bool typing);
// Whether that brings up the device's own keyboard for a finger.
bool input_typing_brings_keyboard(void);
// Tells an input method where, in pixels, the text is that its list of candidates should be beside.
void input_place_candidates(input_reader *reader, const display *window, rect typed);
// To be freed.
char *input_clipboard(void);

#endif
