#include "refusal.h"

#include <stdio.h>
#include <string.h>

// Marks a pattern for the programs' translators.
#define TR_LATER(english) english

static const struct {
    snl_error_code code;
    const char *pattern;
} reasons[] = {
    [SNL_REASON_NONE] = {SNL_OK, ""},
    [SNL_REASON_NO_MEMORY] = {SNL_ERROR_MEMORY, TR_LATER("there is not enough memory")},
    [SNL_REASON_SQUARES] = {SNL_ERROR_RANGE, TR_LATER("a board has 4 to 10,000 squares, not {0}")},
    [SNL_REASON_GOAL] = {SNL_ERROR_RANGE,
                         TR_LATER("the goal must be a square from 2 to {1}, not {0}")},
    [SNL_REASON_PLAYERS] = {SNL_ERROR_RANGE, TR_LATER("a game has 1 to 6 players, not {0}")},
    [SNL_REASON_SIDES] = {SNL_ERROR_RANGE, TR_LATER("a die has 2 to 100 sides, not {0}")},
    [SNL_REASON_RIGHT] = {SNL_ERROR_RANGE,
                          TR_LATER("the share of right answers is 1 to 99 per cent, not {0}")},
    [SNL_REASON_NUDGES] = {SNL_ERROR_RANGE, TR_LATER("a piece starts with 0 to 3 nudges, not {0}")},
    [SNL_REASON_RULE_VALUE] = {SNL_ERROR_RANGE,
                               TR_LATER("a house rule has a value that is not one of its own")},
    [SNL_REASON_JUMP_LEAVES_BOARD] =
        {SNL_ERROR_JUMP,
         TR_LATER("the jump from {0} to {1} leaves the board; use squares 1 to {2}")},
    [SNL_REASON_JUMP_FROM_LAST] = {SNL_ERROR_JUMP,
                                   TR_LATER("the jump from {0} to {1} starts on the last square, "
                                            "so nobody could finish; start it lower")},
    [SNL_REASON_JUMP_FROM_GOAL] = {SNL_ERROR_JUMP,
                                   TR_LATER("the jump from {0} to {1} starts on the goal, so "
                                            "nobody could finish; move one of them")},
    [SNL_REASON_JUMP_TO_ITSELF] =
        {SNL_ERROR_JUMP, TR_LATER("the jump from {0} leads to its own square; end it on another")},
    [SNL_REASON_TWO_JUMPS] =
        {SNL_ERROR_JUMP,
         TR_LATER("two jumps start on square {0}, to {1} and to {2}; keep one of them")},
    [SNL_REASON_SPECIAL_VALUE] = {SNL_ERROR_SPECIAL,
                                  TR_LATER("the special on square {0} is not one that there is; "
                                           "going forward or back needs a distance of 1 or more")},
    [SNL_REASON_SPECIAL_PLACE] =
        {SNL_ERROR_SPECIAL,
         TR_LATER(
             "a special cannot be on square {0}; use a square from 2 to {1} that is not the goal")},
    [SNL_REASON_SPECIAL_LEAVES_BOARD] = {SNL_ERROR_SPECIAL,
                                         TR_LATER("the special on square {0} leads to {1}, which "
                                                  "is off the board; use squares 1 to {2}")},
    [SNL_REASON_SPECIAL_ON_JUMP] =
        {SNL_ERROR_SPECIAL,
         TR_LATER("square {0} has both a special and a jump to {1}; move one of them")},
    [SNL_REASON_TWO_SPECIALS] = {SNL_ERROR_SPECIAL,
                                 TR_LATER("two specials are on square {0}; keep one of them")},
    [SNL_REASON_CYCLE] =
        {SNL_ERROR_CYCLE,
         TR_LATER("the jumps form a cycle, {all: to } to {0}; move or remove one of them")},
    [SNL_REASON_LONG_CYCLE] =
        {SNL_ERROR_CYCLE,
         TR_LATER("the jumps form a cycle, {all: to } to ... to {0}; move or remove one of them")},
    [SNL_REASON_STRICT] = {SNL_ERROR_STRICT,
                           TR_LATER("the jump from {0} to {1} touches square {2}; a strict board "
                                    "keeps its first and last squares clear")},
    [SNL_REASON_STRICT_GOAL] = {SNL_ERROR_STRICT,
                                TR_LATER("the jump from {0} to {1} touches the goal; a strict "
                                         "board keeps square 1 and its goal clear")},
    [SNL_REASON_UNFINISHABLE] = {SNL_ERROR_UNFINISHABLE,
                                 TR_LATER("a piece on square {0} can never finish under these "
                                          "rules; clear a way past the squares after it")},
    [SNL_REASON_STUCK_PAST_GOAL] =
        {SNL_ERROR_UNFINISHABLE,
         TR_LATER("a piece on square {0} is past the goal and can never finish under these rules; "
                  "give it a snake back, or let it bounce")},
    [SNL_REASON_BOUNCE] = {SNL_ERROR_BOUNCE,
                           TR_LATER(
                               "a move of {0} is longer than the board's {1} squares, so it could "
                               "bounce off the board; use smaller dice or another overshoot rule")},
    [SNL_REASON_GAVE_UP] = {SNL_ERROR_GAVE_UP,
                            TR_LATER(
                                "gave up on a game that nobody had won after 10,000,000 throws")},
    [SNL_REASON_ENDLESS] = {SNL_ERROR_RANGE,
                            TR_LATER("this game is too long for its visits to be counted")},
    [SNL_REASON_CALLED_OFF] = {SNL_ERROR_CALLED_OFF, TR_LATER("the work was called off")},
    [SNL_REASON_TOO_LARGE] =
        {SNL_ERROR_TOO_LARGE,
         TR_LATER("this game is too large to work out in a few seconds; use fewer squares, fewer "
                  "snakes or smaller dice, or leave the triple rule off")},
    [SNL_REASON_COLUMNS] = {SNL_ERROR_RANGE, TR_LATER("a board cannot have {0} columns")},
    [SNL_REASON_NO_ROOM] = {SNL_ERROR_RANGE,
                            TR_LATER("{0} squares in {1} columns leave no room for a snake and a "
                                     "ladder; use more squares or fewer columns")},
    [SNL_REASON_NO_BOARD] =
        {SNL_ERROR_RANGE,
         TR_LATER("found no board of {0} squares that can be finished under these rules within "
                  "100,000 turns on average; change the size or the rules")},
    [SNL_REASON_LENGTH] = {SNL_ERROR_LENGTH,
                           TR_LATER("found no board of {0} squares that takes {1} turns under "
                                    "these rules; ask for from {2} to {3} turns")},
    [SNL_REASON_LENGTH_IN_GAP] =
        {SNL_ERROR_LENGTH,
         TR_LATER("found no board of {0} squares that takes {1} turns under these rules; try a "
                  "little more or less, as there are gaps in the lengths from {2} to {3} turns")},
    [SNL_REASON_WISH_TOO_LARGE] = {SNL_ERROR_TOO_LARGE,
                                   TR_LATER("a board of {0} squares under these rules is too large "
                                            "to generate; use fewer squares or one die")},
    [SNL_REASON_WISH_TOO_MANY_SIDES] =
        {SNL_ERROR_TOO_LARGE, TR_LATER("a board of {0} squares under these rules is too large to "
                                       "generate; use fewer squares or dice with fewer sides")},
    [SNL_REASON_KEPT_SIZE] =
        {SNL_ERROR_RANGE,
         TR_LATER("the board to keep from has {0} squares, and the wish is for {1}")},
};

