// What a match's throws add up to, and something true and kind to say of every player.
#ifndef AWARDS_H
#define AWARDS_H

#include "match.h"

typedef struct tally {
    int standing[SNL_MAX_PLAYERS]; // players: by place, then the furthest on, then any who left
    snl_jump longest_climb[SNL_MAX_PLAYERS]; // zeros for a player who had none
    snl_jump longest_slide[SNL_MAX_PLAYERS];
    int faces[SNL_MAX_SIDES + 1]; // how often each came up
    double fair_count;            // what a fair die would give each face
    double fair_spread;           // and how far from that a count stays, about 19 times in 20
    bool tells_fairness;          // enough dice were thrown for those two to mean anything
} tally;

tally tally_of(const match *played);

// Each comes with the figure that earned it.
typedef enum award_kind {
    // Nobody did better at these, and each goes to one player at most.
    AWARD_COMEBACK, // squares made up on the leader, which were at least half of the gap
    AWARD_CLIMB,    // squares, up one ladder
    AWARD_BRAVEST,  // snakes gone down
    AWARD_ANSWERS,  // right ones
    AWARD_LADDERS,  // climbed
    AWARD_DODGER,   // snakes' heads passed by a piece that was never caught
    AWARD_TOP_FACE, // throws in which it came up
    AWARD_LEADER,   // throws after which the piece was alone in front
    // These compare nobody.
    AWARD_EXPLORER, // squares walked
    AWARD_PATIENT,  // for a piece that never walked
    AWARD_KIND_COUNT
} award_kind;

typedef struct award {
    award_kind kind;
    int figure;
} award;

// One for each player. Whoever came last chooses first.
void awards_give(const match *played, award awards[SNL_MAX_PLAYERS]);
const char *award_title(award given);
phrase award_reason(award given);

#endif
