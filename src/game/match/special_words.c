#include "rule_words.h"

#include "alloc.h"
#include "utf8.h"

#include <string.h>

phrase special_spelling(snl_special special) {
    switch (special.kind) {
    case SNL_SPECIAL_FORWARD: return phrase_of("forward %d", special.distance);
    case SNL_SPECIAL_BACK: return phrase_of("back %d", special.distance);
    case SNL_SPECIAL_MISS_TURN: return phrase_of("miss a turn");
    case SNL_SPECIAL_THROW_AGAIN: return phrase_of("throw again");
    case SNL_SPECIAL_BACK_TO_START: return phrase_of("back to start");
    case SNL_SPECIAL_NONE: break;
    }
    return (phrase){""};
}

phrase special_name(snl_special special) {
    switch (special.kind) {
    case SNL_SPECIAL_FORWARD: return phrase_of(tr("Go forward %d"), special.distance);
    case SNL_SPECIAL_BACK: return phrase_of(tr("Go back %d"), special.distance);
    case SNL_SPECIAL_MISS_TURN: return phrase_of("%s", tr("Miss a turn"));
    case SNL_SPECIAL_THROW_AGAIN: return phrase_of("%s", tr("Throw again"));
    case SNL_SPECIAL_BACK_TO_START: return phrase_of("%s", tr("Back to the start"));
    case SNL_SPECIAL_NONE: break;
    }
    return (phrase){""};
}

// A text boiled down: each word gives way to the plainest that means the same, a number to "N", and
// a word that adds nothing is left out. "Go back three spaces!" becomes "go back N".
typedef struct gist {
    char words[64];
    int number;
    bool has_condition;
} gist;

// Where the word stands in a list with spaces between, counting from 1; or 0.
static int place_among(const char *word, const char *list) {
    size_t length = strlen(word);
    for (int place = 1; *list; place++) {
        size_t span = strcspn(list, " ");
        if (span == length && strncmp(list, word, length) == 0) {
            return place;
        }
        list += span + (list[span] == ' ');
    }
    return 0;
}

static const char *plainest(const char *word) {
    static const char *const synonyms[][2] = {
        {"", "a an the your next you please now must by of take have get die dice all way"},
        {"", "space spaces square squares step steps place places spot spots"},
        {"go", "move walk hop jump"},
        {"miss", "skip lose"},
        {"turn", "round"},
        {"throw", "roll spin play"},
        {"extra", "another bonus free"},
        {"forward", "forwards ahead advance on"},
        {"back", "backward backwards return"},
        {"start", "beginning"},
    };
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (place_among(word, synonyms[i][1])) {
            return synonyms[i][0];
        }
    }
    return word;
}

// 0 for a word that is no number.
static int number_of(const char *word) {
    size_t length = strlen(word);
    if (length <= 6 && strspn(word, "0123456789") == length) {
        return (int)strtol(word, NULL, 10);
    }
    return place_among(word,
                       "one two three four five six seven eight nine ten eleven twelve "
                       "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty");
}

static bool is_gap(uint32_t letter) {
    bool is_curly_quote = letter >= 0x2018 && letter <= 0x201E;
    return is_curly_quote || utf8_is_no_break_space(letter) ||
           (letter < 0x80 && strchr(" \t_-.,!\"'()", (int)letter));
}

// Steps over a word or a number, which it gives in lower case. A letter beyond ASCII becomes "?".
static void take_word(const char **text, const char *end, char *word, size_t size) {
    size_t length = 0;
    bool in_number = false;
    for (const char *ahead = *text; ahead < end; *text = ahead) {
        uint32_t letter = utf8_lower(utf8_next(&ahead));
        int digit = utf8_digit(letter);
        bool is_minus = letter == '-' && !length && ahead < end && *ahead >= '0' && *ahead <= '9';
        bool parts = is_gap(letter) && !is_minus;
        if (length && (parts || in_number != (digit >= 0))) {
            *text = parts ? ahead : *text;
            break;
        }
        if (!parts && length + 1 < size) {
            in_number = digit >= 0;
            word[length++] = (char)(in_number ? '0' + digit : letter < 0x80 ? (int)letter : '?');
        }
    }
    word[length] = '\0';
}

static gist gist_of(const char *text, const char *end) {
    gist made = {0};
    while (text < end) {
        char word[16];
        take_word(&text, end, word, sizeof word);
        int number = number_of(word);
        const char *plain = number ? "N" : plainest(word);
        made.number = number ? number : made.number;
        made.has_condition |= place_among(word, "if unless or when until otherwise") > 0;
        size_t length = strlen(made.words);
        if (*plain && length + 1 < sizeof made.words) {
            made.words[length] = ' ';
            length += length > 0;
            utf8_copy(made.words + length, sizeof made.words - length, plain);
        }
    }
    return made;
}

