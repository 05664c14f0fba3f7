#include "alloc.h"
#include "board_shelf.h"
#include "route.h"
#include "route_parts.h"
#include "square_room.h"
#include "testing.h"

static int draw_below(uint64_t *seed, int limit) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((*seed >> 33) % (uint64_t)limit);
}

// No two of its jumps share a square, unless `sharing`.
static board_design *random_board(uint64_t seed, int squares, int columns, int count,
                                  bool sharing) {
    snl_jump *jumps = alloc_zeroed((size_t)count, sizeof *jumps);
    bool *used = alloc_zeroed((size_t)squares + 1, sizeof *used);
    for (int made = 0; made < count;) {
        int from = 1 + draw_below(&seed, squares - 1);
        int to = from - 4 * columns + draw_below(&seed, 8 * columns);
        // A jump that starts where nothing has ended cannot close a cycle.
        if (to >= 1 && to <= squares && to != from && !used[from] && (sharing || !used[to])) {
            used[from] = used[to] = true;
            jumps[made++] = (snl_jump){from, to};
        }
    }
    snl_board *board = snl_board_create(squares, jumps, (size_t)count, NULL);
    require(board);
    board_design *made = design_create("Random", board);
    made->columns = columns;
    free(used);
    free(jumps);
    return made;
}

static float distance_to_line(const route *of, point at) {
    float least = INFINITY;
    for (int i = 1; i < of->point_count; i++) {
        least = fminf(least, distance_to_segment(at, of->points[i - 1], of->points[i]));
    }
    return least;
}

static float end_radius(const route *of, int end) {
    return !route_is_snake(of) ? ROUTE_LADDER_RADIUS : end ? ROUTE_TAIL_RADIUS : of->head_radius;
}

static void check_course_ends(const route *each, grid squares) {
    for (int end = 0; end < 2; end++) {
        point center = grid_center(squares, end ? each->jump.to : each->jump.from);
        point offset = point_sub(route_at(each, (float)end), center);
        assert_true(fmaxf(fabsf(offset.x), fabsf(offset.y)) + end_radius(each, end) <= 0.5f);
    }
}

static void check_course(const route *each, grid squares) {
    check_course_ends(each, squares);
    rect inside = rect_inset((rect){0, 0, (float)squares.columns, (float)squares.rows}, 0.15f);
    float gap = each->length / (float)(each->point_count - 1);
    for (int i = 1; i < each->point_count; i++) {
        assert_true(rect_contains(inside, each->points[i]));
        assert_near(point_distance(each->points[i - 1], each->points[i]), gap, gap / 20);
        // A bend tighter than its own half width would fold the body over itself.
        float step = 1 / (float)(each->point_count - 1);
        float turn =
            route_heading(each, step * (float)i) - route_heading(each, step * (float)(i - 1));
        assert_true(fabsf(remainderf(turn, 2 * PI)) * each->width / 2 < gap);
    }
}

static bool snakes_touch(const route *a, const route *b) {
    for (int i = 0; i < a->point_count; i += 2) {
        if (distance_to_line(b, a->points[i]) < (a->width + b->width) / 2) {
            return true;
        }
    }
    return false;
}

// `shown` is the share of each end's radius that must be clear of every snake.
static void check_pair(const route *snake, const route *other, float shown) {
    for (int end = 0; end < 2; end++) {
        float clear = distance_to_line(snake, route_at(other, (float)end)) - snake->width / 2;
        if (clear < shown * end_radius(other, end)) {
            fail_msg("the snake from %d hides an end of the jump from %d to %d, by %.2f",
                     snake->jump.from, other->jump.from, other->jump.to, (double)clear);
        }
    }
    if (route_is_snake(other) && snake->color == other->color && snakes_touch(snake, other)) {
        fail_msg("the snakes from %d and %d touch, and are one colour", snake->jump.from,
                 other->jump.from);
    }
}

static void check_board(const board_design *design, float shown) {
    routes *all = routes_create(design);
    assert_int_equal(routes_count(all), snl_board_jump_count(design->board));
    for (int i = 0; i < routes_count(all); i++) {
        const route *each = routes_get(all, i);
        check_course(each, grid_of(design));
        for (int j = 0; route_is_snake(each) && j < routes_count(all); j++) {
            if (j != i) {
                check_pair(each, routes_get(all, j), shown);
            }
        }
    }
    routes_destroy(all);
}

static void no_snake_hides_an_end_on_the_shipped_boards(void **state) {
    (void)state;
    board_list shelf = board_shelf_list();
    assert_true(shelf.count >= 6);
    for (int i = 0; i < shelf.count; i++) {
        require(shelf.entries[i].design);
        check_board(shelf.entries[i].design, 1);
    }
    board_list_free(&shelf);
}

