// The shipped journey, and lists that people write.
#include "alloc.h"
#include "disk.h"
#include "duration.h"
#include "journey.h"
#include "scratch.h"
#include "testing.h"

enum { GAMES = 13, PUZZLES = 30 };

static journey *open_shipped(void) {
    problem why;
    journey *shipped = journey_shelf_open(JOURNEY_DEFAULT, &why);
    require(shipped);
    return shipped;
}

// The turns are a lone piece's, which are exact even where pieces bump.
static void each_stage_has_its_intended_length(void **state) {
    (void)state;
    static const int TURNS[GAMES] = {7, 8, 9, 13, 10, 9, 9, 11, 7, 13, 8, 8, 10};
    journey *shipped = open_shipped();
    assert_int_equal(shipped->count, GAMES + PUZZLES);
    for (int i = 0; i < GAMES; i++) {
        const board_design *design = shipped->stages[i].design;
        snl_odds *odds = snl_odds_create(design->board, &design->rules, NULL);
        require(odds);
        assert_near(snl_odds_expected_turns(odds), TURNS[i], 0.5);
        snl_forecast *forecast = snl_forecast_create(odds, 2, SNL_EFFORT_FULL, NULL);
        duration minutes = duration_of(odds, forecast, (party){.players = 2}, NULL);
        assert_true(minutes.typical >= 1.5 && minutes.typical <= 4 && minutes.at_most <= 6);
        assert_int_equal(design->notes.count, 0);
        if (design->rules.dice == SNL_DICE_PICK) { // picking carelessly moves as one die does
            snl_rules careless = design->rules;
            careless.dice = SNL_DICE_ONE;
            minutes = duration_on(design->board, &careless, (party){.players = 2}, NULL);
            assert_true(minutes.typical <= 3 && minutes.at_most <= 5);
        }
        snl_forecast_destroy(forecast);
        snl_odds_destroy(odds);
    }
    journey_destroy(shipped);
}

static unsigned things_on(const board_design *design) {
    const snl_rules *rules = &design->rules;
    unsigned things =
        (rules->again ? 1U << EMBLEM_SIX_AGAIN : 0) | (rules->nudges ? 1U << EMBLEM_NUDGE : 0) |
        (rules->bump ? 1U << EMBLEM_BUMP : 0) | (rules->ask ? 1U << EMBLEM_QUESTION : 0) |
        (rules->dice == SNL_DICE_TWO ? 1U << EMBLEM_TWO_DICE : 0) |
        (rules->dice == SNL_DICE_PICK ? 1U << EMBLEM_PICK : 0) |
        (rules->overshoot != SNL_OVERSHOOT_WIN ? 1U << EMBLEM_BOUNCE : 0);
    static const emblem SIGNS[] = {[SNL_SPECIAL_FORWARD] = EMBLEM_ARROWS,
                                   [SNL_SPECIAL_BACK] = EMBLEM_ARROWS,
                                   [SNL_SPECIAL_MISS_TURN] = EMBLEM_MISS_A_TURN,
                                   [SNL_SPECIAL_THROW_AGAIN] = EMBLEM_THROW_AGAIN,
                                   [SNL_SPECIAL_BACK_TO_START] = EMBLEM_BACK_TO_START};
    for (int square = 1; square <= design_squares(design); square++) {
        snl_special_kind kind = snl_board_special_on(design->board, square).kind;
        int to = snl_board_jump_from(design->board, square);
        if (kind || to) {
            things |= 1U << (kind ? SIGNS[kind] : to > square ? EMBLEM_LADDER : EMBLEM_SNAKE);
        }
        things |= to && snl_board_jump_from(design->board, to) ? 1U << EMBLEM_CHAIN : 0;
    }
    return things;
}

static void each_stage_brings_the_one_thing_that_it_shows(void **state) {
    (void)state;
    static const char *const WORLDS[] = {"jungle", "playground", "cloth", "night"};
    journey *shipped = open_shipped();
    unsigned seen = 0;
    for (int i = 0; i < GAMES; i++) {
        unsigned things = things_on(shipped->stages[i].design);
        assert_int_equal(things & ~seen, 1U << shipped->stages[i].picture);
        assert_string_equal(shipped->stages[i].world, WORLDS[i < 12 ? i / 3 : 3]);
        seen |= things;
    }
    journey_destroy(shipped);
}

