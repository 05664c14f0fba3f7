#include "theme.h"

#include "disk.h"

#include <stdlib.h>
#include <string.h>

void theme_forget_files(file_list *files) {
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

void theme_forget_unused_sheets(theme *onto) {
    for (int index = 0; index < CHARACTER_COUNT; index++) {
        if (onto->sprites[SPRITE_CHARACTER + index].count) {
            return;
        }
    }
    for (int sheet = SPRITE_EYES; sheet < SPRITE_CHARACTER; sheet++) {
        theme_forget_files(&onto->sprites[sheet]);
    }
}

void theme_forget_companions(const ini *file, theme *onto) {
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

color color_list_at(const color_list *list, int index) {
    return list->colors[list->count ? index % list->count : 0];
}

typedef struct wording {
    char *text;
    size_t size;
} wording;

static wording wording_at(theme *of, int index) {
    if (index < CHARACTER_COUNT) {
        return (wording){of->characters[index].name, sizeof of->characters[index].name};
    }
    char *words[] = {of->words.up, of->words.down, of->words.ladder, of->words.snake};
    return (wording){words[index - CHARACTER_COUNT], WORDS_BYTES};
}

bool theme_is_shipped(const char *folder) {
    return disk_same_file(path_folder(disk_real_path(folder).text).text,
                          folders_shipped("themes").text);
}

void theme_note_shipped_words(theme *of) {
    for (int i = 0; i < THEME_WORDINGS; i++) {
        utf8_copy(of->english[i], sizeof of->english[i], wording_at(of, i).text);
    }
}

void theme_note_own_words(theme *of) {
    for (int i = 0; i < THEME_WORDINGS; i++) {
        if (strcmp(of->english[i], wording_at(of, i).text) != 0) {
            of->english[i][0] = '\0';
        }
    }
}

void theme_translate(theme *of) {
    for (int i = 0; i < THEME_WORDINGS; i++) {
        const char *english = of->english[i];
        const char *found = tr_in("theme", english);
        wording shown = wording_at(of, i);
        if (*english) {
            utf8_copy(shown.text, shown.size, found == english ? tr(english) : found);
        }
    }
}
