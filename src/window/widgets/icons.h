// Line icons, drawn at the size that they are shown.
#ifndef ICONS_H
#define ICONS_H

#include "ui.h"

typedef enum icon {
    ICON_NONE,
    ICON_BACK,
    ICON_BOOK,
    ICON_BULB,
    ICON_CHART,
    ICON_CHECK,
    ICON_CLOCK,
    ICON_CLOSE,
    ICON_COMPUTER,
    ICON_DIE,
    ICON_ERASE,
    ICON_FLAG,
    ICON_FLAME,
    ICON_FOLDER,
    ICON_GRID,
    ICON_HAND,
    ICON_HOME,
    ICON_INFO,
    ICON_KEYBOARD,
    ICON_LADDER,
    ICON_LIST,
    ICON_LOCK,
    ICON_MENU,
    ICON_MINUS,
    ICON_MUTED,
    ICON_NEW_LINE,
    ICON_NEXT,
    ICON_PASTE,
    ICON_PAUSE,
    ICON_PENCIL,
    ICON_PERSON,
    ICON_PICTURE,
    ICON_PLAY,
    ICON_PLUS,
    ICON_PRINT,
    ICON_REDO,
    ICON_REPEAT,
    ICON_SAVE,
    ICON_SETTINGS,
    ICON_SNAKE,
    ICON_SOUND,
    ICON_SPARKLE,
    ICON_STEP_BACK,
    ICON_STEP_ON,
    ICON_STOP,
    ICON_TEXT,
    ICON_TRASH,
    ICON_TROPHY,
    ICON_UNDO,
    ICON_UP,
    ICON_WARNING,
    ICON_COUNT,
} icon;

// `size` is in pixels. An icon that points back or onwards follows the direction of reading.
void ui_icon(ui *gui, point center, float size, icon which, color ink);

#endif
