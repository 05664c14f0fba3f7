// The files that questions name as their pictures.
#ifndef QUESTION_PICTURES_H
#define QUESTION_PICTURES_H

#include "question_file.h"

// For a list that has just been read from `path`, which is NULL or empty for a paste. Each picture
// becomes a whole path, or stays a name in the store. A question whose picture is missing or is no
// picture is left out with a note. It fails when that leaves none.
bool question_pictures_find(const char *path, list_result *result, problem *why);
// The same for a board, which loses no question: one that is missing is only noted.
void question_pictures_find_for_board(const char *path, question_list **list, note_list *notes);
// For those that were found once, and may have gone since.
void question_pictures_note_missing(const question_list *list, note_list *notes);
// Unless the notes have that one, or too many.
void question_pictures_note(note_list *notes, const char *picture, bool is_left_out,
                            const char *reason);
// Makes plain names of any on another computer, since merely looking would call that computer.
void question_pictures_keep_local(question_list **list);
// Whether `is_such` holds for any picture of the list.
bool question_pictures_any(const question_list *list, bool (*is_such)(const char *picture));

// A folder of pictures is a list: each is a question, and its file's name is the answer.
bool picture_folder_is_list(const char *folder);
bool picture_folder_read(const char *folder, list_result *result, problem *why);

#endif
