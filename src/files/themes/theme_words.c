#include "theme_words.h"

#include "disk.h"
#include "folders.h"

#include <string.h>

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
