// What must hold of every throw, in random games on random boards under random rules.
#include "cases.h"
#include "testing.h"

typedef struct throw_made {
    snl_game before, after;
    snl_answer answer;
    snl_report report;
} throw_made;

static int start_of(const snl_game *game) {
    return game->rules.start == SNL_START_ONE;
}

static bool is_bonus(const throw_made *made) {
    const snl_rules *rules = &made->before.rules;
    snl_dice dice = made->report.dice;
    return rules->again &&
           (rules->dice == SNL_DICE_ONE ? dice.faces[0] == rules->sides
                                        : dice.count == 2 && dice.faces[0] == dice.faces[1]);
}

// From the landing to the end of the move.
static void check_landing(const throw_made *made) {
    const snl_game *game = &made->before;
    const snl_report *report = &made->report;
    int square = report->landed;
    int end = snl_board_jump_from(game->board, square);
    bool decided =
        game->rules.ask == SNL_ASK_JUMPS && end && !snl_board_special_on(game->board, square).kind;
    assert_int_equal(report->answer,
                     decided || game->rules.ask == SNL_ASK_EVERY ? made->answer : 0);
    bool rests = decided && made->answer == (end > square ? SNL_ANSWER_WRONG : SNL_ANSWER_RIGHT);
    int jumps = 0;
    for (; !rests && snl_board_jump_from(game->board, square) && (game->rules.chain || jumps == 0);
         jumps++) {
        square = snl_board_jump_from(game->board, square);
    }
    snl_special_kind special = snl_board_special_on(game->board, square).kind;
    assert_int_equal(report->jumps, jumps);
    assert_int_equal(report->special, special > SNL_SPECIAL_BACK ? special : SNL_SPECIAL_NONE);
    assert_int_equal(report->to, special == SNL_SPECIAL_BACK_TO_START ? start_of(game) : square);
    assert_int_equal(report->again, (is_bonus(made) || special == SNL_SPECIAL_THROW_AGAIN) &&
                                        special != SNL_SPECIAL_MISS_TURN &&
                                        square != snl_board_goal(game->board));
}

static void check_move(const throw_made *made) {
    const snl_game *game = &made->before;
    const snl_rules *rules = &game->rules;
    const snl_report *report = &made->report;
    int last = snl_board_squares(game->board);
    int goal = snl_board_goal(game->board);
    int target = report->from + report->steps;
    bool bounced = target > last && rules->overshoot == SNL_OVERSHOOT_BOUNCE;
    int landed = bounced                                                  ? 2 * last - target
                 : target > goal && rules->overshoot == SNL_OVERSHOOT_WIN ? goal
                                                                          : target;
    if (is_bonus(made) && game->bonus_throws == 2 && rules->triple != SNL_TRIPLE_OFF) {
        const int after_triple[] = {0, report->from, game->turn_start, start_of(game)};
        assert_true(report->outcome == SNL_TRIPLED && !report->landed && !report->again);
        assert_int_equal(report->to, after_triple[rules->triple]);
    } else if (rules->start == SNL_START_SIX && report->from == 0) {
        bool top = report->dice.faces[0] == rules->sides || report->dice.faces[1] == rules->sides;
        assert_int_equal(report->outcome, top ? SNL_ENTERED : SNL_WAITING);
        assert_true(report->landed == top && report->to == top && report->jumps == 0);
        assert_true(report->again == is_bonus(made) && !report->answer);
    } else if (landed > last || landed < 1) {
        assert_true(report->outcome == SNL_OVERSHOT && !report->landed && !report->jumps);
        assert_true(report->again == is_bonus(made) && !report->answer && !report->special);
        assert_int_equal(report->to, report->from);
    } else if (rules->ask == SNL_ASK_EVERY && made->answer == SNL_ANSWER_WRONG) {
        assert_true(report->outcome == SNL_HELD && !report->landed && !report->again);
        assert_true(report->to == report->from && report->answer == SNL_ANSWER_WRONG);
    } else {
        assert_int_equal(report->outcome, bounced ? SNL_BOUNCED : SNL_MOVED);
        assert_int_equal(report->landed, landed);
        check_landing(made);
    }
}

