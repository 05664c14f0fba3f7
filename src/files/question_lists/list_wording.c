#include "list_wording.h"

#include "question_grid.h"

#include <string.h>

const char *list_layout_name(list_layout layout) {
    static const char *const names[LAYOUT_COUNT] = {
        [LAYOUT_LINES] = TR_LATER("Each line is one question"),
        [LAYOUT_TABS] = TR_LATER("Parted by tabs"),
        [LAYOUT_COMMAS] = TR_LATER("Parted by commas"),
        [LAYOUT_SEMICOLONS] = TR_LATER("Parted by semicolons"),
        [LAYOUT_BARS] = TR_LATER("Parted by bars"),
        [LAYOUT_DASHES] = TR_LATER("Parted by dashes"),
        [LAYOUT_EQUALS] = TR_LATER("Parted by equals signs"),
        [LAYOUT_COLONS] = TR_LATER("Parted by colons"),
        [LAYOUT_SIGNS] = TR_LATER("Parted by another sign"),
        [LAYOUT_SPACES] = TR_LATER("Parted by a space"),
        [LAYOUT_BRACKETS] = TR_LATER("Answers are in brackets"),
        [LAYOUT_PAIRS] = TR_LATER("Every other line is an answer"),
        [LAYOUT_BLOCKS] = TR_LATER("Answers are below each question"),
        [LAYOUT_QUIZ] = TR_LATER("A quiz with its answers marked"),
        [LAYOUT_GIFT] = TR_LATER("Moodle's GIFT"),
        [LAYOUT_GIVEN] = TR_LATER("As the file has it")};
    return tr(names[layout]);
}

const char *column_role_name(column_role role) {
    static const char *const names[COLUMN_ROLES] = {
        [COLUMN_UNUSED] = TR_LATER("Not used"),      [COLUMN_QUESTION] = TR_LATER("Question"),
        [COLUMN_ANSWER] = TR_LATER("Right answer"),  [COLUMN_WRONG] = TR_LATER("Wrong answer"),
        [COLUMN_CHOICE] = TR_LATER("Choice"),        [COLUMN_CHOICES] = TR_LATER("All the choices"),
        [COLUMN_KEY] = TR_LATER("Which is right"),   [COLUMN_EXPLANATION] = TR_LATER("Explanation"),
        [COLUMN_PICTURE] = TR_LATER("Picture"),      [COLUMN_SPELLING] = TR_LATER("Word to spell"),
        [COLUMN_KIND] = TR_LATER("Kind of question")};
    return tr(names[role]);
}

const char *key_kind_name(key_kind key) {
    static const char *const names[KEYED_KINDS] = {
        [KEYED_BY_LETTER] = TR_LATER("A means the first choice"),
        [KEYED_BY_NUMBER] = TR_LATER("1 means the first choice"),
        [KEYED_BY_TEXT] = TR_LATER("The answer itself is given"),
        [KEYED_FROM_ZERO] = TR_LATER("0 means the first choice")};
    return tr(names[key]);
}

typedef enum difference {
    BY_SHEET,
    BY_LAYOUT,
    BY_HEADINGS,
    BY_COLUMNS,
    BY_KEY,
    BY_NOTHING
} difference;

static difference difference_of(const table_reading *one, const table_reading *other) {
    return one->sheet != other->sheet                                 ? BY_SHEET
           : one->layout != other->layout                             ? BY_LAYOUT
           : one->heading_rows != other->heading_rows                 ? BY_HEADINGS
           : memcmp(one->roles, other->roles, sizeof one->roles) != 0 ? BY_COLUMNS
           : one->key != other->key                                   ? BY_KEY
                                                                      : BY_NOTHING;
}

static phrase columns_in_words(const table_reading *reading) {
    int key = table_column_of(reading, COLUMN_KEY);
    int answer = table_column_of(reading, COLUMN_ANSWER);
    int answers = 0;
    for (int i = 0; i < GRID_COLUMNS; i++) {
        answers += reading->roles[i] == COLUMN_ANSWER;
    }
    return key >= 0      ? phrase_of(tr("Column %d says which is right"), key + 1)
           : answer < 0  ? phrase_of("%s", tr("There are no answers"))
           : answers > 1 ? phrase_of("%s", tr("Every answer is right"))
           : table_column_of(reading, COLUMN_WRONG) >= 0
               ? phrase_of(tr("Column %d is right, and the others are wrong"), answer + 1)
               : phrase_of(tr("Column %d is the answer"), answer + 1);
}

static phrase name_of(const list_import *import, const table_reading *reading) {
    bool differs[BY_NOTHING + 1] = {[BY_COLUMNS] = import->candidate_count == 1};
    bool has_headings = false;
    for (int i = 0; i < import->candidate_count; i++) {
        const table_reading *other = &import->candidates[i].reading;
        difference found = difference_of(reading, other);
        differs[found] = true;
        has_headings |= found == BY_HEADINGS && reading->heading_rows > other->heading_rows;
    }
    if (import->candidate_count == 1 &&
        (reading->layout == LAYOUT_LINES || reading->layout == LAYOUT_QUIZ)) {
        return phrase_of("%s", list_layout_name(reading->layout));
    }
    phrase columns = columns_in_words(reading);
    const char *parts[] = {[BY_SHEET] = list_import_sheet_name(import, reading->sheet),
                           [BY_LAYOUT] = list_layout_name(reading->layout),
                           [BY_HEADINGS] = has_headings ? tr("The first row is headings")
                                                        : tr("The first row is a question"),
                           [BY_COLUMNS] = columns.text,
                           [BY_KEY] = key_kind_name(reading->key)};
    phrase name = {""};
    for (int i = 0; i < BY_NOTHING; i++) {
        if (differs[i]) {
            name = phrase_of("%s%s%s", name.text, name.text[0] ? " · " : "", parts[i]);
        }
    }
    return name;
}

