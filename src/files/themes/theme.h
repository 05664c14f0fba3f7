// Finding and reading themes, and all that one holds. Each is a folder with theme.ini, pictures and
// sounds. docs/reference/themes.md says what each field does.
#ifndef THEME_H
#define THEME_H

#include "color.h"
#include "ini.h"
#include "lineup.h"
#include "narration.h"

#define THEME_DEFAULT "jungle"
#define THEME_INI "theme.ini"
#define THEME_NAME_BYTES 256
#define THEME_LIST_MOST 6
#define THEME_PROPS 3

// The colours of everything round the board.
typedef struct palette {
    color background; // a plain stand-in for the backdrop
    color panel;      // may be translucent
    color panel_text; // this and panel_dim can be read on the backdrop too
    color panel_dim;
    color card;
    color card_text;
    color card_dim;
    color button;
    color button_edge;
    color button_text;
    color focus;
    color danger; // can be read on a card
} palette;

// Never empty. The colours take turns: see color_list_at.
typedef struct color_list {
    int count;
    color colors[THEME_LIST_MOST];
} color_list;

// The real paths of files that were found to be inside their theme's folder.
typedef struct file_list {
    int count;
    char *paths[THEME_LIST_MOST];
} file_list;

typedef enum sprite {
    SPRITE_WASH, // the backdrop's come first, from back to front
    SPRITE_SCENE,
    SPRITE_PATTERN,
    SPRITE_LEFT,
    SPRITE_RIGHT,
    SPRITE_TOP,
    SPRITE_BOTTOM,
    SPRITE_TOP_LEFT,
    SPRITE_TOP_RIGHT,
    SPRITE_BOTTOM_LEFT,
    SPRITE_BOTTOM_RIGHT,
    SPRITE_FRAME,
    SPRITE_CORNER,
    SPRITE_TEXTURE,
    SPRITE_ARROW,
    SPRITE_TURN,
    SPRITE_GOAL,
    SPRITE_FILLER,
    SPRITE_SIGN, // one for each kind of special, in their order
    SPRITE_BODY = SPRITE_SIGN + SNL_SPECIAL_BACK_TO_START,
    SPRITE_HEAD,
    SPRITE_REACTION,
    SPRITE_TAIL,
    SPRITE_LADDER,
    SPRITE_PIECE,
    SPRITE_MARK,
    SPRITE_FACE,
    SPRITE_PIP,
    SPRITE_MENU_TEXTURE,
    SPRITE_MENU_TRIM,
    SPRITE_WREATH, // of a win
    SPRITE_CONFETTI,
    SPRITE_WATCHING, // a snake's other faces, and what flies about as it acts
    SPRITE_PUPILS,
    SPRITE_SULKING,
    SPRITE_FULL,
    SPRITE_SPARKLE,
    SPRITE_PROP, // these three have one place for each piece of scenery
    SPRITE_PROP_ANSWER = SPRITE_PROP + THEME_PROPS,
    SPRITE_PROP_SPARKLE = SPRITE_PROP_ANSWER + THEME_PROPS,
    SPRITE_EYES = SPRITE_PROP_SPARKLE + THEME_PROPS, // sheets that the characters share
    SPRITE_MOUTHS,
    SPRITE_ARMS,
    SPRITE_WINGS,
    SPRITE_EXTRAS,
    SPRITE_CHARACTER, // one place for each
    SPRITE_COUNT = SPRITE_CHARACTER + CHARACTER_COUNT
} sprite;

#define THEME_SOUND_COUNT 23

typedef enum snake_act { ACT_PLAIN, ACT_GULP, ACT_SLIDE } snake_act;
typedef enum win_act { WIN_BURST, WIN_SWIRL, WIN_SHOWER, WIN_FLOAT, WIN_FIREWORKS } win_act;
typedef enum prop_act { PROP_HOP, PROP_SWING, PROP_SPIN, PROP_FALL, PROP_FLOAT } prop_act;
typedef enum prop_voice { VOICE_CHIME, VOICE_SQUAWK, VOICE_TWINKLE, VOICE_BOING } prop_voice;

// A piece of scenery that answers a click.
typedef struct prop {
    int corner; // top left, top right, bottom left, bottom right
    int x, y;   // from there to its middle, in a window whose shorter side is 800 pixels
    int act;    // a prop_act
    int voice;  // a prop_voice
} prop;

// Numbers are percentages of its height.
typedef struct character {
    char name[SEAT_NAME_BYTES];
    color skin;
    bool wings;
    int eye_height, eye_gap, eye_size, mouth_height, mouth_size, mark_height, mark_size;
} character;

// Numbers are percentages.
enum { THEME_WORDINGS = CHARACTER_COUNT + sizeof(jump_words) / WORDS_BYTES };

typedef struct theme {
    char id[THEME_NAME_BYTES]; // the folder's name
    char name[THEME_NAME_BYTES];
    char folder[PATH_BYTES];
    char font[PATH_BYTES]; // empty for the game's own
    jump_words words;
    color pieces[PLAYER_COLOR_COUNT];
    palette palette;
    color_list backdrop;
    struct {
        color button, edge;
    } menus;
    struct {
        color_list squares;
        color ladder_square, snake_square, goal_square;
        color ground, seam, arrows, text, outline, shadow;
        int rounding, text_size;
    } board;
    struct {
        color_list colors, accents;
        bool taper;
        int lean, width;
        int act; // a snake_act
    } snakes;
    prop props[THEME_PROPS];
    struct {
        color_list colors, accents;
    } ladders;
    struct {
        color_list colors;
        color ink;
    } signs;
    struct {
        int size, height;
    } marks;
    character characters[CHARACTER_COUNT];
    char english[THEME_WORDINGS][WORDS_BYTES]; // as shipped; empty for a person's own words
    color character_edge;
    struct {
        color face, ink, edge;
    } die;
    int win;        // a win_act
    int instrument; // a sound_band
    file_list sprites[SPRITE_COUNT];
    file_list sounds[THEME_SOUND_COUNT];
} theme;

void theme_destroy(theme *spent);
color color_list_at(const color_list *list, int index);

// Whether the default's picture makes sense only beside others of the default's.
bool theme_is_companion(sprite which);

// Puts the words for jumps and the characters' names into this thread's language.
void theme_translate(theme *of);

// Reads the theme over the shipped default, which is what NULL gives. The files that it names are
// found but not opened. Returns NULL on failure.
theme *theme_read(const char *name_or_folder, problem *why);
// Lays the text of a theme.ini over the theme, finding files in its `folder`. After a failure the
// theme is fit only to be destroyed.
bool theme_apply(theme *onto, const buffer *text, problem *why);
// Adds the names of theme.ini and of the files that it names, spelt as it has them, to `names`.
// Each ends with a zero.
bool theme_list_files(const theme *of, buffer *names, problem *why);
// Only the name, and only when the text gives one.
void theme_peek_name(const buffer *text, char name[THEME_NAME_BYTES]);

// The path of the theme's own sound, or NULL. The names are the keys of [sounds].
const char *theme_sound(const theme *of, const char *name);

typedef struct theme_entry {
    char id[THEME_NAME_BYTES];
    char name[THEME_NAME_BYTES]; // the id, when theme.ini cannot be read
    char folder[PATH_BYTES];
} theme_entry;

typedef struct theme_list {
    int count;
    theme_entry *entries;
} theme_list;

// The default, then the other shipped themes, then the person's own. One of theirs replaces a
// shipped one with the same id.
theme_list theme_list_find(void);
void theme_list_free(theme_list *spent);

#endif
