// Moodle's GIFT: questions between empty lines, each with its answers in braces.
#include "list_forms.h"

#include "alloc.h"
#include "formula_text.h"
#include "ini_line.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

#define WHITE_SPACE " \t\n"
#define GAP_IN_TEXT "_____"

// The first of the marks that has no backslash before it, or the end of the text.
static char *find_mark(const char *text, const char *marks) {
    while (*text && !strchr(marks, *text)) {
        text += *text == '\\' && text[1] ? 2 : 1;
    }
    return (char *)text;
}

// 1 for true, 0 for false, or -1.
static int truth_of(const char *answers) {
    static const char *const words[] = {"false", "true", "f", "t"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const char *after =
            reading_begins_with(answers, words[i]) ? answers + strlen(words[i]) : NULL;
        if (after && strchr("#}", after[strspn(after, WHITE_SPACE)])) {
            return (int)(i % 2);
        }
    }
    return -1;
}

// Whether every question is an essay, which ends in "{}".
static bool has_only_essays(const char *text) {
    bool found = false;
    for (const char *line = text; *line; line = reading_after_line(line)) {
        size_t length = strcspn(line, "\n");
        while (length && strchr(WHITE_SPACE, line[length - 1])) {
            length--;
        }
        if (length && !reading_begins_with(line, "//")) {
            if (length < 2 || !reading_begins_with(line + length - 2, "{}")) {
                return false;
            }
            found = true;
        }
    }
    return found;
}

bool gift_is_meant(const char *text) {
    for (const char *line = text; *line; line = reading_after_line(line)) {
        if (reading_begins_with(line, "$category:") ||
            (reading_begins_with(line, "::") && strchr(line, '{'))) {
            return true;
        }
        if (reading_begins_with(line, "::")) {
            break;
        }
    }
    for (const char *at = find_mark(text, "{"); *at; at = find_mark(at + 1, "{")) {
        const char *answers = at + 1 + strspn(at + 1, WHITE_SPACE);
        // A set in mathematics may be {t} or {f}.
        bool is_truth = truth_of(answers) >= 0 && (*answers < 'a' || answers[1] != '}');
        if (*answers && (strchr("=~#", *answers) || is_truth)) {
            return true;
        }
    }
    return has_only_essays(text);
}

static char *after_format(char *text, bool *is_plain) {
    static const char *const formats[] = {"[plain]", "[html]", "[moodle]", "[markdown]"};
    char *start = text + strspn(text, WHITE_SPACE);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (reading_begins_with(start, formats[i])) {
            *is_plain = i == 0;
            return start + strlen(formats[i]);
        }
    }
    return text;
}

typedef struct text_losses {
    bool picture, formula;
} text_losses;

// TeX's, which would otherwise be a line break and "eq".
static bool is_not_equal_sign(const char *text) {
    return strncmp(text, "\\neq", 4) == 0 && (text[4] < 'a' || text[4] > 'z');
}

static void add_text(buffer *out, char *text, bool is_plain, text_losses *lost) {
    text = after_format(text, &is_plain);
    char *to = text;
    for (const char *from = text; *from; from++) {
        bool is_escape =
            *from == '\\' && from[1] && strchr("~=#{}:\\n", from[1]) && !is_not_equal_sign(from);
        from += is_escape;
        *to++ = (char)(is_escape && *from == 'n' ? '\n' : *from);
    }
    *to = '\0';
    buffer_add(out, is_plain ? text : "");
    lost->picture |= !is_plain && html_text_add(out, text);
    lost->formula |= !formula_text_rewrite(out);
}

// "3.14:0.01" is a number and how far off an answer may be. "1..5" is a range, which says the same.
static void add_number(buffer *out, char *text) {
    char *margin = strchr(text, ':');
    char *range = strstr(text, "..");
    if (range && !margin) {
        *range = '\0';
        double low = strtod(text, NULL);
        double high = strtod(range + 2, NULL);
        buffer_printf(out, "%.12g ± %.12g", (low + high) / 2, fabs(high - low) / 2);
        return;
    }
    if (margin) {
        *margin++ = '\0';
    }
    buffer_add(out, ini_line_trim(text));
    if (margin && strpbrk(margin, "123456789")) {
        buffer_printf(out, " ± %s", ini_line_trim(margin));
    }
}

typedef struct answer_set {
    bool is_numeric, is_plain;
    bool has_choices; // without, an answer that earns less than all is only there for its feedback
    bool has_right, has_wildcard, is_matching;
    text_losses lost;
    char *feedback; // for everyone, or else for the first right answer that has any
} answer_set;

// Cuts the text at its first "#", and returns what followed.
static char *cut_feedback(char *text) {
    char *mark = find_mark(text, "#");
    char *feedback = mark + (*mark != '\0');
    *mark = '\0';
    return feedback;
}

static void offer_feedback(answer_set *set, char *feedback) {
    if (!set->feedback && !reading_is_blank(feedback)) {
        set->feedback = feedback;
    }
}

// `text` follows the = or ~ that is `mark`.
static void add_answer(question_draft *draft, char mark, char *text, answer_set *set) {
    char *feedback = cut_feedback(text);
    text += strspn(text, WHITE_SPACE);
    bool is_right = mark != '~';
    size_t digits = *text == '%' ? strspn(text + 1, "-0123456789.") : 0;
    if (digits && text[digits + 1] == '%') {
        is_right = strtol(text + 1, NULL, 10) >= 100;
        text += digits + 2;
    }
    set->is_matching |= !set->has_choices && strstr(text, "->");
    if (!is_right && !set->has_choices) {
        return;
    }
    buffer answer = {0};
    if (set->is_numeric) {
        add_number(&answer, text);
    } else {
        add_text(&answer, text, set->is_plain, &set->lost);
    }
    if (is_right && !reading_is_blank(buffer_text(&answer))) {
        set->has_right = true;
        set->has_wildcard |= strchr(answer.bytes, '*') != NULL;
        offer_feedback(set, feedback);
    }
    draft_add_choice(draft, buffer_text(&answer), is_right);
    buffer_free(&answer);
}

