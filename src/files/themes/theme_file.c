// What theme.ini can say.
#include "theme.h"

#include "alloc.h"
#include "disk.h"
#include "theme_values.h"

#include <string.h>

enum { FORMAT_VERSION = 3 };

typedef enum key_kind {
    KEY_FORMAT,
    KEY_NAME, // of `most` bytes
    KEY_WORDS,
    KEY_FONT,
    KEY_COLOR,
    KEY_TINT, // a colour that may be translucent
    KEY_COLORS,
    KEY_FLAG,
    KEY_PERCENT,
    KEY_DISTANCE,
    KEY_CHOICE,
    KEY_FILES,
    KEY_OPTIONAL_FILES,
} key_kind;

typedef struct theme_key {
    const char *section, *name;
    key_kind kind;
    size_t offset;
    int least, most; // of a number, or of the length of a list; for a choice, its row of CHOICES
} theme_key;

#define AT(field) offsetof(theme, field)
#define ONE(kind, field) kind, AT(field), 1, 1
#define SEVERAL(kind, field) kind, AT(field), 1, THEME_LIST_MOST

enum { SNAKE_ACTS, CORNERS, PROP_ACTS, VOICES, WIN_ACTS, INSTRUMENTS };
static const char *const CHOICES[][6] = {
    [SNAKE_ACTS] = {"plain", "gulp", "slide"},
    [CORNERS] = {"top_left", "top_right", "bottom_left", "bottom_right"},
    [PROP_ACTS] = {"hop", "swing", "spin", "fall", "float"},
    [VOICES] = {"chime", "squawk", "twinkle", "boing"},
    [WIN_ACTS] = {"burst", "swirl", "shower", "float", "fireworks"},
    [INSTRUMENTS] = {"marimba", "sitar", "toy_piano", "celesta", "brass"},
};

#define CHOICE(field, row) KEY_CHOICE, AT(field), row, row
// clang-format off
#define PROP_KEYS(section, i)                                                        \
    {section, "picture", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_PROP + (i)])},         \
    {section, "answer", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_PROP_ANSWER + (i)])},   \
    {section, "sparkle", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_PROP_SPARKLE + (i)])}, \
    {section, "corner", CHOICE(props[i].corner, CORNERS)},                           \
    {section, "x", KEY_DISTANCE, AT(props[i].x), 0, 800},                            \
    {section, "y", KEY_DISTANCE, AT(props[i].y), 0, 800},                            \
    {section, "act", CHOICE(props[i].act, PROP_ACTS)},                               \
    {section, "sound", CHOICE(props[i].voice, VOICES)}
#define CHARACTER_KEYS(section, i)                                                   \
    {section, "name", KEY_NAME, AT(characters[i].name), 1, SEAT_NAME_BYTES},         \
    {section, "picture", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_CHARACTER + (i)])},  \
    {section, "skin", ONE(KEY_COLOR, characters[i].skin)},                           \
    {section, "wings", ONE(KEY_FLAG, characters[i].wings)},                          \
    {section, "eye_height", KEY_PERCENT, AT(characters[i].eye_height), 0, 100},      \
    {section, "eye_gap", KEY_PERCENT, AT(characters[i].eye_gap), 0, 100},            \
    {section, "eye_size", KEY_PERCENT, AT(characters[i].eye_size), 0, 100},          \
    {section, "mouth_height", KEY_PERCENT, AT(characters[i].mouth_height), 0, 100},  \
    {section, "mouth_size", KEY_PERCENT, AT(characters[i].mouth_size), 0, 100},      \
    {section, "mark_height", KEY_PERCENT, AT(characters[i].mark_height), 0, 100},    \
    {section, "mark_size", KEY_PERCENT, AT(characters[i].mark_size), 0, 100}
// clang-format on

