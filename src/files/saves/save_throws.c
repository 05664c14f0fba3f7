#include "save_throws.h"

#include "ini_line.h"
#include "quiz.h"

#include <string.h>

static char *put_word(char *at, const char *word) {
    while (*word) {
        *at++ = *word++;
    }
    return at;
}

// Not printf, since the whole log is written again on every throw.
static char *put(char *at, const char *before, size_t number) {
    at = put_word(at, before);
    char *end = at + 1;
    for (size_t rest = number; rest >= 10; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}

static const struct {
    const char *word;
    int numbers;
} KINDS[QUESTION_KIND_COUNT] = {
    [QUESTION_LABEL] = {"label", 1},    [QUESTION_LISTED] = {"question", 1},
    [QUESTION_COUNTING] = {"count", 1}, [QUESTION_ADDING] = {"add", 2},
    [QUESTION_TAKING] = {"take", 2},    [QUESTION_TIMES] = {"times", 2}};

static char *put_dice(char *at, const char *before, throw_command command) {
    const int *faces = command.dice.faces;
    at = put(at, before, (size_t)faces[0]);
    if (command.dice.count == 2) {
        at = put(at, " ", (size_t)faces[1]);
    }
    return command.pick == MATCH_NO_PICK ? at : put(at, " pick ", (size_t)faces[command.pick]);
}

static char *put_answer(char *at, throw_command command) {
    question_key asked = command.asked;
    if (asked.kind != QUESTION_ALOUD) {
        at = put(put_word(put_word(at, " "), KINDS[asked.kind].word), " ", (size_t)asked.first);
    }
    if (KINDS[asked.kind].numbers == 2) {
        at = put(at, " ", (size_t)asked.second);
    }
    return put_word(at, command.answer == SNL_ANSWER_RIGHT ? " right" : " wrong");
}

// Said only where the seat has since changed to the other kind.
static const char *die_word(const match *game, int player, bool real) {
    return real == match_has_real_die(game, player) ? " " : real ? " real " : " rolled ";
}

bool save_throws_need_format_2(const match *game) {
    for (size_t i = 0; i < match_log_length(game); i++) {
        if (match_was_real(game, i) != match_has_real_die(game, match_report(game, i)->player)) {
            return true;
        }
    }
    return false;
}

enum { ROW_BYTES = 128 };

void save_throws_write(const match *game, buffer *out) {
    bool picks = match_design(game)->rules.dice == SNL_DICE_PICK;
    ini_write_section(out, "throws");
    for (size_t i = 0; i < match_log_length(game); i++) {
        const snl_report *report = match_report(game, i);
        throw_command command = match_command(game, i);
        char row[ROW_BYTES];
        char *end = put_dice(put_word(put(row, "", i + 1), " ="),
                             die_word(game, report->player, match_was_real(game, i)), command);
        if (picks && command.pick == MATCH_NO_PICK &&
            command.dice.faces[0] != command.dice.faces[1]) {
            // Format 1 also names the face that counted for a piece that was waiting to come on.
            end = put(end, " pick ", (size_t)report->steps);
        }
        if (command.answer) {
            end = put_answer(end, command);
        }
        end = put(end, " -> ", (size_t)report->to);
        *end++ = '\n';
        buffer_add_bytes(out, row, (size_t)(end - row));
    }
}

void save_throws_write_held(const match *game, buffer *out) {
    if (match_needs(game) == MATCH_NEEDS_ANSWER) {
        char row[ROW_BYTES];
        const char *word = die_word(game, match_game(game)->turn, match_held_is_real(game));
        *put_dice(row, word + 1, match_held(game)) = '\0';
        ini_write_text(out, "asking", row);
    }
}

// Steps over the word, or stays and returns false.
static bool take_word(const char **row, const char *word) {
    const char *at = *row + strspn(*row, INI_BLANKS);
    bool found = strncmp(at, word, strlen(word)) == 0;
    *row = found ? at + strlen(word) : *row;
    return found;
}

// Likewise for `before` and a number.
static bool take(const char **row, const char *before, int *number) {
    enum { MOST_DIGITS = 9 };
    const char *at = *row;
    if (!take_word(&at, before)) {
        return false;
    }
    at += strspn(at, INI_BLANKS);
    size_t digits = strspn(at, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS) {
        return false;
    }
    for (*number = 0; digits > 0; digits--) {
        *number = *number * 10 + (*at++ - '0');
    }
    *row = at;
    return true;
}

// `picked` stays 0 when the row names no pick.
static bool give_dice(const char **row, match *game, int *picked) {
    snl_dice dice = {.count = 1};
    bool real =
        take_word(row, "real") || (!take_word(row, "rolled") && match_wants_real_dice(game));
    if (!take(row, "", &dice.faces[0])) {
        return false;
    }
    dice.count += take(row, "", &dice.faces[1]);
    if ((take(row, "pick", picked) && !*picked) || !match_give_earlier_dice(game, dice, real)) {
        return false;
    }
    int die = *picked != dice.faces[0];
    return match_needs(game) != MATCH_NEEDS_PICK ||
           (*picked == dice.faces[die] && match_give_pick(game, die));
}

static bool give_answer(const char **row, match *game) {
    question_key asked = {0};
    for (question_kind kind = QUESTION_LABEL; kind < QUESTION_KIND_COUNT && !asked.kind; kind++) {
        asked.kind = take(row, KINDS[kind].word, &asked.first) ? kind : QUESTION_ALOUD;
    }
    if (KINDS[asked.kind].numbers == 2 && !take(row, "", &asked.second)) {
        return false;
    }
    snl_answer answer = take_word(row, "right")   ? SNL_ANSWER_RIGHT
                        : take_word(row, "wrong") ? SNL_ANSWER_WRONG
                                                  : SNL_ANSWER_NONE;
    return quiz_has(match_design(game), asked) && match_give_answer(game, answer, asked);
}

static bool play_row(const char *row, match *game) {
    int number;
    int picked = 0;
    int to;
    if (!take(&row, "", &number) || (size_t)number != match_throw_count(game) + 1) {
        return false;
    }
    phrase value = ini_word(row + strspn(row, INI_BLANKS "=:"));
    row = value.text;
    if (!give_dice(&row, game, &picked) ||
        (match_needs(game) == MATCH_NEEDS_ANSWER && !give_answer(&row, game)) ||
        !take(&row, "->", &to) || *row) {
        return false;
    }
    const snl_report *report = match_last_report(game);
    return report->to == to && (!picked || report->steps == picked);
}

bool save_throws_play(const ini *file, match *game, problem *why) {
    size_t count;
    const ini_entry *rows = ini_entries(file, &count);
    for (size_t i = 0; i < count; i++) {
        size_t played = match_throw_count(game);
        bool is_throw = rows[i].section && strcmp(rows[i].section->name, "throws") == 0;
        if (is_throw && !play_row(rows[i].text, game)) {
            return problem_set(why, ini_path(file), rows[i].line,
                               tr("the saved game is damaged: throw %d does not follow from the "
                                  "board, the die and the throws before it"),
                               (int)played + 1);
        }
    }
    return true;
}

bool save_throws_hold(const ini *file, match *game, problem *why) {
    char text[ROW_BYTES] = "";
    const char *row = text;
    int picked = 0;
    int line = ini_line(file, "end", "asking");
    return !line ||
           (ini_text(file, "end", "asking", text, sizeof text, why) &&
            give_dice(&row, game, &picked) && !*row && match_needs(game) == MATCH_NEEDS_ANSWER) ||
           problem_set(why, ini_path(file), line, "%s",
                       tr("the saved game is damaged: the question that was up does not follow "
                          "from the throws before it"));
}
