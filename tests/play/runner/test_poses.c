// Where pieces and dice are drawn, over seeded random games under every rule.
#include "testing.h"

#include "die_pose.h"
#include "rehearsal.h"

// Gives `check` every move of the same games, and makes sure that they had every kind of beat.
static void for_every_move(bool calm, void (*check)(const playfield *field, const timeline *move)) {
    snl_generator random = {2};
    bool seen[BEAT_REST + 1] = {false};
    for (int game = 0; game < 80; game++) {
        rehearsal *show = rehearsal_random_asking(&random, (snl_ask)(game % 3));
        show->field.calm = calm;
        for (int i = 0; i < 40 && !match_game(show->match)->over; i++) {
            rehearsal_throw(show);
            const timeline *move = &show->director->move;
            assert_memory_equal(move->after.squares, match_game(show->match)->squares,
                                sizeof move->after.squares);
            check(&show->field, move);
            for (int index = 0; index < move->count; index++) {
                seen[move->beats[index].kind] = true;
            }
            director_reset(show->director);
        }
        rehearsal_destroy(show);
    }
    for (int kind = 0; kind <= BEAT_REST; kind++) {
        assert_true(seen[kind]);
    }
}

static point middle_of(pose at) {
    return (point){at.foot.x, at.foot.y - at.lift - at.height / 2};
}

static void assert_stands_on(const playfield *field, pose at, int square) {
    if (square) {
        point units = board_place_to_units(&field->board, middle_of(at));
        assert_int_equal(grid_square_at(field->board.grid, units), square);
    } else {
        assert_true(rect_contains(field->start, middle_of(at)));
    }
}

static void check_ends(const playfield *field, const timeline *move) {
    pose first[SNL_MAX_PLAYERS];
    pose last[SNL_MAX_PLAYERS];
    poses_during(field, move, 0, first);
    poses_during(field, move, move->seconds, last);
    for (int player = 0; player < move->after.players; player++) {
        assert_stands_on(field, first[player], move->before.squares[player]);
        assert_stands_on(field, last[player], move->after.squares[player]);
    }
}

static void every_move_ends_on_the_engines_squares(void **state) {
    (void)state;
    for_every_move(false, check_ends);
}

static void assert_alike(const playfield *field, const pose *first, const pose *second,
                         int players) {
    float slack = 0.06f * field->board.cell;
    for (int i = 0; i < players; i++) {
        assert_near(point_distance(first[i].foot, second[i].foot), 0, slack);
        assert_near(first[i].height, second[i].height, slack);
        assert_near(first[i].lift, second[i].lift, slack);
        assert_near(first[i].squash, second[i].squash, 0.02);
        assert_near(remainderf(first[i].lean - second[i].lean, 2 * PI), 0, 0.05);
    }
}

static void check_joins(const playfield *field, const timeline *move) {
    int players = move->after.players;
    pose earlier[SNL_MAX_PLAYERS];
    pose later[SNL_MAX_PLAYERS];
    poses_at_rest(field, move->before.squares, players, earlier);
    for (const beat *next = move->beats; next < move->beats + move->count; next++) {
        poses_during(field, move, next->start, later);
        assert_alike(field, earlier, later, players);
        poses_during(field, move, next->start + next->seconds * 0.9999f, earlier);
    }
    poses_at_rest(field, move->after.squares, players, later);
    assert_alike(field, earlier, later, players);
}

static void no_piece_jumps_between_beats(void **state) {
    (void)state;
    for_every_move(false, check_joins);
}

static void check_calm(const playfield *field, const timeline *move) {
    for (int sample = 0; sample < 20; sample++) {
        pose now[SNL_MAX_PLAYERS];
        poses_during(field, move, move->seconds * (float)sample / 20, now);
        for (int i = 0; i < move->after.players; i++) {
            assert_true(now[i].lift == 0 && now[i].squash == 0 && now[i].lean == 0);
        }
    }
    check_joins(field, move);
}

static void with_reduced_motion_pieces_only_glide(void **state) {
    (void)state;
    for_every_move(true, check_calm);
}

