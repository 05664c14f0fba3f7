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

static phrase narrate_triple(const snl_report *report) {
    if (report->to == report->from) {
        return phrase_of("%s", tr("Three in a row, so this one does not count"));
    }
    return report->to == 0 ? phrase_of("%s", tr("Three in a row: back to the start"))
                           : phrase_of(tr("Three in a row: back to %d"), report->to);
}

phrase narrate_move(const design *board, const snl_report *report) {
    int last = design_squares(board);
    switch (report->outcome) {
    case SNL_MOVED: return phrase_of(tr("On to %d"), report->landed);
    case SNL_BOUNCED:
        return phrase_of(tr("Too far! Bounces back from %d to %d"), last, report->landed);
    case SNL_ENTERED: return phrase_of("%s", tr("Comes in on square 1"));
    case SNL_WAITING: return phrase_of(tr("Needs to throw %d to start"), board->rules.sides);
    case SNL_OVERSHOT:
        return phrase_of(tr("The last square needs an exact throw of %d"), last - report->from);
    case SNL_TRIPLED: break;
    }
    return narrate_triple(report);
}

phrase narrate_jump(const jump_words *words, snl_jump jump) {
    static const char mark[] = "{square}";
    const char *pattern = jump.to > jump.from ? words->up : words->down;
    const char *at = strstr(pattern, mark);
    return at ? phrase_of("%.*s%d%s", (int)(at - pattern), pattern, jump.to, at + strlen(mark))
              : phrase_of(tr("%s to %d"), pattern, jump.to);
}

phrase narrate_bump(const lineup *players, int bumped) {
    return phrase_of(tr("%s is bumped back to the start"), seat_name(&players->seats[bumped]));
}

phrase narrate_ending(const lineup *players, const snl_report *report) {
    const char *name = seat_name(&players->seats[report->player]);
    if (report->place == 1) {
        return phrase_of(tr("%s finishes first and wins"), name);
    }
    if (report->place) {
        return phrase_of(tr("%s finishes %s"), name, narrate_place(report->place));
    }
    return report->again ? phrase_of(tr("%s throws again"), name) : (phrase){""};
}

const char *narrate_place(int place) {
    const char *places[SNL_MAX_PLAYERS] = {tr("1st"), tr("2nd"), tr("3rd"),
                                           tr("4th"), tr("5th"), tr("6th")};
    return places[place - 1];
}

void narrate_report(const design *board, const lineup *players, const jump_words *words,
                    const snl_report *report, void (*say)(void *listener, const char *sentence),
                    void *listener) {
    say(listener, narrate_throw(players, report->player, report->dice).text);
    say(listener, narrate_move(board, report).text);
    snl_jump jump = {.to = report->landed};
    for (int i = 0; i < report->jumps; i++) {
        jump = (snl_jump){jump.to, snl_board_jump_from(board->board, jump.to)};
        say(listener, narrate_jump(words, jump).text);
    }
    for (int player = 0; player < players->count; player++) {
        if (report->bumped[player]) {
            say(listener, narrate_bump(players, player).text);
        }
    }
    phrase ending = narrate_ending(players, report);
    if (ending.text[0]) {
        say(listener, ending.text);
    }
}
