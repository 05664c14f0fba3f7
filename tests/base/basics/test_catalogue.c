// Looking sentences up, and filling them in.
#include "testing.h"

#include "language.h"
#include "problem.h"
#include "wording.h"

#include <pthread.h>
#include <stdio.h>

static buffer file;

static int one_few_many(unsigned long long count) {
    return count % 10 == 1 ? 0 : count % 10 == 2 ? 1 : 2;
}

static language made_up = {.code = "xx", .plural_form = one_few_many};

static int compile(void **state) {
    (void)state;
    // NOLINTNEXTLINE(cert-env33-c): the command is fixed
    FILE *pipe = popen("msgfmt --endianness=little -o - '" TEST_DATA "/made-up.po'", "r");
    char bytes[512];
    for (size_t length; pipe && (length = fread(bytes, 1, sizeof bytes, pipe));) {
        buffer_add_bytes(&file, bytes, length);
    }
    return !pipe || pclose(pipe) || !catalogue_open(&made_up.sentences, &file);
}

static void sentences_are_found_by_their_english_and_context(void **state) {
    (void)state;
    language_use(&made_up);
    assert_string_equal(tr("Start"), "Los");
    assert_string_equal(tr_in("place", "Start"), "Anfang");
    assert_string_equal(tr("Éclair"), "Blitz");
    assert_string_equal(tr_in("pla", "Start"), "Start");
    assert_string_equal(tr_in("places", "Start"), "Start");
    assert_string_equal(tr("Not translated"), "Not translated");
    assert_string_equal(tr("Unsure"), "Unsure");
    assert_string_equal(tr(""), "");
    language_use(&language_english);
    assert_string_equal(tr("Start"), "Start");
}

static void a_count_chooses_the_form(void **state) {
    (void)state;
    language_use(&made_up);
    assert_string_equal(tr_plural("%d hop", "%d hops", 21), "%d one");
    assert_string_equal(tr_plural("%d hop", "%d hops", -22), "%d few");
    assert_string_equal(tr_plural("%d hop", "%d hops", 0), "%d many");
    assert_string_equal(tr_plural("%d skip", "%d skips", 21), "%d skips");
    language_use(&language_english);
    assert_string_equal(tr_plural("%d hop", "%d hops", 1), "%d hop");
}

static void *language_of_thread(void *unused) {
    (void)unused;
    return (void *)language_current();
}

static void a_thread_can_have_a_language_of_its_own(void **state) {
    (void)state;
    language_use(&made_up);
    const language *before = language_use_here(&language_english);
    assert_string_equal(tr("Start"), "Start");
    pthread_t other;
    void *result = NULL;
    require(pthread_create(&other, NULL, language_of_thread, NULL) == 0);
    pthread_join(other, &result);
    assert_ptr_equal(result, &made_up);
    language_use_here(before);
    assert_string_equal(tr("Start"), "Los");
    language_use(&language_english);
}

static void a_catalogue_that_is_cut_short_is_refused(void **state) {
    (void)state;
    for (size_t length = 0; length < file.length; length++) {
        buffer part = {0};
        buffer_add_bytes(&part, file.bytes, length);
        catalogue opened;
        assert_false(catalogue_open(&opened, &part));
        assert_null(catalogue_find(&opened, NULL, "Start", 0));
        buffer_free(&part);
    }
}

static void values_can_come_in_another_order(void **state) {
    (void)state;
    language_use(&made_up);
    const char *wanted = "2.5% 07, 9000000000 Zoë $ 4 Zoë";
    assert_string_equal(
        phrase_of(tr("%s %d %.1f %zu %llu"), "Zoë", 7, 2.5, (size_t)4, 9000000000ULL).text, wanted);
    buffer out = {0};
    buffer_printf(&out, tr("%s %d %.1f %zu %llu"), "Zoë", 7, 2.5, (size_t)4, 9000000000ULL);
    assert_string_equal(out.bytes, wanted);
    buffer_free(&out);

    char name[2000] = "";
    memset(name, 'a', sizeof name - 1);
    phrase cut = phrase_of(tr("%s %d %.1f %zu %llu"), name, 7, 2.5, (size_t)4, 1ULL);
    assert_int_equal(strlen(cut.text), sizeof cut.text - 1);
    language_use(&language_english);
    assert_string_equal(phrase_of("%d$ %%1$s", 5).text, "5$ %1$s");
}

static void capitals_and_columns_suit_every_script(void **state) {
    (void)state;
    assert_string_equal(wording_capitalised("это файл").text, "Это файл");
    assert_string_equal(wording_capitalised("文件").text, "文件");
    assert_string_equal(wording_capitalised("").text, "");
    assert_int_equal(wording_columns("Würfel"), 6);
    assert_int_equal(wording_columns("蛇梯棋"), 6);
    assert_int_equal(wording_columns("कुल"), 2);
    assert_int_equal(wording_padding("蛇梯棋", 4), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_are_found_by_their_english_and_context),
        cmocka_unit_test(a_count_chooses_the_form),
        cmocka_unit_test(a_thread_can_have_a_language_of_its_own),
        cmocka_unit_test(a_catalogue_that_is_cut_short_is_refused),
        cmocka_unit_test(values_can_come_in_another_order),
        cmocka_unit_test(capitals_and_columns_suit_every_script),
    };
    return cmocka_run_group_tests(tests, compile, NULL);
}
