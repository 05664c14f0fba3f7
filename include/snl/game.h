// A game in progress, and the throw that moves it on. Nothing here does I/O or keeps global state,
// and only snl_game_start and a head start allocate.
#ifndef SNL_GAME_H
#define SNL_GAME_H

#include <snl/board.h>
#include <snl/die.h>
#include <snl/rules.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SNL_MAX_PLAYERS 6

// Pieces can bump each other back for ever, so a game that nobody watches gives up after this many.
#define SNL_MAX_UNWATCHED_THROWS 10000000

// A plain value: copy it to look ahead or to undo. Read its fields; snl_game_apply changes them.
// Players count from 0.
typedef struct snl_game {
    const snl_board *board; // borrowed, so it must outlive the game
    snl_rules rules;
    int players;
    int squares[SNL_MAX_PLAYERS];
    int turn;                     // who throws next, or who threw last once the game is over
    int round;                    // from 1
    int turn_start;               // where the piece stood when this turn began
    int bonus_throws;             // so far in this turn
    int ranking[SNL_MAX_PLAYERS]; // players, in the order of their places
    int ranked;
    bool over;
    bool mid_turn;                   // the player has already thrown in this turn
    bool must_miss[SNL_MAX_PLAYERS]; // their next turn
    int nudges[SNL_MAX_PLAYERS];     // held
    bool has_thrown[SNL_MAX_PLAYERS];
    bool left[SNL_MAX_PLAYERS]; // the piece has been taken off
    int last_round;             // 0 for none
    bool out_of_rounds;         // that round ended the game
} snl_game;

// The faces of one throw.
typedef struct snl_dice {
    int count; // 1 or 2
    int faces[2];
} snl_dice;

typedef enum snl_answer { SNL_ANSWER_NONE, SNL_ANSWER_RIGHT, SNL_ANSWER_WRONG } snl_answer;

// All that people decide in one throw. Later releases may add fields, in which zero is the default.
typedef struct snl_command {
    snl_dice dice;
    int pick;          // the index of the chosen die; read only when there is a choice
    snl_answer answer; // read only when a question is asked
    int nudge;         // 1 or -1 spends one, to move a square more or fewer
} snl_command;

// One way to move by a throw.
typedef struct snl_choice {
    int pick;
    int nudge;
} snl_choice;
#define SNL_MAX_CHOICES 6

typedef enum snl_outcome {
    SNL_MOVED,    // went forward and landed
    SNL_BOUNCED,  // went to the last square, counted back and landed
    SNL_ENTERED,  // came on to square 1 under SNL_START_SIX
    SNL_WAITING,  // needs the top face to enter
    SNL_OVERSHOT, // needs a smaller throw, and stayed
    SNL_TRIPLED,  // the turn's third bonus throw; the triple rule says where the piece is
    SNL_HELD,     // a wrong answer under SNL_ASK_EVERY kept it where it was
} snl_outcome;

// What one throw did. <snl/steps.h> tells it step by step.
typedef struct snl_report {
    int player;
    snl_dice dice;
    int steps; // the sum, or the picked die, with any nudge
    snl_outcome outcome;
    int from;
    int landed; // 0 when the piece did not land
    int jumps;  // how many it took, one after another, from `landed`
    int to;
    bool bumped[SNL_MAX_PLAYERS];
    int place;                // from 1 when this throw finished the piece, else 0
    bool again;               // the same player throws next, having earned it
    snl_answer answer;        // SNL_ANSWER_NONE unless a question was asked
    snl_special_kind special; // the one that acted where the jumps ended, so never a walked one
    bool skipped[SNL_MAX_PLAYERS]; // passed over before the next throw, for a missed turn
    int nudge;                     // 1 or -1 when one was spent
    int nudges;                    // held afterwards
    bool gained_nudge;
} snl_report;

// Fails when a value is out of range or the game might never be finished.
bool snl_game_start(snl_game *game, const snl_board *board, const snl_rules *rules, int players,
                    snl_error *error);

// How many dice the next throw uses.
int snl_game_dice_count(const snl_game *game);
// Draws the next throw's faces. Fails when the game is over, or the die gives no possible face.
bool snl_game_roll(const snl_game *game, snl_die die, snl_dice *dice);
// Whether the player must say which of these dice to move by.
bool snl_game_has_choice(const snl_game *game, snl_dice dice);
// Lists the ways to move by these dice, and returns how many. Those that keep the nudge come first.
// One that spends it is left out where an earlier one lands on the same square.
int snl_game_choices(const snl_game *game, snl_dice dice, snl_choice choices[SNL_MAX_CHOICES]);
// Whether a throw with these dice needs an answer, after this pick or this choice.
bool snl_game_asks(const snl_game *game, snl_dice dice, int pick);
bool snl_game_asks_after(const snl_game *game, snl_dice dice, snl_choice choice);
// An answer that is right as often as the rules take one to be.
snl_answer snl_answer_by_chance(const snl_rules *rules, snl_generator *generator);
// Plays one throw. Fails, changing nothing, when the game is over, the dice, the pick or the nudge
// are not possible, or an answer is needed and not given.
bool snl_game_apply(snl_game *game, snl_command command, snl_report *report);
// The same, with no answer.
bool snl_game_play(snl_game *game, snl_dice dice, int pick, snl_report *report);

// What can happen at the table between throws.
typedef enum snl_change_kind {
    SNL_CHANGE_JOIN,       // a new last player, on the square of the rearmost piece still playing
    SNL_CHANGE_HEAD_START, // `player`, who has not thrown yet, is put on square `number`
    SNL_CHANGE_LEAVE,      // `player`'s piece is taken off, unless it is the last one playing
    SNL_CHANGE_LAST_ROUND, // round `number`, this one or a later, is the last; 0 for none
    // A game that is over with a piece still on its way goes on: with no last round, if that ended
    // it, and otherwise as though it had been played under SNL_FINISH_EVERYONE.
    SNL_CHANGE_PLAY_ON,
} snl_change_kind;

typedef struct snl_change {
    snl_change_kind kind;
    int player;
    int number;
} snl_change;

// Fails, changing nothing, when the rules do not allow it now. A game that is over takes only
// SNL_CHANGE_PLAY_ON.
bool snl_game_change(snl_game *game, snl_change change);

// The player's place from 1, or 0 while they have none. After a last round, equals share the higher
// of their places.
int snl_game_place(const snl_game *game, int player);
// Whether their piece is on its way: it has no place, and has not left.
bool snl_game_is_playing(const snl_game *game, int player);

#ifdef __cplusplus
}
#endif

#endif
