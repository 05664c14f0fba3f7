// Lists that were once misread, and the corrections that a person can make to a reading.
#include "alloc.h"
#include "disk.h"
#include "keyed_lines.h"
#include "language.h"
#include "list_import.h"
#include "outcome.h"

typedef struct sample {
    const char *name, *questions;
} sample;

static const sample PLAIN[] = {
    {"thousands.txt", "What is £1,200 + £300?|Half of 3,000|Double 2,500"},
    {"brackets.txt", "Plot (3,4)|Plot (2,5)|Plot (0,1)"},
    {"leading-dates.txt",
     "3. Oktober: Was feiern wir?|24. Dezember: Was feiern wir?|1. Mai: Was feiern wir?"},
    {"leading-minus.txt", "- 4 + 6 = ?|-3 + 5 = ?|2 + 2 = ?"},
    {"number-column.txt",
     "What did you do last weekend?|Describe your best friend.|What makes you angry?"},
    {"two-lines-each.txt", "Sam has 12 apples and gives away 5.\nHow many are left?|Jo has 3 bags "
                           "of 4 sweets.\nHow many sweets has she?"},
    {"starred-choice.txt",
     "Which planet is nearest the Sun?=Mercury~Venus~Mars|What do plants need?=Light~Plastic~Sand"},
    {"key-at-the-end.txt",
     "Which planet is nearest the Sun?=Mercury~Venus~Mars|What do plants need?=Light~Plastic~Sand"},
    {"bold-answers.txt",
     "What is the capital of France?=Paris~Rome~Madrid|What is 7 × 8?=56~54~58"},
    {"q1-a1.txt", "What is the capital of France?=Paris|What is 7 x 8?=56"},
    {"checkboxes.md", "Which animal barks?=dog~cat~cow|What colour is snow?=white~red"},
    {"fill-in-row.csv", "Which is a mammal?=Whale~Shark~Trout~Eel|Spell the word=because=Because"},
    {"typing-row.csv", "Which animal barks?=dog~cat|What is half of eight?=4=four"},
    {"anki-through-spreadsheet.csv", "Capital of Peru?=Lima|Capital of Chile?=Santiago"},
    {"anki-commas.txt", "chien=dog|chat=cat"},
    {"own-output.json", "Which animal barks?=dog~cat"},
    {"partial-credit.gift", "Which city is the capital of Peru?=Lima"},
    {"seven-choices.gift", "Two and two?=4~5"},
    {"raised.gift",
     "What is 2³?=8|What is log₂8?=3|Write 101₂ in base ten=5|What is 2ⁿ⁺¹ at n of 2?=8"},
    {"raised.xlsx", "What is 5²?=25|What is 10³?=1000|Area of a 3 cm square?=9 cm²"},
    {"hidden-rows.xlsx", "Week 2 (shown)=b"},
    {"chinese-headings.csv", "哪种动物会汪汪叫？=狗~猫~牛|雪是什么颜色？=白~红~蓝"},
    {"spanish-headings.csv",
     "¿Qué animal ladra?=perro~gato~vaca|¿De qué color es la nieve?=blanca~roja~azul"},
    {"german-headings.csv",
     "Wie viele Beine hat eine Spinne?=acht~sechs~zehn|Welches Tier bellt?=Hund~Katze~Kuh"},
};

static const sample DOUBTFUL[] = {
    {"key-is-place-or-number.txt", "6 ÷ 3=2~3~4~1|12 ÷ 3=4~1~3~2|4 ÷ 4=1~4~2~3"},
    {"key-is-letter-or-word.txt", "I saw ___ dog.=a~an~some|She is ___ teacher.=a~the~an"},
    {"key-with-decimal-comma.txt", "Half of 2,4?=1,2~2,2~4,8|Half of 4,6?=2,3~9,2~2,6"},
    {"equals.txt", "7 x 8=56|6 x 9=54|3 x 4=12"},
    {"dashes.txt", "dog=perro|cat=gato|horse=caballo"},
    {"answer-in-brackets.txt",
     "What is the capital of France?=Paris|Who wrote “Matilda”?=Roald Dahl|What is 7 × 8?=56"},
    {"alternate-lines.txt",
     "What is the capital of France?=Paris|Who wrote “Matilda”?=Roald Dahl|What is 7 × 8?=56"},
    {"pipes.txt", "Which animal barks?=dog~cat~cow|What colour is snow?=white~red~blue|How many "
                  "legs has a spider?=eight~six~ten"},
    {"options-one-cell.csv", "Which animal barks?=dog~cat~cow|What colour is snow?=white~red~blue"},
    {"counted-from-zero.csv",
     "Which animal barks?=dog~cat~cow|What colour is snow?=white~red~blue"},
    {"brace-in-cell.csv", "猫=cat|犬=dog|鳥=bird"},
    {"cover-sheet.xlsx", "Half of 1=0.5~2~1|Capital of Peru=Lima~Quito"},
};