// The keys of a section are together.
static const theme_key KEYS[] = {
    {"theme", "format", KEY_FORMAT, 0, 1, 1},
    {"theme", "name", KEY_NAME, AT(name), 1, THEME_NAME_BYTES},
    {"theme", "font", ONE(KEY_FONT, font)},
    {"words", "up", ONE(KEY_WORDS, words.up)},
    {"words", "down", ONE(KEY_WORDS, words.down)},
    {"words", "ladder", ONE(KEY_WORDS, words.ladder)},
    {"words", "snake", ONE(KEY_WORDS, words.snake)},
    {"palette", "background", ONE(KEY_COLOR, palette.background)},
    {"palette", "panel", ONE(KEY_TINT, palette.panel)},
    {"palette", "panel_text", ONE(KEY_COLOR, palette.panel_text)},
    {"palette", "panel_dim", ONE(KEY_COLOR, palette.panel_dim)},
    {"palette", "card", ONE(KEY_COLOR, palette.card)},
    {"palette", "card_text", ONE(KEY_COLOR, palette.card_text)},
    {"palette", "card_dim", ONE(KEY_COLOR, palette.card_dim)},
    {"palette", "button", ONE(KEY_COLOR, palette.button)},
    {"palette", "button_edge", ONE(KEY_COLOR, palette.button_edge)},
    {"palette", "button_text", ONE(KEY_COLOR, palette.button_text)},
    {"palette", "focus", ONE(KEY_COLOR, palette.focus)},
    {"palette", "danger", ONE(KEY_COLOR, palette.danger)},
    {"menus", "texture", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_MENU_TEXTURE])},
    {"menus", "trim", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_MENU_TRIM])},
    {"menus", "button", ONE(KEY_COLOR, menus.button)},
    {"menus", "edge", ONE(KEY_COLOR, menus.edge)},
    {"backdrop", "colours", KEY_COLORS, AT(backdrop), 1, 2},
    {"backdrop", "wash", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_WASH])},
    {"backdrop", "scene", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_SCENE])},
    {"backdrop", "pattern", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_PATTERN])},
    {"backdrop", "left", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_LEFT])},
    {"backdrop", "right", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_RIGHT])},
    {"backdrop", "top", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_TOP])},
    {"backdrop", "bottom", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_BOTTOM])},
    {"backdrop", "top_left", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_TOP_LEFT])},
    {"backdrop", "top_right", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_TOP_RIGHT])},
    {"backdrop", "bottom_left", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_BOTTOM_LEFT])},
    {"backdrop", "bottom_right", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_BOTTOM_RIGHT])},
    PROP_KEYS("scenery 1", 0),
    PROP_KEYS("scenery 2", 1),
    PROP_KEYS("scenery 3", 2),
    {"board", "squares", SEVERAL(KEY_COLORS, board.squares)},
    {"board", "ladder_square", ONE(KEY_COLOR, board.ladder_square)},
    {"board", "snake_square", ONE(KEY_COLOR, board.snake_square)},
    {"board", "goal_square", ONE(KEY_COLOR, board.goal_square)},
    {"board", "ground", ONE(KEY_COLOR, board.ground)},
    {"board", "seam", ONE(KEY_COLOR, board.seam)},
    {"board", "arrows", ONE(KEY_COLOR, board.arrows)},
    {"board", "text", ONE(KEY_COLOR, board.text)},
    {"board", "outline", ONE(KEY_TINT, board.outline)},
    {"board", "shadow", ONE(KEY_TINT, board.shadow)},
    {"board", "rounding", KEY_PERCENT, AT(board.rounding), 0, 45},
    {"board", "text_size", KEY_PERCENT, AT(board.text_size), 20, 40},
    {"board", "frame", ONE(KEY_FILES, sprites[SPRITE_FRAME])},
    {"board", "corner", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_CORNER])},
    {"board", "texture", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_TEXTURE])},
    {"board", "arrow", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_ARROW])},
    {"board", "turn", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_TURN])},
    {"board", "goal", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_GOAL])},
    {"board", "filler", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_FILLER])},
    {"snakes", "colours", SEVERAL(KEY_COLORS, snakes.colors)},
    {"snakes", "accents", SEVERAL(KEY_COLORS, snakes.accents)},
    {"snakes", "body", SEVERAL(KEY_FILES, sprites[SPRITE_BODY])},
    {"snakes", "head", SEVERAL(KEY_FILES, sprites[SPRITE_HEAD])},
    {"snakes", "reaction", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_REACTION])},
    {"snakes", "act", CHOICE(snakes.act, SNAKE_ACTS)},
    {"snakes", "watching", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_WATCHING])},
    {"snakes", "pupils", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_PUPILS])},
    {"snakes", "sulking", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_SULKING])},
    {"snakes", "full", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_FULL])},
    {"snakes", "sparkle", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_SPARKLE])},
    {"snakes", "tail", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_TAIL])},
    {"snakes", "taper", ONE(KEY_FLAG, snakes.taper)},
    {"snakes", "lean", KEY_PERCENT, AT(snakes.lean), 0, 100},
    {"snakes", "width", KEY_PERCENT, AT(snakes.width), 50, 120},
    {"ladders", "colours", SEVERAL(KEY_COLORS, ladders.colors)},
    {"ladders", "accents", SEVERAL(KEY_COLORS, ladders.accents)},
    {"ladders", "picture", SEVERAL(KEY_FILES, sprites[SPRITE_LADDER])},
    {"signs", "colours", KEY_COLORS, AT(signs.colors), 1, SNL_SPECIAL_BACK_TO_START},
    {"signs", "ink", ONE(KEY_COLOR, signs.ink)},
    {"signs", "forward", ONE(KEY_FILES, sprites[SPRITE_SIGN])},
    {"signs", "back", ONE(KEY_FILES, sprites[SPRITE_SIGN + 1])},
    {"signs", "miss_turn", ONE(KEY_FILES, sprites[SPRITE_SIGN + 2])},
    {"signs", "throw_again", ONE(KEY_FILES, sprites[SPRITE_SIGN + 3])},
    {"signs", "back_to_start", ONE(KEY_FILES, sprites[SPRITE_SIGN + 4])},
    {"pieces", "red", ONE(KEY_COLOR, pieces[PLAYER_RED])},
    {"pieces", "blue", ONE(KEY_COLOR, pieces[PLAYER_BLUE])},
    {"pieces", "yellow", ONE(KEY_COLOR, pieces[PLAYER_YELLOW])},
    {"pieces", "purple", ONE(KEY_COLOR, pieces[PLAYER_PURPLE])},
    {"pieces", "green", ONE(KEY_COLOR, pieces[PLAYER_GREEN])},
    {"pieces", "orange", ONE(KEY_COLOR, pieces[PLAYER_ORANGE])},
    {"pieces", "picture", SEVERAL(KEY_FILES, sprites[SPRITE_PIECE])},
    {"pieces", "marks", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_MARK])},
    {"pieces", "mark_size", KEY_PERCENT, AT(marks.size), 10, 80},
    {"pieces", "mark_height", KEY_PERCENT, AT(marks.height), 0, 100},
    {"characters", "eyes", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_EYES])},
    {"characters", "mouths", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_MOUTHS])},
    {"characters", "arms", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_ARMS])},
    {"characters", "wings", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_WINGS])},
    {"characters", "extras", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_EXTRAS])},
    {"characters", "edge", ONE(KEY_TINT, character_edge)},
    CHARACTER_KEYS("character 1", 0),
    CHARACTER_KEYS("character 2", 1),
    CHARACTER_KEYS("character 3", 2),
    CHARACTER_KEYS("character 4", 3),
    CHARACTER_KEYS("character 5", 4),
    CHARACTER_KEYS("character 6", 5),
    {"die", "colour", ONE(KEY_COLOR, die.face)},
    {"die", "ink", ONE(KEY_COLOR, die.ink)},
    {"die", "edge", ONE(KEY_COLOR, die.edge)},
    {"die", "face", ONE(KEY_OPTIONAL_FILES, sprites[SPRITE_FACE])},
    {"die", "pip", ONE(KEY_FILES, sprites[SPRITE_PIP])},
    {"win", "act", CHOICE(win, WIN_ACTS)},
    {"win", "wreath", ONE(KEY_FILES, sprites[SPRITE_WREATH])},
    {"win", "confetti", SEVERAL(KEY_OPTIONAL_FILES, sprites[SPRITE_CONFETTI])},
    {"sounds", "instrument", CHOICE(instrument, INSTRUMENTS)},
    {"sounds", "throw", ONE(KEY_FILES, sounds[0])},
    {"sounds", "hop", ONE(KEY_FILES, sounds[1])},
    {"sounds", "rung", ONE(KEY_FILES, sounds[2])},
    {"sounds", "snake", ONE(KEY_FILES, sounds[3])},
    {"sounds", "no_move", ONE(KEY_FILES, sounds[4])},
    {"sounds", "bump", ONE(KEY_FILES, sounds[5])},
    {"sounds", "win", ONE(KEY_FILES, sounds[6])},
    {"sounds", "click", ONE(KEY_FILES, sounds[7])},
    {"sounds", "hint", ONE(KEY_FILES, sounds[8])},
    {"sounds", "gulp", ONE(KEY_FILES, sounds[9])},
    {"sounds", "pop", ONE(KEY_FILES, sounds[10])},
    {"sounds", "sulk", ONE(KEY_FILES, sounds[11])},
    {"sounds", "chime", ONE(KEY_FILES, sounds[12])},
    {"sounds", "squawk", ONE(KEY_FILES, sounds[13])},
    {"sounds", "twinkle", ONE(KEY_FILES, sounds[14])},
    {"sounds", "boing", ONE(KEY_FILES, sounds[15])},
    {"sounds", "forward", ONE(KEY_FILES, sounds[16])},
    {"sounds", "back", ONE(KEY_FILES, sounds[17])},
    {"sounds", "miss_turn", ONE(KEY_FILES, sounds[18])},
    {"sounds", "throw_again", ONE(KEY_FILES, sounds[19])},
    {"sounds", "back_to_start", ONE(KEY_FILES, sounds[20])},
    {"sounds", "snore", ONE(KEY_FILES, sounds[21])},
    {"sounds", "podium", ONE(KEY_FILES, sounds[22])},
};

