// What must hold of every throw, in random games on random boards under random rules.
#include "cases.h"
#include "testing.h"

typedef struct throw_made {
    snl_game before, after;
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

static void check_jumps(const snl_game *game, const snl_report *report) {
    int square = report->landed;
    int jumps = 0;
    for (; snl_board_jump_from(game->board, square) && (game->rules.chain || jumps == 0); jumps++) {
        square = snl_board_jump_from(game->board, square);
    }
    assert_int_equal(report->jumps, jumps);
    assert_int_equal(report->to, square);
}

static void check_move(const throw_made *made) {
    const snl_game *game = &made->before;
    const snl_rules *rules = &game->rules;
    const snl_report *report = &made->report;
    int last = snl_board_squares(game->board);
    int target = report->from + report->steps;
    if (is_bonus(made) && game->bonus_throws == 2 && rules->triple != SNL_TRIPLE_OFF) {
        const int after_triple[] = {0, report->from, game->turn_start, start_of(game)};
        assert_true(report->outcome == SNL_TRIPLED && !report->landed && !report->again);
        assert_int_equal(report->to, after_triple[rules->triple]);
        return;
    }
    assert_int_equal(report->again, is_bonus(made) && report->to != last);
    if (rules->start == SNL_START_SIX && report->from == 0) {
        bool top = report->dice.faces[0] == rules->sides || report->dice.faces[1] == rules->sides;
        assert_int_equal(report->outcome, top ? SNL_ENTERED : SNL_WAITING);
        assert_true(report->landed == top && report->to == top && report->jumps == 0);
    } else if (target > last && rules->overshoot == SNL_OVERSHOOT_STAY) {
        assert_true(report->outcome == SNL_OVERSHOT && !report->landed && !report->jumps);
        assert_int_equal(report->to, report->from);
    } else {
        bool bounced = target > last && rules->overshoot == SNL_OVERSHOOT_BOUNCE;
        assert_int_equal(report->outcome, bounced ? SNL_BOUNCED : SNL_MOVED);
        assert_int_equal(report->landed, bounced         ? 2 * last - target
                                         : target < last ? target
                                                         : last);
        assert_in_range(report->landed, 1, last);
        check_jumps(game, report);
    }
}

static void check_other_pieces(const throw_made *made) {
    const snl_game *game = &made->before;
    const snl_report *report = &made->report;
    bool bumps = game->rules.bump && report->landed && report->to != 1 &&
                 report->to != snl_board_squares(game->board);
    for (int player = 0; player < game->players; player++) {
        bool bumped = bumps && player != game->turn && game->squares[player] == report->to;
        assert_int_equal(report->bumped[player], bumped);
        assert_int_equal(made->after.squares[player], player == game->turn ? report->to
                                                      : bumped             ? start_of(game)
                                                                           : game->squares[player]);
    }
}

static void check_turn(const throw_made *made) {
    const snl_game *before = &made->before;
    const snl_game *after = &made->after;
    int last = snl_board_squares(before->board);
    bool finished = made->report.to == last;
    assert_int_equal(made->report.place, finished ? before->ranked + 1 : 0);
    assert_int_equal(after->over, finished && (before->rules.finish == SNL_FINISH_FIRST ||
                                               before->players - before->ranked <= 2));
    int next = before->turn;
    while (!after->over && !made->report.again) {
        next = (next + 1) % before->players;
        if (after->squares[next] != last) {
            assert_int_equal(after->turn_start, after->squares[next]);
            assert_int_equal(after->round, before->round + (next <= before->turn));
            break;
        }
    }
    assert_int_equal(after->turn, next);
}

static void check_ending(const snl_game *game) {
    assert_int_equal(game->ranked, game->rules.finish == SNL_FINISH_ALL ? game->players : 1);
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
    int outcomes[SNL_TRIPLED + 1] = {0};
    for (int trial = 0; trial < 4000; trial++) {
        snl_board *board = cases_random_board(&random, 40);
        snl_rules rules = cases_random_rules(&random);
        snl_game game;
        bool started = snl_game_start(&game, board, &rules, cases_random(&random, 1, 6), NULL);
        snl_dice dice;
        for (int n = 0;
             started && n < 300 && snl_game_roll(&game, snl_generator_die(&random), &dice); n++) {
            throw_made made = {.before = game};
            int pick = cases_random(&random, 0, 1);
            require(snl_game_play(&game, dice, pick, &made.report));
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
    for (int outcome = 0; outcome <= SNL_TRIPLED; outcome++) {
        assert_true(outcomes[outcome] > 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_throw_keeps_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
