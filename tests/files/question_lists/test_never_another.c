// A random list, written in any form, gives that list or a question, and never another list.
#include "alloc.h"
#include "list_import.h"
#include "testing.h"

#include <snl/die.h>

typedef enum shape { UNANSWERED, CARDS, CHOICES } shape;

enum { MOST_ROWS = 7, MOST_CHOICES = 4 };

typedef struct made_up {
    snl_generator *chance;
    int count, choices;
    struct {
        phrase text, choices[MOST_CHOICES];
        int right;
    } rows[MOST_ROWS];
    buffer out;
} made_up;

static int below(made_up *list, size_t limit) {
    return (int)(snl_generator_next(list->chance) % limit);
}

#define ONE_OF(list, ...)                                                                          \
    ((const char *const[]){                                                                        \
        __VA_ARGS__}[below(list, COUNT_OF(((const char *const[]){__VA_ARGS__})))])

static phrase words(made_up *list, int count) {
    phrase made = {""};
    for (int i = 0; i < count; i++) {
        const char *gap =
            i ? ONE_OF(list, " ", " ", " ", " ", " ", ", ", " - ", "; ", ": ", " – ") : "";
        made = phrase_of("%s%s%s", made.text, gap,
                         ONE_OF(list, "dog", "Paris", "the", "of", "кот", "猫", "well-known", "a",
                                "B", "A", "1", "2", "3", "12", "-4", "1,200", "2,5", "0.5", "10:30",
                                "(3,4)", "1/2", "x = 2", "“it”", "7 × 8", "1914-18"));
    }
    return made;
}

static void make_up(made_up *list, shape kind, bool asks) {
    list->count = 3 + below(list, MOST_ROWS - 2);
    list->choices = kind == CHOICES ? 2 + below(list, MOST_CHOICES - 1) : (int)kind;
    bool are_short = below(list, 2);
    for (int i = 0; i < list->count; i++) {
        list->rows[i].text =
            asks ? phrase_of("%s %s%s", ONE_OF(list, "What is", "Name", "Halve", "Где"),
                             words(list, 1 + below(list, 4)).text, ONE_OF(list, "?", "?", ".", ""))
                 : words(list, 1 + below(list, 3));
        list->rows[i].right = list->choices ? below(list, (size_t)list->choices) : 0;
        for (int j = 0; j < list->choices; j++) {
            list->rows[i].choices[j] =
                are_short ? phrase_of("%s", ONE_OF(list, "1", "2", "3", "4", "a", "B", "C", "1,2"))
                          : words(list, 1 + below(list, 2));
            for (int k = 0; k < j; k++) {
                j -= strcmp(list->rows[i].choices[k].text, list->rows[i].choices[j].text) == 0;
            }
        }
    }
}

static const char *answer_of(const made_up *list, int row) {
    return list->rows[row].choices[list->rows[row].right].text;
}

static void as_lines(made_up *list) {
    make_up(list, UNANSWERED, true);
    const char *bullet = ONE_OF(list, "", "", "• ", "- ", ". ", ") ", ".\t");
    for (int i = 0; i < list->count; i++) {
        if (*bullet == '.' || *bullet == ')') {
            buffer_printf(&list->out, "%d", i + 1);
        }
        buffer_printf(&list->out, "%s%s\n", bullet, list->rows[i].text.text);
    }
}

// As a spreadsheet saves it.
static void add_cell(made_up *list, const char *text, const char *mark, const char *end) {
    const char *quote = strstr(text, mark) ? "\"" : "";
    buffer_printf(&list->out, "%s%s%s%s", quote, text, quote, end);
}

static void as_two_columns(made_up *list) {
    const char *mark = ONE_OF(list, "\t", ",", ";");
    bool is_headed = below(list, 2);
    make_up(list, CARDS, below(list, 2));
    if (is_headed) {
        buffer_printf(&list->out, "Question%sAnswer\n", mark);
    }
    for (int i = 0; i < list->count; i++) {
        add_cell(list, list->rows[i].text.text, mark, mark);
        add_cell(list, answer_of(list, i), mark, "\n");
    }
}

static void as_typed_cards(made_up *list) {
    static const char *const forms[][3] = {{"", " – ", "\n"},      {"", " = ", "\n"},
                                           {"", " (", ")\n"},      {"", " → ", "\n"},
                                           {"Q: ", "\nA: ", "\n"}, {"", "\nAnswer: ", "\n\n"},
                                           {"| ", " | ", " |\n"},  {"", "\n", "\n\n"}};
    const char *const *form = forms[below(list, COUNT_OF(forms))];
    make_up(list, CARDS, true);
    for (int i = 0; i < list->count; i++) {
        buffer_printf(&list->out, "%s%s%s%s%s", form[0], list->rows[i].text.text, form[1],
                      answer_of(list, i), form[2]);
    }
}

static void as_table(made_up *list) {
    const char *mark = ONE_OF(list, "\t", ",", ";");
    make_up(list, CHOICES, true);
    int key = below(list, 3);
    if (below(list, 4)) {
        buffer_printf(&list->out, "Question%s", mark);
        for (int j = 0; j < list->choices; j++) {
            buffer_printf(&list->out, "Option %d%s", j + 1, mark);
        }
        buffer_add(&list->out, "Answer\n");
    }
    for (int i = 0; i < list->count; i++) {
        add_cell(list, list->rows[i].text.text, mark, mark);
        for (int j = 0; j < list->choices; j++) {
            add_cell(list, list->rows[i].choices[j].text, mark, mark);
        }
        phrase place = phrase_of("%c", (key ? 'A' : '1') + list->rows[i].right);
        add_cell(list, key == 2 ? answer_of(list, i) : place.text, mark, "\n");
    }
}

