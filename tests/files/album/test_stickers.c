#include "alloc.h"
#include "games.h"
#include "testing.h"

// Thirty squares, with ladders 2-8, 9-12 and 13-22, snakes 10-7 and 23-14, and Throw again on 19.
static match *begin(int players, snl_ask ask) {
    static const snl_jump JUMPS[] = {{2, 8}, {9, 12}, {13, 22}, {10, 7}, {23, 14}};
    static const snl_special SPECIAL = {.square = 19, .kind = SNL_SPECIAL_THROW_AGAIN};
    snl_board_plan plan = {.squares = 30,
                           .jumps = JUMPS,
                           .jump_count = COUNT_OF(JUMPS),
                           .specials = &SPECIAL,
                           .special_count = 1};
    board_design *design = design_create("Small", snl_board_build(&plan, NULL));
    design->rules.ask = ask;
    lineup seats = lineup_of_people(players);
    match *game = match_create(design, &seats, &(match_die){.real = true}, &(problem){0});
    design_destroy(design);
    require(game);
    return game;
}

// A digit is a throw, and an x after it a wrong answer. The others play on after a win.
static bool earns(sticker which, int player, int players, const char *throws) {
    bool asks = which == STICKER_TRY_AGAIN || which == STICKER_TEN_RIGHT;
    match *game = begin(players, asks ? SNL_ASK_EVERY : SNL_ASK_OFF);
    for (; *throws; throws += throws[1] == 'x' ? 2 : 1) {
        throw_command command = {.dice = {1, {*throws - '0'}},
                                 .answer = throws[1] == 'x' ? SNL_ANSWER_WRONG : SNL_ANSWER_RIGHT};
        match_play_on(game);
        require(match_play(game, command, &(snl_report){0}));
    }
    sticker_set earned[SNL_MAX_PLAYERS];
    stickers_of_game(game, earned);
    match_destroy(game);
    return earned[player] & STICKER_BIT(which);
}

static void each_is_earned_by_its_deed_and_not_by_a_near_miss(void **state) {
    (void)state;
    static const struct {
        sticker which;
        int player, players;
        const char *deed, *near_miss;
    } CASES[] = {
        {STICKER_WINNER, 0, 2, "2151612", "215161"},
        {STICKER_LONGEST_LADDER, 1, 2, "21516121", "21516122"},
        {STICKER_THREE_LADDERS, 0, 1, "211", "212"},
        {STICKER_LONGEST_LADDER, 0, 1, "25", "21"},
        {STICKER_THREE_SNAKES, 0, 1, "6433", "643"},
        {STICKER_LONGEST_SNAKE, 0, 1, "251", "64"},
        {STICKER_UP_AND_DOWN, 0, 1, "22", "21245"},
        {STICKER_NO_SNAKES, 0, 1, "2562", "22662"},
        {STICKER_COMEBACK, 1, 2, "2651261612", "12151612"},
        {STICKER_SO_CLOSE, 0, 2, "22552632", "12251612"},
        {STICKER_TOP_TWICE, 0, 1, "66", "616"},
        {STICKER_THREE_ONES, 0, 1, "1311", "131"},
        {STICKER_EVERY_FACE, 0, 1, "134562", "13456"},
        {STICKER_SHARED_SQUARE, 0, 2, "33", "34"},
        {STICKER_PATIENCE, 0, 1, "256333", "25633"},
        {STICKER_SPECIAL, 0, 1, "6661", "6662"},
        {STICKER_TRY_AGAIN, 0, 1, "3x3", "33x"},
        {STICKER_TEN_RIGHT, 0, 1, "3111113111", "31111x113111"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (!earns(CASES[i].which, CASES[i].player, CASES[i].players, CASES[i].deed) ||
            earns(CASES[i].which, CASES[i].player, CASES[i].players, CASES[i].near_miss)) {
            fail_msg("%s", sticker_key(CASES[i].which));
        }
    }
}

static void help_and_level_cost_no_stickers(void **state) {
    (void)state;
    lineup older = games_lineup("Ann,Bo");
    lineup younger = games_lineup(",");
    younger.seats[0].counting = true;
    younger.seats[0].level = LEVEL_COUNTING;
    int by_loser = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        match *games[2];
        games[0] = games_finished(&older, seed, (match_occasion){0});
        games[1] = games_finished(&younger, seed, (match_occasion){0});
        sticker_set earned[2][SNL_MAX_PLAYERS];
        stickers_of_game(games[0], earned[0]);
        stickers_of_game(games[1], earned[1]);
        assert_memory_equal(earned[0], earned[1], sizeof earned[0]);
        by_loser += stickers_count(earned[0][1 - match_game(games[0])->ranking[0]]);
        match_destroy(games[0]);
        match_destroy(games[1]);
    }
    assert_true(by_loser >= 4 * 100);
}

// A + or a - after a digit spends a nudge.
static sticker_set earned_with_nudges(const char *throws, int puzzle, bool takes_back) {
    match *plain = begin(1, SNL_ASK_OFF);
    board_design *design = design_copy(match_design(plain));
    design->rules.nudges = SNL_MAX_NUDGES;
    int faces[12];
    size_t count = 0;
    for (const char *at = throws; *at; at++) {
        faces[count] = *at - '0';
        count += *at != '+' && *at != '-';
    }
    match_die die = {.script = faces, .script_length = count};
    match *game = match_create(design, match_lineup(plain), &die, &(problem){0});
    require(game);
    match_set_occasion(game, &(match_occasion){.puzzle = puzzle});
    if (takes_back) {
        require(match_play(game, (throw_command){.dice = match_next_dice(game)}, &(snl_report){0}));
        match_undo(game);
    }
    for (const char *at = throws; *at; at++) {
        int nudge = at[1] == '+' ? 1 : at[1] == '-' ? -1 : 0;
        at += nudge != 0;
        snl_choice choices[SNL_MAX_CHOICES];
        throw_command command = {.dice = match_next_dice(game)};
        command.pick = snl_game_choices(match_game(game), command.dice, choices) - 1;
        while (command.pick > 0 && choices[command.pick].nudge != nudge) {
            command.pick--;
        }
        require(match_play(game, command, &(snl_report){0}));
    }
    sticker_set earned[SNL_MAX_PLAYERS];
    stickers_of_game(game, earned);
    match_destroy(game);
    match_destroy(plain);
    design_destroy(design);
    return earned[0];
}

static void some_take_skill(void **state) {
    (void)state;
    assert_true(earned_with_nudges("1+2-", 0, false) & STICKER_BIT(STICKER_LEG_UP));
    assert_false(earned_with_nudges("1+1", 0, false) & STICKER_BIT(STICKER_LEG_UP));
    assert_true(earned_with_nudges("22+21+", 0, false) & STICKER_BIT(STICKER_DODGER));
    assert_false(earned_with_nudges("22+22+", 0, false) & STICKER_BIT(STICKER_DODGER));
    sticker_set solved = STICKER_BIT(STICKER_PUZZLER);
    assert_int_equal(earned_with_nudges("2562", 2, false), solved);
    assert_int_equal(earned_with_nudges("2112222", 8, true), solved);
    assert_int_equal(earned_with_nudges("2112222", 8, false),
                     solved | STICKER_BIT(STICKER_MASTERMIND));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(some_take_skill),
        cmocka_unit_test(each_is_earned_by_its_deed_and_not_by_a_near_miss),
        cmocka_unit_test(help_and_level_cost_no_stickers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