static void no_snake_hides_an_end_on_random_boards(void **state) {
    (void)state;
    for (int seed = 0; seed < 36; seed++) {
        int columns = 4 + seed % 9;
        int squares = columns * columns - seed % columns;
        board_design *design = random_board((uint64_t)seed, squares, columns, squares / 6, false);
        check_board(design, 0.5f);
        design_destroy(design);
    }
}

static void crowded_and_odd_boards_still_have_smooth_routes(void **state) {
    (void)state;
    static const int SHAPES[][3] = {
        {4, 2, 1}, {60, 2, 20}, {40, 40, 12}, {100, 10, 45}, {1024, 32, 300}};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        board_design *design = random_board(i, SHAPES[i][0], SHAPES[i][1], SHAPES[i][2], true);
        routes *all = routes_create(design);
        for (int j = 0; j < routes_count(all); j++) {
            check_course(routes_get(all, j), grid_of(design));
        }
        routes_destroy(all);
        design_destroy(design);
    }
}

static void a_board_always_gets_the_same_routes(void **state) {
    (void)state;
    board_design *design = random_board(7, 100, 10, 20, true);
    routes *first = routes_create(design);
    routes *second = routes_create(design);
    for (int i = 0; i < routes_count(first); i++) {
        const route *a = routes_get(first, i);
        const route *b = routes_from(second, a->jump.from);
        require(b && a->point_count == b->point_count && a->color == b->color);
        assert_memory_equal(a->points, b->points, (size_t)a->point_count * sizeof *a->points);
    }
    routes_destroy(second);
    routes_destroy(first);
    design_destroy(design);
}

static void pointing_finds_the_jump_on_top(void **state) {
    (void)state;
    board_design *design = design_create("Classic", snl_board_classic());
    routes *all = routes_create(design);
    for (int i = 0; i < routes_count(all); i++) {
        const route *each = routes_get(all, i);
        assert_ptr_equal(routes_near(all, route_at(each, 0)), each);
    }
    // The snake from 16 lies across the ladder from 4.
    const route *snake = routes_from(all, 16);
    int crossings = 0;
    for (int i = 0; i < snake->point_count; i++) {
        crossings += distance_to_line(routes_from(all, 4), snake->points[i]) < 0.1f;
        assert_ptr_equal(routes_near(all, snake->points[i]), snake);
    }
    assert_true(crossings > 0);
    assert_null(routes_near(all, grid_center(grid_of(design), 97)));
    assert_null(routes_from(all, 0));
    assert_null(routes_from(all, 2));
    assert_null(routes_from(all, 101));
    routes_destroy(all);
    design_destroy(design);
}

static void a_ladder_is_climbed_straight_past_even_rungs(void **state) {
    (void)state;
    board_design *design = design_create("Classic", snl_board_classic());
    routes *all = routes_create(design);
    const route *ladder = routes_from(all, 71);
    require(ladder && !route_is_snake(ladder));
    assert_near(ladder->length, 2, 0.1);
    assert_near(route_heading(ladder, 0.5f), -PI / 2, 0.05);
    assert_int_equal(ladder->rungs, 6);
    routes_destroy(all);
    design_destroy(design);
}

static void ladders_stay_straight_and_leave_room_for_words(void **state) {
    (void)state;
    int halved = 0; // by a ladder that has no other way
    for (int seed = 0; seed < 12; seed++) {
        board_design *design = random_board((uint64_t)seed, 36, 6, 6, false);
        for (int square = 1; square < 36; square++) {
            design_set_label(design, square, "What would you do if you won a million dollars?");
        }
        routes *all = routes_create(design);
        square_room rooms[37] = {0};
        for (int i = 0; i < routes_count(all); i++) {
            const route *each = routes_get(all, i);
            assert_true(each->slim);
            for (int k = 0; !route_is_snake(each) && k < each->point_count; k++) {
                assert_true(distance_to_segment(each->points[k], route_at(each, 0),
                                                route_at(each, 1)) < 0.001f);
            }
            check_course_ends(each, grid_of(design));
            square_rooms_take_route(rooms, grid_of(design), (point){1, 1}, each);
        }
        for (int square = 1; square < 36; square++) {
            rect room = square_room_largest(&rooms[square]);
            assert_true(room.w >= 0.25f && room.h >= 0.25f);
            halved += room.w <= 0.4f || room.h <= 0.4f;
        }
        routes_destroy(all);
        design_destroy(design);
    }
    assert_in_range(halved, 0, 12 * 35 / 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_snake_hides_an_end_on_the_shipped_boards),
        cmocka_unit_test(no_snake_hides_an_end_on_random_boards),
        cmocka_unit_test(crowded_and_odd_boards_still_have_smooth_routes),
        cmocka_unit_test(ladders_stay_straight_and_leave_room_for_words),
        cmocka_unit_test(a_board_always_gets_the_same_routes),
        cmocka_unit_test(pointing_finds_the_jump_on_top),
        cmocka_unit_test(a_ladder_is_climbed_straight_past_even_rungs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
