// What match.c, which keeps the log, shares with match_throw.c, which puts a throw together.
#ifndef MATCH_STATE_H
#define MATCH_STATE_H

#include "match.h"

// All that a move changes.
typedef struct moment {
    snl_game game;
    snl_generator generator;
    snl_script script;
    time_limit limit;
    uint64_t throws; // even where no log counts them
} moment;

struct match {
    board_design *design;
    match_opening opening;
    match_occasion occasion;
    struct record *log;
    size_t log_length, log_capacity;
    double clock;
    bool unlogged; // the log has just the last throw

    // The rest follows from those.
    lineup players;
    classroom pupils;
    match_die die;
    const seat *sitters[SNL_MAX_PLAYERS]; // in the opening or the log
    // The course of the game, as indexes in the log: its moves, and those of them that are throws.
    // Those past the first `played` moves are undone.
    struct index_list {
        size_t *items;
        size_t count, capacity;
    } moves, throws;
    size_t played;
    moment now;
    moment *moments; // after every so many moves
    size_t moments_capacity;

    match_need held_for; // MATCH_NEEDS_DICE when no throw is held
    log_entry held;
};

bool game_make_move(snl_game *game, const log_entry *move, snl_report *report);
// Fails when the die or the engine refuses, and may then have drawn dice.
bool moment_make_move(moment *at, const log_entry *move, snl_report *report);

#endif
