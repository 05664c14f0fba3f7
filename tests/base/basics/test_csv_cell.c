// People's text in a spreadsheet.
#include "testing.h"

#include "buffer.h"

static void text_stays_text(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"7 × 5", "\"7 × 5\""},
                                           {"35", "\"35\""},
                                           {"", "\"\""},
                                           {"9 - 2 = ?", "\"9 - 2 = ?\""},
                                           {"a, \"b\"", "\"a, \"\"b\"\"\""},
                                           {"=1+1", "\"'=1+1\""},
                                           {"+1", "\"'+1\""},
                                           {"-5", "\"'-5\""},
                                           {"@A1", "\"'@A1\""},
                                           {"＝1", "\"'＝1\""},
                                           {"\t =1", "\"  '=1\""},
                                           {"a\n=1", "\"a =1\""},
                                           {"a;=1", "\"a;'=1\""},
                                           {"a;\"=1", "\"a;\"\"'=1\""},
                                           {"3/4", "\"'3/4\""},
                                           {"007", "\"'007\""},
                                           {"0", "\"0\""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        buffer cell = {0};
        buffer_add_csv_cell(&cell, cases[i][0]);
        assert_string_equal(cell.bytes, cases[i][1]);
        buffer_free(&cell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(text_stays_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