// KEYS, in the shape that the reader takes.
typedef struct syntax {
    const char *names[2 * COUNT_OF(KEYS)];
    ini_section sections[COUNT_OF(KEYS)];
    ini_format format;
} syntax;

static ini *parse(syntax *known, const char *path, const buffer *text, problem *why) {
    *known = (syntax){.format = {.sections = known->sections, .version = FORMAT_VERSION}};
    size_t sections = 0;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (i == 0 || strcmp(KEYS[i].section, KEYS[i - 1].section) != 0) {
            known->sections[sections] = (ini_section){KEYS[i].section, &known->names[i + sections]};
            sections++;
        }
        known->names[i + sections - 1] = KEYS[i].name; // which leaves a NULL after each section
    }
    return ini_parse(&known->format, path, text, why);
}

static void theme_forget_files(file_list *files) {
    while (files->count > 0) {
        free(files->paths[--files->count]);
    }
}

bool theme_is_companion(sprite which) {
    return which < SPRITE_FRAME || which == SPRITE_CORNER || which == SPRITE_REACTION ||
           (which >= SPRITE_WATCHING && which < SPRITE_PROP_SPARKLE + THEME_PROPS) ||
           which >= SPRITE_CHARACTER;
}

static void forget_prop(theme *onto, int index) {
    onto->props[index] = (prop){0};
    for (int first = SPRITE_PROP; first <= SPRITE_PROP_SPARKLE; first += THEME_PROPS) {
        theme_forget_files(&onto->sprites[first + index]);
    }
}

