#include "table_header.h"

#include "list_marks.h"
#include "list_reading.h"
#include "utf8.h"

#include <string.h>

// Each list has a bar on both sides of every word.
static const char QUESTIONS[] =
    "|question|questions|question "
    "text|q|frage|fragen|aufgabe|pregunta|preguntas|pergunta|perguntas|"
    "questão|domanda|vraag|pytanie|soru|вопрос|вопросы|питання|задание|ερώτηση|प्रश्न|سؤال|السؤال|س|"
    "问题|題目|题目|题干|問題|問|问|質問|질문|문제|";
static const char ANSWERS[] =
    "|answer|answers|ans|response|antwort|antworten|réponse|réponses|reponse|respuesta|respuestas|"
    "resposta|respostas|risposta|antwoord|odpowiedź|cevap|ответ|ответы|відповідь|απάντηση|उत्तर|"
    "جواب|الجواب|الإجابة|الاجابة|الإجابات|答案|答え|答|解答|답|";
static const char RIGHTS[] =
    "|correct|correct answer|correct answers|correct option|correct choice|right|right answer|key|"
    "answer key|solution|solutions|lösung|lösungen|loesung|richtig|richtige antwort|bonne réponse|"
    "réponse correcte|correcte|corrigé|correcta|respuesta correcta|solución|soluciones|correta|"
    "resposta correta|gabarito|risposta corretta|poprawna odpowiedź|doğru cevap|правильный ответ|"
    "верный ответ|правильный|верно|ключ|सही उत्तर|सही|الإجابة "
    "الصحيحة|正确答案|参考答案|正确|正解|정답|";
static const char WRONGS[] =
    "|wrong|wrong answer|wrong answers|wrong choice|incorrect|incorrect answer|incorrect answers|"
    "distractor|falsch|falsche antwort|mauvaise réponse|incorrecta|respuesta incorrecta|"
    "resposta errada|неправильный ответ|неверный ответ|गलत उत्तर|إجابة خاطئة|错误答案|";
static const char CHOICES[] =
    "|option|choice|answer option|answer choice|alternative|alternativa|opción|opcion|opção|opcao|"
    "opzione|choix|вариант|विकल्प|الخيار|خيار|选项|選項|選択肢|보기|";
static const char ALL_CHOICES[] = "|options|choices|optionen|opciones|opções|варианты|";
static const char EXPLANATIONS[] =
    "|explanation|answer explanation|feedback|rationale|erklärung|explicación|explication|"
    "explicação|spiegazione|пояснение|объяснение|व्याख्या|الشرح|解析|解释|解説|해설|";
static const char PICTURES[] = "|picture|image|image link|image file|photo|bild|imagen|imagem|"
                               "картинка|рисунок|चित्र|صورة|الصورة|图片|";
static const char SPELLINGS[] = "|spelling|spellings|spelling word|spelling words|spelling list|"
                                "diktat|dictado|dictée|ditado|диктант|श्रुतलेख|إملاء|听写|";
static const char KINDS[] = "|question type|type|answered|";
static const char ASIDES[] = "|#|№|no|no.|nr|nr.|n°|nº|序号|number|id|question #|question number|"
                             "question no|question no.|time|time limit|time in seconds|points|";
static const char KEYS_BY_LETTER[] = "|correct letter|answer letter|";
static const char KEYS_BY_NUMBER[] = "|correct number|answer number|correct #|answer #|";
static const char KEYS_BY_TEXT[] = "|correct text|answer text|";
static const char KEYS_BY_INDEX[] = "|correct index|answer index|correct option index|";
static const char FRONTS[] =
    "|term|front|word|words|prompt|problem|sum|clue|country|expression|wort|begriff|"
    "parola|woord|słowo|kelime|palabra|término|mot|terme|palavra|слово|термин|शब्द|الكلمة|单词|词语|"
    "単語|";
static const char BACKS[] =
    "|definition|back|meaning|translation|result|capital|übersetzung|bedeutung|"
    "traducción|significado|definición|traduction|définition|tradução|"
    "traduzione|vertaling|tłumaczenie|anlam|переклад|перевод|значение|"
    "определение|अर्थ|المعنى|意思|释义|意味|";
static const char LANGUAGES[] =
    "|english|spanish|french|german|italian|latin|portuguese|russian|chinese|japanese|hindi|arabic|"
    "deutsch|englisch|französisch|spanisch|español|inglés|français|anglais|português|inglês|"
    "русский|"
    "английский|中文|英文|";

typedef struct heading {
    char words[72]; // between bars
    uint32_t label;
} heading;

