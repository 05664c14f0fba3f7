#include "print.h"
#include "testing.h"

static void the_paper_follows_the_locale_for_paper(void **state) {
    (void)state;
    static const struct {
        const char *all, *paper, *language;
        paper_size usual;
    } cases[] = {
        {"", "", "en_US.UTF-8", PAPER_LETTER},
        {"", "", "en_GB.UTF-8", PAPER_A4},
        {"", "de_DE.UTF-8", "en_US.UTF-8", PAPER_A4},
        {"", "es_MX", "en_GB.UTF-8", PAPER_LETTER},
        {"", "fil_PH.UTF-8", "C", PAPER_LETTER},
        {"", "ca_ES@valencia", "en_US.UTF-8", PAPER_A4},
        {"", "C.UTF-8", "en_US.UTF-8", PAPER_A4},
        {"", "en_", "en_US.UTF-8", PAPER_A4},
        {"fr_CA.UTF-8", "fr_FR.UTF-8", "fr_FR.UTF-8", PAPER_LETTER},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        setenv("LC_ALL", cases[i].all, 1);
        setenv("LC_PAPER", cases[i].paper, 1);
        setenv("LANG", cases[i].language, 1);
        if (print_usual_paper() != cases[i].usual) {
            fail_msg("the wrong paper for LC_ALL=%s LC_PAPER=%s LANG=%s", cases[i].all,
                     cases[i].paper, cases[i].language);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_paper_follows_the_locale_for_paper)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
