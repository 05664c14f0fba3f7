// The four ways of working the program, each with only its own kind of SDL event.
#ifndef HANDS_H
#define HANDS_H

#include "rig.h"

typedef enum hand { HAND_MOUSE, HAND_TOUCH, HAND_KEYBOARD, HAND_CONTROLLER } hand;

// Gets to the widget, by scrolling or by moving the focus, and presses it. It must be enabled.
void hand_use(rig *game, hand which, widget_id id);
#define hand_click(game, id) hand_use(game, HAND_MOUSE, id)

// From the title: a fresh game of the last set-up, whether or not there is one to continue.
void hand_play_afresh(rig *game);

// For a mouse or a finger. `kind` is INPUT_PRESS, INPUT_MOVE or INPUT_RELEASE.
void hand_point(rig *game, hand which, input_kind kind, point at);
void hand_tap(rig *game, hand which, point at);
// So soon after the last as to make a double click.
void hand_tap_again(rig *game, hand which, point at);
void hand_drag(rig *game, hand which, point from, point to);
void hand_wheel(rig *game, float notches);

// For a keyboard or a controller: an arrow, KEY_TAB or KEY_ENTER.
void hand_press(rig *game, hand which, int key);
void hand_key(rig *game, SDL_Keycode key, Uint16 modifiers);
// No more than SDL puts in one event.
void hand_type(rig *game, const char *text);
// Presses the drawn keys for these English letters, having asked for them if it must.
void hand_spell(rig *game, hand which, const char *letters);
// Something in the editor's More menu.
void hand_use_more(rig *game, hand which, widget_id id);
void hand_paste(rig *game, const char *text);

// A virtual controller, which SDL announces as it would a real one.
void hand_plug_in(rig *game);
void hand_unplug(rig *game);
void hand_button(rig *game, SDL_GameControllerButton pressed);
void hand_stick(rig *game, SDL_GameControllerAxis axis, Sint16 value);

#endif