// In lower case, and without remarks such as "(Optional)" or "- max 75 characters".
static heading heading_of(const char *cell, size_t size) {
    heading made = {.words = "|"};
    const char *end = cell + size;
    size_t length = 1, before_last = 1;
    uint32_t last = ' ', previous = ' ';
    size_t kept = 1;
    for (cell += strspn(cell, " \t\n"); cell < end && !mark_at(cell, "(| - | – |（|");) {
        uint32_t letter = utf8_next(&cell);
        if (letter == UTF8_INVALID || length + UTF8_MAX_BYTES + 2 >= sizeof made.words) {
            return (heading){.words = "|\n|"};
        }
        letter = letter < 128 && strchr("\n\t_|", (int)letter) ? ' ' : utf8_lower(letter);
        size_t at = length;
        length += utf8_encode(letter, made.words + length);
        if (letter != ' ' && letter != ':' && letter != '*' && letter != 0xFF1A) {
            previous = at == kept ? last : ' ';
            last = letter;
            before_last = at;
            kept = length;
        }
    }
    uint32_t label = label_fold(last);
    bool stands_apart = previous == ' ' || letter_script(previous) != letter_script(last) ||
                        strncmp(made.words, "|option", before_last) == 0 ||
                        strncmp(made.words, "|choice", before_last) == 0 ||
                        strncmp(made.words, "|answer", before_last) == 0;
    bool is_whole_word = before_last == 7 || previous == ' ' || !letter_script(last) ||
                         letter_script(previous) != letter_script(last);
    if (stands_apart && is_whole_word && (label_place(label) >= 0 || label == '0')) {
        made.label = label;
        for (kept = before_last; kept > 1 && strchr(" #", made.words[kept - 1]); kept--) {
        }
    }
    made.words[kept] = '|';
    made.words[kept + 1] = '\0';
    return made;
}

static heading heading_in(const char *cell) {
    return heading_of(cell, strlen(cell));
}

static bool is_among(const heading *cell, const char *words) {
    return strstr(words, cell->words) != NULL;
}

static bool names_a_key(const heading *named) {
    return is_among(named, KEYS_BY_LETTER) || is_among(named, KEYS_BY_NUMBER) ||
           is_among(named, KEYS_BY_TEXT) || is_among(named, KEYS_BY_INDEX);
}

static column_role role_of(const heading *named) {
    bool is_bare = !named->words[2];
    return is_among(named, WRONGS)                         ? COLUMN_WRONG
           : is_among(named, RIGHTS) || names_a_key(named) ? COLUMN_ANSWER
           : is_among(named, CHOICES) || (named->label && (is_bare || is_among(named, ANSWERS)))
               ? COLUMN_CHOICE
           : named->label                  ? COLUMN_UNUSED
           : is_among(named, ANSWERS)      ? COLUMN_ANSWER
           : is_among(named, QUESTIONS)    ? COLUMN_QUESTION
           : is_among(named, ALL_CHOICES)  ? COLUMN_CHOICES
           : is_among(named, EXPLANATIONS) ? COLUMN_EXPLANATION
           : is_among(named, PICTURES)     ? COLUMN_PICTURE
           : is_among(named, SPELLINGS)    ? COLUMN_SPELLING
           : is_among(named, KINDS)        ? COLUMN_KIND
                                           : COLUMN_UNUSED;
}

column_role heading_role(const char *text, size_t length) {
    heading named = heading_of(text, length);
    // On a line of its own, "Answer 2" is the answer to the second question.
    bool is_counted = label_is_digit(named.label) && is_among(&named, ANSWERS);
    return is_counted ? COLUMN_ANSWER : role_of(&named);
}

bool heading_says_right(const char *text, size_t length) {
    heading named = heading_of(text, length);
    return is_among(&named, RIGHTS) && strcmp(named.words, "|right|") != 0 &&
           strcmp(named.words, "|key|") != 0;
}

bool heading_is_known(const char *cell) {
    heading named = heading_in(cell);
    return !named.label &&
           (role_of(&named) == COLUMN_QUESTION || is_among(&named, ANSWERS) ||
            is_among(&named, FRONTS) || is_among(&named, BACKS) || is_among(&named, LANGUAGES));
}

uint32_t heading_label(const char *cell) {
    return heading_in(cell).label;
}

