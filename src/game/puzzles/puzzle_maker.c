// Tries thousands of rows of throws on a fresh board, and keeps one that has just one way home.
// Under these rules only a piece's square and nudges matter, so all its courses are followed at
// once, and the engine is asked about each move only the first time.
#include "alloc.h"
#include "puzzle.h"
#include "watch.h"

#include <limits.h>
#include <snl/generate.h>

// What a course has done.
typedef struct deeds {
    int spent, back; // nudges, and those that shortened a move
    int slides, climbs;
} deeds;

typedef struct recipe {
    int columns, rows, throws, nudges;
    deeds wished;
} recipe;

// A slide wins back a nudge, so the hardest have to go down to get up.
static const recipe RECIPES[PUZZLE_LEVELS] = {
    {4, 4, 2, 1, {1, 0, 0, 1}}, {5, 4, 3, 1, {1, 0, 0, 1}}, {5, 5, 4, 1, {1, 0, 0, 1}},
    {5, 5, 4, 2, {2, 1, 0, 1}}, {6, 5, 5, 2, {2, 1, 0, 2}}, {6, 6, 5, 3, {3, 1, 0, 2}},
    {6, 6, 6, 2, {3, 1, 1, 2}}, {7, 6, 7, 2, {3, 1, 1, 2}}, {7, 7, 8, 3, {4, 2, 1, 2}},
    {8, 7, 9, 3, {4, 2, 1, 2}},
};

enum { SIDES = 6, MOST_SQUARES = 56, HOLDS = SNL_MAX_NUDGES + 1 };
enum { PLACES = (MOST_SQUARES + 1) * HOLDS };
// After so many boards it settles for the puzzle that came nearest to its wishes.
enum { ROWS_PER_BOARD = 8000, ROWS_PER_PAUSE = 500, PATIENT_BOARDS = 3 };

// A square, with a number of nudges in hand.
typedef struct place {
    snl_game game;
    bool reached, explored;
    int counts[SIDES];
    struct move {
        int to;
        deeds done;
    } moves[SIDES][SNL_MAX_CHOICES];
} place;

// Everywhere that the piece may be after some throws. `done` is of the first course to get there.
typedef struct spread {
    int count;
    struct arrival {
        int place, courses;
        deeds done;
    } arrivals[PLACES];
} spread;

int puzzle_level_for(int throws) {
    int level = 1;
    while (level < PUZZLE_LEVELS && RECIPES[level - 1].throws < throws) {
        level++;
    }
    return level;
}

static int reach(place *places, const snl_game *game) {
    int index = game->squares[0] * HOLDS + (game->over ? 0 : game->nudges[0]);
    if (!places[index].reached) {
        places[index].reached = true;
        places[index].game = *game;
    }
    return index;
}

static void explore(place *places, place *from) {
    from->explored = true;
    for (int face = 0; face < SIDES && !from->game.over; face++) {
        snl_dice dice = {1, {face + 1}};
        snl_choice choices[SNL_MAX_CHOICES];
        from->counts[face] = snl_game_choices(&from->game, dice, choices);
        for (int i = 0; i < from->counts[face]; i++) {
            snl_game game = from->game;
            snl_report made;
            snl_game_apply(&game, (snl_command){.dice = dice, .nudge = choices[i].nudge}, &made);
            from->moves[face][i] = (struct move){reach(places, &game),
                                                 {made.nudge != 0, (made.nudge < 0),
                                                  (made.to < made.landed), made.to > made.landed}};
        }
    }
}

static deeds sum_of(deeds a, deeds b) {
    return (deeds){a.spent + b.spent, a.back + b.back, a.slides + b.slides, a.climbs + b.climbs};
}

// Returns the courses that get home with this throw, or NULL.
static const struct arrival *throw_once(place *places, const spread *now, int face, spread *next) {
    uint8_t slots[PLACES] = {0}; // from 1
    const struct arrival *home = NULL;
    next->count = 0;
    for (const struct arrival *at = now->arrivals; at < now->arrivals + now->count; at++) {
        place *from = &places[at->place];
        if (!from->explored) {
            explore(places, from);
        }
        for (int i = 0; i < from->counts[face - 1]; i++) {
            const struct move *move = &from->moves[face - 1][i];
            if (!slots[move->to]) {
                next->arrivals[next->count++] =
                    (struct arrival){move->to, 0, sum_of(at->done, move->done)};
                slots[move->to] = (uint8_t)next->count;
            }
            struct arrival *arrived = &next->arrivals[slots[move->to] - 1];
            arrived->courses += at->courses;
            home = places[move->to].game.over ? arrived : home;
        }
    }
    return home;
}

