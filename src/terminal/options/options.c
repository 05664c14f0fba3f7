#include "options.h"

#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "ini_line.h"
#include "languages.h"
#include "question_source.h"
#include "rule_words.h"
#include "system.h"
#include "value.h"

#include <assert.h>
#include <string.h>

enum { PLAYERS, SEED, THROWS, ROUNDS, QUESTIONS, LANGUAGE, HELP, VERSION, GENERAL_COUNT };

static const own_option general[] = {
    [PLAYERS] = {"players", "N|NAMES", TR_LATER("1 to 6, or names such as Ann,Bo,computer")},
    [SEED] = {"seed", "N", TR_LATER("Seed the die, to get the same game again")},
    [THROWS] = {"throws", "3,1,6", TR_LATER("Script the die, face by face")},
    [ROUNDS] = {"rounds", "N", TR_LATER("Make that round the last")},
    [QUESTIONS] = {"questions", "FILE", TR_LATER("A question list, in place of the board's own")},
    [LANGUAGE] = {"language", "CODE", TR_LATER("The language of what people read, such as es")},
    [HELP] = {"help", NULL, TR_LATER("Show this help")},
    [VERSION] = {"version", NULL, TR_LATER("Show the version")},
    [GENERAL_COUNT] = {NULL, NULL, NULL}};

static bool add_seat(lineup *players, const char *name, problem *why) {
    if (players->count == SNL_MAX_PLAYERS) {
        return problem_set(why, NULL, 0, tr("--players takes at most %d names"), SNL_MAX_PLAYERS);
    }
    if (!*name || !utf8_is_valid(name)) {
        return problem_set(why, NULL, 0, "%s",
                           tr("--players needs a name, in UTF-8, on each side of every comma"));
    }
    if (utf8_length(name) > SEAT_NAME_LETTERS) {
        return problem_set(why, NULL, 0, tr("the name \"%s\" passes the limit of %d characters"),
                           value_excerpt(name).text, SEAT_NAME_LETTERS);
    }
    seat *added = &players->seats[players->count++];
    added->computer = value_same_name(name, "computer");
    utf8_copy(added->name, sizeof added->name, added->computer ? "" : name);
    return true;
}

static bool take_players(options *given, char *list, problem *why) {
    given->has_players = true;
    given->players = lineup_of_people(0);
    if (!list[strspn(list, "0123456789+-. ")]) {
        return value_int("--players", ini_line_trim(list), 1, SNL_MAX_PLAYERS,
                         &given->players.count, why);
    }
    while (list) {
        if (!add_seat(&given->players, ini_line_next_item(&list), why)) {
            return false;
        }
    }
    return true;
}

static bool take_general(options *given, int which, const char *value, problem *why) {
    given->help |= which == HELP;
    given->version |= which == VERSION;
    given->has_seed |= which == SEED;
    if (which == QUESTIONS) {
        given->questions_path = value;
        return *value || problem_set(why, NULL, 0, tr("--%s needs a value"), general[which].name);
    }
    if (which == ROUNDS) {
        return value_int("--rounds", value, 1, SNL_MAX_UNWATCHED_THROWS, &given->last_round, why);
    }
    if (which == LANGUAGE) {
        return languages_insist_on_code(value, why);
    }
    if (which == THROWS) {
        free(given->script);
        return value_int_list(tr("a face in --throws"), value, 1, SNL_MAX_SIDES, &given->script,
                              &given->script_length, why);
    }
    if (which == PLAYERS) {
        char *list = alloc_text(value);
        bool good = take_players(given, list, why);
        free(list);
        return good;
    }
    return which != SEED || value_u64("--seed", value, &given->seed, why);
}

static bool take_rule(options *given, house_rule rule, const char *text, problem *why) {
    int value;
    if (!rule_parse(rule, phrase_of("--%s", rule_names[rule]).text, text, &value, why)) {
        return false;
    }
    given->has_rule[rule] = true;
    rule_set(&given->rules, rule, value);
    return true;
}

// Every option's name: the general ones, then the rules, then the program's own.
enum { FIRST_RULE = GENERAL_COUNT, FIRST_OWN = FIRST_RULE + RULE_COUNT };
typedef struct option_names {
    const char *names[FIRST_OWN + OPTIONS_MOST_OWN + 1];
} option_names;

static option_names list_names(const own_option *own) {
    option_names all = {{NULL}};
    for (int i = 0; i < FIRST_OWN; i++) {
        all.names[i] = i < FIRST_RULE ? general[i].name : rule_names[i - FIRST_RULE];
    }
    for (int i = 0; own && own[i].name; i++) {
        assert(i < OPTIONS_MOST_OWN);
        all.names[FIRST_OWN + i] = own[i].name;
    }
    return all;
}

static bool refuse_unknown(const char *argument, const char *nearest, problem *why) {
    if (nearest) {
        return problem_set(why, NULL, 0, tr("there is no option %s; did you mean --%s?"),
                           value_excerpt(argument).text, nearest);
    }
    return problem_set(why, NULL, 0, tr("there is no option %s"), value_excerpt(argument).text);
}

