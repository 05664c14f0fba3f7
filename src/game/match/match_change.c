// Changes at the table, and the clock that can bring the last round.
#include "match.h"

#include "match_state.h"

#include <math.h>

bool match_can_change(const match *of, snl_change change) {
    snl_game trial = of->now.game;
    return !of->occasion.puzzle && snl_game_change(&trial, change);
}

bool match_change(match *of, snl_change change) {
    return match_add(of, (log_entry){ENTRY_CHANGE, .changed = {.change = change}});
}

bool match_join(match *of, const seat *newcomer) {
    seat sitter = *newcomer;
    sitter.color = lineup_free_color(&of->players, sitter.color);
    sitter.real_die |= of->die.real;
    return match_add(
        of, (log_entry){ENTRY_CHANGE, .changed = {{.kind = SNL_CHANGE_JOIN}, .newcomer = &sitter}});
}

bool match_can_play_on(const match *of) {
    return match_can_change(of, (snl_change){.kind = SNL_CHANGE_PLAY_ON});
}

bool match_play_on(match *of) {
    return match_change(of, (snl_change){.kind = SNL_CHANGE_PLAY_ON});
}

double match_clock(const match *of) {
    return of->clock;
}

void match_set_clock(match *of, double seconds) {
    of->clock = fmin(seconds, MATCH_MOST_CLOCK);
}

void match_pass_time(match *of, double seconds) {
    if (!of->now.game.over) {
        match_set_clock(of, of->clock + fmin(seconds, match_seconds_left(of)));
    }
}

time_limit match_limit(const match *of) {
    return of->now.limit;
}

bool match_limit_time(match *of, int seconds) {
    time_limit limit = {seconds, seconds ? (int)of->clock : 0};
    return match_add(of, (log_entry){ENTRY_CHANGE,
                                     .changed = {{.kind = SNL_CHANGE_LAST_ROUND}, .limit = limit}});
}

double match_seconds_left(const match *of) {
    time_limit limit = of->now.limit;
    return fmax(limit.seconds - fmax(of->clock - limit.from, 0), 0);
}

bool match_time_is_up(const match *of) {
    return of->now.limit.seconds && match_seconds_left(of) < 1e-6;
}

void match_heed_clock(match *of) {
    snl_change last = {SNL_CHANGE_LAST_ROUND, .number = of->now.game.round};
    if (match_time_is_up(of)) {
        match_add(of, (log_entry){ENTRY_CHANGE, .changed = {last, .by_clock = true}});
    }
}
