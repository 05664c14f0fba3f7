#include "samples.h"

#include "alloc.h"
#include "board_file.h"
#include "cases.h"
#include "save_file.h"
#include "testing.h"

buffer samples_bytes(const char *text) {
    buffer bytes = {0};
    buffer_add(&bytes, text);
    return bytes;
}

board_design *samples_parse_board(const char *text, problem *why) {
    buffer bytes = samples_bytes(text);
    board_design *design = board_file_parse("boards/mine.v2.txt", &bytes, why);
    buffer_free(&bytes);
    return design;
}

void samples_awkward_text(snl_generator *random, char *text, int most_letters) {
    static const char *const pieces[] = {
        "#", ";", "=",  ":",  ",",  "\"", "\"\"", "'",      "“",      "”",      "‘",       "’",
        "[", "]", " ",  "\t", "\n", "\r", "\x1B", "\x1A",   "\\",     "\\u{A}", "%s",      "%n",
        "-", "3", "to", "a",  "é",  "🐍",  "→",    "\u00A0", "\uFEFF", "\u2028", "\xC2\x85"};
    size_t length = 0;
    text[0] = '\0';
    for (int count = cases_random(random, 0, 8); count > 0; count--) {
        const char *chosen = pieces[cases_random(random, 0, (int)COUNT_OF(pieces) - 1)];
        if (utf8_length(text) + utf8_length(chosen) <= (size_t)most_letters) {
            memcpy(text + length, chosen, strlen(chosen) + 1);
            length += strlen(chosen);
        }
    }
}

match *samples_game(const char *board_name, uint64_t seed, int throws) {
    board_design *design = design_create(board_name, snl_board_classic());
    lineup players = lineup_of_people(2);
    problem why;
    match *game = match_create(design, &players, &(match_die){.seed = seed}, &why);
    require(game);
    design_destroy(design);
    samples_play(game, throws);
    return game;
}

void samples_play(match *game, int throws) {
    for (int i = 0; i < throws && !match_game(game)->over; i++) {
        snl_report report;
        assert_true(match_play(game, (throw_command){.dice = match_next_dice(game), .pick = i % 2},
                               &report));
    }
}

void samples_assert_same_design(const board_design *first, const board_design *second) {
    require(first && second);
    assert_string_equal(first->name, second->name);
    assert_int_equal(design_squares(first), design_squares(second));
    assert_int_equal(first->columns, second->columns);
    for (int square = 1; square <= design_squares(first); square++) {
        assert_int_equal(snl_board_jump_from(first->board, square),
                         snl_board_jump_from(second->board, square));
        const char *labels[] = {design_label(first, square), design_label(second, square)};
        assert_string_equal(labels[0] ? labels[0] : "", labels[1] ? labels[1] : "");
    }
    for (house_rule rule = 0; rule < RULE_COUNT; rule++) {
        assert_int_equal(rule_get(&first->rules, rule), rule_get(&second->rules, rule));
    }
}

void samples_assert_same_seats(const lineup *first, const lineup *second, int count) {
    assert_int_equal(first->count, second->count);
    for (int i = 0; i < count; i++) {
        assert_string_equal(first->seats[i].name, second->seats[i].name);
        assert_int_equal(first->seats[i].color, second->seats[i].color);
        assert_int_equal(first->seats[i].character, second->seats[i].character);
        assert_int_equal(first->seats[i].computer, second->seats[i].computer);
        assert_int_equal(first->seats[i].counting, second->seats[i].counting);
    }
}

void samples_assert_same_match(const match *first, const match *second) {
    require(first && second);
    samples_assert_same_design(match_design(first), match_design(second));
    samples_assert_same_seats(match_lineup(first), match_lineup(second),
                              match_lineup(first)->count);
    assert_int_equal(match_throw_count(first), match_throw_count(second));
    assert_int_equal(match_throws_with_undone(first), match_throws_with_undone(second));
    for (size_t i = 0; i < match_throws_with_undone(first); i++) {
        assert_int_equal(match_report(first, i)->dice.faces[0],
                         match_report(second, i)->dice.faces[0]);
        assert_int_equal(match_report(first, i)->steps, match_report(second, i)->steps);
        assert_int_equal(match_report(first, i)->to, match_report(second, i)->to);
    }
    assert_int_equal(match_generator_state(first), match_generator_state(second));
    assert_int_equal(match_die_setup(first)->real, match_die_setup(second)->real);
    assert_int_equal(match_die_setup(first)->script_length, match_die_setup(second)->script_length);
    if (!match_game(first)->over) {
        assert_int_equal(match_next_dice(first).faces[0], match_next_dice(second).faces[0]);
    }
}

void samples_assert_saved(const char *path, const match *game) {
    problem why;
    match *saved = save_file_read(path, &why);
    if (!saved) {
        fail_msg("%s", problem_describe(&why).text);
    }
    samples_assert_same_match(saved, game);
    match_destroy(saved);
}