static void each_puzzle_has_one_way_home_and_soon_takes_thought(void **state) {
    (void)state;
    journey *shipped = open_shipped();
    for (int i = 0; i < PUZZLES; i++) {
        const journey_stage *stage = &shipped->stages[GAMES + i];
        snl_game start;
        require(snl_game_start(&start, stage->design->board, &stage->design->rules, 1, NULL));
        assert_int_equal(puzzle_ways_home(&start, &stage->throws, 0, 9), 1);
        assert_false(puzzle_habit_gets_home(&start, &stage->throws, HABIT_NEVER_NUDGE));
        assert_int_equal(puzzle_habit_gets_home(&start, &stage->throws, HABIT_LONGEST_MOVE) ||
                             puzzle_habit_gets_home(&start, &stage->throws, HABIT_FURTHEST_REST),
                         i < 3);
        assert_int_equal(stage->level, 1 + i / 3);
        assert_true(stage->throws.count >= stage[-1].throws.count);
        assert_int_equal(stage->design->notes.count, 0);
    }
    assert_string_equal(journey_stage_name(shipped, GAMES).text, "Puzzle 1");
    journey_destroy(shipped);
}

static void write_own(const char *list) {
    problem why;
    assert_true(disk_make_folders(folders_user("journeys/farm").text, &why));
    scratch_write(folders_user("journeys/farm/journey.ini").text, list);
    scratch_write(folders_user("journeys/farm/pond.board").text, "size = 20\n3 = 11\n");
    scratch_write(folders_user("journeys/farm/barn.board").text, "size = 20\n17 = 4\n");
    scratch_write(folders_user("journeys/farm/torn.board").text, "size = 20\n3 = 40\n");
}

static void a_persons_own_journey_is_found_as_they_typed_it(void **state) {
    (void)state;
    write_own("\xEF\xBB\xBF[Journey]\r\nName: The Farm\r\n[STAGE]\r\n  Board = \"pond.board\"\r\n"
              "world = Night  # dark\r\npicture = Two-Dice\r\nsentence = Duck #1; go!\r\n"
              "[stage]\r\nboard = barn");
    journey_list found = journey_shelf_list();
    assert_int_equal(found.left_out, 0);
    require(found.count == 2);
    const journey *own = found.journeys[1];
    assert_string_equal(own->name, "The Farm");
    assert_int_equal(own->count, 2);
    assert_int_equal(own->stages[0].picture, EMBLEM_TWO_DICE);
    assert_string_equal(own->stages[0].sentence, "Duck #1; go!");
    assert_string_equal(own->stages[1].world, "night");
    assert_int_equal(snl_board_jump_from(own->stages[1].design->board, 17), 4);
    assert_int_equal(journey_find_stage(own, "farm/barn"), 1);
    assert_int_equal(journey_find_stage(own, "four-worlds/barn"), -1);
    journey_list_free(&found);

    write_own("[journey]\nname =\n[stage]\nboard = barn");
    found = journey_shelf_list();
    require(found.count == 2);
    assert_string_equal(found.journeys[1]->name, "farm");
    journey_list_free(&found);
}

static void the_fixture_opens_whole(void **state) {
    (void)state;
    const char *path = TEST_DATA "/format-2/farm/journey.ini";
    buffer bytes = {0};
    assert_true(disk_read(path, 1 << 20, &bytes, &(problem){0}));
    journey *farm = journey_file_parse(path, &bytes, &(problem){0});
    buffer_free(&bytes);
    require(farm && farm->count == 2);
    assert_string_equal(farm->name, "The Farm");
    assert_string_equal(farm->stages[0].board, "pond.board");
    assert_int_equal(farm->stages[0].picture, EMBLEM_MISS_A_TURN);
    assert_string_equal(farm->stages[0].sentence, "Climb out of the pond.");
    assert_string_equal(farm->stages[1].world, "playground");
    assert_int_equal(farm->stages[1].picture, EMBLEM_GOAL);
    journey_destroy(farm);
}

