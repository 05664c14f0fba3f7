// What is shown is what the author saw: HTML, formulas and GIFT's credit and feedback.
#include "outcome.h"

#include "alloc.h"
#include "formula_text.h"
#include "list_forms.h"

static void html_keeps_its_meaning_and_loses_its_markup(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"2<sup><b>3</b></sup> 2<SUP>n+1</SUP> 10<sup>&minus;2 </sup>m", "2³ 2ⁿ⁺¹ 10⁻² m"},
        {"log<sub>2</sub>8 v<sub>up2b</sub> 4<sup>0.5</sup>", "log₂8 v_(up2b) 4^(0.5)"},
        {"2<sup>3<sup>2</sup></sup> 21<sup>st</sup> 2<sup>a</sup> 5<sup>2", "2^(3²) 21st 2ᵃ 5²"},
        {"5<span style=\"vertical-align: super\"><span>2</span></span><span>0</span>", "5²0"},
        {"&Omega;&frac13;&rArr;&#150;&#x3C0;&scaron;a&shy;b&amp;lt;", "Ω⅓⇒–πšab&lt;"},
        {"R&D; &nothing; &#1x; &; a<b and c>d <title> x",
         "R&D; &nothing; &#1x; &; a<b and c>d <title> x"},
        {"0<x: and y>2", "0<x: and y>2"},
        {"<ruby>山<rp>（</rp><rt>やま</rt><rp>）</rp>川<rt>かわ</ruby>", "山(やま)川(かわ)"},
        {"<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><style>p>b{}<!-- -->"
         "</style><p class=MsoNormal title=\"a>b\"><![if !x]>Where is\n  <st1:place>Peru"
         "</st1:place>?<o:p></o:p></p>\n<p>Say.",
         "Where is Peru?\nSay."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer text = {0};
        html_text_add(&text, cases[i][0]);
        assert_string_equal(buffer_text(&text), cases[i][1]);
        buffer_free(&text);
    }
}

static void a_terminal_s_codes_are_not_text(void **state) {
    (void)state;
    assert_reads("\033[1;31mRed\033[0m?\t\033[38:5:9myes\033(B\033[m\033[K\n"
                 "\033]8;;file:///a\033\\Link\033]8;;\a [0m?\tno",
                 "Red?=yes|Link [0m?=no");
}

static void simple_formulas_become_text_and_others_are_told(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\\( \\frac{1}{2} + \\dfrac34 \\) of \\frac{2}{3}", "1/2 + 3/4 of 2/3"},
        {"$$2\\frac{1}{2}$$ or 2\\(\\frac{1}{2}\\)", "2 1/2 or 2 1/2"},
        {"\\[\\frac{x+1}{2y}\\], $\\frac{1}{2}x$, $\\frac{2}{3}^2$", "(x+1)/(2y), (1/2)x, (2/3)²"},
        {"[$]x^2 \\times 10^{-3} \\le a_1[/$] $2^10$", "x² × 10⁻³ ≤ a₁ 2¹0"},
        {"\\(\\sqrt{16} \\div \\sqrt{x+1}\\) \\(90^\\circ\\)", "√16 ÷ √(x+1) 90°"},
        {"\\(\\left(5\\text{ cm}\\right)\\) $x$", "(5 cm) x"},
        {"$5 and $6, $2^3 or $4, C:\\new", "$5 and $6, $2^3 or $4, C:\\new"},
        {"\\(\\int_0^1 x\\)", NULL},
        {"$$\\frac{1}$$", NULL},
        {"\\(\\sqrt[5]{2}\\)", NULL},
        {"\\({{{{{{{{{{{{{1}}}}}}}}}}}}}\\)", NULL},
        {"<math><mn>1</mn></math>", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer text = {0};
        buffer_add(&text, cases[i][0]);
        assert_int_equal(formula_text_rewrite(&text), cases[i][1] != NULL);
        assert_string_equal(buffer_text(&text), cases[i][cases[i][1] != NULL]);
        buffer_free(&text);
    }
    assert_reads("\\\\(\\\\frac\\{1\\}\\{2\\} \\neq 1\\\\) {=$$2^2$$}", "1/2 ≠ 1=2²");
    assert_reads("Is it\\nequal {=a}", "Is it\nequal=a");
    assert_reads("Half of $2^2$?\t\\(\\frac{4}{2}\\)\nOn?\t$5", "Half of 2²?=4/2|On?=$5");
    assert_notes("Up?\t$$\\sum x$$\nOn?\ta", "On?=a", "formula that cannot be shown");
    assert_notes("Up {=\\(\\sum x\\)}\n\nOn {=a}", "On=a", "formula that cannot be shown");
}

static void only_full_credit_is_right(void **state) {
    (void)state;
    assert_reads("Peru? {=Lima =%25%Cusco}", "Peru?=Lima");
    assert_reads("Peru? {~%100%Lima ~%99%Cusco =%50%Ica}", "Peru?=Lima~Cusco~Ica");
    assert_reads("Year? {#=1822:0 =%50%1822:2}", "Year?=1822");
    assert_notes("Both {~%50%a ~%50%b ~c}\n\nOn {=a}", "On=a", "full credit");
    assert_refused("Your pet. {}\n\nYour town. {}\n", "remove each {}");
}

static void feedback_explains_and_short_answers_are_typed(void **state) {
    (void)state;
    static const struct {
        const char *gift, *explanation;
        answer_manner manner;
    } cases[] = {
        {"Up {~a#No =b#As 2<sup>2</sup> \\= 4}", "As 2² = 4", ANSWER_PLAIN},
        {"Up {=b#Good ####Because}", "Because", ANSWER_TYPED},
        {"Up {#4:1#Twice two}", "Twice two", ANSWER_TYPED},
        {"Up {T#It is so#Good}", "It is so", ANSWER_PLAIN},
        {"Up {=b*n ####$$\\int$$}", "", ANSWER_PLAIN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer bytes = {0};
        buffer_add(&bytes, cases[i].gift);
        list_result found = {0};
        problem why;
        require(question_file_parse("list", &bytes, &found, &why));
        const question *read = question_list_at(found.questions, 0);
        assert_string_equal(read->explanation ? read->explanation : "", cases[i].explanation);
        assert_int_equal(read->manner, cases[i].manner);
        list_result_free(&found);
        buffer_free(&bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(html_keeps_its_meaning_and_loses_its_markup),
        cmocka_unit_test(a_terminal_s_codes_are_not_text),
        cmocka_unit_test(simple_formulas_become_text_and_others_are_told),
        cmocka_unit_test(only_full_credit_is_right),
        cmocka_unit_test(feedback_explains_and_short_answers_are_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
