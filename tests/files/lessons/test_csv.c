// A set that is exported reads back as the same list.
#include "testing.h"

#include "alloc.h"
#include "cases.h"
#include "disk.h"
#include "picture_store.h"
#include "question_csv.h"
#include "question_source.h"
#include "scratch.h"

static const char *const TEXTS[] = {"=1+1",
                                    "-5",
                                    "+44",
                                    "@home",
                                    "3/4",
                                    "007",
                                    "10:30",
                                    "'=' means?",
                                    "'3/4",
                                    "a",
                                    "B",
                                    "A,C",
                                    "2",
                                    "1",
                                    "1,200",
                                    "x; =y",
                                    "two\n=lines",
                                    "say \"hi\"",
                                    "a|b",
                                    "1. First",
                                    "- dash",
                                    "*star",
                                    "#",
                                    "<b>tag</b> &amp;",
                                    "{=1 ~2}",
                                    "Q: why",
                                    "ما هذا؟",
                                    "猫",
                                    "All of the above",
                                    "typed",
                                    "cat.png",
                                    "\"",
                                    ",",
                                    "ANSWER: B"};

static int below(snl_generator *chance, int limit) {
    return cases_random(chance, 0, limit - 1);
}

static const char *some_text(snl_generator *chance) {
    return TEXTS[below(chance, COUNT_OF(TEXTS))];
}

static question_list *random_list(snl_generator *chance, const char *picture) {
    question_list *list = question_list_create();
    bool is_rich = below(chance, 2);
    int most_choices = below(chance, QUESTION_CHOICES + 1);
    for (int left = below(chance, 5); left >= 0; left--) {
        question made = {.text = some_text(chance)};
        int choices = below(chance, most_choices + 1);
        int right = below(chance, choices ? choices : 1);
        for (int i = 0; i < choices; i++) {
            bool pictured = is_rich && !below(chance, 6);
            question_add_choice(
                &made,
                (question_choice){pictured && below(chance, 2) ? "" : some_text(chance),
                                  pictured ? picture : NULL, i == right || !below(chance, 5)});
        }
        if (is_rich) {
            made.picture = below(chance, 3) ? NULL : picture;
            made.text = made.picture && below(chance, 2) ? "" : made.text;
            made.explanation = below(chance, 2) ? NULL : some_text(chance);
            made.manner = choices ? (answer_manner)below(chance, 3) : ANSWER_PLAIN;
            made.keeps_order = !below(chance, 4);
        }
        question_list_add(list, &made);
    }
    return list;
}

// The copy beside the file stands for the picture in the store.
static char *stored_name(void *unused, const char *picture) {
    (void)unused;
    assert_contains(picture, "to-send");
    return alloc_text(path_name(picture));
}

static void any_list_reads_back_the_same(void **state) {
    (void)state;
    problem why;
    file_path picture;
    buffer drawing = {0};
    buffer_add(&drawing, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>"
                         "<circle cx='1' cy='1' r='1'/></svg>");
    require(picture_store_keep("disc.svg", &drawing, &picture, &why));
    buffer_free(&drawing);
    snl_generator chance = {1};
    for (int round = 0; round < 300; round++) {
        question_set set = {.name = {"Week 1"}, .questions = random_list(&chance, picture.text)};
        file_path written;
        list_result found = {0};
        require(question_csv_export(&set, &written, &why));
        bool read = questions_read(written.text, &found, &why);
        question_list_rename_pictures(&found.questions, stored_name, NULL);
        if (!read || question_list_hash(found.questions) != question_list_hash(set.questions)) {
            fail_msg("%s\n%s", read ? "another list" : why.reason, testing_read_file(written.text));
        }
        require(disk_remove(written.text, &why));
        list_result_free(&found);
        question_set_release(&set);
    }
}

static void a_spreadsheet_finds_no_formula_or_date_in_it(void **state) {
    (void)state;
    question_set set = {.name = {"Sums"}, .questions = question_list_create()};
    question_list_add(set.questions, &(question){"=1+1;=2", .answers = {"3/4"}, .answer_count = 1});
    file_path written;
    require(question_csv_export(&set, &written, &(problem){0}));
    scratch_assert_holds(written.text,
                         "\uFEFFQuestion,Answer\r\n\"\u200B=1+1;\u200B=2\",\"\u200B3/4\"\r\n");
    question_set_release(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_list_reads_back_the_same),
        scratch_test(a_spreadsheet_finds_no_formula_or_date_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
