#include "rules_line.h"

static void add(phrase *line, const char *sentence) {
    if (sentence) {
        *line = phrase_of("%s%s%s", line->text, line->text[0] ? " " : "", sentence);
    }
}

static bool has_chain(const snl_board *board) {
    for (size_t i = 0; i < snl_board_jump_count(board); i++) {
        if (snl_board_jump_from(board, snl_board_jumps(board)[i].to)) {
            return true;
        }
    }
    return false;
}

static void add_throwing(phrase *line, const snl_rules *rules) {
    const char *dice[] = {
        [SNL_DICE_ONE] = tr("Take turns to throw one die."),
        [SNL_DICE_TWO] = tr("Take turns to throw two dice, and add them."),
        [SNL_DICE_PICK] = tr("Take turns to throw two dice, and move by either."),
    };
    add(line, dice[rules->dice]);
    if (rules->sides != snl_rules_default().sides) {
        add(line, phrase_of(tr("A die has %d sides."), rules->sides).text);
    }
    if (rules->start != SNL_START_OFF) {
        add(line, rules->start == SNL_START_ONE
                      ? tr("Start on 1.")
                      : phrase_of(tr("Throw %d to come in on 1."), rules->sides).text);
    }
    if (rules->again) {
        const char *triple[] = {
            [SNL_TRIPLE_SKIP] = tr("The third in a row does not count."),
            [SNL_TRIPLE_UNDO] = tr("The third in a row undoes your turn."),
            [SNL_TRIPLE_RESTART] = tr("The third in a row sends you to the start."),
        };
        add(line, rules->dice == SNL_DICE_ONE
                      ? phrase_of(tr("Throw again after each %d."), rules->sides).text
                      : tr("Throw again after doubles."));
        add(line, triple[rules->triple]);
    }
}

static void add_finishing(phrase *line, const snl_rules *rules, int last) {
    switch (rules->overshoot) {
    case SNL_OVERSHOOT_STAY:
        add(line, phrase_of(tr("Reach %d with an exact throw."), last).text);
        if (rules->dice == SNL_DICE_TWO) {
            add(line, phrase_of(tr("On %d, throw one die."), last - 1).text);
        }
        break;
    case SNL_OVERSHOOT_BOUNCE:
        add(line, phrase_of(tr("Land on %d exactly, or count back from it."), last).text);
        break;
    case SNL_OVERSHOOT_WIN: add(line, phrase_of(tr("Reach or pass %d."), last).text); break;
    }
    add(line, rules->finish == SNL_FINISH_ALL ? tr("Play on until everyone has a place.")
                                              : tr("The first one there wins!"));
}

phrase rules_line(const design *board) {
    const snl_rules *rules = &board->rules;
    phrase line = {""};
    add_throwing(&line, rules);
    if (has_chain(board->board)) {
        add(&line, rules->chain ? tr("When one climb or slide ends on another, keep going.")
                                : tr("Climb or slide only once in a throw."));
    }
    if (rules->bump) {
        add(&line, tr("Land on a piece to send it to the start; square 1 is safe."));
    }
    add_finishing(&line, rules, design_squares(board));
    return line;
}
