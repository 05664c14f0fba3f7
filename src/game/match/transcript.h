// A game as lines of JSON: what `snl play --json` prints and `--log` writes.
#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

#include <snl/game.h>
#include <stdio.h>

// Each writes one line, without flushing, and returns whether the stream took it.
bool transcript_write_throw(FILE *out, const snl_game *game, const snl_report *report);
bool transcript_write_closing(FILE *out, const snl_game *game);

#endif