static void add_answers(question_draft *draft, char *answers, answer_set *set) {
    answers += strspn(answers, WHITE_SPACE);
    char *general = strstr(answers, "####");
    if (general) {
        *general = '\0';
        offer_feedback(set, general + strlen("####"));
    }
    int truth = *answers ? truth_of(answers) : -1;
    if (truth >= 0) {
        draft_add_choice(draft, tr_in("answer", "True"), truth);
        draft_add_choice(draft, tr_in("answer", "False"), !truth);
        set->has_right = true;
        // The first is for a wrong answer, and so is the one that explains.
        char *for_wrong = cut_feedback(answers);
        char *for_right = cut_feedback(for_wrong);
        offer_feedback(set, for_wrong);
        offer_feedback(set, for_right);
        return;
    }
    set->is_numeric = *answers == '#';
    answers += set->is_numeric;
    set->has_choices = !set->is_numeric && *find_mark(answers, "~");
    for (char mark = '='; mark;) {
        char *end = find_mark(answers, "=~");
        char next = *end;
        *end = '\0';
        add_answer(draft, mark, answers, set);
        mark = next;
        answers = end + 1;
    }
    // Moodle takes anything for a "*", which only a person can judge.
    draft->manner = set->has_choices || set->has_wildcard ? ANSWER_PLAIN : ANSWER_TYPED;
}

// A question is worth playing without one that cannot be shown.
static void add_explanation(list_reading *reading, question_draft *draft, const answer_set *set) {
    text_losses lost = {0};
    add_text(&draft->explanation, set->feedback, set->is_plain, &lost);
    if (lost.formula || utf8_length(buffer_text(&draft->explanation)) > QUESTION_LETTERS) {
        buffer_free(&draft->explanation);
        reading_note(reading, draft->line, "%s",
                     tr("this question's feedback was left out, since it is too long or has a "
                        "formula that cannot be shown"));
    }
}

static char *after_title(char *text) {
    if (!reading_begins_with(text, "::")) {
        return text;
    }
    char *end = find_mark(text + 2, ":");
    while (*end && end[1] != ':') {
        end = find_mark(end + 1, ":");
    }
    return *end ? end + 2 : text;
}

static bool is_embedded_answer(const char *answers) {
    answers += strspn(answers, "0123456789");
    return *answers == ':' && answers[1] >= 'A' && answers[1] <= 'Z';
}

static bool read_question(list_reading *reading, char *text, int line) {
    answer_set set = {0};
    text = after_format(after_title(text), &set.is_plain);
    char *open = find_mark(text, "{");
    char *close = find_mark(open, "}");
    if (!*open || is_embedded_answer(open + 1)) {
        line_tally_add(&reading->left_out, line);
        return true;
    }
    if (!*close) {
        return reading_fault(reading, line, text,
                             tr("the answers of this question have no closing brace; add }"));
    }
    if (*find_mark(open + 1, "{")) {
        return reading_fault(reading, line, text,
                             tr("this question has a second opening brace; put an empty line "
                                "between questions, or write \\{ for a brace that is text"));
    }
    *open = *close = '\0';
    question_draft draft = {.line = line};
    add_answers(&draft, open + 1, &set);
    buffer whole = {0};
    bool has_gap = !reading_is_blank(close + 1) && !reading_begins_with(close + 1, "</p>\n");
    buffer_printf(&whole, "%s%s%s", text, has_gap ? GAP_IN_TEXT : "", close + 1);
    text_losses lost = {.formula = set.lost.formula};
    add_text(&draft.text, whole.bytes, set.is_plain, &lost);
    buffer_free(&whole);
    const char *reason =
        lost.formula
            ? tr("this question has a formula that cannot be shown; write it as plain text")
        : draft.count && !set.has_right ? tr("no one answer earns full credit; mark one with =")
                                        : NULL;
    if (reason) {
        bool goes_on = reading_fault(reading, line, buffer_text(&draft.text), reason);
        draft_free(&draft);
        return goes_on;
    }
    if (!draft.count || set.is_matching || set.lost.picture ||
        (lost.picture && reading_is_blank(buffer_text(&draft.text)))) {
        line_tally_add(&reading->left_out, line);
        draft_free(&draft);
        return true;
    }
    if (lost.picture) {
        line_tally_add(&reading->without_picture, line);
    }
    if (set.feedback) {
        add_explanation(reading, &draft, &set);
    }
    return reading_add(reading, &draft);
}

bool gift_read(list_reading *reading, char *text) {
    if (has_only_essays(text)) {
        return reading_refuse(reading, 0, "%s",
                              tr("these are all essays, which have no answers; to ask them aloud, "
                                 "remove each {}"));
    }
    buffer gathered = {0};
    int first_line = 0;
    bool in_braces = false;
    bool good = true;
    for (int number = 1; text && good; number++) {
        const char *line = reading_next_line(&text);
        if (*line && !reading_begins_with(line, "//") && !reading_begins_with(line, "$category:")) {
            first_line = gathered.length ? first_line : number;
            buffer_add(&gathered, line);
            buffer_add(&gathered, "\n");
            for (const char *at = find_mark(line, "{}"); *at; at = find_mark(at + 1, "{}")) {
                in_braces = *at == '{';
            }
        }
        if (gathered.length && (!text || (!*line && !in_braces))) {
            good = read_question(reading, gathered.bytes, first_line);
            gathered.length = 0;
        }
    }
    buffer_free(&gathered);
    return good;
}