static void puzzles_are_read_as_they_are_typed(void **state) {
    (void)state;
    const char *path = TEST_DATA "/format-3/riddles/journey.ini";
    buffer bytes = {0};
    assert_true(disk_read(path, 1 << 20, &bytes, &(problem){0}));
    journey *riddles = journey_file_parse(path, &bytes, &(problem){0});
    buffer_free(&bytes);
    require(riddles && riddles->count == 2);
    assert_int_equal(riddles->stages[0].picture, EMBLEM_NUDGE);
    assert_int_equal(riddles->stages[0].throws.count, 0);
    assert_memory_equal(&riddles->stages[1].throws, (&(puzzle_throws){3, {2, 6, 1}}),
                        sizeof(puzzle_throws));
    assert_int_equal(riddles->stages[1].level, 4);
    journey_destroy(riddles);

    write_own("[stage]\r\nboard = pond\r\nThrows: \"3,4, 5\"  # up the ladder\r\n");
    journey *own = journey_shelf_open("farm", &(problem){0});
    require(own);
    assert_memory_equal(&own->stages[0].throws, (&(puzzle_throws){3, {3, 4, 5}}),
                        sizeof(puzzle_throws));
    assert_int_equal(own->stages[0].level, 2);
    journey_destroy(own);
}

static void a_bad_journey_is_left_out_with_its_line_and_reason(void **state) {
    (void)state;
    static const struct {
        const char *list, *said;
    } CASES[] = {
        {"[journey]\nname = Farm\n", "journey.ini: this journey has no stages"},
        {"[stage]\nworld = night\n", "journey.ini:2: this stage has no board"},
        {"[stage]\nboard = pond\nboard = barn\n", ":3: this stage has its board on line 2"},
        {"[stage]\nboard = pond\n[stage]\nboard = pond.board\n", ":4: line 2 has a board of"},
        {"[stage]\nboard = lake\n", ":2: there is no board \"lake\""},
        {"[stage]\nboard = ../pond\n", ":2: put the board beside this list"},
        {"[stage]\nboard = torn\n", "torn.board:2:"},
        {"[stage]\nboard = pond\nworld = jungel\n", "journey.ini:3: "},
        {"[stage]\nboard = pond\npicture = dragon\n", "journey.ini:3: "},
        {"[journey]\nformat = 3\n", "newer"},
        {"[stage]\nboard = pond\nthrows = 1, 1\n", ":3: no way of playing these throws gets home"},
        {"[stage]\nboard = pond\nthrows = 3, 7, 2\n", ":3: a die with 6 sides cannot show 7"},
        {"[stage]\nboard = pond\nthrows =\n", ":3: a puzzle has from 1 to 10 throws"},
        {"[stage]\nboard = pond\nthrows = 1,1,1,1,1,1,1,1,1,1,1\n", ":3: a puzzle has from 1 to"},
        {"[stage]\nboard = pond\nthrows = 3, six\n", "journey.ini:3: "},
        {"[stage]\nboard = pond\nlevel = 2\n", ":3: only a puzzle has a level"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_own(CASES[i].list);
        journey_list found = journey_shelf_list();
        assert_int_equal(found.count, 1);
        require(found.left_out == 1);
        assert_contains(problem_describe(&found.troubles[0]).text, CASES[i].said);
        journey_list_free(&found);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_stage_has_its_intended_length),
        scratch_test(each_stage_brings_the_one_thing_that_it_shows),
        scratch_test(each_puzzle_has_one_way_home_and_soon_takes_thought),
        scratch_test(a_persons_own_journey_is_found_as_they_typed_it),
        scratch_test(the_fixture_opens_whole),
        scratch_test(puzzles_are_read_as_they_are_typed),
        scratch_test(a_bad_journey_is_left_out_with_its_line_and_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
