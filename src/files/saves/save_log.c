#include "save_file.h"

#include "alloc.h"
#include "ini_line.h"
#include "quiz.h"
#include "quoting.h"
#include "seat_sections.h"

#include <ctype.h>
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
    [QUESTION_TAKING] = {"take", 2},    [QUESTION_TIMES] = {"times", 2},
    [QUESTION_DIVIDING] = {"divide", 2}};

static char *put_dice(char *at, const char *before, const match *game, throw_command command) {
    bool picks = match_design(game)->rules.dice == SNL_DICE_PICK;
    const int *faces = command.dice.faces;
    at = put(at, before, (size_t)faces[0]);
    if (command.dice.count == 2) {
        at = put(at, " ", (size_t)faces[1]);
    }
    if (picks && command.pick != MATCH_NO_PICK && faces[0] != faces[1]) {
        at = put(at, " pick ", (size_t)faces[command.choice.pick]);
    }
    int nudge = command.choice.nudge;
    return put_word(at, nudge > 0 ? " nudge +1" : nudge < 0 ? " nudge -1" : "");
}

static char *put_question(char *at, question_key asked) {
    if (asked.kind != QUESTION_ALOUD) {
        at = put(put_word(put_word(at, " "), KINDS[asked.kind].word), " ", (size_t)asked.first);
    }
    if (KINDS[asked.kind].numbers == 2) {
        at = put(at, " ", (size_t)asked.second);
    }
    return at;
}

static char *put_verdict(char *at, bool right) {
    return put_word(at, right ? " right" : " wrong");
}

static char *put_answer(char *at, throw_command command) {
    return put_verdict(put_question(at, command.asked), command.answer == SNL_ANSWER_RIGHT);
}

// A row is the pupil, if it has one; then its word; then the team, if it has one.
static const struct {
    const char *word;
    bool has_pupil, has_team;
    const char *text_key; // of the line below; NULL for none
} EVENTS[] = {[CLASS_JOINED] = {"joins team", true, true, "name"},
              [CLASS_MOVED] = {"moves to team", true, true, NULL},
              [CLASS_RENAMED] = {"renamed", true, false, "name"},
              [CLASS_REMOVED] = {"removed", true, false, NULL},
              [CLASS_ASKED] = {"ask", false, false, NULL},
              [CLASS_ANSWERED] = {"answers", true, false, "given"},
              [CLASS_JUDGED] = {"team", false, true, NULL},
              [CLASS_SETTLED] = {"settled", false, false, NULL}};

static char *put_event(char *at, const class_event *event) {
    at = EVENTS[event->kind].has_pupil ? put(at, " pupil ", (size_t)event->pupil + 1) : at;
    at = put_word(put_word(at, " "), EVENTS[event->kind].word);
    at = EVENTS[event->kind].has_team ? put(at, " ", (size_t)event->team + 1) : at;
    if (event->kind == CLASS_ANSWERED && event->choice != NO_CHOICE) {
        at = put(at, " ", (size_t)event->choice + 1);
    }
    bool has_verdict = event->kind == CLASS_ANSWERED || event->kind == CLASS_JUDGED;
    return has_verdict                  ? put_verdict(at, event->right)
           : event->kind == CLASS_ASKED ? put_question(at, event->asked)
                                        : at;
}

// Said only where the seat has the other kind of die.
static const char *die_word(bool real, bool other_die) {
    return !other_die ? " " : real ? " real " : " rolled ";
}

enum { ROW_BYTES = 128 };

static const struct {
    const char *word;
    bool has_player;
    const char *before_number; // NULL for no number
} CHANGES[] = {[SNL_CHANGE_JOIN] = {"join", false, NULL},
               [SNL_CHANGE_HEAD_START] = {"head start", true, "to"},
               [SNL_CHANGE_LEAVE] = {"leave", true, NULL},
               [SNL_CHANGE_LAST_ROUND] = {"last", false, "round"},
               [SNL_CHANGE_PLAY_ON] = {"play on", false, NULL}};

static char *put_change(char *at, const log_entry *entry) {
    time_limit limit = entry->changed.limit;
    if (limit.seconds) {
        return put(put(at, " time limit ", (size_t)limit.seconds), " from ", (size_t)limit.from);
    }
    snl_change change = entry->changed.change;
    at = put_word(at, entry->changed.by_clock ? " time up," : "");
    at = put_word(put_word(at, " "), CHANGES[change.kind].word);
    at = CHANGES[change.kind].has_player ? put(at, " ", (size_t)change.player + 1) : at;
    const char *word = CHANGES[change.kind].before_number;
    return word ? put(put_word(put_word(at, " "), word), " ", (size_t)change.number) : at;
}

