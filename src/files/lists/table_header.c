#include "table_header.h"

#include "alloc.h"
#include "list_reading.h"
#include "utf8.h"

#include <string.h>

// Each list has a bar on both sides of every word.
static const char QUESTIONS[] =
    "|question|questions|question text|q|frage|fragen|pregunta|preguntas|pergunta|perguntas|"
    "domanda|vraag|pytanie|вопрос|вопросы|प्रश्न|سؤال|السؤال|问题|題目|题目|問題|質問|질문|문제|";
static const char ANSWERS[] =
    "|answer|answers|ans|response|antwort|antworten|lösung|réponse|réponses|respuesta|respuestas|"
    "resposta|respostas|risposta|antwoord|odpowiedź|ответ|ответы|उत्तर|جواب|الجواب|الإجابة|答案|"
    "答え|解答|답|";
static const char RIGHTS[] =
    "|correct|correct answer|correct answers|correct option|correct choice|correct letter|right|"
    "right answer|key|answer key|richtig|richtige antwort|bonne réponse|réponse correcte|correcta|"
    "respuesta correcta|resposta correta|правильный ответ|सही उत्तर|正确答案|正解|정답|";
static const char WRONGS[] =
    "|wrong|wrong answer|wrong answers|wrong choice|incorrect|incorrect answer|incorrect answers|"
    "distractor|falsch|falsche antwort|mauvaise réponse|incorrecta|respuesta incorrecta|"
    "resposta errada|неправильный ответ|";
static const char CHOICES[] = "|option|choice|answer option|answer choice|alternative|opción|opção|"
                              "choix|вариант|विकल्प|选项|";
static const char ASIDES[] = "|#|no|no.|nr|nr.|number|id|question #|question number|question no|"
                             "question no.|time|time limit|time in seconds|points|question type|";
static const char FRONTS[] = "|term|front|word|prompt|problem|sum|clue|";
static const char BACKS[] = "|definition|back|meaning|translation|solution|result|";
static const char LANGUAGES[] = "|english|spanish|french|german|italian|latin|portuguese|russian|"
                                "chinese|japanese|hindi|arabic|deutsch|englisch|español|français|";

typedef struct heading {
    char words[64];
    bool is_numbered; // "Answer 2", "Option B"
    int place;        // that number, from 0
} heading;

// In lower case, and without remarks such as "(Optional)" or "- max 75 characters".
static heading heading_of(const char *cell) {
    heading made = {0};
    size_t length = 0;
    cell += strspn(cell, " \t\n");
    while (*cell && *cell != '(' && !reading_begins_with(cell, " - ") &&
           !reading_begins_with(cell, " – ") && !reading_begins_with(cell, "（") &&
           length + UTF8_MAX_BYTES < sizeof made.words) {
        uint32_t letter = utf8_lower(utf8_next(&cell));
        bool is_space = letter < 128 && strchr("\n_|", (int)letter);
        length += utf8_encode(is_space ? ' ' : letter, made.words + length);
    }
    while (length > 0 && strchr(" :*", made.words[length - 1])) {
        length--;
    }
    char last = (char)(length ? made.words[length - 1] : ' ');
    made.is_numbered =
        (last >= '1' && last <= '9') ||
        (last >= 'a' && last <= 'h' && (length == 1 || made.words[length - 2] == ' '));
    made.place = last - (last <= '9' ? '1' : 'a');
    length -= made.is_numbered;
    while (made.is_numbered && length > 0 && strchr(" #", made.words[length - 1])) {
        length--;
    }
    made.words[length] = '\0';
    return made;
}

static bool is_among(const heading *cell, const char *words) {
    return *cell->words && strstr(words, phrase_of("|%s|", cell->words).text);
}

static column_role role_of(const char *cell) {
    heading named = heading_of(cell);
    if (reading_is_blank(cell)) {
        return COLUMN_EMPTY;
    }
    if (is_among(&named, WRONGS)) {
        return COLUMN_WRONG;
    }
    if (is_among(&named, RIGHTS)) {
        return COLUMN_ANSWER;
    }
    if (is_among(&named, CHOICES) ||
        (named.is_numbered && (!*named.words || is_among(&named, ANSWERS)))) {
        return COLUMN_CHOICE;
    }
    return named.is_numbered             ? COLUMN_UNKNOWN
           : is_among(&named, ANSWERS)   ? COLUMN_ANSWER
           : is_among(&named, QUESTIONS) ? COLUMN_QUESTION
           : is_among(&named, ASIDES)    ? COLUMN_ASIDE
                                         : COLUMN_UNKNOWN;
}