static buffer bytes_of(const char *name) {
    buffer bytes = {0};
    problem why;
    require(disk_read(phrase_of("%s/lists/%s", TEST_DATA, name).text, 1 << 20, &bytes, &why));
    return bytes;
}

static list_import *import_of(const char *text) {
    buffer bytes = {0};
    problem why;
    buffer_add(&bytes, text);
    list_import *import = list_import_open(NULL, &bytes, &why);
    buffer_free(&bytes);
    require(import);
    return import;
}

#define assert_gives(import, expected)                                                             \
    (assert_false((import)->is_asking),                                                            \
     assert_string_equal(outcome_text((import)->result.questions).text, expected))

static void plain_samples_need_no_help(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++) {
        assert_string_equal(outcome_of_bytes(bytes_of(PLAIN[i].name)).questions.text,
                            PLAIN[i].questions);
    }
}

static void doubtful_samples_need_one_choice_at_most(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(DOUBTFUL); i++) {
        buffer bytes = bytes_of(DOUBTFUL[i].name);
        problem why;
        list_import *import = list_import_open(NULL, &bytes, &why);
        require(import);
        for (int j = 0; j < import->candidate_count; j++) {
            if (!strcmp(outcome_text(import->candidates[j].questions).text,
                        DOUBTFUL[i].questions)) {
                list_import_choose(import, j);
            }
        }
        assert_gives(import, DOUBTFUL[i].questions);
        list_import_close(import);
        buffer_free(&bytes);
    }
}

