#include "instructions.h"

#include "alloc.h"
#include "rule_words.h"
#include "special_words.h"

#include <string.h>

static void add_sentence(buffer *out, const char *sentence) {
    if (*sentence) {
        buffer_printf(out, "%s%s", out->length ? " " : "", sentence);
    }
}

static bool is_question(const char *label) {
    return strstr(label, "?") || strstr(label, "؟") || strstr(label, "？");
}

// With the rule to ask, its own words say when.
static const char *about_questions(const board_design *design) {
    if (design->rules.ask != SNL_ASK_OFF) {
        return "";
    }
    for (int square = 1; square <= design_squares(design); square++) {
        if (design_label(design, square) && is_question(design_label(design, square))) {
            return tr("When you land on a question, read it out and answer it.");
        }
    }
    return design->questions ? tr("Answer a question before each throw.") : "";
}

// A world with its own names for them may have no feet, heads or tails.
static void add_jumps(const snl_board *board, const jump_words *names, buffer *out) {
    size_t count = snl_board_jump_count(board);
    size_t ladders = 0;
    for (size_t i = 0; i < count; i++) {
        ladders += snl_board_jumps(board)[i].to > snl_board_jumps(board)[i].from;
    }
    jump_words usual = jump_words_default();
    bool own = strcmp(names->ladder, usual.ladder) != 0 || strcmp(names->snake, usual.snake) != 0;
    if (ladders > 0) {
        add_sentence(
            out,
            own ? phrase_of(tr("%s: land at the bottom, and climb to the top."), names->ladder).text
                : tr("Land at the foot of a ladder, and climb to its top."));
    }
    if (ladders < count) {
        add_sentence(
            out,
            own ? phrase_of(tr("%s: land at the top, and slide to the bottom."), names->snake).text
                : tr("Land on a snake’s head, and slide down to its tail."));
    }
}

void instructions_write(const board_design *design, const jump_words *names, buffer *out) {
    if (design->instructions) {
        buffer_add(out, design->instructions);
        return;
    }
    for (int place = 0; place < RULE_COUNT; place++) {
        rule_words words = rule_words_of(rules_in_print[place], &design->rules, design->board);
        for (size_t i = 0; i < COUNT_OF(words.printed); i++) {
            add_sentence(out, words.printed[i].text);
        }
        if (place == 0) {
            add_jumps(design->board, names, out);
            add_sentence(out, about_questions(design));
            add_sentence(out, snl_board_plan_of(design->board).special_count
                                  ? tr("When you land on a sign, do what the key says.")
                                  : "");
        }
    }
}

int instructions_key(const snl_board *board, key_entry entries[PAGE_KEY_MOST]) {
    snl_board_plan plan = snl_board_plan_of(board);
    int count = 0;
    for (size_t i = 0; i < plan.special_count; i++) {
        snl_special special = plan.specials[i];
        int known = 0;
        while (known < count && entries[known].example.kind != special.kind) {
            known++;
        }
        if (known == count && count < PAGE_KEY_MOST) {
            entries[count++] = (key_entry){special, special_name(special)};
        } else if (known < count && entries[known].example.distance != special.distance) {
            entries[known].example.distance = 0;
            entries[known].meaning = phrase_of("%s", special.kind == SNL_SPECIAL_FORWARD
                                                         ? tr("Go forward that many squares")
                                                         : tr("Go back that many squares"));
        }
    }
    return count;
}
