// Tries every choice in turn. Ten throws have at most 3^10 courses, so nothing is kept.
#include "puzzle.h"

typedef struct sequel {
    snl_game game;
    snl_report report;
} sequel;

// What follows each way to move by that face, in the order of snl_game_choices.
static int sequels_of(const snl_game *game, int face, sequel after[SNL_MAX_CHOICES]) {
    snl_dice dice = {1, {face}};
    snl_choice choices[SNL_MAX_CHOICES];
    int count = snl_game_choices(game, dice, choices);
    for (int i = 0; i < count; i++) {
        after[i].game = *game;
        snl_command command = {dice, choices[i].pick, SNL_ANSWER_NONE, choices[i].nudge};
        if (!snl_game_apply(&after[i].game, command, &after[i].report)) {
            return 0;
        }
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as there are throws
int puzzle_ways_home(const snl_game *game, const puzzle_throws *throws, int used, int enough) {
    if (game->over || used >= throws->count) {
        return game->over;
    }
    sequel after[SNL_MAX_CHOICES];
    int count = sequels_of(game, throws->faces[used], after);
    int ways = 0;
    for (int i = 0; i < count && ways < enough; i++) {
        ways += puzzle_ways_home(&after[i].game, throws, used + 1, enough - ways);
    }
    return ways;
}

int puzzle_next_pick(const snl_game *game, const puzzle_throws *throws, int used) {
    sequel after[SNL_MAX_CHOICES];
    int count = used < throws->count ? sequels_of(game, throws->faces[used], after) : 0;
    for (int i = 0; i < count; i++) {
        if (puzzle_ways_home(&after[i].game, throws, used + 1, 1)) {
            return i;
        }
    }
    return -1;
}

static int appeal_of(const snl_report *move, puzzle_habit habit) {
    return habit == HABIT_FURTHEST_REST ? move->to : habit == HABIT_LONGEST_MOVE ? move->steps : 0;
}

bool puzzle_habit_gets_home(const snl_game *start, const puzzle_throws *throws,
                            puzzle_habit habit) {
    snl_game game = *start;
    for (int used = 0; used < throws->count && !game.over; used++) {
        sequel after[SNL_MAX_CHOICES];
        int count = sequels_of(&game, throws->faces[used], after);
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = appeal_of(&after[i].report, habit) > appeal_of(&after[best].report, habit)
                       ? i
                       : best;
        }
        game = count ? after[best].game : game;
    }
    return game.over;
}

bool puzzle_check(const board_design *design, const puzzle_throws *throws, problem *why) {
    const snl_rules *rules = &design->rules;
    if (rules->dice != SNL_DICE_ONE || rules->ask != SNL_ASK_OFF) {
        return problem_set(why, NULL, 0, "%s",
                           tr("a puzzle has one die and no questions; change its board's rules"));
    }
    match_die die = {.script = throws->faces, .script_length = (size_t)throws->count};
    if (!match_die_check(&die, rules->sides, why)) {
        return false;
    }
    snl_game start;
    snl_error error;
    if (!snl_game_start(&start, design->board, rules, 1, &error)) {
        return problem_from_engine(why, NULL, 0, &error);
    }
    return puzzle_ways_home(&start, throws, 0, 1) ||
           problem_set(why, NULL, 0, "%s",
                       tr("no way of playing these throws gets home; change them, or the board or "
                          "its nudges"));
}

puzzle_throws puzzle_throws_of(const match *played) {
    const match_die *die = match_die_setup(played);
    puzzle_throws throws = {0};
    for (; throws.count < PUZZLE_MOST_THROWS && (size_t)throws.count < die->script_length;
         throws.count++) {
        throws.faces[throws.count] = die->script[throws.count];
    }
    return throws;
}

puzzle_hint puzzle_hint_for(const match *played) {
    puzzle_throws throws = puzzle_throws_of(played);
    for (int used = (int)match_throw_count(played); used >= 0; used--) {
        snl_game game = match_game_after(played, (size_t)used);
        int pick = puzzle_next_pick(&game, &throws, used);
        sequel after[SNL_MAX_CHOICES];
        if (pick >= 0 && sequels_of(&game, throws.faces[used], after) > pick) {
            return (puzzle_hint){(size_t)used, after[pick].report.landed};
        }
    }
    return (puzzle_hint){0};
}
