// The command line that both programs share, with room for each one's own options.
#ifndef OPTIONS_H
#define OPTIONS_H

#include "board_file.h"
#include "match.h"
#include "path.h"

// Exit statuses.
enum { STATUS_DONE, STATUS_UNUSABLE, STATUS_USAGE };

enum { OPTIONS_MOST_OWN = 24 };

// A list of these ends with a NULL name.
typedef struct own_option {
    const char *name;        // without its dashes
    const char *placeholder; // "FILE"; NULL for one that takes no value
    const char *help;        // in English; it goes through tr when it is shown
} own_option;

typedef struct options {
    bool help, version;
    const char *operand; // the board or saved game, or NULL
    bool has_players;
    lineup players;
    bool has_rule[RULE_COUNT];
    snl_rules rules;
    bool has_seed;
    uint64_t seed;
    int *script; // NULL without --throws
    size_t script_length;
    int last_round;             // 0 without --rounds
    const char *questions_path; // NULL without --questions
    const own_option *own;
    const char *own_values[OPTIONS_MOST_OWN];
} options;

// First of all, so that help and mistakes are told in the language of --language, wherever that
// stands, or else in the system's.
void options_choose_language(int count, char *const *arguments);
// `arguments` leaves out the program's name, and must outlive `given`, as must `own`. A failure is
// wrong usage. Free `given` either way.
bool options_parse(options *given, const own_option *own, int count, char *const *arguments,
                   problem *why);
void options_free(options *spent);
// What one of the program's own options was given; "" for one without a value; NULL when absent.
const char *options_value(const options *given, const char *name);

void options_override_rules(const options *given, snl_rules *rules);
// The board that was asked for, with the rules and questions that were. A failure is
// STATUS_UNUSABLE.
board_design *options_design(const options *given, file_path *path, problem *why);
// The seed that was given, or a fresh one at each call.
uint64_t options_seed(const options *given);
// Borrows the script. Fails, as wrong usage, when a scripted face is not on the die.
bool options_die(const options *given, const snl_rules *rules, match_die *die, problem *why);

// Fails, as wrong usage, when an option was given that a saved game has already settled.
bool options_suit_saved_game(const options *given, problem *why);

// Lines for --help.
void options_describe_own(const own_option *own, buffer *out);
void options_describe_common(buffer *out);

#endif
