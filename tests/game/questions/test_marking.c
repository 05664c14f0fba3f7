// Typed answers, and choices that keep their order.
#include "testing.h"

#include "alloc.h"
#include "choice_order.h"
#include "marking.h"

#include <string.h>

static bool matches(const char *typed, const char *answer) {
    question asked = {.answers = {answer}, .answer_count = 1, .manner = ANSWER_TYPED};
    return marking_is_right(&asked, typed);
}

static void the_same_answer_written_another_way_is_right(void **state) {
    (void)state;
    static const char *const ALIKE[][9] = {
        {"0.5", "0,5", "½", "1/2", " 1 / 2", ".5", "0.50", "٠٫٥", "０．５"},
        {"1½", "1 1/2", "1.5", "3/2", "1 ½"},
        {"1,250,000", "1250000", "1 250 000", "1.250.000"},
        {"1,000", "1000", "1 000"},
        {"−3", "-3", "- 3", "-3.0"},
        {"New York", "new york", "NEWYORK", "  New   York. "},
        {"École", "e\u0301cole", "ÉCOLE"},
        {"МОСКВА", "Москва"},
        {"0.25 kg", "¼kg", "0,25 KG"},
        {"1, 2, 3", "1,2,3"},
        {"l’eau", "l'eau"},
        {"12345678901234567890123", "12345678901234567890123 "}};
    for (size_t row = 0; row < COUNT_OF(ALIKE); row++) {
        for (size_t i = 0; i < 9 && ALIKE[row][i]; i++) {
            for (size_t j = 0; j < 9 && ALIKE[row][j]; j++) {
                if (!matches(ALIKE[row][i], ALIKE[row][j])) {
                    fail_msg("%s is not taken for %s", ALIKE[row][i], ALIKE[row][j]);
                }
            }
        }
    }
    assert_true(matches("3,15", "3.14 ± 0.01"));
}

static void another_answer_is_wrong(void **state) {
    (void)state;
    static const char *const UNLIKE[][2] = {{"52", "5²"},
                                            {"11/2", "1½"},
                                            {"2/4", "1/2"},
                                            {"12/4", "3"},
                                            {"3", "-3"},
                                            {"5", "0.5"},
                                            {"1250", "1.250"},
                                            {"1", "1,000"},
                                            {"ano", "año"},
                                            {"", ""},
                                            {"0.33", "1/3"},
                                            {"1 2", "12"},
                                            {"1/0", "1"},
                                            {"\xFF", "a"},
                                            {"5", "5 kg"},
                                            {"3.16", "3.14 ± 0.01"},
                                            {"12345678901234567890124", "12345678901234567890123"}};
    for (size_t i = 0; i < COUNT_OF(UNLIKE); i++) {
        if (matches(UNLIKE[i][0], UNLIKE[i][1])) {
            fail_msg("%s is taken for %s", UNLIKE[i][0], UNLIKE[i][1]);
        }
    }
    question word = {.text = "a lot", .manner = ANSWER_SPELLED};
    assert_true(marking_is_right(&word, " A  lot"));
    assert_false(marking_is_right(&word, "alot"));
}

static question with_third_choice(const char *text) {
    question made = {.text = "?"};
    question_add_choice(&made, (question_choice){"red", NULL, false});
    question_add_choice(&made, (question_choice){"blue", NULL, false});
    question_add_choice(&made, (question_choice){text, NULL, true});
    question_add_choice(&made, (question_choice){"green", NULL, false});
    return made;
}

static void a_choice_that_speaks_of_the_others_keeps_the_order(void **state) {
    (void)state;
    static const char *const KEPT[] = {"All of the above",
                                       "NONE OF THE ABOVE.",
                                       "Both A and B",
                                       "(a) & (b)",
                                       "Todas las anteriores",
                                       "A y B son correctas",
                                       "Aucune de ces réponses",
                                       "Sowohl A als auch B",
                                       "Todas as anteriores",
                                       "A e B",
                                       "Всё вышеперечисленное",
                                       "А и Б",
                                       "उपरोक्त सभी",
                                       "A और B दोनों",
                                       "جميع ما سبق",
                                       "أ وب",
                                       "以上都对",
                                       "A和B都对"};
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) {
        question asked = with_third_choice(KEPT[i]);
        for (uint64_t seed = 0; seed < 8; seed++) {
            question_choice dealt[QUESTION_CHOICES];
            assert_int_equal(question_deal_choices(&asked, &(snl_generator){seed}, dealt), 4);
            assert_string_equal(dealt[2].text, KEPT[i]);
            assert_string_equal(dealt[0].text, "red");
            assert_true(dealt[2].right && !dealt[0].right);
        }
    }
    static const char *const SHUFFLED[] = {"Vitamins A and C", "a + b", "B", "A cat", "Above", ""};
    for (size_t i = 0; i < COUNT_OF(SHUFFLED); i++) {
        question asked = with_third_choice(SHUFFLED[i]);
        assert_false(question_keeps_order(&asked));
    }
}

static void all_of_the_above_is_never_first(void **state) {
    (void)state;
    question asked = {"?", {"All of the above"}, {"red", "blue"}, 1, .wrong_count = 2};
    question_choice dealt[QUESTION_CHOICES];
    question_deal_choices(&asked, &(snl_generator){1}, dealt);
    assert_string_equal(dealt[0].text, "red");
    assert_true(dealt[2].right);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_answer_written_another_way_is_right),
        cmocka_unit_test(another_answer_is_wrong),
        cmocka_unit_test(a_choice_that_speaks_of_the_others_keeps_the_order),
        cmocka_unit_test(all_of_the_above_is_never_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
