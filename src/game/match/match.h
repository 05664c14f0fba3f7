// One game with its seats, its die and its log. People, computers and saved games all play through
// it. The log is only ever added to, and all else is worked out from it: it is at once the history,
// the undo stack and the save.
#ifndef MATCH_H
#define MATCH_H

#include "classroom.h"
#include "design.h"
#include "lineup.h"
#include "problem.h"
#include "question_list.h"

// Where faces come from: the script until too few are left for a throw, then the generator.
typedef struct match_die {
    uint64_t seed;
    const int *script;
    size_t script_length;
    bool real; // people throw a die of their own and say what came up; computers use the above
} match_die;

// Fails when a scripted face is not on the die.
bool match_die_check(const match_die *die, int sides, problem *why);

// All that is decided in one throw.
typedef struct throw_command {
    snl_dice dice;
    int pick; // the index among snl_game_choices; the log has MATCH_NO_PICK where there was one
    snl_answer answer;
    question_key asked; // what the answer was to
    snl_choice choice;  // that the pick stands for; the match fills this in
    const char *given;  // the choice's words, or what was typed; NULL for an answer that was spoken
} throw_command;
enum { MATCH_NO_PICK = -1 };

// What a game is part of, and has to fit. Zeroed, it stands alone and runs to its end.
#define MATCH_STAGE_BYTES (64 * UTF8_MAX_BYTES + 1)
#define CLASS_NAME_LETTERS 40
typedef struct match_occasion {
    char stage[MATCH_STAGE_BYTES]; // of a journey
    uint64_t series;               // shared by a run of rematches
    int last_round;                // from the outset; 0 for none
    int puzzle;  // its level, from 1, when one person has only the script's throws
    bool fresh;  // a puzzle that was made up, and is only like its stage
    int seconds; // the time limit from the outset; 0 for none
    // A game with a date is a class's lesson, and its seats are teams.
    char lesson_date[sizeof "2031-12-31 09:05"]; // on the clock of the place where it began
    char class_name[CLASS_NAME_LETTERS * UTF8_MAX_BYTES + 1]; // may be empty
} match_occasion;
// Makes it a lesson that begins now.
void match_occasion_for_class(match_occasion *occasion, const char *class_name);

// Once so much has been played since the match's clock said `from`, the round is the last.
typedef struct time_limit {
    int seconds; // 0 for no limit
    int from;
} time_limit;
enum { MATCH_MOST_MINUTES = 120, MATCH_MOST_CLOCK = 100000000 };

// One thing that happened. Those that change the engine's game are moves, and only they are undone.
typedef enum entry_kind {
    ENTRY_THROW,  // a move
    ENTRY_CHANGE, // a move: a change at the table
    ENTRY_SEAT,   // somebody else sits there, or the same person in another way
    ENTRY_GO_TO,  // an undo or a redo
    ENTRY_CLASS,  // a pupil comes, goes or answers; or a round's question is put or settled
} entry_kind;

typedef struct log_entry {
    entry_kind kind;
    union {
        struct {
            throw_command command;
            bool real; // the faces came from a person's own die, and used up none of the match's
            bool other_die; // not the kind that the seat had by then; the match fills this in
        } thrown;
        struct {
            snl_change change;
            const seat *newcomer; // of a join
            // A change of the last round also replaces the time limit, with this one.
            time_limit limit;
            bool by_clock; // the time was up, so an undo does not stop for it
        } changed;
        struct {
            int player;
            const seat *sitter;
        } seated;
        size_t moves; // that stand after ENTRY_GO_TO
        class_event event;
    };
} log_entry;

// How a game began.
typedef struct match_opening {
    lineup players;
    match_die die;
} match_opening;

typedef struct match match;

// Copies all that it is given. Fails when the game cannot be played, or a scripted face is not on
// the die.
match *match_create(const board_design *design, const lineup *players, const match_die *die,
                    problem *why);
// With today's seats, and every move that stands undone, ready to be redone.
match *match_copy_rewound(const match *original);
// The same with other sitters, one for each of today's seats.
match *match_copy_reseated(const match *original, const lineup *sitters);
void match_destroy(match *spent);
// For a game that may run to millions of throws, before its first. Nothing can then be undone,
// saved or looked up but match_last_report.
void match_keep_no_log(match *of);

const board_design *match_design(const match *of);
const match_opening *match_opening_of(const match *of);
const lineup *match_lineup(const match *of);
const match_occasion *match_occasion_of(const match *of);
// Before any move.
void match_set_occasion(match *of, const match_occasion *occasion);
// As it was when the match began, but that `real` goes once a seat gives up its own die.
const match_die *match_die_setup(const match *of);
const snl_game *match_game(const match *of);
// The seat whose turn it is.
const seat *match_seat(const match *of);

// The one way that a match changes; all below that changes it comes here. It copies what the entry
// points to, and fails, changing nothing, when that cannot happen now. A new move forgets the
// undone ones, unless it is the first of them again.
bool match_add(match *of, log_entry entry);
size_t match_entry_count(const match *of);
log_entry match_entry(const match *of, size_t index);
// Where the piece came to rest, in an ENTRY_THROW.
int match_entry_square(const match *of, size_t index);
// Who made an ENTRY_THROW and when, even if it has been undone.
typedef struct entry_maker {
    int round, player;
    const seat *sitter;
} entry_maker;
entry_maker match_entry_maker(const match *of, size_t index);

// NULL unless the game is a lesson. Only then does it take class events.
const classroom *match_class(const match *of);
bool match_add_event(match *of, class_event event);

