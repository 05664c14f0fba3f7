#include "save_throws.h"

#include "ini_line.h"

#include <string.h>

// Not printf, since the whole log is written again on every throw.
static char *put(char *at, const char *before, size_t number) {
    while (*before) {
        *at++ = *before++;
    }
    char *end = at + 1;
    for (size_t rest = number; rest >= 10; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}

void save_throws_write(const match *game, buffer *out) {
    bool picks = match_design(game)->rules.dice == SNL_DICE_PICK;
    ini_write_section(out, "throws");
    for (size_t i = 0; i < match_log_length(game); i++) {
        const snl_report *report = match_report(game, i);
        throw_command command = match_command(game, i);
        const int *faces = command.dice.faces;
        char row[64];
        char *end = put(put(row, "", i + 1), " = ", (size_t)faces[0]);
        if (command.dice.count == 2) {
            end = put(end, " ", (size_t)faces[1]);
        }
        if (command.pick != MATCH_NO_PICK) {
            end = put(end, " pick ", (size_t)faces[command.pick]);
        } else if (picks && faces[0] != faces[1]) {
            // Format 1 also names the face that counted for a piece that was waiting to come on.
            end = put(end, " pick ", (size_t)report->steps);
        }
        end = put(end, " -> ", (size_t)report->to);
        *end++ = '\n';
        buffer_add_bytes(out, row, (size_t)(end - row));
    }
}

// Steps over `before` and a number, or stays and returns false.
static bool take(const char **row, const char *before, int *number) {
    enum { MOST_DIGITS = 9 };
    const char *at = *row + strspn(*row, INI_BLANKS);
    if (strncmp(at, before, strlen(before)) != 0) {
        return false;
    }
    at += strlen(before);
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

static bool play_row(const char *row, match *game) {
    int number;
    int picked = 0;
    int to;
    snl_dice dice = {.count = 1};
    if (!take(&row, "", &number) || (size_t)number != match_throw_count(game) + 1) {
        return false;
    }
    phrase value = ini_word(row + strspn(row, INI_BLANKS "=:"));
    row = value.text;
    if (!take(&row, "", &dice.faces[0])) {
        return false;
    }
    dice.count += take(&row, "", &dice.faces[1]);
    bool has_pick = take(&row, "pick", &picked);
    if (!take(&row, "->", &to) || *row) {
        return false;
    }
    if (!match_give_dice(game, dice) ||
        (match_needs(game) == MATCH_NEEDS_PICK &&
         !(has_pick && match_give_pick(game, picked != dice.faces[0])))) {
        return false;
    }
    const snl_report *report = match_last_report(game);
    return report->to == to && (!has_pick || report->steps == picked);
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
