// Keyboards and input methods of other scripts.
#include "testing.h"

#include "alloc.h"
#include "hands.h"
#include "sight.h"

static SDL_Rect candidates;

// Takes the place of SDL's, which the dummy driver ignores.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): SDL calls it `rect`
void SDL_SetTextInputRect(const SDL_Rect *area) {
    candidates = *area;
}

static void press(rig *game, SDL_Scancode place, SDL_Keycode letter, Uint16 modifiers) {
    rig_send(game, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {place, letter, modifiers}}});
}

static void shortcuts_go_by_the_keys_place_in_other_alphabets(void **state) {
    static const struct {
        SDL_Keycode m, z, y;
    } layouts[] = {{L'ь', L'я', L'н'}, {L'μ', L'ζ', L'υ'}, {L'ة', L'ئ', L'غ'}, {L'צ', L'ז', L'ט'}};
    rig *game = *state;
    rig_start(game, "classic", "--speed", "instant");
    hand_key(game, SDLK_SPACE, 0);
    for (int i = 0; i < 4; i++) {
        press(game, SDL_SCANCODE_M, layouts[i].m, 0);
        assert_int_equal(shell_is_muted(game->shell), i % 2 == 0);
        press(game, SDL_SCANCODE_Z, layouts[i].z, KMOD_LCTRL);
        assert_int_equal(match_throw_count(rig_match(game)), 0);
        press(game, SDL_SCANCODE_Y, layouts[i].y, KMOD_LCTRL);
        assert_int_equal(match_throw_count(rig_match(game)), 1);
    }
}

static void latin_layouts_go_by_the_letter(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--speed", "instant");
    hand_key(game, SDLK_SPACE, 0);
    press(game, SDL_SCANCODE_M, SDLK_COMMA, 0);    // French
    press(game, SDL_SCANCODE_Z, L'à', KMOD_LCTRL); // Bépo
    assert_false(shell_is_muted(game->shell));
    assert_int_equal(match_throw_count(rig_match(game)), 1);
    press(game, SDL_SCANCODE_Y, SDLK_z, KMOD_LCTRL); // German
    assert_int_equal(match_throw_count(rig_match(game)), 0);
}

static void the_top_row_is_digits_on_any_layout(void **state) {
    static const SDL_Keycode twos[] = {SDLK_2, L'é', L'ě', L'۲'};
    rig *game = *state;
    rig_start(game, NULL);
    for (int i = 0; i < 4; i++) {
        SDL_Event event = {.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_2, twos[i]}}};
        assert_int_equal(input_read(game->app->input, game->app->window, &event).key, '2');
    }
}

static void compose(rig *game, const char *text) {
    SDL_Event event = {.edit = {SDL_TEXTEDITING, .start = (Sint32)SDL_utf8strlen(text)}};
    if (SDL_strlcpy(event.edit.text, text, sizeof event.edit.text) >= sizeof event.edit.text) {
        event.editExt =
            (SDL_TextEditingExtEvent){SDL_TEXTEDITING_EXT, .text = SDL_strdup(text), .start = -1};
    }
    rig_send(game, event);
} // NOLINT(clang-analyzer-unix.Malloc): the input reader frees the text

static void ask_for_a_name(rig *game) {
    rig_start(game, NULL);
    hand_click(game, ID("new"));
    hand_click(game, ID("name"));
}

static void assert_name(rig *game, const char *name) {
    hand_click(game, ID("start"));
    assert_string_equal(match_lineup(rig_match(game))->seats[0].name, name);
}

static uint64_t picture(rig *game) {
    rig_draw(game);
    return sight_hash(display_frame(game->app->window));
}

static void a_composition_shows_with_its_candidates_beside_it(void **state) {
    rig *game = *state;
    ask_for_a_name(game);
    uint64_t empty = picture(game);
    SDL_Rect at_start = candidates;
    rect title = rig_widget(game, ID("back"))->area;
    rect keys = rig_widget(game, ID("done"))->area;
    assert_true(at_start.h > 0 && at_start.y >= (int)(title.y + title.h));
    assert_true(at_start.y + at_start.h <= (int)keys.y);

    compose(game, "zhong hua ren min gong he guo wan");
    uint64_t long_one = picture(game);
    compose(game, "zhong hua ren min gong he guo wan sui"); // they differ past SDL's usual room
    assert_true(long_one != empty && picture(game) != long_one);
    compose(game, "");
    assert_true(picture(game) == empty);

    hand_type(game, "Ann ");
    compose(game, "ni");
    rig_draw(game);
    assert_true(candidates.x > at_start.x);
}

