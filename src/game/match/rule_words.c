#include "rule_words.h"

static phrase plain(const char *text) {
    return phrase_of("%s", text);
}

typedef struct wording {
    phrase label, about, printed;
} wording;

// Of a rule that is a choice among values.
static rule_words choice(const char *help, const char *title, int value,
                         const wording values[RULE_MOST_VALUES]) {
    rule_words words = {help, title, values[value].about, .printed = {values[value].printed}};
    for (int i = 0; i < RULE_MOST_VALUES; i++) {
        words.labels[i] = values[i].label;
    }
    return words;
}

static rule_words start_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    const wording values[RULE_MOST_VALUES] = {
        {plain(tr("Off the board")), plain(tr("The first hop is on to square 1.")), plain("")},
        {plain(tr("On square 1")), plain(tr("Everybody begins on the board.")),
         plain(tr("Start on 1."))},
        {phrase_of(tr("Throw %d first"), rules->sides),
         phrase_of(tr("Wait off the board until a die shows %d."), rules->sides),
         phrase_of(tr("Throw %d to come in on 1."), rules->sides)},
    };
    return choice(tr("Start off the board, on 1, or with a top face"), tr("Starting"),
                  (int)rules->start, values);
}

static rule_words overshoot_words(const snl_rules *rules, const snl_board *board) {
    int last = board ? snl_board_squares(board) : 0;
    int goal = board ? snl_board_goal(board) : 0;
    const wording values[RULE_MOST_VALUES] = {
        {plain(tr("Stay put")), plain(tr("Only an exact throw finishes.")),
         phrase_of(tr("Reach %d with an exact throw."), goal)},
        {plain(tr("Bounce back")), plain(tr("Count the rest of it backwards.")),
         goal == last
             ? phrase_of(tr("Land on %d exactly, or count back from it."), last)
             : phrase_of(tr("Land on %d exactly. At %d, turn and count back."), goal, last)},
        {plain(tr("Finish")), plain(tr("Any throw that is big enough finishes.")),
         phrase_of(tr("Reach or pass %d."), goal)},
    };
    rule_words words = choice(tr("What a move past the last square does"),
                              tr("A throw past the last square"), (int)rules->overshoot, values);
    if (rules->overshoot == SNL_OVERSHOOT_STAY && rules->dice == SNL_DICE_TWO) {
        words.printed[1] = phrase_of(tr("On %d, throw one die."), last - 1);
    }
    return words;
}

static bool has_chain(const snl_board *board) {
    for (int square = 1; square <= snl_board_squares(board); square++) {
        if (snl_board_land(board, square, true).jumps > 1) {
            return true;
        }
    }
    return false;
}

static rule_words chain_words(const snl_rules *rules, const snl_board *board) {
    const char *printed = !board || !has_chain(board) ? ""
                          : rules->chain
                              ? tr("When one climb or slide ends on another, keep going.")
                              : tr("Climb or slide only once in a throw.");
    return (rule_words){tr("A jump may lead on to another"), tr("Chains"),
                        plain(tr("A snake or ladder that ends where another begins goes on.")),
                        .printed = {plain(printed)}};
}

static rule_words dice_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    const wording values[RULE_MOST_VALUES] = {
        {plain(tr("One die")), plain(tr("Move by what it shows.")),
         plain(tr("Take turns to throw one die."))},
        {plain(tr("Two, added")), plain(tr("Move by both together.")),
         plain(tr("Take turns to throw two dice, and add them."))},
        {plain(tr("Two, pick one")), plain(tr("Choose which of them to move by.")),
         plain(tr("Take turns to throw two dice, and move by either."))},
    };
    return choice(tr("One die, the sum of two, or either of two"), tr("Dice"), (int)rules->dice,
                  values);
}

static rule_words sides_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    rule_words words = {.help = tr("Faces on a die, from 2 to 100"), .title = tr("Sides on a die")};
    if (rules->sides != snl_rules_default().sides) {
        words.printed[0] = phrase_of(
            tr_plural("A die has %d side.", "A die has %d sides.", rules->sides), rules->sides);
    }
    return words;
}

