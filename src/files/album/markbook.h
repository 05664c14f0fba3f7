// Every lesson and every homework. See docs/reference/markbook.md.
//
// A finished lesson is a saved game in the markbook's folder, where album_keep puts it. One that is
// not finished is among the saved games, and nowhere else. A homework is a folder of hand-ins.
#ifndef MARKBOOK_H
#define MARKBOOK_H

#include "album.h"
#include "mark_sheet.h"

// Plain bytes with no pointers, as a summary must be.
typedef struct lesson {
    uint64_t stamp, id;
    uint32_t rows; // of its log, by which the furthest of its copies is known
    int32_t pupils, squares;
    uint8_t is_lesson; // 0 for a saved game of the family's, which is never listed
    uint8_t is_homework, finished;
    char date[sizeof "2031-12-31 09:05"];
    char class_name[CLASS_NAME_LETTERS * UTF8_MAX_BYTES + 1];
    char board_name[128];
    char file[272]; // in the person's folder
} lesson;

typedef struct markbook {
    lesson *lessons; // by class, newest first, and each once; homework comes last
    size_t count;
    int unusable;    // files that were passed over
    problem trouble; // with the first of those
    size_t replayed; // files that the index did not have
} markbook;

// As album_read.
markbook *markbook_read(const snl_watcher *watcher);
void markbook_destroy(markbook *spent);
// Letter case does not count, and all homework is as one class.
bool markbook_same_class(const lesson *first, const lesson *second);

// Hand-ins that can no longer be read are noted, and left out.
bool markbook_open(const lesson *which, marked_games *games, note_list *notes, problem *why);

// Removes every copy that the game keeps, of that lesson or of its whole class. Fails, before it
// removes any, when one is being played: by another window, or as `in_play`, which may be NULL.
bool markbook_delete(save_store *store, const lesson *which, bool whole_class, const match *in_play,
                     problem *why);

typedef enum handing_in { HANDED_IN, HANDED_IN_BEFORE, HAND_IN_REFUSED } handing_in;
// Copies a pupil's file into the markbook.
handing_in markbook_take_homework(const char *path, problem *why);

#endif