static void the_drawn_keys_have_the_signs_of_arithmetic(void **state) {
    rig *game = *state;
    ask_for_a_name(game);
    hand_click(game, ID("keys"));
    hand_click(game, ID("signs"));
    for (const char *key = "7e5t"; *key; key++) {
        hand_click(game, ID_AT("letter", *key));
    }
    hand_click(game, ID("signs"));
    hand_click(game, ID_AT("letter", 'x'));
    hand_click(game, ID("done"));
    assert_name(game, "7×5=x");
}

static void keys_are_drawn_only_for_those_without_real_ones(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_CONTROLLER; which++) {
        rig_start(game, NULL);
        if (which == HAND_CONTROLLER) {
            hand_plug_in(game);
        }
        hand_use(game, which, ID("new"));
        hand_use(game, which, ID("name"));
        assert_int_equal(rig_offers(game, ID("space")),
                         which == HAND_TOUCH || which == HAND_CONTROLLER);
        hand_key(game, SDLK_BACKSPACE, 0); // the last round's name
        SDL_SetClipboardText("Zoë");
        hand_use(game, which, ID("paste"));
        hand_use(game, which, ID("done"));
        assert_name(game, "Zoë");
    }
}

static void the_drawn_keys_have_the_letters_of_the_language(void **state) {
    enum { FIFTH_ROW = 128 + 40 };
    static const struct {
        const char *language, *name;
        int keys[8]; // 1 changes the alphabet
    } cases[] = {{"es", "Sofía", {'s', 'o', 'f', FIFTH_ROW + 2, 'a'}},
                 {"en", "Sofía", {'s', 'o', 'f', 1, 'u', 1, 'a'}},
                 {"ru", "Ёжq", {'u', 'i', 1, 1, 'q'}},
                 {"ar", "باب", {'o', 'p', 'o'}},
                 {"hi", "अआ", {'e', 'r'}}};
    rig *game = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig_start(game, "--language", cases[i].language);
        hand_click(game, ID("new"));
        hand_use(game, HAND_TOUCH, ID("name"));
        for (const int *key = cases[i].keys; *key; key++) {
            hand_use(game, HAND_TOUCH, *key == 1 ? ID("alphabet") : ID_AT("letter", *key));
        }
        hand_click(game, ID("done"));
        assert_name(game, cases[i].name);
    }
}

static void the_caret_follows_a_marked_syllable(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    SDL_Event event = {.edit = {SDL_TEXTEDITING, .text = "글", .start = 0, .length = 1}};
    assert_int_equal(input_read(game->app->input, game->app->window, &event).caret, 1);
}

// Some input methods pass the key on before the word, and some after it.
static void the_enter_that_confirms_a_word_leaves_the_prompt_open(void **state) {
    rig *game = *state;
    ask_for_a_name(game);
    compose(game, "さくら");
    hand_key(game, SDLK_RETURN, 0);
    hand_type(game, "桜");
    assert_screen(game, "prompt");
    rig_wait(game, 0.5);
    compose(game, "한");
    compose(game, "");
    hand_type(game, "한");
    hand_key(game, SDLK_RETURN, 0);
    assert_screen(game, "prompt");
    rig_wait(game, 0.2);
    hand_key(game, SDLK_RETURN, 0);
    assert_name(game, "桜한");
}

static void keys_that_edit_a_composition_leave_the_rest_alone(void **state) {
    rig *game = *state;
    ask_for_a_name(game);
    hand_type(game, "민");
    compose(game, "ㅈ");
    hand_key(game, SDLK_BACKSPACE, 0);
    hand_key(game, SDLK_LEFT, 0);
    hand_key(game, SDLK_ESCAPE, 0);
    compose(game, "준");
    hand_click(game, ID("done")); // Korean leaves the last syllable open
    assert_name(game, "민준");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(shortcuts_go_by_the_keys_place_in_other_alphabets),
        rig_test(latin_layouts_go_by_the_letter),
        rig_test(the_top_row_is_digits_on_any_layout),
        rig_test(a_composition_shows_with_its_candidates_beside_it),
        rig_test(the_drawn_keys_have_the_signs_of_arithmetic),
        rig_test(keys_are_drawn_only_for_those_without_real_ones),
        rig_test(the_drawn_keys_have_the_letters_of_the_language),
        rig_test(the_caret_follows_a_marked_syllable),
        rig_test(the_enter_that_confirms_a_word_leaves_the_prompt_open),
        rig_test(keys_that_edit_a_composition_leave_the_rest_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
