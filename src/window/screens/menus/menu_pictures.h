// What the menus are illustrated with.
#ifndef MENU_PICTURES_H
#define MENU_PICTURES_H

#include "design.h"
#include "screens.h"

// Small boards that are only ever pictures.
typedef enum sample {
    SAMPLE_TITLE,
    SAMPLE_THEME,
    SAMPLE_PLAIN,
    SAMPLE_LADDER,
    SAMPLE_SNAKE,
    SAMPLE_COUNT
} sample;

board_design *sample_board(sample which);

// A card with the picture assets/menu/NAME.svg, and a few words below it. The name is its id too.
bool picture_button_show(ui *gui, const char *name, rect area, const char *text);

// The title screen's art, which is made from the theme in use.

// A little board with a game going on.
void title_picture_draw(shell *app, const board_design *design, rect area);
// The game's name in large letters.
void title_picture_draw_logo(ui *gui, rect area);

#endif