// A theme that shapes a piece of its own keeps it, and a new picture takes nothing from the old.
static void forget_characters(const ini *file, theme *onto) {
    bool own_piece = ini_line(file, "pieces", "picture") || ini_line(file, "pieces", "mark_size") ||
                     ini_line(file, "pieces", "mark_height");
    for (int index = 0; index < CHARACTER_COUNT; index++) {
        if (own_piece || ini_line(file, phrase_of("character %d", index + 1).text, "picture")) {
            theme_forget_files(&onto->sprites[SPRITE_CHARACTER + index]);
            onto->characters[index] = (character){.skin = color_hex(0xFFFFFF),
                                                  .eye_height = 62,
                                                  .eye_gap = 24,
                                                  .eye_size = 24,
                                                  .mouth_height = 47,
                                                  .mouth_size = 26,
                                                  .mark_height = 23,
                                                  .mark_size = 23};
        }
    }
}

// Afterwards: a theme without characters need not load their moods.
static void theme_forget_unused_sheets(theme *onto) {
    for (int index = 0; index < CHARACTER_COUNT; index++) {
        if (onto->sprites[SPRITE_CHARACTER + index].count) {
            return;
        }
    }
    for (int sheet = SPRITE_EYES; sheet < SPRITE_CHARACTER; sheet++) {
        theme_forget_files(&onto->sprites[sheet]);
    }
}

