// What a voice is given for the signs in a text.
#include "testing.h"

#include "alloc.h"
#include "spoken_signs.h"
#include "utf8.h"

#include <snl/die.h>

static int misread(const char *text, const char *expected) {
    buffer said = {0};
    spoken_signs_write(text, &said);
    bool differs = strcmp(buffer_text(&said), expected) != 0;
    if (differs) {
        print_error("\"%s\" is said as \"%s\"\n", text, buffer_text(&said));
    }
    buffer_free(&said);
    return differs;
}

static void arithmetic_is_said_in_words(void **state) {
    (void)state;
    static const char *const SAID[][2] = {
        {"12 − 4", "12 minus 4"},
        {"12-4", "12 minus 4"},
        {"3-5", "3 minus 5"},
        {"10-3-2", "10 minus 3 minus 2"},
        {"What is 12-4?", "What is 12 minus 4?"},
        {"What is 4 - 12?", "What is 4 minus 12?"},
        {"2000-1500", "2000 minus 1500"},
        {"-3 + -4", "minus 3 plus minus 4"},
        {"It is -5°", "It is minus 5 degrees"},
        {"7×5, 7x5, 7 x 5, 7*5",
         "7 multiplied by 5, 7 multiplied by 5, 7 multiplied by 5, 7 multiplied by 5"},
        {"3 x -4", "3 multiplied by minus 4"},
        {"2x - 3 = y", "2x minus 3 equals y"},
        {"2x-3=7", "2x minus 3 equals 7"},
        {"8÷2, 8 / 2, 8 : 2", "8 divided by 2, 8 divided by 2, 8 divided by 2"},
        {"12:4=", "12 divided by 4 equals"},
        {"3 + ? = 5", "3 plus what equals 5"},
        {"3+4=?", "3 plus 4 equals what"},
        {"___ - 2 = 5", "what minus 2 equals 5"},
        {"Is 3<5?", "Is 3 is less than 5?"},
        {"5 >= 3", "5 is greater than or equal to 3"},
        {"A: <\nB: >\nC: -\n", "A: is less than\nB: is greater than\nC: minus\n"},
        {"12.5% of 80", "12.5 per cent of 80"},
        {"3² + 2^3 + 2¹⁰", "3 squared plus 2 cubed plus 2 to the power of 10"},
        {"2ⁿ⁺¹ = 3ˣ", "2 to the power of n plus 1 equals 3 to the power of x"},
        {"H₂O, CO₂, le 2ᵉ", "H 2 O, CO 2, le 2ᵉ"},
        {"10⁻²", "10 to the power of minus 2"},
        {"√9", "the square root of 9"},
        {"(2+3)x4", "open bracket 2 plus 3 close bracket multiplied by 4"},
        {"½ of 8", "one half of 8"},
        {"3/4 - 7/12", "three quarters minus 7 over 12"},
        {"1½ or 2 3/4", "1 and one half or 2 and three quarters"},
        {"1.0/2", "1.0 over 2"},
        {"١٢ - ٤", "١٢ minus ٤"},
        {"\u200F12 - 4", "\u200F12 minus 4"},
        {"小明有12-4个", "小明有12 minus 4个"},
    };
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(SAID); i++) {
        wrong += misread(SAID[i][0], SAID[i][1]);
    }
    assert_int_equal(wrong, 0);
}

static void other_uses_of_the_signs_are_left_alone(void **state) {
    (void)state;
    static const char *const KEPT[] = {
        "",
        "Mary-Jane’s turn\n",
        "An x-ray in 3-D",
        "Ages 4-6",
        "4–6",
        "1939-1945",
        "The war of 1939-45",
        "2024-05-01",
        "25/12/2024",
        "On 1/5/24",
        "At 3:30",
        "3:30",
        "A: 12",
        "and/or, km/h, y/n",
        "Well done - go on",
        "Share <b>toys</b>",
        "Who (of 3)?",
        "Go -> home",
        "*Stars*",
        "Box 5",
        "my_board",
        "?",
        "1, 2, 3",
        "COVID-19",
        "Square 4: 2 back",
    };
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) {
        wrong += misread(KEPT[i], KEPT[i]);
    }
    assert_int_equal(wrong, 0);
}

static void no_jumble_keeps_a_sign_or_loses_a_number(void **state) {
    (void)state;
    static const char *const PARTS[] = {"77", " ", "-", "−", "/", "x", "(", ")",  "^",  "²", "½",
                                        "%",  "=", "?", ":", "<", ".", "_", "\n", "ab", "⁻"};
    snl_generator random = {3};
    for (int i = 0; i < 3000; i++) {
        buffer text = {0};
        buffer said = {0};
        for (int parts = snl_generator_face(&random, 10); parts > 0; parts--) {
            buffer_add(&text, PARTS[snl_generator_face(&random, COUNT_OF(PARTS)) - 1]);
        }
        require(text.bytes);
        spoken_signs_write(text.bytes, &said);
        int sevens = 0;
        for (const char *at = text.bytes; *at; at++) {
            sevens += *at == '7';
        }
        for (const char *at = said.bytes; *at; at++) {
            sevens -= *at == '7';
        }
        assert_int_equal(sevens, 0);
        assert_true(utf8_is_valid(said.bytes));
        assert_false(strstr(said.bytes, "−") || strstr(said.bytes, "½") || strstr(said.bytes, "²"));
        buffer_free(&text);
        buffer_free(&said);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_is_said_in_words),
        cmocka_unit_test(other_uses_of_the_signs_are_left_alone),
        cmocka_unit_test(no_jumble_keeps_a_sign_or_loses_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