static void check_other_pieces(const throw_made *made) {
    const snl_game *game = &made->before;
    const snl_report *report = &made->report;
    bool bumps = game->rules.bump && report->landed && report->to > 1 &&
                 report->to != snl_board_goal(game->board);
    for (int player = 0; player < game->players; player++) {
        bool bumped = bumps && player != game->turn && game->squares[player] == report->to;
        assert_int_equal(report->bumped[player], bumped);
        assert_int_equal(made->after.squares[player], player == game->turn ? report->to
                                                      : bumped             ? start_of(game)
                                                                           : game->squares[player]);
    }
}

static void check_turn(const throw_made *made) {
    snl_game expected = made->before;
    const snl_game *after = &made->after;
    int goal = snl_board_goal(expected.board);
    bool finished = made->report.to == goal;
    const int unplaced_at_end[] = {SNL_MAX_PLAYERS, 2, 1};
    assert_int_equal(made->report.place, finished ? expected.ranked + 1 : 0);
    assert_int_equal(after->over, finished && expected.players - expected.ranked <=
                                                  unplaced_at_end[expected.rules.finish]);
    expected.must_miss[expected.turn] = made->report.special == SNL_SPECIAL_MISS_TURN;
    bool skipped[SNL_MAX_PLAYERS] = {false};
    for (bool passing = !after->over && !made->report.again; passing;) {
        int next = expected.turn = (expected.turn + 1) % expected.players;
        expected.round += next == 0;
        passing = after->squares[next] == goal || expected.must_miss[next];
        skipped[next] |= expected.must_miss[next];
        expected.must_miss[next] = false;
        expected.turn_start = after->squares[next];
    }
    assert_int_equal(after->turn, expected.turn);
    assert_int_equal(after->round, expected.round);
    assert_int_equal(after->turn_start, expected.turn_start);
    assert_memory_equal(after->must_miss, expected.must_miss, sizeof expected.must_miss);
    assert_memory_equal(made->report.skipped, skipped, sizeof skipped);
    if (!after->over) {
        assert_int_equal(after->mid_turn, made->report.again);
        assert_int_equal(after->bonus_throws,
                         made->report.again ? expected.bonus_throws + is_bonus(made) : 0);
    }
}

static void check_ending(const snl_game *game) {
    assert_int_equal(game->ranked, game->rules.finish == SNL_FINISH_FIRST ? 1 : game->players);
    for (int i = 0; i < game->ranked; i++) {
        assert_int_equal(snl_game_place(game, game->ranking[i]), i + 1);
    }
    snl_game later = *game;
    snl_report report;
    assert_false(snl_game_play(&later, (snl_dice){snl_game_dice_count(game), {1, 1}}, 0, &report));
    assert_memory_equal(later.squares, game->squares, sizeof later.squares);
}

static void every_throw_keeps_the_rules(void **state) {
    (void)state;
    snl_generator random = {2};
    int outcomes[SNL_HELD + 1] = {0};
    for (int trial = 0; trial < 4000; trial++) {
        snl_board *board = cases_random_special_board(&random, 40);
        snl_rules rules = cases_random_lesson_rules(&random);
        snl_game game;
        bool started = snl_game_start(&game, board, &rules, cases_random(&random, 1, 6), NULL);
        snl_dice dice;
        for (int n = 0;
             started && n < 300 && snl_game_roll(&game, snl_generator_die(&random), &dice); n++) {
            throw_made made = {.before = game};
            int pick = cases_random(&random, 0, 1);
            made.answer = snl_answer_by_chance(&rules, &random);
            require(snl_game_apply(&game, (snl_command){dice, pick, made.answer, 0}, &made.report));
            assert_int_equal(snl_game_asks(&made.before, dice, pick), made.report.answer != 0);
            made.after = game;
            assert_int_equal(made.report.from, made.before.squares[made.report.player]);
            if (snl_game_has_choice(&made.before, dice)) {
                assert_int_equal(made.report.steps, dice.faces[pick]);
            } else if (rules.dice != SNL_DICE_PICK) {
                assert_int_equal(made.report.steps, dice.faces[0] + dice.faces[1]);
            }
            check_move(&made);
            check_other_pieces(&made);
            check_turn(&made);
            outcomes[made.report.outcome]++;
        }
        if (started && game.over) {
            check_ending(&game);
        }
        snl_board_destroy(board);
    }
    for (int outcome = 0; outcome <= SNL_HELD; outcome++) {
        assert_true(outcomes[outcome] > 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_throw_keeps_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