// Before a file is applied: drops what would not go with the pictures that it names.
static void theme_forget_companions(const ini *file, theme *onto) {
    forget_characters(file, onto);
    size_t count;
    const ini_entry *entries = ini_entries(file, &count);
    for (size_t i = 0; i < count; i++) {
        if (entries[i].section && strcmp(entries[i].section->name, "backdrop") == 0) {
            for (int layer = 0; layer < SPRITE_FRAME; layer++) {
                theme_forget_files(&onto->sprites[layer]);
            }
            for (int index = 0; index < THEME_PROPS; index++) {
                forget_prop(onto, index);
            }
        }
    }
    for (int index = 0; index < THEME_PROPS; index++) {
        if (ini_line(file, phrase_of("scenery %d", index + 1).text, "picture")) {
            forget_prop(onto, index);
        }
    }
    if (ini_line(file, "snakes", "head")) {
        theme_forget_files(&onto->sprites[SPRITE_REACTION]);
        for (int face = SPRITE_WATCHING; face <= SPRITE_SPARKLE; face++) {
            theme_forget_files(&onto->sprites[face]);
        }
        onto->snakes.act = ACT_PLAIN; // it may be no snake's head at all
    }
    if (ini_line(file, "board", "frame")) {
        theme_forget_files(&onto->sprites[SPRITE_CORNER]);
    }
}

void theme_destroy(theme *spent) {
    if (spent) {
        for (size_t i = 0; i < SPRITE_COUNT; i++) {
            theme_forget_files(&spent->sprites[i]);
        }
        for (size_t i = 0; i < THEME_SOUND_COUNT; i++) {
            theme_forget_files(&spent->sounds[i]);
        }
        free(spent);
    }
}

static bool get_files(const ini *file, const theme_key *key, const char *folder, file_list *files,
                      problem *why) {
    list_rule rule = {key->most, key->kind == KEY_OPTIONAL_FILES};
    name_list given = {0};
    if (!ini_get(file, key->section, key->name, theme_parse_names, &rule, &given, sizeof given,
                 why)) {
        return false;
    }
    theme_forget_files(files);
    for (int i = 0; i < given.count; i++) {
        file_path real;
        if (!theme_find_file(folder, given.names[i], &real, why)) {
            return ini_blame(file, ini_line(file, key->section, key->name), why);
        }
        files->paths[files->count++] = alloc_text(real.text);
    }
    return true;
}

static bool get_font(const ini *file, const theme_key *key, theme *onto, problem *why) {
    file_list found = {0};
    bool good = get_files(file, key, onto->folder, &found, why);
    if (found.count) {
        utf8_copy(onto->font, sizeof onto->font, found.paths[0]);
    }
    theme_forget_files(&found);
    return good;
}

static bool get_colors(const ini *file, const theme_key *key, void *field, problem *why) {
    list_rule rule = {key->most, key->kind == KEY_TINT};
    color_list given = {0};
    bool good = ini_get(file, key->section, key->name, theme_parse_colors, &rule, &given,
                        sizeof given, why);
    if (key->kind == KEY_COLORS) {
        *(color_list *)field = given;
    } else {
        *(color *)field = given.colors[0];
    }
    return good;
}

static bool get_words(const ini *file, const theme_key *key, char *words, problem *why) {
    static const char BLANK[] = "{square}";
    if (!ini_text(file, key->section, key->name, words, WORDS_BYTES, why)) {
        return false;
    }
    const char *brace = strchr(words, '{');
    return !brace || (strncmp(brace, BLANK, strlen(BLANK)) == 0 && !strchr(brace + 1, '{')) ||
           problem_set(why, ini_path(file), ini_line(file, key->section, key->name),
                       tr("%s can have one blank to fill in; write it as %s"), key->name, BLANK);
}