static void as_quiz(made_up *list) {
    static const char *const alphabets[][MOST_CHOICES + 1] = {{"a", "b", "c", "d", "Answer"},
                                                              {"A", "B", "C", "D", "Lösung"},
                                                              {"а", "б", "в", "г", "Ответ"},
                                                              {"أ", "ب", "ج", "د", "الإجابة"},
                                                              {"क", "ख", "ग", "घ", "उत्तर"}};
    enum { STAR, TICK, LETTER, TEXT, BOTH, AT_THE_END, KEYS };
    const char *const *letters = alphabets[below(list, COUNT_OF(alphabets))];
    const char *closer = ONE_OF(list, ") ", ". ", ")\t"), *gap = ONE_OF(list, "", "\n");
    const char *between = ONE_OF(list, "\n", "\n", "\n   ", "   ");
    int key = below(list, KEYS);
    make_up(list, CHOICES, true);
    for (int i = 0; i < list->count; i++) {
        int right = list->rows[i].right;
        buffer_printf(&list->out, "%d. %s\n", i + 1, list->rows[i].text.text);
        for (int j = 0; j < list->choices; j++) {
            buffer_printf(&list->out, "%s%s%s%s%s%s", j ? between : "",
                          key == STAR && j == right ? "*" : "", letters[j], closer,
                          list->rows[i].choices[j].text, key == TICK && j == right ? " ✓" : "");
        }
        if (key >= LETTER && key <= BOTH) {
            buffer_printf(&list->out, "\n%s: %s%s%s", letters[MOST_CHOICES],
                          key == TEXT ? "" : letters[right], key == BOTH ? closer : "",
                          key == LETTER ? "" : answer_of(list, i));
        }
        buffer_printf(&list->out, "\n%s", gap);
    }
    for (int i = 0; i < list->count && key == AT_THE_END; i++) {
        buffer_printf(&list->out, "%s%d. %s%s", i ? "" : "Key\n", i + 1,
                      letters[list->rows[i].right], between);
    }
}

static void as_gift(made_up *list) {
    make_up(list, CHOICES, true);
    for (int i = 0; i < list->count; i++) {
        buffer_printf(&list->out, "%s {", list->rows[i].text.text);
        for (int j = 0; j < list->choices; j++) {
            buffer_add(&list->out, j == list->rows[i].right ? " =" : " ~");
            for (const char *at = list->rows[i].choices[j].text; *at; at++) {
                buffer_printf(&list->out, "%s%c", *at == '=' ? "\\" : "", *at);
            }
        }
        buffer_add(&list->out, "}\n\n");
    }
}

static void as_anki(made_up *list) {
    make_up(list, CARDS, false);
    buffer_add(&list->out, "#separator:Semicolon\n#html:false\n#tags column:3\n");
    for (int i = 0; i < list->count; i++) {
        add_cell(list, list->rows[i].text.text, ";", ";");
        add_cell(list, answer_of(list, i), ";", ";tag\n");
    }
}

static bool is_the_list(const made_up *list, const question_list *found) {
    bool is_same = question_list_count(found) == (size_t)list->count;
    for (int i = 0; i < list->count && is_same; i++) {
        const question *each = question_list_at(found, (size_t)i);
        is_same = strcmp(each->text, list->rows[i].text.text) == 0 &&
                  question_choice_count(each) == list->choices;
        for (int j = 0; j < list->choices && is_same; j++) {
            question_choice choice = question_choice_at(each, j);
            is_same = strcmp(choice.text, list->rows[i].choices[j].text) == 0 &&
                      choice.right == (j == list->rows[i].right);
        }
    }
    return is_same;
}

// Asking every time would pass too, so each form has a share that must be read with no help.
static void a_list_is_read_rightly_or_asked_about(void **state) {
    (void)state;
    static const struct {
        void (*write)(made_up *list);
        int least_percent;
    } forms[] = {{as_lines, 25}, {as_two_columns, 70}, {as_typed_cards, 25}, {as_table, 60},
                 {as_quiz, 90},  {as_gift, 95},        {as_anki, 100}};
    const char *wanted = getenv("SNL_ROUNDS");
    int rounds = wanted ? (int)strtol(wanted, NULL, 10) : 200;
    snl_generator chance = {25};
    made_up *list = alloc_zeroed(1, sizeof *list);
    list->chance = &chance;
    int misread = 0;
    for (size_t form = 0; form < COUNT_OF(forms); form++) {
        int read = 0;
        for (int round = 0; round < rounds; round++) {
            list->out.length = 0;
            forms[form].write(list);
            problem why;
            list_import *import = list_import_open(NULL, &list->out, &why);
            require(import);
            if (!import->is_asking && is_the_list(list, import->result.questions)) {
                read++;
            } else if (!import->is_asking) {
                print_error("Misread (%s):\n%s\n", list_layout_name(import->reading.layout),
                            list->out.bytes);
                misread++;
            }
            list_import_close(import);
        }
        print_message("form %zu: %d of %d need no help\n", form, read, rounds);
        assert_true(100 * read >= forms[form].least_percent * rounds);
    }
    buffer_free(&list->out);
    free(list);
    assert_int_equal(misread, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_list_is_read_rightly_or_asked_about)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