bool table_header_names_questions(const char *cell) {
    return role_of(cell) == COLUMN_QUESTION;
}

static void set_role(table_header *header, int column, column_role role) {
    header->counts[header->roles[column]]--;
    header->roles[column] = role;
    header->counts[role]++;
}

// Words that are headings only where no plainer one is there: "Term,Definition".
static void try_loose_word(const cell_grid *grid, table_header *header, column_role role,
                           const char *words) {
    const cell_row *row = &grid->rows[header->row];
    for (int i = 0; i < row->count && !header->counts[role]; i++) {
        heading named = heading_of(cell_grid_at(grid, row, i));
        if (header->roles[i] == COLUMN_UNKNOWN && !named.is_numbered && is_among(&named, words)) {
            set_role(header, i, role);
            header->is_doubtful = true;
        }
    }
}

// The columns may have been moved about. Where their numbers are missing or clash, their order
// counts.
static void place_choices(const cell_grid *grid, table_header *header) {
    unsigned taken = 0;
    bool is_numbered = true;
    for (int i = 0; i < GRID_COLUMNS; i++) {
        if (header->roles[i] == COLUMN_CHOICE) {
            heading named = heading_of(cell_grid_at(grid, &grid->rows[header->row], i));
            header->places[i] = named.is_numbered ? named.place : 0;
            is_numbered = is_numbered && named.is_numbered && !(taken >> named.place & 1);
            taken |= 1U << header->places[i];
        }
    }
    for (int i = 0, place = 0; i < GRID_COLUMNS && !is_numbered; i++) {
        header->places[i] = header->roles[i] == COLUMN_CHOICE ? place++ : 0;
    }
}

static table_header read_row(const cell_grid *grid, size_t index) {
    table_header header = {.row = index, .counts[COLUMN_EMPTY] = GRID_COLUMNS};
    const cell_row *row = &grid->rows[index];
    for (int i = 0; i < row->count; i++) {
        set_role(&header, i, role_of(cell_grid_at(grid, row, i)));
    }
    // "Q,A" and "Question,Answer 1" have no choices.
    for (int i = 0; i < row->count && header.counts[COLUMN_CHOICE] == 1; i++) {
        if (header.roles[i] == COLUMN_CHOICE && !header.counts[COLUMN_ANSWER]) {
            set_role(&header, i, COLUMN_ANSWER);
        }
    }
    try_loose_word(grid, &header, COLUMN_QUESTION, FRONTS);
    try_loose_word(grid, &header, COLUMN_QUESTION, LANGUAGES);
    try_loose_word(grid, &header, COLUMN_ANSWER, BACKS);
    try_loose_word(grid, &header, COLUMN_ANSWER, header.is_doubtful ? LANGUAGES : "");
    place_choices(grid, &header);
    return header;
}

bool table_header_find(const cell_grid *grid, table_header *found) {
    bool below_cards = false;
    for (size_t i = 0; i < grid->count && i <= GRID_TITLE_ROWS; i++) {
        *found = read_row(grid, i);
        const int *counts = found->counts;
        bool has_answers = counts[COLUMN_ANSWER] || counts[COLUMN_CHOICE];
        bool is_numbered_list = counts[COLUMN_ASIDE] && !counts[COLUMN_UNKNOWN];
        if (counts[COLUMN_QUESTION] == 1 && !(found->is_doubtful && below_cards) &&
            (has_answers || (is_numbered_list && !found->is_doubtful && !below_cards))) {
            return true;
        }
        below_cards |= grid->rows[i].filled > 1;
    }
    if (grid->count < 2) {
        return false;
    }
    *found = read_row(grid, 0);
    return found->counts[COLUMN_QUESTION] && !found->is_doubtful && grid->rows[0].filled == 1 &&
           !below_cards;
}

bool table_header_is_repeated(const cell_grid *grid, const table_header *header,
                              const cell_row *row) {
    const cell_row *original = &grid->rows[header->row];
    for (int i = 0; i < original->count; i++) {
        if (strcmp(cell_grid_at(grid, original, i), cell_grid_at(grid, row, i)) != 0) {
            return false;
        }
    }
    return row->filled == original->filled;
}
