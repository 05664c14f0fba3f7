#include "board_words.h"

#include "alloc.h"
#include "ini_line.h"
#include "quoting.h"
#include "utf8.h"
#include "value.h"

#include <limits.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

const char *board_words_after_blanks(const char *text) {
    return text + strspn(text, INI_BLANKS);
}

static token token_of(const char *start, size_t length) {
    token made = {""};
    size_t most = sizeof made.text - sizeof "...";
    memcpy(made.text, start, length < most ? length : most);
    if (length > most) {
        utf8_drop_broken_end(made.text);
        memcpy(made.text + strlen(made.text), "...", sizeof "...");
    }
    return made;
}

token board_words_take_number(const char **text) {
    size_t quote = quoting_mark_length(*text);
    const char *start = board_words_after_blanks(*text + quote);
    const char *digits = start + (*start == '-' || *start == '+');
    const char *end = value_after_digits(digits);
    if (end == digits) {
        return (token){""};
    }
    if (*end == '.' && value_after_digits(end + 1) > end + 1) {
        end = value_after_digits(end + 1);
    }
    const char *closing = board_words_after_blanks(end);
    *text = quote ? closing + quoting_mark_length(closing) : end;
    return token_of(start, (size_t)(end - start));
}

token board_words_take_word(const char **text) {
    const char *start = *text;
    *text += strspn(start, LETTERS);
    return token_of(start, (size_t)(*text - start));
}

token board_words_next_word(const char **text) {
    *text += strcspn(*text, LETTERS);
    return board_words_take_word(text);
}

size_t board_words_mark_length(const char *text) {
    // Longer marks come before those they begin with.
    static const char *const marks[] = {"->", "=>", "=",  ":",  ",",  ";",  "-", "→",
                                        "–",  "—",  "＝", "：", "，", "－", "،"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (*text == *marks[i] && strncmp(text, marks[i], strlen(marks[i])) == 0) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

bool board_words_square(token number, int *square, problem *why) {
    return value_int("", number.text, -INT_MAX, INT_MAX, square, why) ||
           problem_set(why, NULL, 0,
                       tr("%s is not a square; use a whole number that is on the board"),
                       number.text);
}

const kind_word *board_words_kind(const char *word) {
    static const kind_word words[] = {
        {"l", JUMP_LADDER, WORD_INITIAL},      {"s", JUMP_SNAKE, WORD_INITIAL},
        {"c", JUMP_SNAKE, WORD_INITIAL},       {"ladder", JUMP_LADDER, WORD_SINGULAR},
        {"ladders", JUMP_LADDER, WORD_PLURAL}, {"snake", JUMP_SNAKE, WORD_SINGULAR},
        {"snakes", JUMP_SNAKE, WORD_PLURAL},   {"chute", JUMP_SNAKE, WORD_SINGULAR},
        {"chutes", JUMP_SNAKE, WORD_PLURAL},   {"jump", JUMP_EITHER, WORD_SINGULAR},
        {"jumps", JUMP_EITHER, WORD_PLURAL}};
    for (size_t i = 0; *word && i < COUNT_OF(words); i++) {
        if (value_same_name(word, words[i].name)) {
            return &words[i];
        }
    }
    return NULL;
}

jump_kind board_words_only_kind(const char *text) {
    bool named[JUMP_SNAKE + 1] = {false};
    while (*text) {
        const kind_word *word = board_words_kind(board_words_next_word(&text).text);
        if (word && word->form != WORD_INITIAL) {
            named[word->kind] = true;
        }
    }
    return named[JUMP_LADDER] == named[JUMP_SNAKE] ? JUMP_EITHER
           : named[JUMP_LADDER]                    ? JUMP_LADDER
                                                   : JUMP_SNAKE;
}

// An end that is off the board passes, so that the engine names that as the fault.
bool board_words_suits(jump_kind kind, snl_jump jump) {
    return !(kind == JUMP_LADDER && jump.to < jump.from && jump.to > 0) &&
           !(kind == JUMP_SNAKE && jump.to > jump.from && jump.from > 0);
}

snl_jump board_words_directed(jump_kind kind, snl_jump jump) {
    return board_words_suits(kind, jump) ? jump : (snl_jump){jump.to, jump.from};
}
