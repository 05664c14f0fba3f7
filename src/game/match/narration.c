#include "narration.h"

#include <string.h>

jump_words jump_words_default(void) {
    jump_words words;
    utf8_copy(words.up, sizeof words.up, tr("Up the ladder to {square}"));
    utf8_copy(words.down, sizeof words.down, tr("Down the snake to {square}"));
    utf8_copy(words.ladder, sizeof words.ladder, tr("Ladder"));
    utf8_copy(words.snake, sizeof words.snake, tr("Snake"));
    return words;
}

phrase narrate_throw(const lineup *players, int player, snl_dice dice) {
    const char *name = seat_name(&players->seats[player]);
    return dice.count == 1
               ? phrase_of(tr("%s threw %d"), name, dice.faces[0])
               : phrase_of(tr("%s threw %d and %d"), name, dice.faces[0], dice.faces[1]);
}

phrase narrate_jump(const jump_words *words, snl_jump jump) {
    static const char mark[] = "{square}";
    const char *pattern = jump.to > jump.from ? words->up : words->down;
    const char *at = strstr(pattern, mark);
    return at ? phrase_of("%.*s%d%s", (int)(at - pattern), pattern, jump.to, at + strlen(mark))
              : phrase_of(tr("%s to %d"), pattern, jump.to);
}

static phrase narrate_triple(snl_step step) {
    if (step.to == step.from) {
        return phrase_of("%s", tr("Three in a row, so this one does not count"));
    }
    return step.to == 0 ? phrase_of("%s", tr("Three in a row: back to the start"))
                        : phrase_of(tr("Three in a row: back to %d"), step.to);
}

static phrase narrate_special(const char *name, snl_step step) {
    switch (step.special) {
    case SNL_SPECIAL_FORWARD:
        return phrase_of(tr("Forward %d, to %d"), step.to - step.from, step.to);
    case SNL_SPECIAL_BACK: return phrase_of(tr("Back %d, to %d"), step.from - step.to, step.to);
    case SNL_SPECIAL_MISS_TURN: return phrase_of(tr("%s will miss a turn"), name);
    case SNL_SPECIAL_THROW_AGAIN: return phrase_of("%s", tr("A lucky square: one more throw"));
    default: return phrase_of("%s", tr("Back to the start"));
    }
}

// A piece may pass a goal that is before the last square, and come at it from behind.
static phrase narrate_walk(const snl_board *board, snl_step step) {
    int goal = snl_board_goal(board);
    if (step.to < step.from) {
        return phrase_of(tr("Back to the goal on %d"), step.to);
    }
    return step.from < goal && step.to > goal ? phrase_of(tr("Past the goal, on to %d"), step.to)
                                              : phrase_of(tr("On to %d"), step.to);
}

static phrase narrate_overshoot(const snl_board *board, snl_step step) {
    int goal = snl_board_goal(board);
    int last = snl_board_squares(board);
    if (goal == last) {
        return phrase_of(tr("The last square needs an exact throw of %d"), step.number);
    }
    return step.number > 0
               ? phrase_of(tr("The goal on %d needs an exact throw of %d"), goal, step.number)
               : phrase_of(tr("Too far! The board ends at %d"), last);
}

phrase narrate_step(const snl_board *board, const lineup *players, const jump_words *words,
                    snl_step step) {
    const char *name = seat_name(&players->seats[step.player]);
    switch (step.kind) {
    case SNL_STEP_WALK: return narrate_walk(board, step);
    case SNL_STEP_BOUNCE:
        return phrase_of(tr("Too far! Bounces back from %d to %d"), step.number, step.to);
    case SNL_STEP_ENTER: return phrase_of("%s", tr("Comes in on square 1"));
    case SNL_STEP_WAIT: return phrase_of(tr("Needs to throw %d to start"), step.number);
    case SNL_STEP_OVERSHOOT: return narrate_overshoot(board, step);
    case SNL_STEP_TRIPLE: return narrate_triple(step);
    case SNL_STEP_RIGHT_ANSWER:
        return phrase_of("%s", tr_in("a verdict: the answer given was right", "Right answer"));
    case SNL_STEP_WRONG_ANSWER: return phrase_of("%s", tr("Wrong answer"));
    case SNL_STEP_CLIMB:
    case SNL_STEP_SLIDE: return narrate_jump(words, (snl_jump){step.from, step.to});
    case SNL_STEP_SPECIAL: return narrate_special(name, step);
    case SNL_STEP_BUMP: return phrase_of(tr("%s is bumped back to the start"), name);
    case SNL_STEP_FINISH:
        return step.number == 1 ? phrase_of(tr("%s finishes first and wins"), name)
                                : phrase_of(tr("%s finishes %s"), name, narrate_place(step.number));
    case SNL_STEP_AGAIN: return phrase_of(tr("%s throws again"), name);
    case SNL_STEP_NUDGE:
        return phrase_of("%s", step.number > 0 ? tr("A nudge: one square more")
                                               : tr("A nudge: one square fewer"));
    case SNL_STEP_NUDGE_GAINED: return phrase_of(tr("%s gains a nudge"), name);
    case SNL_STEP_SKIPPED: break;
    }
    return phrase_of(tr("%s misses this turn"), name);
}

