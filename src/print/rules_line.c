#include "rules_line.h"

#include "alloc.h"
#include "rule_words.h"

phrase rules_line(const board_design *design) {
    phrase line = {""};
    for (int place = 0; place < RULE_COUNT; place++) {
        rule_words words = rule_words_of(rules_in_print[place], &design->rules, design->board);
        for (size_t i = 0; i < COUNT_OF(words.printed) && words.printed[i].text[0]; i++) {
            line = phrase_of("%s%s%s", line.text, line.text[0] ? " " : "", words.printed[i].text);
        }
    }
    return line;
}
