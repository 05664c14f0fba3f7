// Who is playing.
#ifndef LINEUP_H
#define LINEUP_H

#include "utf8.h"

#include <snl/game.h>

#define SEAT_NAME_LETTERS 24
#define SEAT_NAME_BYTES (SEAT_NAME_LETTERS * UTF8_MAX_BYTES + 1)

// Every theme keeps these hues, since players are named after them.
typedef enum player_color {
    PLAYER_RED,
    PLAYER_BLUE,
    PLAYER_YELLOW,
    PLAYER_PURPLE,
    PLAYER_GREEN,
    PLAYER_ORANGE,
    PLAYER_COLOR_COUNT
} player_color;

// Every world has this many. A seat starts with the one that has its colour's number.
#define CHARACTER_COUNT 6

// What a seat is asked: the board's own questions, or ones that are built in.
typedef enum question_level {
    LEVEL_BOARD,
    LEVEL_COUNTING,
    LEVEL_WITHIN_10,
    LEVEL_WITHIN_20,
    LEVEL_WITHIN_100,
    LEVEL_TIMES_TABLES,
    LEVEL_COUNT
} question_level;

// Which of a level's sums are asked. One that is for another level counts as the usual.
typedef enum sum_choice {
    SUMS_USUAL, // adding and taking away; or, of the times tables, multiplying
    SUMS_ADDING,
    SUMS_TAKING,
    SUMS_DIVIDING,
    SUMS_TIMES_AND_DIVIDING,
    SUMS_COUNT
} sum_choice;

enum { FIRST_TIMES_TABLE = 2, LAST_TIMES_TABLE = 12, MOST_ANSWER_SECONDS = 600 };

// How a character feels, in the order of the cells of a theme's sheets.
typedef enum mood {
    MOOD_WAITING,
    MOOD_BLINKING,
    MOOD_TURN,
    MOOD_GLAD,
    MOOD_ALARMED,
    MOOD_DIZZY,
    MOOD_ASLEEP, // must miss a turn
    MOOD_WINNING,
    MOOD_COUNT
} mood;

// How well a computer chooses its move.
typedef enum skill { SKILL_PERFECT, SKILL_SENSIBLE, SKILL_CARELESS, SKILL_COUNT } skill;

typedef struct seat {
    char name[SEAT_NAME_BYTES]; // empty for a player who goes by seat_usual_name
    player_color color;
    skill skill;   // as a computer
    int character; // which of the world's, from 0; two seats may have the same
    question_level level;
    sum_choice sums;
    unsigned tables;    // a bit for each times table that is chosen; none stands for them all
    int answer_seconds; // 0 for no timer
    uint64_t person;    // who this is in the album, where the name does not say; see seat_person
    char distinct_name[SEAT_NAME_BYTES + 32]; // from lineup_tell_apart; empty unless it is needed
    bool computer;
    bool counting; // moves the piece by clicking each square
    bool real_die; // throws a die of their own, even in a game where the others do not
} seat;

typedef struct lineup {
    int count;
    seat seats[SNL_MAX_PLAYERS]; // no two of those in use have the same colour
} lineup;

// Nameless, with the colour's own character.
seat seat_of_color(player_color which);
// That many people, named by colour.
lineup lineup_of_people(int count);
// That colour if no seat in use has it, and otherwise the first that is free.
player_color lineup_free_color(const lineup *players, player_color wanted);
// The same players, with the second throwing first.
lineup lineup_rotated(const lineup *players);

// Players who share a name are from now on called "Sam (Red)" and "Sam (Blue)".
void lineup_tell_apart(lineup *players);

// Who sits there, from game to game: `person` if that is set, else a number made from the name, or
// from the colour where there is no name. It is 0 for a computer.
uint64_t seat_person(const seat *of);

const char *player_color_name(player_color which);
// For a seat that was given none: a person's colour, or the name of a computer's character.
const char *seat_usual_name(const seat *of);
const char *seat_name(const seat *of);

// How briskly people play. It changes the minutes that are forecast, and nothing in the game.
typedef enum table_pace { PACE_FAMILY, PACE_QUICK, PACE_TALKING } table_pace;

#endif
