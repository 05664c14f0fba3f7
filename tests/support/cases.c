#include "cases.h"

#include "testing.h"

cJSON *cases_load(const char *path) {
    char *text = testing_read_file(path);
    cJSON *cases = cJSON_Parse(text);
    free(text);
    require(cJSON_GetArraySize(cases) > 0);
    return cases;
}

int cases_int(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItem(object, key);
    require(item);
    return item->valueint;
}

snl_special cases_special(int square, const char *words) {
    static const char *const beginnings[] = {
        "", "forward ", "back ", "miss a turn", "throw again", "back to start"};
    int kind = SNL_SPECIAL_BACK_TO_START;
    while (strncmp(words, beginnings[kind], strlen(beginnings[kind])) != 0) {
        kind--;
    }
    return (snl_special){square, (snl_special_kind)kind, atoi(words + strlen(beginnings[kind]))};
}

snl_board *cases_board(const cJSON *entry) {
    snl_jump jumps[64];
    size_t count = 0;
    const cJSON *pair = NULL;
    cJSON_ArrayForEach(pair, cJSON_GetObjectItem(entry, "jumps")) {
        jumps[count++] = (snl_jump){pair->child->valueint, pair->child->next->valueint};
    }
    snl_special specials[64];
    snl_board_plan plan = {cases_int(entry, "squares"), jumps, count, 0, specials, 0};
    plan.goal = cJSON_HasObjectItem(entry, "goal") ? cases_int(entry, "goal") : 0;
    cJSON_ArrayForEach(pair, cJSON_GetObjectItem(entry, "specials")) {
        specials[plan.special_count++] = cases_special(atoi(pair->string), pair->valuestring);
    }
    snl_board *board = snl_board_build(&plan, NULL);
    require(board);
    return board;
}

// Which of the `names` the rule has, or 0 when the case leaves it out.
static int choice(const cJSON *rules, const char *key, const char *const names[4]) {
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(rules, key));
    for (int i = 0; value && i < 4 && names[i]; i++) {
        if (strcmp(names[i], value) == 0) {
            return i;
        }
    }
    require(!value);
    return 0;
}

#define CHOICE(key, ...) choice(given, key, (const char *const[4]){__VA_ARGS__})

snl_rules cases_rules(const cJSON *entry) {
    const cJSON *given = cJSON_GetObjectItem(entry, "rules");
    return (snl_rules){
        .start = (snl_start)CHOICE("start", "off", "one", "six"),
        .overshoot = (snl_overshoot)CHOICE("overshoot", "stay", "bounce", "win"),
        .chain = !CHOICE("chain", "yes", "no"),
        .dice = (snl_dice_rule)CHOICE("dice", "one", "two", "pick"),
        .sides = cJSON_HasObjectItem(given, "sides") ? cases_int(given, "sides") : 6,
        .again = CHOICE("again", "no", "yes"),
        .triple = (snl_triple)CHOICE("triple", "off", "skip", "undo", "restart"),
        .bump = CHOICE("bump", "no", "yes"),
        .finish = (snl_finish)CHOICE("finish", "first", "all", "everyone"),
        .ask = (snl_ask)CHOICE("ask", "off", "jumps", "every"),
        .right = cJSON_HasObjectItem(given, "right") ? cases_int(given, "right") : 75,
        .nudges = cJSON_HasObjectItem(given, "nudges") ? cases_int(given, "nudges") : 0,
    };
}

int cases_random(snl_generator *random, int low, int high) {
    return low + snl_generator_face(random, high - low + 1) - 1;
}

snl_board *cases_random_board(snl_generator *random, int most_squares) {
    int squares = cases_random(random, SNL_MIN_SQUARES, most_squares);
    snl_jump *jumps = calloc((size_t)squares, sizeof *jumps);
    require(jumps);
    size_t count = 0;
    for (int tries = cases_random(random, 0, squares / 2); tries > 0; tries--) {
        jumps[count].from = cases_random(random, 1, squares);
        jumps[count].to = cases_random(random, 1, squares);
        snl_board *trial = snl_board_create(squares, jumps, count + 1, NULL);
        count += trial != NULL;
        snl_board_destroy(trial);
    }
    snl_board *board = snl_board_create(squares, jumps, count, NULL);
    free(jumps);
    require(board);
    return board;
}