// A seat can be changed until its piece has a place or the game is over, so a result stays with
// whoever earned it. The seat to edit has `real_die` set in a game where everybody throws one.
bool match_can_edit_seat(const match *of, int player);
seat match_seat_to_edit(const match *of, int player);
bool match_edit_seat(match *of, int player, const seat *edited);
// A throw that is held stays held, unless the change is to its own piece. A newcomer is given a
// colour that is free, if theirs is not.
bool match_can_change(const match *of, snl_change change);
bool match_change(match *of, snl_change change);
bool match_join(match *of, const seat *newcomer);
// Whether the game is over with a piece still on its way.
bool match_can_play_on(const match *of);
bool match_play_on(match *of);
// The last move that stands, if it is a change; or NULL.
const log_entry *match_last_change(const match *of);

// The clock counts the seconds that are played under a time limit. No undo turns it back.
double match_clock(const match *of);
void match_set_clock(match *of, double seconds);
void match_pass_time(match *of, double seconds);
time_limit match_limit(const match *of);
// From now, in place of any other limit or last round. 0 is for none.
bool match_limit_time(match *of, int seconds);
double match_seconds_left(const match *of);
bool match_time_is_up(const match *of);
// If the time is up, makes this round the last. It comes just before a move, and never straight
// after an undo, which it would otherwise take back.
void match_heed_clock(match *of);

// Whether that player now throws a die of their own.
bool match_has_real_die(const match *of, int player);
// Whether the next throw's faces must come from a person's own die.
bool match_wants_real_dice(const match *of);
// What the die will show next. Looking does not use the faces up, so they come again after an undo
// or a crash.
snl_dice match_next_dice(const match *of);
// Whether those faces come from the script.
bool match_script_lasts(const match *of);
// Whether it is a puzzle that can go no further, unless a throw is taken back.
bool match_is_out_of_throws(const match *of);

// The second generator, for all chance that is not the die's. It depends only on the seed, the
// purpose and how many throws are played, so it gives the same again after an undo or a crash.
typedef enum match_chance {
    CHANCE_QUESTION,
    CHANCE_CHOICES,
    CHANCE_ANSWER,
    CHANCE_PICK
} match_chance;
snl_generator match_second_generator(const match *of, match_chance purpose);

// A throw is made in parts: the faces, and then each decision that they call for. The match holds
// the throw until it is whole, and only then plays and logs it.
typedef enum match_need {
    MATCH_NEEDS_DICE,
    MATCH_NEEDS_PICK,
    MATCH_NEEDS_ANSWER,
    MATCH_IS_OVER
} match_need;
match_need match_needs(const match *of);
// These fail, changing nothing, when the match needs something else or the engine refuses; and the
// first when `dice` are not match_next_dice and no real die is wanted.
bool match_give_dice(match *of, snl_dice dice);
// For a throw from a save, made when the seat may have had the other kind of die.
bool match_give_earlier_dice(match *of, snl_dice dice, bool real);
bool match_give_pick(match *of, int pick);
bool match_give_answer(match *of, snl_answer answer, question_key asked);
// For an answer that was chosen or typed. The log keeps its own copy of `given`.
bool match_give_worded_answer(match *of, snl_answer answer, question_key asked, const char *given);
// While a decision is needed: the throw so far, its choices, and what that pick would do. A
// question is taken to be answered rightly.
throw_command match_held(const match *of);
int match_choices(const match *of, snl_choice choices[SNL_MAX_CHOICES]);
snl_report match_preview(const match *of, int pick);
// While an answer is needed: the square that the piece has come to, or would.
int match_asked_square(const match *of);
// All the parts at once. The pick and the answer are read only when they are needed.
bool match_play(match *of, throw_command command, snl_report *report);
// Of the last throw played, which there must be.
const snl_report *match_last_report(const match *of);

// Throws played and not undone; and those together with the ones that can be redone.
size_t match_throw_count(const match *of);
size_t match_throws_with_undone(const match *of);
// `index` is below match_throws_with_undone.
throw_command match_command(const match *of, size_t index);
bool match_was_real(const match *of, size_t index);
// The seat that made it, as it was then.
const seat *match_thrower(const match *of, size_t index);
// Whether the faces of the throw that is held came from a person's own die.
bool match_held_is_real(const match *of);
const snl_report *match_report(const match *of, size_t index);
// The game just before that throw, and straight after that many, up to match_throws_with_undone.
snl_game match_game_before(const match *of, size_t index);
snl_game match_game_after(const match *of, size_t throws);
// For going through the throws played: for (played_throw at = {0}; match_next_throw(of, &at);)
typedef struct played_throw {
    snl_game before, after;
    throw_command command;
    snl_report report;
    size_t moves; // gone through
} played_throw;
bool match_next_throw(const match *of, played_throw *at);
// The same for every move, which it gives; or NULL.
const log_entry *match_next_move(const match *of, played_throw *at);
// The generator's state after the throws played.
uint64_t match_generator_state(const match *of);
// Undoes or redoes until that many throws are played, and the changes that follow the last. A throw
// that was held is let go.
void match_seek(match *of, size_t throws);
// Redoes up to the next throw, which is the last thing redone. Returns whether there was one.
bool match_redo_throw(match *of);

// To the beginning of a person's turn, or to before a move that is not a throw. A class has no
// undo, since nobody in it decides a move.
bool match_can_undo(const match *of);
bool match_can_redo(const match *of);
void match_undo(match *of);
void match_redo(match *of);

#endif
