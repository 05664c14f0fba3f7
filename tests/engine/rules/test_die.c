#include "testing.h"

#include <snl/die.h>

static void assert_faces(uint64_t seed, int sides, const int faces[10]) {
    snl_generator generator = {seed};
    snl_die die = snl_generator_die(&generator);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(die.face(die.context, sides), faces[i]);
    }
}

// These must never change. They come from Java's SplittableRandom, which is SplitMix64, with the
// range reduced by plain division. The last has four numbers rejected.
static void a_seed_gives_the_same_faces_for_ever(void **state) {
    (void)state;
    assert_true(snl_generator_next(&(snl_generator){0}) == UINT64_C(0xE220A8397B1DCDAF));
    assert_faces(0, 6, (int[]){6, 3, 1, 6, 1, 2, 2, 5, 2, 6});
    assert_faces(1, 6, (int[]){4, 5, 6, 3, 3, 5, 6, 4, 2, 5});
    assert_faces(42, 100, (int[]){75, 16, 28, 35, 4, 87, 22, 81, 34, 62});
    assert_faces(UINT64_MAX, 2, (int[]){2, 2, 1, 1, 2, 2, 2, 1, 2, 1});
    assert_faces(7, 1500000000,
                 (int[]){584744623, 25182442, 1351141021, 874395440, 678662843, 492115109,
                         619712096, 1439811115, 1377029378, 1306997640});
}

enum { THROWS = 600000 };

static double chi_square(const int *counts, int cells) {
    double expected = (double)THROWS / cells;
    double sum = 0;
    for (int i = 0; i < cells; i++) {
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    return sum;
}

// Here and below, a fair die passes each bound about once in a thousand seeds.
static void faces_come_up_evenly(void **state) {
    (void)state;
    const struct {
        int sides;
        double most;
    } dice[] = {{2, 10.83}, {6, 20.52}, {20, 43.82}, {100, 148.23}};
    for (size_t i = 0; i < sizeof dice / sizeof dice[0]; i++) {
        snl_generator generator = {i};
        int counts[100] = {0};
        for (int n = 0; n < THROWS; n++) {
            int face = snl_generator_face(&generator, dice[i].sides);
            require(face >= 1 && face <= dice[i].sides);
            counts[face - 1]++;
        }
        assert_true(chi_square(counts, dice[i].sides) < dice[i].most);
    }
}

static void one_face_says_nothing_of_the_next(void **state) {
    (void)state;
    snl_generator generator = {9};
    int counts[36] = {0};
    for (int n = 0; n < THROWS; n++) {
        int first = snl_generator_face(&generator, 6) - 1;
        counts[first * 6 + snl_generator_face(&generator, 6) - 1]++;
    }
    double statistic = chi_square(counts, 36);
    assert_true(statistic > 14.69 && statistic < 66.62);
}

static void neighbouring_seeds_begin_evenly(void **state) {
    (void)state;
    int counts[6] = {0};
    for (uint64_t seed = 0; seed < THROWS; seed++) {
        counts[snl_generator_face(&(snl_generator){seed}, 6) - 1]++;
    }
    assert_true(chi_square(counts, 6) < 20.52);
}

static void a_script_runs_out(void **state) {
    (void)state;
    snl_script script = {(const int[]){3, 1}, 2, 0};
    snl_die die = snl_script_die(&script);
    assert_int_equal(die.face(die.context, 6), 3);
    assert_int_equal(die.face(die.context, 6), 1);
    assert_int_equal(die.face(die.context, 6), 0);
    assert_int_equal(script.next, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_faces_for_ever),
        cmocka_unit_test(faces_come_up_evenly),
        cmocka_unit_test(one_face_says_nothing_of_the_next),
        cmocka_unit_test(neighbouring_seeds_begin_evenly),
        cmocka_unit_test(a_script_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
