// What happened, in words.
#ifndef NARRATION_H
#define NARRATION_H

#include "match.h"

#include <snl/game.h>
#include <snl/steps.h>

#include <stdio.h>

#define WORDS_BYTES 160

// A world's own words for its jumps. In `up` and `down`, "{square}" stands for where the jump ends.
typedef struct jump_words {
    char up[WORDS_BYTES];     // "Up the ladder to {square}"
    char down[WORDS_BYTES];   // "Down the snake to {square}"
    char ladder[WORDS_BYTES]; // "Ladder"
    char snake[WORDS_BYTES];  // "Snake"
} jump_words;

jump_words jump_words_default(void);

// Each is one sentence with no full stop.
phrase narrate_throw(const lineup *players, int player, snl_dice dice);
phrase narrate_step(const snl_board *board, const lineup *players, const jump_words *words,
                    snl_step step);
phrase narrate_jump(const jump_words *words, snl_jump jump);
// One of the ways to move by a throw, from what it would do.
phrase narrate_choice(const snl_report *move);
phrase narrate_change(const snl_game *after, const lineup *players, const log_entry *made);
// Of a game that is over.
phrase narrate_winners(const snl_game *game, const lineup *players);
// "Square 14", "Winner!" and the like.
phrase narrate_whereabouts(const snl_game *game, int player);
// "1st" to "6th".
const char *narrate_place(int place);

// Gives `say` each sentence about the throw, in order.
void narrate_report(const snl_game *game, const lineup *players, const jump_words *words,
                    const snl_report *report, void (*say)(void *listener, const char *sentence),
                    void *listener);

// As JSON, for `snl play --json` and `--log`. Each writes one line, without flushing, and returns
// whether the stream took it.
bool transcript_write_throw(FILE *out, const snl_game *game, const snl_report *report);
bool transcript_write_closing(FILE *out, const snl_game *game);

#endif
