// Shows what was understood of a question list, or why it cannot be used, before it is used.
#ifndef LIST_PREVIEW_H
#define LIST_PREVIEW_H

#include "shell.h"

// Called once the preview has gone, unless the person backed out. The list is never empty, and is
// lent: share it to keep it. `context` should belong to the screen that asks, which stays below.
typedef void list_taker(void *context, shell *app, const question_list *questions);

// A list, or a board that holds one.
void list_preview_open_file(shell *app, const char *path, list_taker *take, void *context);
void list_preview_open_text(shell *app, const char *text, list_taker *take, void *context);
void list_preview_open_clipboard(shell *app, list_taker *take, void *context);
// Begins with the system's file chooser.
void list_preview_open_chooser(shell *app, list_taker *take, void *context);

// Whether a dropped file is a list, and not a board, a game or a theme.
bool list_preview_suits(const char *path);
// For a screen's `show`: when the pass's event is a paste or a dropped list, uses it up and opens
// the preview.
void list_preview_follow(shell *app, list_taker *take, void *context);

#endif