// Returns the share of the way along the route at which it comes nearest to the point.
static float nearest_along(const route *way, point units) {
    float best = 0;
    for (int i = 1; i <= 400; i++) {
        float along = (float)i / 400;
        if (point_distance(route_at(way, along), units) <
            point_distance(route_at(way, best), units)) {
            best = along;
        }
    }
    return best;
}

// Returns how far the piece strayed from the straight line, in squares.
static float follow_slide(const playfield *field, const timeline *move, const beat *slide) {
    const route *snake = routes_from(field->jumps, slide->from);
    float along = 0;
    float strayed = 0;
    for (int sample = 0; sample <= 40; sample++) {
        pose at;
        poses_during(field, move, slide->start + slide->seconds * (float)sample / 41, &at);
        point saddle =
            board_place_to_units(&field->board, (point){at.foot.x, at.foot.y - 0.3f * at.height});
        float now = nearest_along(snake, saddle);
        bool mounted = fminf(now, 1 - now) * snake->length > 0.7f;
        assert_near(point_distance(route_at(snake, now), saddle), 0, mounted ? 0.05 : 0.6);
        if (mounted) {
            assert_true(now >= along);
            along = now;
            point straight = point_mix(route_at(snake, 0), route_at(snake, 1), now);
            strayed = fmaxf(strayed, point_distance(straight, saddle));
        }
    }
    return strayed;
}

static void a_slide_follows_the_very_curve_of_the_snake(void **state) {
    (void)state;
    float strayed = 0;
    int slides = 0;
    rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(1), 4, 2, 4, 4, 4, 4,
                                        6, 6, 3, 2, 3);
    for (int i = 0; i < 200 && !match_game(show->match)->over; i++) {
        rehearsal_throw(show);
        const timeline *move = &show->director->move;
        for (const beat *next = move->beats; next < move->beats + move->count; next++) {
            if (next->kind == BEAT_SLIDE) {
                strayed = fmaxf(strayed, follow_slide(&show->field, move, next));
                slides++;
            }
        }
        director_reset(show->director);
    }
    assert_true(slides >= 2);
    assert_true(strayed > 0.2f);
    rehearsal_destroy(show);
}

static void a_crowd_shares_a_square_and_keeps_apart(void **state) {
    (void)state;
    rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(1), 1);
    for (int square = 0; square <= 100; square += 50) {
        for (int players = 1; players <= SNL_MAX_PLAYERS; players++) {
            int squares[] = {square, square, square, square, square, square};
            pose poses[SNL_MAX_PLAYERS];
            poses_at_rest(&show->field, squares, players, poses);
            for (int i = 0; i < players; i++) {
                assert_stands_on(&show->field, poses[i], square);
                assert_true(poses[i].height > 0.4f * show->field.board.cell);
                for (int j = 0; j < i; j++) {
                    assert_true(point_distance(poses[i].foot, poses[j].foot) >
                                0.55f * poses[i].height);
                }
            }
        }
    }
    rehearsal_destroy(show);
}

static void a_die_settles_with_its_face_to_the_front(void **state) {
    (void)state;
    for (unsigned variety = 0; variety < 24; variety++) {
        die_pose rest = die_pose_at(1, variety);
        assert_int_equal(rest.sides[0].index, 0);
        assert_true(rest.sides[0].light > 0.9f && rest.lift == 0 && die_travel_at(1) == 1);
        for (int sample = 0; sample < 50; sample++) {
            assert_in_range(die_pose_at((float)sample / 50, variety).count, 1, 3);
        }
    }
    for (int sides = SNL_MIN_SIDES; sides <= SNL_MAX_SIDES; sides++) {
        for (int front = 1; front <= sides; front++) {
            assert_int_equal(die_side_value(0, front, sides), front);
            for (int side = 0; side < 6; side++) {
                int value = die_side_value(side, front, sides);
                assert_in_range(value, 1, sides);
                assert_true(sides != 6 || value + die_side_value(5 - side, front, sides) == 7);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_ends_on_the_engines_squares),
        cmocka_unit_test(no_piece_jumps_between_beats),
        cmocka_unit_test(with_reduced_motion_pieces_only_glide),
        cmocka_unit_test(a_slide_follows_the_very_curve_of_the_snake),
        cmocka_unit_test(a_crowd_shares_a_square_and_keeps_apart),
        cmocka_unit_test(a_die_settles_with_its_face_to_the_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