static bool get(const ini *file, const theme_key *key, theme *onto, problem *why) {
    void *field = (char *)onto + key->offset;
    switch (key->kind) {
    case KEY_FORMAT: return true; // the reader has seen to it
    case KEY_NAME: return ini_text(file, key->section, key->name, field, (size_t)key->most, why);
    case KEY_WORDS: return get_words(file, key, field, why);
    case KEY_FONT: return get_font(file, key, onto, why);
    case KEY_COLOR:
    case KEY_TINT:
    case KEY_COLORS: return get_colors(file, key, field, why);
    case KEY_FLAG: return ini_flag(file, key->section, key->name, field, why);
    case KEY_CHOICE:
        return ini_choice(file, key->section, key->name, CHOICES[key->least], field, why);
    case KEY_PERCENT:
    case KEY_DISTANCE:
        return ini_int(file, key->section, key->name, key->least, key->most, field, why);
    case KEY_FILES:
    case KEY_OPTIONAL_FILES: break;
    }
    return get_files(file, key, onto->folder, field, why);
}

static bool list_files(const ini *file, const theme_key *key, const char *folder, buffer *names,
                       problem *why) {
    name_list given = {0};
    bool good = ini_get(file, key->section, key->name, theme_parse_names,
                        &(list_rule){key->most, true}, &given, sizeof given, why);
    for (int i = 0; good && i < given.count; i++) {
        good = theme_find_file(folder, given.names[i], &(file_path){""}, why);
        buffer_add_bytes(names, given.names[i], strlen(given.names[i]) + 1);
    }
    return good;
}

bool theme_list_files(const theme *of, buffer *names, problem *why) {
    file_path path = path_join(of->folder, THEME_INI);
    buffer text = {0};
    syntax known;
    ini *file = disk_read(path.text, INI_MOST_BYTES, &text, why)
                    ? parse(&known, path.text, &text, why)
                    : NULL;
    bool good = file != NULL;
    buffer_add_bytes(names, THEME_INI, sizeof THEME_INI);
    for (const theme_key *key = KEYS; good && key < KEYS + COUNT_OF(KEYS); key++) {
        if (key->kind == KEY_FILES || key->kind == KEY_OPTIONAL_FILES || key->kind == KEY_FONT) {
            good = list_files(file, key, of->folder, names, why);
        }
    }
    ini_destroy(file);
    buffer_free(&text);
    return good;
}

bool theme_apply(theme *onto, const buffer *text, problem *why) {
    syntax known;
    ini *file = parse(&known, path_join(onto->folder, THEME_INI).text, text, why);
    if (!file) {
        return false;
    }
    theme_forget_companions(file, onto);
    bool good = true;
    for (const theme_key *key = KEYS; good && key < KEYS + COUNT_OF(KEYS); key++) {
        good = !ini_line(file, key->section, key->name) || get(file, key, onto, why);
    }
    theme_forget_unused_sheets(onto);
    ini_destroy(file);
    return good;
}

void theme_peek_name(const buffer *text, char name[THEME_NAME_BYTES]) {
    syntax known;
    problem ignored;
    char given[THEME_NAME_BYTES] = "";
    ini *file = parse(&known, THEME_INI, text, &ignored);
    if (file && ini_text(file, "theme", "name", given, sizeof given, &ignored) && given[0]) {
        utf8_copy(name, THEME_NAME_BYTES, given);
    }
    ini_destroy(file);
}

const char *theme_sound(const theme *of, const char *name) {
    for (const theme_key *key = KEYS; key < KEYS + COUNT_OF(KEYS); key++) {
        if (key->kind == KEY_FILES && strcmp(key->section, "sounds") == 0 &&
            strcmp(key->name, name) == 0) {
            const file_list *files = (const void *)((const char *)of + key->offset);
            return files->count ? files->paths[0] : NULL;
        }
    }
    return NULL;
}
