// What is down at this moment, for the rare control that must be held and not just pressed.
#ifndef HELD_KEYS_H
#define HELD_KEYS_H

#include <stdbool.h>

// Esc, or Start on any controller.
bool held_menu_key(void);

#endif