phrase narrate_choice(const snl_report *move) {
    if (!move->landed) {
        return phrase_of("%s", move->nudge ? tr("Stay, with a nudge") : tr("Stay"));
    }
    return phrase_of(move->nudge ? tr("Nudge to %d") : tr("To %d"), move->landed);
}

phrase narrate_change(const snl_game *after, const lineup *players, const log_entry *made) {
    snl_change change = made->changed.change;
    int minutes = (made->changed.limit.seconds + 59) / 60;
    if (minutes) {
        return phrase_of(
            tr_plural("The sun sets in %d minute", "The sun sets in %d minutes", minutes), minutes);
    }
    int player = change.kind == SNL_CHANGE_JOIN ? after->players - 1 : change.player;
    const char *name = seat_name(&players->seats[player]);
    switch (change.kind) {
    case SNL_CHANGE_JOIN: return phrase_of(tr("%s joins the game"), name);
    case SNL_CHANGE_HEAD_START: return phrase_of(tr("%s starts on %d"), name, change.number);
    case SNL_CHANGE_LEAVE: return phrase_of(tr("%s leaves the game"), name);
    case SNL_CHANGE_LAST_ROUND:
        return change.number ? phrase_of(tr("Round %d is the last"), change.number)
                             : phrase_of("%s", tr("There is no last round"));
    case SNL_CHANGE_PLAY_ON: break;
    }
    return phrase_of("%s", tr("The game goes on"));
}

phrase narrate_winners(const snl_game *game, const lineup *players) {
    int count = 1;
    while (count < game->ranked && snl_game_place(game, game->ranking[count]) == 1) {
        count++;
    }
    const char *first = seat_name(&players->seats[game->ranking[0]]);
    return count == 1   ? phrase_of(tr("%s wins!"), first)
           : count == 2 ? phrase_of(tr("%s and %s win!"), first,
                                    seat_name(&players->seats[game->ranking[1]]))
                        : phrase_of("%s", tr("A shared win!"));
}

const char *narrate_place(int place) {
    const char *places[SNL_MAX_PLAYERS] = {tr("1st"), tr("2nd"), tr("3rd"),
                                           tr("4th"), tr("5th"), tr("6th")};
    return places[place - 1];
}

phrase narrate_whereabouts(const snl_game *game, int player) {
    int place = snl_game_place(game, player);
    if (place) {
        return place == 1 ? phrase_of("%s", tr("Winner!"))
                          : phrase_of(tr("%s place"), narrate_place(place));
    }
    if (game->left[player]) {
        return phrase_of("%s", tr("Has left"));
    }
    if (game->must_miss[player]) {
        return phrase_of("%s", tr("Misses a turn"));
    }
    return game->squares[player] ? phrase_of(tr("Square %d"), game->squares[player])
                                 : phrase_of("%s", tr("At the start"));
}

void narrate_report(const snl_game *game, const lineup *players, const jump_words *words,
                    const snl_report *report, void (*say)(void *listener, const char *sentence),
                    void *listener) {
    say(listener, narrate_throw(players, report->player, report->dice).text);
    snl_steps steps = snl_steps_of(game, report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        say(listener, narrate_step(game->board, players, words, step).text);
    }
}
