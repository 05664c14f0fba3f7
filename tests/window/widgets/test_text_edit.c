// Typing, erasing and pasting, on letters of one to four bytes.
#include "testing.h"

#include "buffer.h"
#include "cases.h"
#include "text_field.h"

static void keys_work_on_whole_letters(void **state) {
    (void)state;
    text_edit line = text_edit_of("", 24);
    assert_true(text_edit_insert(&line, "aë語🐍"));
    text_edit_erase(&line, -1);
    assert_string_equal(line.text, "aë語");
    text_edit_move(&line, -1);
    text_edit_move(&line, -1);
    assert_true(text_edit_insert(&line, "ж"));
    text_edit_erase(&line, 1);
    assert_string_equal(line.text, "aж語");
    text_edit_move_to_end(&line, 1);
    text_edit_move(&line, 1);
    text_edit_erase(&line, 1);
    text_edit_move_to_end(&line, -1);
    text_edit_move(&line, -1);
    text_edit_erase(&line, -1);
    assert_string_equal(line.text, "aж語");
}

static void the_old_text_is_selected_until_the_caret_moves(void **state) {
    (void)state;
    text_edit line = text_edit_of("Zoë", 24);
    text_edit_insert(&line, "Bo");
    assert_string_equal(line.text, "Bo");
    line = text_edit_of("Zoë", 24);
    text_edit_erase(&line, 1);
    assert_string_equal(line.text, "");
    line = text_edit_of("Zoë", 24);
    text_edit_move(&line, 1);
    text_edit_insert(&line, "!");
    assert_string_equal(line.text, "Zoë!");
}

static void pasting_nothing_keeps_the_selected_text(void **state) {
    (void)state;
    text_edit line = text_edit_of("Zoë", 24);
    assert_true(text_edit_insert(&line, ""));
    assert_true(text_edit_insert(&line, "\xFF\r"));
    assert_string_equal(line.text, "Zoë");
}

static void a_paste_becomes_one_clean_line_that_fits(void **state) {
    (void)state;
    text_edit line = text_edit_of("", 24);
    assert_true(text_edit_insert(&line, " Ann\r\nBo\t\xC3(\xF0\x9F %s \n"));
    text_edit_trim(&line);
    assert_string_equal(line.text, "Ann Bo ( %s");

    line = text_edit_of("", 3);
    assert_false(text_edit_insert(&line, "🐍🐍🐍🐍"));
    text_edit_move(&line, -1);
    assert_false(text_edit_insert(&line, "a"));
    assert_string_equal(line.text, "🐍🐍🐍");
}

// The same edits on an array of letters, where no byte can be split.
typedef struct letters {
    const char *at[DESIGN_TEXT_LETTERS];
    int count, caret;
} letters;

static void edit_both(snl_generator *random, text_edit *line, letters *plain) {
    static const char *const TYPED[] = {"a", "é", "अ", "🐍", "🐍", "🐍"};
    int way = cases_random(random, 0, 1) ? 1 : -1;
    int beside = plain->caret + (way < 0 ? -1 : 0);
    bool has_neighbour = beside >= 0 && beside < plain->count;
    int action = cases_random(random, 0, 4);
    if (action == 0) {
        text_edit_move(line, way);
        plain->caret += has_neighbour ? way : 0;
    } else if (action == 1) {
        text_edit_erase(line, way);
        for (int i = beside; has_neighbour && i + 1 < plain->count; i++) {
            plain->at[i] = plain->at[i + 1];
        }
        plain->count -= has_neighbour;
        plain->caret = has_neighbour ? beside : plain->caret;
    } else {
        const char *typed = TYPED[cases_random(random, 0, 5)];
        bool fits = plain->count < DESIGN_TEXT_LETTERS;
        assert_int_equal(text_edit_insert(line, typed), fits);
        for (int i = plain->count; fits && i > plain->caret; i--) {
            plain->at[i] = plain->at[i - 1];
        }
        if (fits) {
            plain->at[plain->caret++] = typed;
            plain->count++;
        }
    }
}

static void random_edits_agree_with_an_array_of_letters(void **state) {
    (void)state;
    snl_generator random = {3};
    text_edit line = text_edit_of("", DESIGN_TEXT_LETTERS);
    letters plain = {0};
    for (int i = 0; i < 3000; i++) {
        edit_both(&random, &line, &plain);
        buffer expected = {0};
        for (int j = 0; j < plain.count; j++) {
            buffer_add(&expected, plain.at[j]);
        }
        assert_string_equal(line.text, buffer_text(&expected));
        buffer_free(&expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_work_on_whole_letters),
        cmocka_unit_test(the_old_text_is_selected_until_the_caret_moves),
        cmocka_unit_test(pasting_nothing_keeps_the_selected_text),
        cmocka_unit_test(a_paste_becomes_one_clean_line_that_fits),
        cmocka_unit_test(random_edits_agree_with_an_array_of_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
