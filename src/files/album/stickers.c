#include "stickers.h"

#include "table_changes.h"

#include <snl/steps.h>
#include <stdlib.h>

// One player's game so far.
typedef struct story {
    sticker_set earned;
    int ladders, snakes, ones, stuck, right_in_a_row;
    int legs_up, dodges; // nudges onto a ladder, and past a snake
    bool has_thrown[SNL_MAX_SIDES + 1];
    int different_faces;
    bool just_threw_top, just_climbed, just_wrong;
    bool trailed; // alone in last place, while somebody was half way home
} story;

_Static_assert(STICKER_COUNT <= 32, "each has a bit");

// The board's ladders and snakes, in squares; 0 where it has none.
typedef struct longest {
    int ladder, snake;
} longest;

static longest longest_on(const snl_board *board) {
    longest found = {0};
    for (size_t i = 0; i < snl_board_jump_count(board); i++) {
        snl_jump jump = snl_board_jumps(board)[i];
        int *length = jump.to > jump.from ? &found.ladder : &found.snake;
        if (snl_board_special_on(board, jump.from).kind == SNL_SPECIAL_NONE &&
            abs(jump.to - jump.from) > *length) {
            *length = abs(jump.to - jump.from);
        }
    }
    return found;
}

static void earn(story *own, sticker which, bool deserved) {
    own->earned |= deserved ? STICKER_BIT(which) : 0;
}

static void follow_step(story *own, snl_step step, longest jumps) {
    switch (step.kind) {
    case SNL_STEP_CLIMB:
        earn(own, STICKER_THREE_LADDERS, ++own->ladders == 3);
        earn(own, STICKER_LONGEST_LADDER, step.to - step.from == jumps.ladder);
        own->just_climbed = true;
        break;
    case SNL_STEP_SLIDE:
        earn(own, STICKER_THREE_SNAKES, ++own->snakes == 3);
        earn(own, STICKER_LONGEST_SNAKE, step.from - step.to == jumps.snake);
        earn(own, STICKER_UP_AND_DOWN, own->just_climbed);
        break;
    case SNL_STEP_WAIT:
    case SNL_STEP_OVERSHOOT:
    case SNL_STEP_SKIPPED: earn(own, STICKER_PATIENCE, ++own->stuck == 3); break;
    case SNL_STEP_SPECIAL: earn(own, STICKER_SPECIAL, true); break;
    case SNL_STEP_RIGHT_ANSWER:
        earn(own, STICKER_TEN_RIGHT, ++own->right_in_a_row == 10);
        earn(own, STICKER_TRY_AGAIN, own->just_wrong);
        own->just_wrong = false;
        break;
    case SNL_STEP_WRONG_ANSWER:
        own->right_in_a_row = 0;
        own->just_wrong = true;
        break;
    default: break;
    }
}

static void follow_dice(story *own, snl_dice dice, int sides) {
    bool top = false;
    for (int i = 0; i < dice.count; i++) {
        top |= dice.faces[i] == sides;
        own->ones += dice.faces[i] == 1;
        own->different_faces += !own->has_thrown[dice.faces[i]];
        own->has_thrown[dice.faces[i]] = true;
    }
    earn(own, STICKER_TOP_TWICE, top && own->just_threw_top);
    earn(own, STICKER_THREE_ONES, own->ones >= 3);
    earn(own, STICKER_EVERY_FACE, own->different_faces == sides);
    own->just_threw_top = top;
}

static void follow_race(story *stories, const snl_game *game, const snl_report *report) {
    int goal = snl_board_goal(game->board);
    for (int player = 0; player < game->players; player++) {
        if (game->left[player]) {
            continue;
        }
        int square = game->squares[player];
        int ahead = 0;
        bool late = false;
        for (int other = 0; other < game->players; other++) {
            ahead += game->squares[other] > square;
            late |= 2 * game->squares[other] >= goal;
        }
        // Judged after their own throw, or whoever throws second would always be behind.
        stories[player].trailed |=
            player == report->player && late && ahead > 0 && ahead == table_count_staying(game) - 1;
        if (player != report->player && square == report->to && square > 1 && square != goal) {
            earn(&stories[player], STICKER_SHARED_SQUARE, true);
            earn(&stories[report->player], STICKER_SHARED_SQUARE, true);
        }
        // As the winner gets home, so that letting the others finish takes nothing away.
        earn(&stories[player], STICKER_SO_CLOSE,
             report->place == 1 && player != report->player &&
                 abs(goal - square) <= game->rules.sides);
    }
}

static void follow_throw(story *stories, const snl_game *game, const snl_report *report,
                         longest jumps) {
    story *mover = &stories[report->player];
    int ladders = mover->ladders;
    snl_steps steps = snl_steps_of(game, report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        follow_step(&stories[step.player], step, jumps);
    }
    mover->just_climbed = mover->ladders > ladders;
    follow_dice(mover, report->dice, game->rules.sides);
    follow_race(stories, game, report);
    earn(mover, STICKER_WINNER, report->place == 1);
    earn(mover, STICKER_COMEBACK, report->place == 1 && mover->trailed);
    earn(mover, STICKER_NO_SNAKES, report->place && jumps.snake && !mover->snakes);
}

// Compares a nudged throw with the same one left alone.
static void follow_nudge(story *own, const played_throw *at) {
    snl_game left_alone = at->before;
    snl_command command = {at->command.dice, at->command.choice.pick, at->command.answer, 0};
    const snl_report *made = &at->report;
    snl_report plain;
    if (made->nudge && snl_game_apply(&left_alone, command, &plain) && made->to > plain.to) {
        own->legs_up += made->jumps && made->to > made->landed;
        own->dodges += plain.jumps && plain.to < plain.landed && made->to >= made->landed;
    }
    earn(own, STICKER_LEG_UP, own->legs_up >= 2);
    earn(own, STICKER_DODGER, own->dodges >= 2);
}