static rule_words again_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    bool one = rules->dice == SNL_DICE_ONE;
    rule_words words = {tr("A top face or doubles earns another throw"), tr("Throw again"),
                        .about =
                            one ? phrase_of(tr("Throwing %d earns another throw."), rules->sides)
                                : plain(tr("Doubles earn another throw."))};
    if (rules->again) {
        words.printed[0] = one ? phrase_of(tr("Throw again after each %d."), rules->sides)
                               : plain(tr("Throw again after doubles."));
    }
    return words;
}

static rule_words triple_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    const wording values[RULE_MOST_VALUES] = {
        {plain(tr("Fine")), plain(tr("The third counts as usual.")), plain("")},
        {plain(tr("Skip it")), plain(tr("The third does not count.")),
         plain(tr("The third in a row does not count."))},
        {plain(tr("Lose turn")), plain(tr("Go back to where the turn began.")),
         plain(tr("The third in a row undoes your turn."))},
        {plain(tr("Restart")), plain(tr("Go all the way back to the start.")),
         plain(tr("The third in a row sends you to the start."))},
    };
    rule_words words = choice(tr("What the third of those in a turn does"),
                              tr("Three of those in a row"), (int)rules->triple, values);
    if (!rules->again) {
        words.title = tr("Three in a row, if that is on");
        words.printed[0] = plain("");
    }
    return words;
}

static rule_words bump_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    const char *printed =
        rules->bump ? tr("Land on a piece to send it to the start; square 1 is safe.") : "";
    return (rule_words){tr("Landing on pieces sends them to the start"), tr("Bumping"),
                        plain(tr("Landing on somebody sends them back to the start.")),
                        .printed = {plain(printed)}};
}

static rule_words finish_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    const wording values[RULE_MOST_VALUES] = {
        {plain(tr("With the winner")), plain(tr("The first piece home ends it.")),
         plain(tr("The first one there wins!"))},
        {plain(tr("With every place")), plain(tr("The others play on for second, third…")),
         plain(tr("Play on until everyone has a place."))},
        {plain(tr("With everyone home")), plain(tr("Even the last piece gets to finish.")),
         plain(tr("Play on until everyone is home."))},
    };
    return choice(tr("Stop at the first piece home, or play on"), tr("The game ends"),
                  (int)rules->finish, values);
}

static rule_words ask_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    const wording values[RULE_MOST_VALUES] = {
        {plain(tr_in("when to ask", "Never")), plain(tr("Just throw and move.")), plain("")},
        {plain(tr("To climb")), plain(tr("A right answer climbs a ladder, or escapes a snake.")),
         plain(tr("Before you climb or slide, answer a question: climb only if you are right, and "
                  "slide only if you are wrong."))},
        {plain(tr("Every move")), plain(tr("A right answer earns the move.")),
         plain(tr("Answer a question after each throw, and move only if you are right."))},
    };
    return choice(tr("Questions decide each jump, or each move"), tr("Ask a question"),
                  (int)rules->ask, values);
}

static rule_words right_words(const snl_rules *rules, const snl_board *board) {
    (void)rules;
    (void)board;
    return (rule_words){tr("Per cent of answers taken to be right, 1 to 99"),
                        tr("Right answers in 100"),
                        .about = plain(tr("For the computer, and for how long a game takes."))};
}

static rule_words nudges_words(const snl_rules *rules, const snl_board *board) {
    (void)board;
    rule_words words = {tr("Nudges that each piece starts with, 0 to 3"), tr("Nudges"),
                        .about = plain(tr("Spend one to move a square more or fewer."))};
    if (rules->nudges) {
        words.printed[0] =
            phrase_of(tr_plural("Start with %d nudge.", "Start with %d nudges.", rules->nudges),
                      rules->nudges);
        words.printed[1] = plain(tr("After a throw you may spend one, to move a square more or "
                                    "fewer. Sliding down gives you one back, up to three."));
    }
    return words;
}

#define WORDS(rule, field, ...) field##_words,
rule_words rule_words_of(house_rule rule, const snl_rules *rules, const snl_board *board) {
    static rule_words (*const words[RULE_COUNT])(const snl_rules *,
                                                 const snl_board *) = {HOUSE_RULES(WORDS)};
    return words[rule](rules, board);
}