static int short_of(int wished, int done) {
    return wished > done ? wished - done : 0;
}

// How far the throws fall short of the recipe; INT_MAX when they make no puzzle.
static int shortfall_of(place *places, int start, const puzzle_throws *throws, deeds wished) {
    spread spreads[2];
    spreads[0].count = 1;
    spreads[0].arrivals[0] = (struct arrival){.place = start, .courses = 1};
    const struct arrival *home = NULL;
    int used = 0;
    for (; used < throws->count && !home; used++) {
        home = throw_once(places, &spreads[used % 2], throws->faces[used], &spreads[1 - used % 2]);
    }
    if (!home || used < throws->count || home->courses > 1) {
        return INT_MAX;
    }
    return short_of(wished.spent, home->done.spent) + short_of(wished.back, home->done.back) +
           short_of(wished.slides, home->done.slides) + short_of(wished.climbs, home->done.climbs);
}

// The first level only shows what a nudge is for, so there going furthest may work.
static bool takes_thought(const snl_game *start, const puzzle_throws *throws, int level) {
    for (puzzle_habit habit = 0; habit < (level == 1 ? HABIT_LONGEST_MOVE : HABIT_COUNT); habit++) {
        if (puzzle_habit_gets_home(start, throws, habit)) {
            return false;
        }
    }
    return true;
}

// Looks for throws that fall less short than `*least`, and returns whether it found any.
static bool improve(const snl_game *start, int level, snl_generator *random, int *least,
                    puzzle_throws *best, const snl_watcher *watcher) {
    const recipe *wanted = &RECIPES[level - 1];
    place *places = alloc_zeroed(PLACES, sizeof *places);
    int first = reach(places, start);
    int before = *least;
    puzzle_throws tried = {.count = wanted->throws};
    for (int row = 1; row <= ROWS_PER_BOARD && *least > 0; row++) {
        for (int i = 0; i < tried.count; i++) {
            tried.faces[i] = snl_generator_face(random, SIDES);
        }
        int shortfall = shortfall_of(places, first, &tried, wanted->wished);
        if (shortfall < *least && takes_thought(start, &tried, level)) {
            *least = shortfall;
            *best = tried;
        }
        if (row % ROWS_PER_PAUSE == 0 && !watch_carry_on(watcher, 0)) {
            break;
        }
    }
    free(places);
    return *least < before;
}

board_design *puzzle_make(int level, uint64_t seed, puzzle_throws *throws, snl_watcher *watcher) {
    const recipe *wanted = &RECIPES[level - 1];
    snl_generator random = {seed};
    snl_wish wish = {.squares = wanted->columns * wanted->rows,
                     .columns = wanted->columns,
                     .rules = snl_rules_default()};
    wish.rules.overshoot = SNL_OVERSHOOT_WIN;
    snl_rules rules = wish.rules;
    rules.nudges = wanted->nudges;
    board_design *made = NULL;
    int least = INT_MAX;
    for (int boards = 0; least > 0 && (!made || boards < PATIENT_BOARDS); boards++) {
        // About as long as the same board would be with no jumps.
        wish.expected_turns = wish.squares * (0.26 + 0.01 * snl_generator_face(&random, 10));
        wish.seed = snl_generator_next(&random);
        snl_board *board = snl_generate_watched(&wish, NULL, WATCH_PART(watcher, 0, 0), NULL);
        snl_game start;
        if (board && snl_game_start(&start, board, &rules, 1, NULL) &&
            improve(&start, level, &random, &least, throws, watcher)) {
            design_destroy(made);
            made = design_create(DESIGN_PUZZLE_NAME, board);
            made->columns = wanted->columns;
            made->rules = rules;
        } else {
            snl_board_destroy(board);
        }
        if (!watch_carry_on(watcher, 0)) {
            design_destroy(made);
            return NULL;
        }
    }
    return made;
}
