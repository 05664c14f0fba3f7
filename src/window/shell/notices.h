// Messages that float over the top of any screen.
#ifndef NOTICES_H
#define NOTICES_H

#include "ui.h"

enum { MOST_NOTICES = 3 };

typedef struct notice {
    phrase text;
    bool bad;
    double since;
} notice;

typedef struct notices {
    int count;
    notice items[MOST_NOTICES];
} notices;

// Saying the same again only renews it.
void notices_add(notices *board, const char *text, bool bad, double now);
void notices_add_problem(notices *board, const problem *why, double now);
// `event` is the pass's, whether or not a widget used it.
void notices_show(notices *board, ui *gui, input event);

#endif