static void other_forms_are_refused_with_what_to_do(void **state) {
    (void)state;
    static const sample refused[] = {{"trivia-blocks.txt", "begin each answer with"},
                                     {"moodle.xml", "copy the questions and paste them"},
                                     {"essays-only.gift", "remove each {}"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        outcome found = outcome_of_bytes(bytes_of(refused[i].name));
        assert_int_equal(found.count, 0);
        assert_contains(found.said.text, refused[i].questions);
    }
}

static outcome in_language(const char *code, buffer bytes) {
    language spoken = language_english;
    spoken.code = code;
    const language *before = language_use_here(&spoken);
    outcome found = outcome_of_bytes(bytes);
    language_use_here(before);
    return found;
}

static void what_is_not_unicode_is_in_the_languages_code_page(void **state) {
    (void)state;
    assert_string_equal(in_language("ru", bytes_of("russian-excel.csv")).questions.text,
                        "Столица России?=Москва");
    buffer chinese = {0}, arabic = {0};
    buffer_add(&chinese, "dog\t\xB9\xB7");
    buffer_add(&arabic, "dog\t\xDF\xE1\xC8");
    assert_string_equal(in_language("zh_CN", chinese).questions.text, "dog=狗");
    assert_string_equal(in_language("ar", arabic).questions.text, "dog=كلب");
}

static void the_line_that_is_advised_settles_it(void **state) {
    (void)state;
    static const sample lists[] = {{"dog – perro\ncat – gato", "dog=perro|cat=gato"},
                                   {"7 x 8 = 56\n2 x 3 = 6", "7 x 8=56|2 x 3=6"},
                                   {"dog: perro\ncat: gato", "dog=perro|cat=gato"},
                                   {"dog → perro\ncat → gato", "dog=perro|cat=gato"},
                                   {"dog 狗\ncat 猫", "dog=狗|cat=猫"},
                                   {"1. Up? (x)\n2. On? (y)", "Up?=x|On?=y"},
                                   {"Up?|x|y|B\nOn?|v|w|A", "Up?=y~x|On?=v~w"}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        phrase said = outcome_of(lists[i].name).said;
        const char *line = strchr(said.text, '"');
        require(line);
        phrase headed =
            phrase_of("%.*s\n%s", (int)strcspn(line + 1, "\""), line + 1, lists[i].name);
        assert_reads(headed.text, lists[i].questions);
        outcome lines = outcome_of(phrase_of("Question\n%s", lists[i].name).text);
        assert_int_equal(lines.count, 2);
        assert_string_not_equal(lines.questions.text, lists[i].questions);
    }
}

static void each_part_of_a_reading_can_be_corrected(void **state) {
    (void)state;
    list_import *import = import_of("nom\tsens\nchien\tdog\nchat\tcat");
    assert_gives(import, "nom=sens|chien=dog|chat=cat");
    list_import_set_heading_rows(import, 1);
    list_import_swap(import);
    assert_gives(import, "dog=chien|cat=chat");
    list_import_drop_row(import, 1, true);
    assert_gives(import, "cat=chat");
    list_import_drop_row(import, 1, false);
    list_import_set_role(import, 0, COLUMN_EXPLANATION);
    assert_string_equal(question_list_at(import->result.questions, 1)->explanation, "chat");
    assert_false(list_import_offers(import, LAYOUT_COMMAS));
    list_import_set_layout(import, LAYOUT_LINES);
    assert_gives(import, "nom sens|chien dog|chat cat");
    list_import_close(import);
}

static void naming_a_key_asks_how_it_is_meant(void **state) {
    (void)state;
    list_import *import = import_of("6 ÷ 3\t2\t1\t2\n4 ÷ 4\t2\t1\t1");
    list_import_set_role(import, 3, COLUMN_KEY);
    assert_true(import->is_asking);
    assert_int_equal(import->candidate_count, 2);
    list_import_drop_row(import, 1, true);
    assert_true(import->is_asking);
    list_import_set_key(import, KEYED_BY_TEXT);
    assert_gives(import, "6 ÷ 3=2~1");
    list_import_close(import);
}

static void a_faulty_row_costs_only_itself(void **state) {
    (void)state;
    list_import *import = import_of("Question,A,B,Correct\nUp?,x,y,C\nOn?,x,y,B\n,x,y,A");
    assert_gives(import, "On?=y~x");
    assert_int_equal(import->rows[0].state, ROW_HEADING);
    assert_contains(import->rows[1].fault, "none of the choices");
    assert_int_equal(import->rows[2].state, ROW_QUESTION);
    assert_contains(import->rows[3].fault, "no question");
    list_import_close(import);
}

static void columns_give_pictures_explanations_and_spellings(void **state) {
    (void)state;
    list_import *import = import_of("Question,Picture,A,B,C,Correct,Explanation\n"
                                    "Up?,up.png,x,y,Both A and B,C,Since");
    const question *first = question_list_at(import->result.questions, 0);
    assert_string_equal(first->picture, "up.png");
    assert_string_equal(first->explanation, "Since");
    assert_string_equal(question_choice_at(first, 2).text, "Both A and B");
    list_import_close(import);
    import = import_of("Spelling\nbecause\nfriend");
    first = question_list_at(import->result.questions, 0);
    assert_int_equal(first->manner, ANSWER_SPELLED);
    assert_string_equal(question_spelling_word(first), "because");
    list_import_close(import);
}

static void json_keeps_all_that_a_question_has(void **state) {
    (void)state;
    list_import *import = import_of(
        "{\"questions\": [{\"question\": \"Up?\", \"answers\": [\"y\"], \"wrong\": [\"x\", \"\"],"
        "\"wrong_pictures\": [null, \"z.png\"], \"explanation\": \"Since\", \"right_places\": [2]},"
        "{\"question\": \"On?\", \"options\": [\"x\"]},"
        "{\"question\": \"In?\", \"answers\": [\"x\"], \"answered\": \"typed\"}]}");
    const question *first = question_list_at(import->result.questions, 0);
    assert_true(first->keeps_order && question_choice_at(first, 1).right);
    assert_string_equal(question_choice_at(first, 2).picture, "z.png");
    assert_string_equal(first->explanation, "Since");
    assert_int_equal(import->rows[1].state, ROW_FAULTY);
    assert_int_equal(question_list_at(import->result.questions, 1)->manner, ANSWER_TYPED);
    list_import_close(import);
}

static void a_pictures_name_is_never_written_as_a_question(void **state) {
    (void)state;
    buffer text = {0};
    keyed_lines_write(&(question){.text = "Up", .picture = "who?"}, &text);
    assert_string_equal(text.bytes, "question = Up\npicture = \"who?\"\n");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_samples_need_no_help),
        cmocka_unit_test(doubtful_samples_need_one_choice_at_most),
        cmocka_unit_test(other_forms_are_refused_with_what_to_do),
        cmocka_unit_test(what_is_not_unicode_is_in_the_languages_code_page),
        cmocka_unit_test(the_line_that_is_advised_settles_it),
        cmocka_unit_test(each_part_of_a_reading_can_be_corrected),
        cmocka_unit_test(naming_a_key_asks_how_it_is_meant),
        cmocka_unit_test(a_faulty_row_costs_only_itself),
        cmocka_unit_test(columns_give_pictures_explanations_and_spellings),
        cmocka_unit_test(json_keeps_all_that_a_question_has),
        cmocka_unit_test(a_pictures_name_is_never_written_as_a_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