static char *put_entry(char *at, const match *game, size_t index) {
    log_entry entry = match_entry(game, index);
    switch (entry.kind) {
    case ENTRY_CHANGE: return put_change(at, &entry);
    case ENTRY_SEAT: return put(at, " seat ", (size_t)entry.seated.player + 1);
    case ENTRY_GO_TO: return put(at, " go to move ", entry.moves);
    case ENTRY_CLASS: return put_event(at, &entry.event);
    case ENTRY_THROW: break;
    }
    throw_command command = entry.thrown.command;
    at = put_dice(at, die_word(entry.thrown.real, entry.thrown.other_die), game, command);
    return put(command.answer ? put_answer(at, command) : at, " -> ",
               (size_t)match_entry_square(game, index));
}

void save_log_write(const match *game, buffer *out) {
    ini_write_section(out, "log");
    for (size_t i = 0; i < match_entry_count(game); i++) {
        char row[ROW_BYTES];
        char *end = put_entry(put_word(put(row, "", i + 1), " ="), game, i);
        *end++ = '\n';
        buffer_add_bytes(out, row, (size_t)(end - row));
        log_entry entry = match_entry(game, i);
        const seat *sitter = entry.kind == ENTRY_SEAT     ? entry.seated.sitter
                             : entry.kind == ENTRY_CHANGE ? entry.changed.newcomer
                                                          : NULL;
        if (sitter) {
            seat_keys_write(out, sitter);
        } else if (entry.kind == ENTRY_THROW && entry.thrown.command.given) {
            ini_write_text(out, "given", entry.thrown.command.given);
        } else if (entry.kind == ENTRY_CLASS && EVENTS[entry.event.kind].text_key) {
            ini_write_text(out, EVENTS[entry.event.kind].text_key, entry.event.text);
        }
    }
}

