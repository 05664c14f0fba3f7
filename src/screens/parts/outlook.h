// How a game would go, worked out by a worker as the board and the rules change.
#ifndef OUTLOOK_H
#define OUTLOOK_H

#include "duration.h"
#include "ui.h"
#include "workers.h"

enum { OUTLOOK_BARS = 24 };

typedef struct outlook_figures {
    const job *working; // on newer figures, or NULL
    bool known;         // until then it is taken to be playable, and the rest is zero
    bool playable;
    problem why; // when it is not
    duration minutes;
    float bars[OUTLOOK_BARS]; // the share of games that end in each stretch of minutes
    double minutes_per_bar;   // 0 when the game is too long to forecast
    int squares;
    snl_traffic *traffic; // by square; NULL when it cannot be had
} outlook_figures;

// Zeroed to begin with.
typedef struct outlook {
    struct outlook_sum *latest;
    outlook_figures shown;
    job *working;
    uint64_t asked;
} outlook;

// Call on every pass. Returns the latest figures, which may be up to a second old.
const outlook_figures *outlook_update(outlook *view, workers *pool, const design *board,
                                      int players);
void outlook_end(outlook *spent);

// The length in words, or why the game cannot be played. While that is slow to come, the progress.
void outlook_draw(ui *gui, rect area, const outlook_figures *figures);
void outlook_draw_histogram(ui *gui, rect area, const outlook_figures *figures);
// "12 minutes", "1 hour 20 minutes" and so on.
phrase outlook_minutes(double minutes);

#endif