// `next` is the argument after this one, or NULL; it is set to NULL when it is used as the value.
static bool take_option(options *given, const char *argument, const char **next, problem *why) {
    argument = strcmp(argument, "-h") == 0 ? "--help" : argument;
    const char *start = argument + strspn(argument, "-");
    const char *equals = strchr(start, '=');
    phrase name = phrase_of("%.*s", (int)strcspn(start, "="), start);
    option_names all = list_names(given->own);
    int index = start == argument + 2 ? value_find(name.text, all.names) : -1;
    if (index < 0) {
        return refuse_unknown(argument, value_nearest(name.text, all.names), why);
    }
    bool takes_value = index < FIRST_RULE
                           ? general[index].placeholder != NULL
                           : index < FIRST_OWN || given->own[index - FIRST_OWN].placeholder;
    const char *value = equals ? equals + 1 : "";
    if (equals && !takes_value) {
        return problem_set(why, NULL, 0, tr("--%s takes no value"), name.text);
    }
    if (!equals && takes_value) {
        if (!*next || strncmp(*next, "--", 2) == 0) {
            return problem_set(why, NULL, 0, tr("--%s needs a value"), name.text);
        }
        value = *next;
        *next = NULL;
    }
    if (index >= FIRST_OWN) {
        given->own_values[index - FIRST_OWN] = value;
        return true;
    }
    return index < FIRST_RULE ? take_general(given, index, value, why)
                              : take_rule(given, (house_rule)(index - FIRST_RULE), value, why);
}

void options_choose_language(int count, char *const *arguments) {
    static const char joined[] = "--language=";
    language_use(languages_of_system());
    for (int i = 0; i < count && strcmp(arguments[i], "--") != 0; i++) {
        if (strncmp(arguments[i], joined, strlen(joined)) == 0) {
            languages_insist(languages_find(arguments[i] + strlen(joined)));
        } else if (strcmp(arguments[i], "--language") == 0 && i + 1 < count) {
            languages_insist(languages_find(arguments[i + 1]));
        }
    }
}

bool options_parse(options *given, const own_option *own, int count, char *const *arguments,
                   problem *why) {
    *given = (options){.own = own, .players = lineup_of_people(2)};
    bool options_ended = false;
    for (int i = 0; i < count && !given->help && !given->version; i++) {
        const char *argument = arguments[i];
        const char *next = i + 1 < count ? arguments[i + 1] : NULL;
        if (!options_ended && strcmp(argument, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && argument[0] == '-') {
            if (!take_option(given, argument, &next, why)) {
                return false;
            }
            i += !next;
        } else if (given->operand) {
            return problem_set(why, NULL, 0,
                               tr("give one file or board, not both \"%s\" and \"%s\""),
                               value_excerpt(given->operand).text, value_excerpt(argument).text);
        } else if (!*argument) {
            return problem_set(why, NULL, 0, "%s", tr("the name of the file or board is empty"));
        } else {
            given->operand = argument;
        }
    }
    return true;
}

void options_free(options *spent) {
    free(spent->script);
    spent->script = NULL;
}

const char *options_value(const options *given, const char *name) {
    int index = value_find(name, list_names(given->own).names);
    return index >= FIRST_OWN ? given->own_values[index - FIRST_OWN] : NULL;
}

void options_override_rules(const options *given, snl_rules *rules) {
    if (given->questions_path) {
        rules_begin_asking(rules);
    }
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        if (given->has_rule[rule]) {
            rule_set(rules, rule, rule_get(&given->rules, rule));
        }
    }
}

// The list's notes join the board's.
static bool take_questions(const char *path, board_design *design, problem *why) {
    list_result found = {0};
    bool good = questions_read(path, &found, why) && questions_check_some(path, &found, why);
    design_set_questions(design, found.questions);
    note_list *notes = &design->notes;
    for (size_t i = 0; i < found.notes.count; i++) {
        notes->items =
            alloc_grow(notes->items, &notes->capacity, notes->count + 1, sizeof(problem));
        notes->items[notes->count++] = found.notes.items[i];
    }
    list_result_free(&found);
    return good;
}

board_design *options_design(const options *given, file_path *path, problem *why) {
    board_design *design =
        board_shelf_find(given->operand, path, why) ? board_shelf_read(path->text, why) : NULL;
    if (design && given->questions_path && !take_questions(given->questions_path, design, why)) {
        design_destroy(design);
        return NULL;
    }
    if (design) {
        options_override_rules(given, &design->rules);
    }
    return design;
}

uint64_t options_seed(const options *given) {
    return given->has_seed ? given->seed : system_entropy();
}

bool options_die(const options *given, const snl_rules *rules, match_die *die, problem *why) {
    *die = (match_die){options_seed(given), given->script, given->script_length, false};
    return match_die_check(die, rules->sides, why);
}

bool options_suit_saved_game(const options *given, problem *why) {
    const char *name = given->has_players      ? general[PLAYERS].name
                       : given->has_seed       ? general[SEED].name
                       : given->script         ? general[THROWS].name
                       : given->last_round     ? general[ROUNDS].name
                       : given->questions_path ? general[QUESTIONS].name
                                               : NULL;
    for (house_rule rule = 0; rule < RULE_COUNT && !name; rule++) {
        name = given->has_rule[rule] ? rule_names[rule] : NULL;
    }
    return !name ||
           problem_set(why, NULL, 0,
                       tr("a saved game has its own players, rules and die; leave out --%s"), name);
}

static void describe(const char *name, const char *placeholder, const char *help, buffer *out) {
    enum { COLUMN = 34 };
    phrase usage = phrase_of("--%s %s", name, placeholder ? placeholder : "");
    buffer_printf(out, "  %-*s%s\n", COLUMN, usage.text, help);
}

void options_describe_own(const own_option *own, buffer *out) {
    for (; own && own->name; own++) {
        describe(own->name, own->placeholder, tr(own->help), out);
    }
}

void options_describe_common(buffer *out) {
    snl_rules usual = snl_rules_default();
    options_describe_own(general, out);
    buffer_printf(out, "\n%s\n", tr("House rules, which override the board's own:"));
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        const char *const *values = rule_values(rule);
        phrase choices = phrase_of("%s", values ? *values : "N");
        while (values && *++values) {
            choices = phrase_of("%s|%s", choices.text, *values);
        }
        describe(rule_names[rule], choices.text, rule_words_of(rule, &usual, NULL).help, out);
    }
}