snl_rules cases_random_rules(snl_generator *random) {
    snl_rules rules = snl_rules_default();
    rules.start = (snl_start)cases_random(random, 0, 2);
    rules.overshoot = (snl_overshoot)cases_random(random, 0, 2);
    rules.chain = cases_random(random, 0, 1);
    rules.dice = (snl_dice_rule)cases_random(random, 0, 2);
    rules.sides = cases_random(random, 2, 8);
    rules.again = cases_random(random, 0, 1);
    rules.triple = (snl_triple)cases_random(random, 0, 3);
    rules.bump = cases_random(random, 0, 1);
    rules.finish = (snl_finish)cases_random(random, 0, 1);
    return rules;
}

snl_board *cases_random_special_board(snl_generator *random, int most_squares) {
    snl_board *board = cases_random_board(random, most_squares);
    int squares = snl_board_squares(board);
    snl_special *specials = calloc((size_t)squares + 1, sizeof *specials);
    require(specials);
    for (int tries = cases_random(random, -squares / 2, squares); tries > 0; tries--) {
        snl_board_plan plan = snl_board_plan_of(board);
        memcpy(specials, plan.specials, plan.special_count * sizeof *specials);
        plan.specials = specials;
        if (tries == squares / 2) {
            plan.goal = cases_random(random, 2, squares);
        } else {
            snl_special *added = &specials[plan.special_count++];
            added->square = cases_random(random, 2, squares);
            added->kind = (snl_special_kind)cases_random(random, 1, SNL_SPECIAL_BACK_TO_START);
            added->distance = cases_random(random, 1, 4);
        }
        snl_board *changed = snl_board_build(&plan, NULL);
        if (changed) {
            snl_board_destroy(board);
            board = changed;
        }
    }
    free(specials);
    return board;
}

snl_rules cases_random_lesson_rules(snl_generator *random) {
    snl_rules rules = cases_random_rules(random);
    rules.finish = (snl_finish)cases_random(random, 0, 2);
    rules.ask = (snl_ask)(cases_random(random, 0, 3) % 3);
    rules.right = cases_random(random, 30, 99);
    return rules;
}

snl_command cases_random_command(snl_generator *random, const snl_game *game) {
    snl_command command = {0};
    require(snl_game_roll(game, snl_generator_die(random), &command.dice));
    command.pick = cases_random(random, 0, 1);
    if (game->nudges[game->turn]) {
        snl_choice choices[SNL_MAX_CHOICES];
        int count = snl_game_choices(game, command.dice, choices);
        snl_choice choice = choices[cases_random(random, 0, count - 1)];
        command.pick = choice.pick;
        command.nudge = choice.nudge;
    }
    command.answer = snl_answer_by_chance(&game->rules, random);
    return command;
}

static int column_of(int square, int columns) {
    int along = (square - 1) % columns;
    return (square - 1) / columns % 2 ? columns - 1 - along : along;
}

static long side_of(snl_jump line, int square, int columns) {
    int x = column_of(line.from, columns);
    int y = (line.from - 1) / columns;
    return (column_of(line.to, columns) - x) * ((square - 1) / columns - y) -
           ((line.to - 1) / columns - y) * (column_of(square, columns) - x);
}

static bool straddles(snl_jump line, snl_jump other, int columns) {
    return side_of(line, other.from, columns) * side_of(line, other.to, columns) < 0;
}

int cases_crossings(const snl_board *board, int columns) {
    const snl_jump *jumps = snl_board_jumps(board);
    int crossings = 0;
    for (size_t i = 0; i < snl_board_jump_count(board); i++) {
        for (size_t j = 0; j < i; j++) {
            crossings +=
                straddles(jumps[i], jumps[j], columns) && straddles(jumps[j], jumps[i], columns);
        }
    }
    return crossings;
}