typedef struct saying {
    const char *words; // which may follow "go"
    snl_special_kind kind;
    enum { NO_NUMBER, ONLY_ONE, DISTANCE, SQUARE } number;
} saying;

static const saying SAYINGS[] = {
    {"miss turn", SNL_SPECIAL_MISS_TURN, NO_NUMBER},
    {"miss go", SNL_SPECIAL_MISS_TURN, NO_NUMBER},
    {"miss throw", SNL_SPECIAL_MISS_TURN, NO_NUMBER},
    {"miss N turn", SNL_SPECIAL_MISS_TURN, ONLY_ONE},
    {"miss N go", SNL_SPECIAL_MISS_TURN, ONLY_ONE},
    {"throw again", SNL_SPECIAL_THROW_AGAIN, NO_NUMBER},
    {"go again", SNL_SPECIAL_THROW_AGAIN, NO_NUMBER},
    {"extra turn", SNL_SPECIAL_THROW_AGAIN, NO_NUMBER},
    {"extra go", SNL_SPECIAL_THROW_AGAIN, NO_NUMBER},
    {"extra throw", SNL_SPECIAL_THROW_AGAIN, NO_NUMBER},
    {"back to start", SNL_SPECIAL_BACK_TO_START, NO_NUMBER},
    {"go to start", SNL_SPECIAL_BACK_TO_START, NO_NUMBER},
    {"start again", SNL_SPECIAL_BACK_TO_START, NO_NUMBER},
    {"start over", SNL_SPECIAL_BACK_TO_START, NO_NUMBER},
    {"restart", SNL_SPECIAL_BACK_TO_START, NO_NUMBER},
    {"forward N", SNL_SPECIAL_FORWARD, DISTANCE},
    {"N forward", SNL_SPECIAL_FORWARD, DISTANCE},
    {"forward to N", SNL_SPECIAL_FORWARD, SQUARE},
    {"back N", SNL_SPECIAL_BACK, DISTANCE},
    {"N back", SNL_SPECIAL_BACK, DISTANCE},
    {"back to N", SNL_SPECIAL_BACK, SQUARE},
};

static snl_special with_number(int square, const saying *said, int number) {
    snl_special found = {square, said->kind, 0};
    if (said->number == NO_NUMBER || (said->number == ONLY_ONE && number == 1)) {
        return found;
    }
    if (said->number == DISTANCE) {
        found.distance = number;
    } else if (said->number == SQUARE && square > 0) {
        found.distance = said->kind == SNL_SPECIAL_BACK ? square - number : number - square;
    }
    return found.distance > 0 ? found : (snl_special){.square = square};
}

static snl_special special_of(int square, gist said) {
    const char *after_go = strncmp(said.words, "go ", 3) == 0 ? said.words + 3 : said.words;
    for (const saying *each = SAYINGS; each < SAYINGS + COUNT_OF(SAYINGS); each++) {
        if (strcmp(said.words, each->words) == 0 || strcmp(after_go, each->words) == 0) {
            return with_number(square, each, said.number);
        }
    }
    return (snl_special){.square = square};
}

snl_special special_from_words(int square, const char *text) {
    return special_of(square, gist_of(text, text + strlen(text)));
}

static size_t clause_length(const char *text, size_t *parting) {
    static const char *const partings[] = {".",   "!", ",", ";",     ":",   "(",
                                           " - ", "–", "—", " and ", " so "};
    size_t length = 0;
    for (*parting = 0; text[length]; length++) {
        for (size_t i = 0; i < COUNT_OF(partings); i++) {
            if (strncmp(text + length, partings[i], strlen(partings[i])) == 0) {
                *parting = strlen(partings[i]);
                return length;
            }
        }
    }
    return length;
}

snl_special special_in_label(int square, const char *label) {
    const snl_special none = {.square = square};
    snl_special found = none;
    for (const char *at = label ? label : ""; *at;) {
        size_t parting;
        size_t length = clause_length(at, &parting);
        gist said = gist_of(at, at + length);
        snl_special asked = special_of(square, said);
        bool differs = asked.kind != found.kind || asked.distance != found.distance;
        if (said.has_condition || (asked.kind && found.kind && differs)) {
            return none;
        }
        found = asked.kind ? asked : found;
        at += length + parting;
    }
    return found;
}