void save_log_write_held(const match *game, buffer *out) {
    if (match_needs(game) == MATCH_NEEDS_ANSWER) {
        char row[ROW_BYTES];
        bool real = match_held_is_real(game);
        const char *word = die_word(real, real != match_wants_real_dice(game));
        *put_dice(row, word + 1, game, match_held(game)) = '\0';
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
    int nudge = take_word(row, "nudge +1") ? 1 : take_word(row, "nudge -1") ? -1 : 0;
    if (match_needs(game) != MATCH_NEEDS_PICK) {
        return !nudge;
    }
    bool picks = snl_game_has_choice(match_game(game), dice);
    snl_choice choices[SNL_MAX_CHOICES];
    for (int pick = match_choices(game, choices); pick-- > 0;) {
        if (choices[pick].nudge == nudge && (!picks || dice.faces[choices[pick].pick] == *picked)) {
            return match_give_pick(game, pick);
        }
    }
    return false;
}

static bool take_question(const char **row, const match *game, question_key *found) {
    question_key asked = {0};
    for (question_kind kind = QUESTION_LABEL; kind < QUESTION_KIND_COUNT && !asked.kind; kind++) {
        asked.kind = take(row, KINDS[kind].word, &asked.first) ? kind : QUESTION_ALOUD;
    }
    if (KINDS[asked.kind].numbers == 2 && !take(row, "", &asked.second)) {
        return false;
    }
    *found = asked;
    return quiz_has(match_design(game), asked);
}

static bool give_answer(const char **row, const char *given, match *game) {
    question_key asked;
    if (!take_question(row, game, &asked)) {
        return false;
    }
    snl_answer answer = take_word(row, "right")   ? SNL_ANSWER_RIGHT
                        : take_word(row, "wrong") ? SNL_ANSWER_WRONG
                                                  : SNL_ANSWER_NONE;
    return match_give_worded_answer(game, answer, asked, given);
}

static bool play_throw(const char *row, const char *given, match *game) {
    int picked = 0;
    int to;
    if (!give_dice(&row, game, &picked) ||
        (match_needs(game) == MATCH_NEEDS_ANSWER ? !give_answer(&row, given, game)
                                                 : given != NULL) ||
        !take(&row, "->", &to) || *row) {
        return false;
    }
    // Formats 1 and 2 also name the face that counted for a piece that had no choice.
    const snl_report *report = match_last_report(game);
    return report->to == to && (!picked || report->steps - report->nudge == picked);
}

// The text of the one line below a row, to be freed. NULL unless that line has that key.
static char *text_below(const char *line, const char *key) {
    if (!key || !take_word(&line, key) || !take_word(&line, "=") || strchr(line, '\n')[1]) {
        return NULL;
    }
    char *text = alloc_text(line + strspn(line, INI_BLANKS));
    *strchr(text, '\n') = '\0';
    quoting_remove(text);
    return text;
}

static bool play_worded_throw(const char *row, const char *below, match *game) {
    char *given = text_below(below, "given");
    bool played = given && play_throw(row, given, game);
    free(given);
    return played;
}

// Steps over as much of the row as says which event it is, or stays and returns false.
static bool take_event(const char **row, class_event *event) {
    const char *at = *row;
    bool has_pupil = take(&at, "pupil", &event->pupil);
    event->pupil--;
    for (event->kind = 0; event->kind < COUNT_OF(EVENTS); event->kind++) {
        if (EVENTS[event->kind].has_pupil == has_pupil &&
            take_word(&at, EVENTS[event->kind].word)) {
            *row = at;
            return true;
        }
    }
    return false;
}

static bool play_event(const char *row, class_event event, const char *below, match *game) {
    if ((EVENTS[event.kind].has_team && !take(&row, "", &event.team)) ||
        (event.kind == CLASS_ASKED && !take_question(&row, game, &event.asked))) {
        return false;
    }
    if (event.kind == CLASS_ANSWERED || event.kind == CLASS_JUDGED) {
        take(&row, "", &event.choice);
        event.right = take_word(&row, "right");
        if (!event.right && !take_word(&row, "wrong")) {
            return false;
        }
    }
    event.team--;
    event.choice--;
    char *text = text_below(below, EVENTS[event.kind].text_key);
    event.text = text;
    bool played = !*row && (text || !*below) && match_add_event(game, event);
    free(text);
    return played;
}

static bool play_change(const char *row, snl_change change, const seat *newcomer, match *game) {
    const char *word = CHANGES[change.kind].before_number;
    if ((CHANGES[change.kind].has_player && !take(&row, "", &change.player)) ||
        (word && !take(&row, word, &change.number))) {
        return false;
    }
    change.player -= CHANGES[change.kind].has_player;
    bool fits =
        change.kind != SNL_CHANGE_JOIN
            ? !newcomer
            : newcomer && lineup_free_color(match_lineup(game), newcomer->color) == newcomer->color;
    return !*row && fits &&
           match_add(game, (log_entry){ENTRY_CHANGE, .changed = {change, .newcomer = newcomer}});
}

static bool play_limit(const char *row, int seconds, match *game) {
    log_entry entry = {ENTRY_CHANGE, .changed = {.change = {.kind = SNL_CHANGE_LAST_ROUND}}};
    entry.changed.limit.seconds = seconds;
    return seconds > 0 && take(&row, "from", &entry.changed.limit.from) && !*row &&
           match_add(game, entry);
}

static bool play_time_up(const char *row, match *game) {
    log_entry entry = {ENTRY_CHANGE,
                       .changed = {{.kind = SNL_CHANGE_LAST_ROUND}, .by_clock = true}};
    return take(&row, "last round", &entry.changed.change.number) && !*row &&
           match_add(game, entry);
}

// `keys` are the lines below the row, which are those of a seat or the answer that was given.
static bool play_row(const char *row, const buffer *keys, match *game) {
    int number;
    seat sitter;
    const char *below = buffer_text(keys);
    if (!take(&row, "", &number) || (size_t)number != match_entry_count(game) + 1) {
        return false;
    }
    phrase value = ini_word(row + strspn(row, INI_BLANKS "=:"));
    row = value.text;
    class_event event = {0};
    if (take_event(&row, &event)) {
        return play_event(row, event, below, game);
    }
    if (take_word(&(const char *){below}, "given")) {
        return play_worded_throw(row, below, game);
    }
    if (keys->length && !seat_keys_parse(keys->bytes, &sitter)) {
        return false;
    }
    if (take(&row, "seat", &number)) {
        return !*row && keys->length && match_edit_seat(game, number - 1, &sitter);
    }
    if (take(&row, "time limit", &number)) {
        return !keys->length && play_limit(row, number, game);
    }
    if (take_word(&row, "time up,")) {
        return !keys->length && play_time_up(row, game);
    }
    for (snl_change_kind kind = 0; kind < COUNT_OF(CHANGES); kind++) {
        if (take_word(&row, CHANGES[kind].word)) {
            return play_change(row, (snl_change){.kind = kind}, keys->length ? &sitter : NULL,
                               game);
        }
    }
    if (take(&row, "go to move", &number)) {
        return !*row && !keys->length &&
               match_add(game, (log_entry){ENTRY_GO_TO, .moves = (size_t)number});
    }
    return !keys->length && play_throw(row, NULL, game);
}

static bool is_in(const ini_entry *row, const char *section) {
    return row->section && strcmp(row->section->name, section) == 0;
}

bool save_log_play(const ini *file, const char *section, match *game, problem *why) {
    size_t count;
    const ini_entry *rows = ini_entries(file, &count);
    for (size_t i = 0; i < count; i++) {
        const ini_entry *row = &rows[i];
        if (!is_in(row, section)) {
            continue;
        }
        buffer keys = {0};
        while (i + 1 < count && is_in(&rows[i + 1], section) &&
               !isdigit((unsigned char)rows[i + 1].text[0])) {
            buffer_printf(&keys, "%s\n", rows[++i].text);
        }
        int number = (int)match_entry_count(game) + 1;
        bool played = play_row(row->text, &keys, game);
        buffer_free(&keys);
        if (!played) {
            return problem_set(why, ini_path(file), row->line,
                               tr("the saved game is damaged: row %d does not follow from the "
                                  "board, the die and the rows before it"),
                               number);
        }
    }
    return true;
}

bool save_log_hold(const ini *file, match *game, problem *why) {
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
