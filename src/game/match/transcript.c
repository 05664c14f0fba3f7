#include "narration.h"

#include "alloc.h"
#include "rule_words.h"

#include <cJSON.h>
#include <snl/steps.h>

// cJSON prints a number as a double and reads it back, which would be most of a long game's time.
static cJSON *whole(int number) {
    char digits[16];
    char *first = digits + sizeof digits;
    *--first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return cJSON_CreateRaw(first);
}

static cJSON *add(cJSON *line, const char *key, cJSON *value) {
    cJSON_AddItemToObjectCS(line, key, alloc_check(value));
    return value;
}

static void append(cJSON *list, int number) {
    cJSON_AddItemToArray(list, alloc_check(whole(number)));
}

static void add_list(cJSON *line, const char *key, const int *numbers, int count, int offset) {
    cJSON *list = add(line, key, cJSON_CreateArray());
    for (int i = 0; i < count; i++) {
        append(list, numbers[i] + offset);
    }
}

static bool write_and_delete(FILE *out, cJSON *line) {
    char *text = alloc_check(cJSON_PrintUnformatted(line));
    bool written = fputs(text, out) >= 0 && fputc('\n', out) != EOF;
    cJSON_free(text);
    cJSON_Delete(line);
    return written;
}

bool transcript_write_throw(FILE *out, const snl_game *game, const snl_report *report) {
    cJSON *line = alloc_check(cJSON_CreateObject());
    add(line, "player", whole(report->player + 1));
    add_list(line, "dice", report->dice.faces, report->dice.count, 0);
    add(line, "steps", whole(report->steps));
    add(line, "from", whole(report->from));
    add(line, "landed", report->landed ? whole(report->landed) : cJSON_CreateNull());
    cJSON *jumps = add(line, "jumps", cJSON_CreateArray());
    add(line, "to", whole(report->to));
    cJSON *bumped = add(line, "bumped", cJSON_CreateArray());
    snl_steps steps = snl_steps_of(game, report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        if (snl_step_is_jump(step)) {
            append(jumps, step.to);
        } else if (step.kind == SNL_STEP_BUMP) {
            append(bumped, step.player + 1);
        }
    }
    add(line, "again", cJSON_CreateBool(report->again));
    if (report->special) {
        phrase words = special_spelling((snl_special){.kind = report->special});
        add(line, "special", cJSON_CreateString(words.text));
    }
    if (report->answer) {
        add(line, "answer", cJSON_CreateBool(report->answer == SNL_ANSWER_RIGHT));
    }
    if (report->nudge) {
        add(line, "nudge", cJSON_CreateNumber(report->nudge));
    }
    if (game->rules.nudges) {
        add(line, "nudges", whole(report->nudges));
    }
    return write_and_delete(out, line);
}

bool transcript_write_closing(FILE *out, const snl_game *game) {
    cJSON *line = alloc_check(cJSON_CreateObject());
    add(line, "over", cJSON_CreateBool(game->over));
    add(line, "turn", whole(game->turn + 1));
    add_list(line, "squares", game->squares, game->players, 0);
    add_list(line, "ranking", game->ranking, game->ranked, 1);
    cJSON *places = game->out_of_rounds ? add(line, "places", cJSON_CreateArray()) : NULL;
    for (int player = 0; places && player < game->players; player++) {
        int place = snl_game_place(game, player);
        cJSON_AddItemToArray(places, alloc_check(place ? whole(place) : cJSON_CreateNull()));
    }
    return write_and_delete(out, line);
}