static bool is_same_question(const question *one, const question *other) {
    bool is_same = strcmp(one->text, other->text) == 0 &&
                   one->answer_count == other->answer_count &&
                   one->wrong_count == other->wrong_count;
    for (int i = 0; i < one->answer_count && is_same; i++) {
        is_same = strcmp(one->answers[i], other->answers[i]) == 0;
    }
    return is_same;
}

// The first place at which the most candidates differ from the first.
static size_t telling_place(const list_import *import) {
    const question_list *first = import->candidates[0].questions;
    size_t best = 0;
    int most = 0;
    for (size_t place = 0; place < question_list_count(first); place++) {
        int different = 0;
        for (int i = 1; i < import->candidate_count; i++) {
            const question_list *other = import->candidates[i].questions;
            different +=
                place < question_list_count(other) &&
                !is_same_question(question_list_at(first, place), question_list_at(other, place));
        }
        best = different > most ? place : best;
        most = different > most ? different : most;
    }
    return best;
}

// The line that, put at the top, leaves only this reading. It is in English, as all headings may
// be.
static phrase heading_line(const list_import *import, const table_reading *reading) {
    static const char *const marks[LAYOUT_COUNT] = {
        [LAYOUT_TABS] = "<tab>", [LAYOUT_COMMAS] = ",",   [LAYOUT_SEMICOLONS] = ";",
        [LAYOUT_BARS] = "|",     [LAYOUT_DASHES] = " - ", [LAYOUT_EQUALS] = " = ",
        [LAYOUT_COLONS] = ": ",  [LAYOUT_SIGNS] = " -> ", [LAYOUT_SPACES] = "  ",
        [LAYOUT_GIVEN] = " | "};
    static const char *const words[COLUMN_ROLES] = {"Other",   "Question", "Answer", "Wrong",
                                                    "Option",  "Options",  "",       "Explanation",
                                                    "Picture", "Spelling", "Type"};
    static const char *const keys[KEYED_KINDS] = {"Correct letter", "Correct number",
                                                  "Correct text", "Correct index"};
    if (!marks[reading->layout]) {
        return phrase_of("%s",
                         reading->layout == LAYOUT_BRACKETS ? "Question (Answer)" : "Question");
    }
    phrase line = {""};
    for (int i = 0; i < import->columns; i++) {
        column_role role = reading->roles[i];
        line = phrase_of("%s%s%s", line.text, i ? marks[reading->layout] : "",
                         role == COLUMN_KEY ? keys[reading->key] : words[role]);
    }
    return line;
}

static phrase advice_of(const list_import *import) {
    const table_reading *first = &import->candidates[0].reading;
    difference found = import->candidate_count > 1
                           ? difference_of(first, &import->candidates[1].reading)
                           : BY_COLUMNS;
    if (found == BY_SHEET) {
        return phrase_of("%s",
                         tr("more than one sheet could hold the questions; hide or remove the "
                            "others"));
    }
    if (first->layout == LAYOUT_LINES) {
        return phrase_of("%s", tr("these lines have marks that were not understood; if each is one "
                                  "question as it stands, begin with the line \"Question\""));
    }
    if (first->layout >= LAYOUT_PAIRS && first->layout <= LAYOUT_GIFT) {
        return phrase_of(
            "%s", found == BY_KEY ? tr("an answer could be a choice's letter or the choice itself; "
                                       "put a star before each right choice instead")
                                  : tr("some of these lines could be answers; begin each answer "
                                       "with \"Answer:\", or, if all are questions, begin with the "
                                       "line \"Question\""));
    }
    if (found == BY_KEY && first->heading_rows) {
        return phrase_of("%s",
                         tr("the right answers could be read in more than one way; head their "
                            "column \"Correct letter\", \"Correct number\" or \"Correct text\""));
    }
    phrase line = heading_line(import, first);
    return found == BY_LAYOUT
               ? phrase_of(tr("this could be read in more than one way; begin with the line \"%s\" "
                              "if it has answers, or \"Question\" if each line is one question"),
                           line.text)
               : phrase_of(tr("it is not clear what each column holds; give them headings, such as "
                              "\"%s\""),
                           line.text);
}

void list_candidates_describe(list_import *import, const char *path) {
    size_t place = telling_place(import);
    for (int i = 0; i < import->candidate_count; i++) {
        list_candidate *each = &import->candidates[i];
        each->name = name_of(import, &each->reading);
        each->telling = place < question_list_count(each->questions) ? place : 0;
    }
    int line = 0;
    for (size_t i = import->grid.count; i-- > 0;) {
        bool tells = import->rows[i].state == ROW_QUESTION && import->rows[i].question == place;
        line = tells ? import->grid.rows[i].line : line;
    }
    problem_set(&import->why, path, line, "%s", advice_of(import).text);
}