const char *snl_reason_pattern(snl_reason reason) {
    return (size_t)reason < sizeof reasons / sizeof reasons[0] ? reasons[reason].pattern : "";
}

typedef struct writer {
    char *text;
    size_t size, used;
} writer;

static void write_text(writer *out, const char *text, size_t length) {
    size_t room = out->size - 1 - out->used;
    length = length < room ? length : room;
    memcpy(out->text + out->used, text, length);
    out->used += length;
    out->text[out->used] = '\0';
}

static void write_number(writer *out, double number) {
    char digits[32];
    write_text(out, digits, (size_t)snprintf(digits, sizeof digits, "%.10g", number));
}

// Returns the length of the placeholder, or 0 when the pattern does not begin with one.
static size_t write_placeholder(writer *out, const snl_error *error, const char *pattern) {
    static const char all[] = "{all:";
    const char *end = *pattern == '{' ? strchr(pattern, '}') : NULL;
    if (end == pattern + 2 && pattern[1] >= '0' && pattern[1] - '0' < error->number_count) {
        write_number(out, error->numbers[pattern[1] - '0']);
    } else if (end && strncmp(pattern, all, strlen(all)) == 0) {
        const char *between = pattern + strlen(all);
        for (int i = 0; i < error->number_count; i++) {
            write_text(out, between, i > 0 ? (size_t)(end - between) : 0);
            write_number(out, error->numbers[i]);
        }
    } else {
        return 0;
    }
    return (size_t)(end - pattern) + 1;
}

void snl_error_fill(const snl_error *error, const char *pattern, char *text, size_t size) {
    if (size == 0) {
        return;
    }
    writer out = {text, size, 0};
    text[0] = '\0';
    while (*pattern) {
        size_t length = write_placeholder(&out, error, pattern);
        if (length == 0) {
            write_text(&out, pattern, ++length);
        }
        pattern += length;
    }
}

bool snl_refuse_because(snl_error *error, snl_reason reason, int square, const double *numbers,
                        int count) {
    if (error) {
        *error = (snl_error){.code = reasons[reason].code,
                             .square = square,
                             .jump = -1,
                             .reason = reason,
                             .number_count = count};
        for (int i = 0; i < count; i++) {
            error->numbers[i] = numbers[i];
        }
        snl_error_fill(error, reasons[reason].pattern, error->message, sizeof error->message);
    }
    return false;
}

bool snl_refuse_plainly(snl_error *error, snl_reason reason) {
    return snl_refuse_because(error, reason, 0, NULL, 0);
}

bool snl_refuse_for_memory(snl_error *error) {
    return snl_refuse_plainly(error, SNL_REASON_NO_MEMORY);
}