static sticker_set stickers_of_puzzle(const match *solved) {
    enum { HARD_THROWS = 7 };
    bool unbroken = true;
    for (size_t i = 0; i < match_entry_count(solved); i++) {
        unbroken &= match_entry(solved, i).kind != ENTRY_GO_TO;
    }
    return STICKER_BIT(STICKER_PUZZLER) |
           (unbroken && match_throw_count(solved) >= HARD_THROWS ? STICKER_BIT(STICKER_MASTERMIND)
                                                                 : 0);
}

void stickers_of_game(const match *finished, sticker_set earned[SNL_MAX_PLAYERS]) {
    story stories[SNL_MAX_PLAYERS] = {0};
    longest jumps = longest_on(match_design(finished)->board);
    for (played_throw at = {0}; match_next_throw(finished, &at);) {
        follow_throw(stories, &at.after, &at.report, jumps);
        follow_nudge(&stories[at.report.player], &at);
    }
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        earn(&stories[player], STICKER_FIRST_GAME,
             player < match_game(finished)->players && !match_game(finished)->left[player]);
        earned[player] = stories[player].earned;
    }
    if (match_occasion_of(finished)->puzzle) {
        earned[0] = stickers_of_puzzle(finished);
    }
}

int stickers_count(sticker_set set) {
    int count = 0;
    for (sticker which = 0; which < STICKER_COUNT; which++) {
        count += (set & STICKER_BIT(which)) != 0;
    }
    return count;
}

static const struct {
    const char *key, *title, *hint;
} WORDS[STICKER_COUNT] = {
    [STICKER_FIRST_GAME] = {"first-game", TR_LATER("Off we go"),
                            TR_LATER("Play a game to its end.")},
    [STICKER_WINNER] = {"winner", TR_LATER("Winner"), TR_LATER("Get home first.")},
    [STICKER_THREE_LADDERS] = {"three-ladders", TR_LATER("Little monkey"),
                               TR_LATER("Climb three ladders in one game.")},
    [STICKER_LONGEST_LADDER] = {"longest-ladder", TR_LATER("Sky high"),
                                TR_LATER("Climb the longest ladder on the board.")},
    [STICKER_THREE_SNAKES] = {"three-snakes", TR_LATER("Snake friend"),
                              TR_LATER("Slide down three times in one game.")},
    [STICKER_LONGEST_SNAKE] = {"longest-snake", TR_LATER("Wheee!"),
                               TR_LATER("Take the longest slide on the board.")},
    [STICKER_UP_AND_DOWN] = {"up-and-down", TR_LATER("Ups and downs"),
                             TR_LATER("Climb a ladder, and slide down on your next throw.")},
    [STICKER_NO_SNAKES] = {"no-snakes", TR_LATER("Tiptoe"),
                           TR_LATER("Get home without sliding down once.")},
    [STICKER_COMEBACK] = {"comeback", TR_LATER("Slow and steady"),
                          TR_LATER("Win after being last, late in the game.")},
    [STICKER_SO_CLOSE] = {"so-close", TR_LATER("So close"),
                          TR_LATER("Be one throw from home when somebody else wins.")},
    [STICKER_TOP_TWICE] = {"top-twice", TR_LATER("Twin throws"),
                           TR_LATER("Throw the highest number twice in a row.")},
    [STICKER_THREE_ONES] = {"three-ones", TR_LATER("Little steps"),
                            TR_LATER("Throw three ones in one game.")},
    [STICKER_EVERY_FACE] = {"every-face", TR_LATER("Rainbow"),
                            TR_LATER("Throw every number on the die in one game.")},
    [STICKER_SHARED_SQUARE] = {"shared-square", TR_LATER("Side by side"),
                               TR_LATER("Share a square with another player.")},
    [STICKER_PATIENCE] = {"patience", TR_LATER("Patient cat"),
                          TR_LATER("Have to wait three times in one game.")},
    [STICKER_SPECIAL] = {"special", TR_LATER("Surprise!"), TR_LATER("Land on a special square.")},
    [STICKER_TRY_AGAIN] = {"try-again", TR_LATER("Growing"),
                           TR_LATER("Get an answer right after a wrong one.")},
    [STICKER_TEN_RIGHT] = {"ten-right", TR_LATER("Bright spark"),
                           TR_LATER("Get ten answers right in a row, at any level.")},
    [STICKER_THREE_BOARDS] = {"three-boards", TR_LATER("Traveller"),
                              TR_LATER("Play on three different boards.")},
    [STICKER_TEN_GAMES] = {"ten-games", TR_LATER("Party time"), TR_LATER("Play ten games.")},
    [STICKER_LEG_UP] = {"leg-up", TR_LATER("Just reached"),
                        TR_LATER("Nudge your way onto two ladders in one game.")},
    [STICKER_DODGER] = {"dodger", TR_LATER("Missed me!"),
                        TR_LATER("Nudge your way out of two slides in one game.")},
    [STICKER_PUZZLER] = {"puzzler", TR_LATER("It fits!"), TR_LATER("Solve a puzzle.")},
    [STICKER_MASTERMIND] = {"mastermind", TR_LATER("Wise owl"),
                            TR_LATER(
                                "Solve a puzzle of seven throws or more, and take none back.")},
};

const char *sticker_key(sticker which) {
    return WORDS[which].key;
}

const char *sticker_title(sticker which) {
    return tr(WORDS[which].title);
}

const char *sticker_hint(sticker which) {
    return tr(WORDS[which].hint);
}
