#include "question_pictures.h"

#include "alloc.h"
#include "board_file.h"
#include "disk.h"
#include "image_check.h"
#include "list_reading.h"
#include "picture_store.h"
#include "value.h"

#include <string.h>

static char *local_name(void *unused, const char *picture) {
    (void)unused;
    char *name = alloc_text(picture);
    for (char *slash = name; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    if (strncmp(name, "//", 2) == 0 || strncmp(name, "/?", 2) == 0 || strstr(name, "://")) {
        const char *last = strrchr(name, '/') + 1;
        memmove(name, last, strlen(last) + 1);
    }
    return name;
}

void question_pictures_keep_local(question_list **list) {
    question_list_rename_pictures(list, local_name, NULL);
}

typedef struct search {
    const char *path;
    note_list *notes;
    bool leaves_out;
    file_path folder;
    disk_listing beside; // once it is needed
} search;

// A teacher on Windows never sees a file's extension, and its letter case does not count there.
static file_path find_beside(search *looking, const char *picture) {
    file_path found = disk_real_path(path_join(looking->folder.text, picture).text);
    if (*found.text || !*looking->folder.text) {
        return found;
    }
    if (!looking->beside.names) {
        looking->beside = disk_list(looking->folder.text);
    }
    int matches = 0;
    for (size_t i = 0; i < looking->beside.count; i++) {
        const char *name = looking->beside.names[i];
        if (value_same_name(name, picture) || value_same_name(path_stem(name).text, picture)) {
            file_path path = disk_real_path(path_join(looking->folder.text, name).text);
            if (image_is_meant(path.text)) {
                found = path;
                matches++;
            }
        }
    }
    return matches == 1 ? found : (file_path){""};
}

static bool check_picture(const char *path, problem *why) {
    buffer bytes = {0};
    checked_image checked;
    bool good =
        disk_read(path, IMAGE_MOST_BYTES, &bytes, why) && image_check(path, &bytes, &checked, why);
    if (good) {
        svg_free(&checked.svg);
    }
    buffer_free(&bytes);
    return good;
}

void question_pictures_note(note_list *notes, const char *picture, bool is_left_out,
                            const char *reason) {
    phrase said = phrase_of(is_left_out ? tr("a question was left out for its picture \"%s\": %s")
                                        : tr("a question cannot show its picture \"%s\": %s"),
                            value_excerpt(path_name(picture)).text, reason);
    bool is_wanted = notes->count < BOARD_PICTURES_MOST_NOTES;
    for (size_t i = 0; i < notes->count; i++) {
        is_wanted &= strcmp(notes->items[i].reason, said.text) != 0;
    }
    if (is_wanted) {
        note_list_add(notes, NULL, 0, "%s", said.text);
    }
}

static char *found_name(void *context, const char *picture) {
    search *looking = context;
    file_path found =
        picture_store_is_outside(picture) ? (file_path){""} : find_beside(looking, picture);
    const char *name = *found.text ? found.text : picture;
    problem why;
    bool good =
        disk_kind_of(picture_store_path(name).text) == DISK_FILE ||
        problem_set(&why, NULL, 0, "%s",
                    tr("no one file has that name; put the picture beside the list or the board"));
    good = good && (!looking->leaves_out || check_picture(picture_store_path(name).text, &why));
    if (!good) {
        question_pictures_note(looking->notes, picture, looking->leaves_out, why.reason);
    }
    return good || !looking->leaves_out ? alloc_text(name) : NULL;
}

static void find(search looking, question_list **list) {
    question_pictures_keep_local(list);
    question_list_rename_pictures(list, found_name, &looking);
    disk_listing_free(&looking.beside);
}

static bool find_for_list(search looking, list_result *result, problem *why) {
    size_t before = question_list_count(result->questions);
    size_t earlier_notes = result->notes.count;
    find(looking, &result->questions);
    size_t after = question_list_count(result->questions);
    if (before - after > 1 || (after < before && earlier_notes >= BOARD_PICTURES_MOST_NOTES)) {
        note_list_add(&result->notes, looking.path, 0,
                      tr("questions left out for their pictures, in all: %zu"), before - after);
    }
    if (after || !before) {
        return true;
    }
    question_list_release(result->questions);
    result->questions = NULL;
    *why = result->notes.items[earlier_notes < result->notes.count ? earlier_notes : 0];
    return false;
}

bool question_pictures_find(const char *path, list_result *result, problem *why) {
    file_path folder = path && *path ? path_folder(path) : (file_path){""};
    return find_for_list((search){path, &result->notes, true, .folder = folder}, result, why);
}

void question_pictures_find_for_board(const char *path, question_list **list, note_list *notes) {
    find((search){path, notes, false, .folder = path_folder(path)}, list);
}

void question_pictures_note_missing(const question_list *list, note_list *notes) {
    question_list *looked_at = question_list_share(list);
    find((search){.notes = notes}, &looked_at);
    question_list_release(looked_at);
}

bool question_pictures_any(const question_list *list, bool (*is_such)(const char *picture)) {
    for (size_t i = 0; i < question_list_count(list); i++) {
        question each = *question_list_at(list, i);
        const char **pictures[QUESTION_PICTURES];
        for (int left = question_pictures(&each, pictures); left-- > 0;) {
            if (is_such(*pictures[left])) {
                return true;
            }
        }
    }
    return false;
}

bool picture_folder_is_list(const char *folder) {
    if (disk_kind_of(path_join(folder, "theme.ini").text) != DISK_NOTHING) {
        return false;
    }
    disk_listing inside = disk_list(folder);
    bool any = false;
    for (size_t i = 0; i < inside.count && !any; i++) {
        any = image_is_meant(path_join(folder, inside.names[i]).text);
    }
    disk_listing_free(&inside);
    return any;
}

// "red_panda (2).jpg" is a second picture of a red panda.
static file_path answer_of(const char *name) {
    file_path answer = path_stem(name);
    for (char *bar = answer.text; (bar = strchr(bar, '_'));) {
        *bar = ' ';
    }
    char *bracket = strrchr(answer.text, '(');
    size_t digits = bracket ? strspn(bracket + 1, "0123456789") : 0;
    if (digits && bracket > answer.text + 1 && bracket[-1] == ' ' &&
        strcmp(bracket + 1 + digits, ")") == 0) {
        *bracket = '\0';
    }
    return answer;
}

bool picture_folder_read(const char *folder, list_result *result, problem *why) {
    list_reading reading = reading_begin(folder, result, why);
    disk_listing inside = disk_list(folder);
    bool good = true;
    for (size_t i = 0; i < inside.count && good; i++) {
        if (image_is_meant(path_join(folder, inside.names[i]).text)) {
            question_draft draft = {0};
            buffer_add(&draft.picture, inside.names[i]);
            draft_add_choice(&draft, answer_of(inside.names[i]).text, true);
            good = reading_add(&reading, &draft);
        }
    }
    disk_listing_free(&inside);
    good = good && (question_list_count(result->questions) ||
                    problem_set(why, folder, 0, "%s",
                                tr("this folder has no pictures; give a list, or a folder of PNG, "
                                   "JPEG or SVG files")));
    return reading_end(&reading, good) &&
           find_for_list((search){folder, &result->notes, true, .folder = path_of("%s", folder)},
                         result, why);
}
