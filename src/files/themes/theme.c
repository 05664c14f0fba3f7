// Finding themes, and putting their words into the language that is spoken.
#include "theme.h"

#include "alloc.h"
#include "disk.h"
#include "language.h"
#include "theme_values.h"
#include "value.h"

#include <string.h>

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

// Only the words that came with the game are translated.
static bool theme_is_shipped(const char *folder) {
    return disk_same_file(path_folder(disk_real_path(folder).text).text,
                          folders_shipped("themes").text);
}

// After reading a shipped theme's file, and after reading anybody else's on top of that.
static void theme_note_shipped_words(theme *of) {
    for (int i = 0; i < THEME_WORDINGS; i++) {
        utf8_copy(of->english[i], sizeof of->english[i], wording_at(of, i).text);
    }
}

static void theme_note_own_words(theme *of) {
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

static bool read_ini(const char *folder, buffer *text, problem *why) {
    file_path real;
    if (!theme_find_file(folder, THEME_INI, &real, why)) {
        return problem_set(why, folder, 0, "%s", why->reason);
    }
    return disk_read(real.text, INI_MOST_BYTES, text, why);
}

static theme_entry *entry_for(theme_list *list, size_t *capacity, const char *id) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->entries[i].id, id) == 0) {
            return &list->entries[i];
        }
    }
    list->entries =
        alloc_grow(list->entries, capacity, (size_t)list->count + 1, sizeof *list->entries);
    return &list->entries[list->count++];
}

static void add_theme(theme_list *list, size_t *capacity, const char *parent, const char *id) {
    file_path folder = path_join(parent, id);
    if (disk_kind_of(path_join(folder.text, THEME_INI).text) != DISK_FILE) {
        return;
    }
    theme_entry *entry = entry_for(list, capacity, id);
    utf8_copy(entry->id, sizeof entry->id, id);
    utf8_copy(entry->name, sizeof entry->name, id);
    memcpy(entry->folder, folder.text, sizeof entry->folder);
    buffer text = {0};
    problem ignored; // it is told when the theme is chosen
    if (read_ini(folder.text, &text, &ignored)) {
        theme_peek_name(&text, entry->name);
    }
    const char *shown = tr_in("theme", entry->name);
    if (shown != entry->name && theme_is_shipped(folder.text)) {
        utf8_copy(entry->name, sizeof entry->name, shown);
    }
    buffer_free(&text);
}

theme_list theme_list_find(void) {
    theme_list list = {0};
    size_t capacity = 0;
    const file_path parents[] = {folders_shipped("themes"), folders_user("themes")};
    add_theme(&list, &capacity, parents[0].text, THEME_DEFAULT);
    for (size_t i = 0; i < COUNT_OF(parents); i++) {
        disk_listing folders = disk_list(parents[i].text);
        for (size_t j = 0; j < folders.count; j++) {
            add_theme(&list, &capacity, parents[i].text, folders.names[j]);
        }
        disk_listing_free(&folders);
    }
    return list;
}

void theme_list_free(theme_list *spent) {
    free(spent->entries);
    *spent = (theme_list){0};
}

// By its id or its written name, in any letter case.
static bool find_listed(const char *name, file_path *folder, problem *why) {
    const language *spoken = language_use_here(&language_english);
    theme_list list = theme_list_find();
    language_use_here(spoken);
    const char **ids = alloc_zeroed((size_t)list.count + 1, sizeof *ids);
    bool found = false;
    for (int i = 0; !found && i < list.count; i++) {
        ids[i] = list.entries[i].id;
        found = value_same_name(name, ids[i]) || value_same_name(name, list.entries[i].name);
        *folder = path_of("%s", list.entries[i].folder);
    }
    if (!found) {
        problem_set(why, NULL, 0, tr("there is no theme or folder called \"%s\"; choose %s"),
                    value_excerpt(name).text, value_list(ids).text);
    }
    free(ids);
    theme_list_free(&list);
    return found;
}

static bool find_folder(const char *name, file_path *folder, problem *why) {
    bool bare = name[0] && name[0] != '.' && strcmp(path_name(name), name) == 0;
    const file_path places[] = {path_join(bare ? folders_user("themes").text : "", name),
                                path_join(bare ? folders_shipped("themes").text : "", name),
                                path_of("%s", name)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (disk_kind_of(places[i].text) == DISK_FOLDER) {
            *folder = places[i];
            return true;
        }
    }
    if (strcmp(path_name(name), THEME_INI) == 0 && disk_kind_of(name) == DISK_FILE) {
        *folder = path_folder(name);
        return true;
    }
    return find_listed(name, folder, why);
}

static bool apply_folder(theme *onto, const char *folder, problem *why) {
    file_path real = disk_real_path(folder);
    memcpy(onto->folder, real.text, sizeof onto->folder);
    // A link in a themes folder goes by its own name, which is how it is found again.
    const char *id = path_name(folder);
    utf8_copy(onto->id, sizeof onto->id, id[0] && id[0] != '.' ? id : path_name(real.text));
    onto->name[0] = '\0';
    buffer text = {0};
    bool good = read_ini(folder, &text, why) && theme_apply(onto, &text, why);
    buffer_free(&text);
    (theme_is_shipped(folder) ? theme_note_shipped_words : theme_note_own_words)(onto);
    if (!onto->name[0]) {
        memcpy(onto->name, onto->id, sizeof onto->name);
    }
    return good;
}

theme *theme_read(const char *name_or_folder, problem *why) {
    file_path base = folders_shipped("themes/" THEME_DEFAULT);
    file_path chosen = base;
    if (name_or_folder && !find_folder(name_or_folder, &chosen, why)) {
        return NULL;
    }
    theme *made = alloc_zeroed(1, sizeof *made);
    const language *spoken = language_use_here(&language_english);
    made->words = jump_words_default();
    language_use_here(spoken);
    if (!apply_folder(made, base.text, why) ||
        (strcmp(chosen.text, base.text) != 0 && !apply_folder(made, chosen.text, why))) {
        theme_destroy(made);
        return NULL;
    }
    theme_translate(made);
    return made;
}