key_kind heading_key_kind(const char *cell) {
    heading named = heading_in(cell);
    return is_among(&named, KEYS_BY_LETTER)                               ? KEYED_BY_LETTER
           : is_among(&named, KEYS_BY_NUMBER) || strstr(cell, "Answer #") ? KEYED_BY_NUMBER
           : is_among(&named, KEYS_BY_TEXT)                               ? KEYED_BY_TEXT
           : is_among(&named, KEYS_BY_INDEX)                              ? KEYED_FROM_ZERO
                                                                          : KEYED_KINDS;
}

static void set_role(table_header *header, int column, column_role role) {
    header->counts[header->roles[column]]--;
    header->roles[column] = role;
    header->counts[role]++;
    header->unknown_count -= header->is_unknown[column];
    header->is_unknown[column] = false;
}

// Words that are headings only where no plainer one is there: "Term,Definition".
static void try_loose_word(const cell_grid *grid, table_header *header, column_role role,
                           const char *words) {
    const cell_row *row = &grid->rows[header->row];
    for (int i = 0; i < row->count && !header->counts[role]; i++) {
        if (!header->is_unknown[i]) {
            continue;
        }
        heading named = heading_in(cell_grid_at(grid, row, i));
        if (!named.label && is_among(&named, words)) {
            set_role(header, i, role);
            header->is_doubtful = true;
        }
    }
}

// Beside choices, the plainest "Correct" says which is right. "Q,A" has no choices.
static void find_key(const cell_grid *grid, table_header *header) {
    const cell_row *row = &grid->rows[header->row];
    int key = -1;
    for (int i = 0; i < row->count; i++) {
        const char *cell = cell_grid_at(grid, row, i);
        if (header->roles[i] == COLUMN_CHOICE && header->counts[COLUMN_CHOICE] == 1 &&
            !header->counts[COLUMN_ANSWER]) {
            set_role(header, i, COLUMN_ANSWER);
        } else if (header->roles[i] == COLUMN_ANSWER &&
                   (key < 0 || heading_says_right(cell, strlen(cell)))) {
            key = i;
        }
    }
    for (int i = 0; i < row->count && key >= 0 &&
                    (header->counts[COLUMN_CHOICE] || header->counts[COLUMN_CHOICES]);
         i++) {
        if (header->roles[i] == COLUMN_ANSWER) {
            set_role(header, i, i == key ? COLUMN_KEY : COLUMN_UNUSED);
        }
    }
}

table_header table_header_of(const cell_grid *grid, size_t index) {
    table_header header = {.row = index, .counts[COLUMN_UNUSED] = GRID_COLUMNS};
    const cell_row *row = &grid->rows[index];
    for (int i = 0; i < row->count; i++) {
        const char *cell = cell_grid_at(grid, row, i);
        heading named = heading_in(cell);
        set_role(&header, i, role_of(&named));
        header.is_unknown[i] = *cell && !header.roles[i] && !is_among(&named, ASIDES);
        header.unknown_count += header.is_unknown[i];
    }
    if (!header.counts[COLUMN_SPELLING]) {
        try_loose_word(grid, &header, COLUMN_QUESTION, FRONTS);
        try_loose_word(grid, &header, COLUMN_QUESTION, LANGUAGES);
        try_loose_word(grid, &header, COLUMN_ANSWER, BACKS);
        try_loose_word(grid, &header, COLUMN_ANSWER, header.is_doubtful ? LANGUAGES : "");
    }
    find_key(grid, &header);
    return header;
}

bool table_header_find(const cell_grid *grid, table_header *found) {
    bool below_cards = false;
    for (size_t i = 0; i < grid->count && i <= GRID_TITLE_ROWS; i++) {
        *found = table_header_of(grid, i);
        const int *counts = found->counts;
        bool asks =
            counts[COLUMN_QUESTION] == 1 ||
            (!counts[COLUMN_QUESTION] && (counts[COLUMN_PICTURE] || counts[COLUMN_SPELLING]));
        bool has_answers = counts[COLUMN_ANSWER] || counts[COLUMN_CHOICE];
        bool needs_none = !found->unknown_count && !found->is_doubtful && !below_cards &&
                          (counts[COLUMN_QUESTION] || counts[COLUMN_SPELLING]) &&
                          (!i || grid->rows[i].filled > 1);
        // Choices with numbers for headings look like a row of sums.
        bool is_all_bare = counts[COLUMN_CHOICE] && !counts[COLUMN_KEY] && below_cards;
        if (asks && !(found->is_doubtful && (below_cards || i + 1 == grid->count)) &&
            (has_answers || needs_none) && !(is_all_bare && !counts[COLUMN_QUESTION])) {
            return true;
        }
        below_cards |= grid->rows[i].filled > 1;
    }
    return false;
}
