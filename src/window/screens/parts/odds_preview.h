// How a game would go, worked out by a worker as the board and the rules change.
#ifndef ODDS_PREVIEW_H
#define ODDS_PREVIEW_H

#include "duration.h"
#include "ui.h"
#include "workers.h"

enum { ODDS_PREVIEW_BARS = 24 };

typedef struct odds_preview_figures {
    const job *working; // on newer figures, or NULL
    bool known;         // until then it is taken to be playable, and the rest is zero
    bool playable;
    problem why; // when it is not
    duration minutes;
    float bars[ODDS_PREVIEW_BARS]; // the share of games that end in each stretch of minutes
    double minutes_per_bar;        // 0 when the game is too long to forecast
    int squares, goal;
    snl_traffic *traffic; // by square; NULL when it cannot be had
} odds_preview_figures;

// Zeroed to begin with.
typedef struct odds_preview {
    struct odds_preview_sum *latest;
    odds_preview_figures shown;
    job *working;
    uint64_t asked;
} odds_preview;

// Call on every pass. Returns the latest figures, which may be up to a second old.
const odds_preview_figures *odds_preview_update(odds_preview *view, workers *pool,
                                                const board_design *design, party who);
void odds_preview_end(odds_preview *spent);

// The length in words, or why the game cannot be played. While that is slow to come, the progress.
void odds_preview_draw(ui *gui, rect area, const odds_preview_figures *figures);
void odds_preview_draw_histogram(ui *gui, rect area, const odds_preview_figures *figures);

#endif
