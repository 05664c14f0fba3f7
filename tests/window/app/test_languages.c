// Every screen in every language, in the smallest window. docs/developers/testing.md has its
// variables.
#include "testing.h"

#include "alloc.h"
#include "font.h"
#include "label.h"
#include "languages.h"
#include "made_up_language.h"
#include "path.h"
#include "tour.h"

#include <SDL_image.h>

static rig *watched;
static buffer clipped; // a line for each

static void note_clipping(const char *text, rect room) {
    phrase quoted = phrase_of("\"%s\" is clipped", text);
    // A path can be of any length, in any language.
    if (!strstr(text, watched->scratch) && !strstr(buffer_text(&clipped), quoted.text)) {
        buffer_printf(&clipped, "%s on the %s screen, in %.0f x %.0f pixels\n", quoted.text,
                      watched->shell ? rig_screen(watched) : "first", (double)room.w,
                      (double)room.h);
    }
}

static void keep_picture(rig *game, const char *folder) {
    static int count;
    rig_wait(game, 1);
    rig_draw(game);
    file_path path = path_join(
        folder,
        phrase_of("%s-%03d-%s.png", language_current()->code, count++, rig_screen(game)).text);
    assert_int_equal(IMG_SavePNG(SDL_GetWindowSurface(rig_window()), path.text), 0);
}

// What is out of sight is not laid out, so each widget is brought into view.
static void scroll_through(rig *game) {
    const char *pictures = getenv("SNL_TEST_PICTURES");
    // Painting waits for the workers, which would end the wait.
    if (pictures && strcmp(rig_screen(game), "wait") != 0) {
        keep_picture(game, pictures);
    }
    widget_id focus = game->gui->focus;
    for (size_t i = 0; i < game->gui->widgets.count; i++) {
        widget each = game->gui->widgets.items[i];
        if (each.scroller && each.visible.h < each.area.h - 1 &&
            !(each.flags & WIDGET_POINTER_ONLY)) {
            game->gui->focus = each.id;
            hand_key(game, SDLK_TAB, 0);
            rig_pump(game);
        }
    }
    game->gui->focus = focus;
}

static size_t count_clipping(rig *game, const language *spoken) {
    watched = game;
    clipping_watcher = note_clipping;
    languages_insist(spoken);
    const char *size = getenv("SNL_TEST_SIZE");
    tour_walk(game, HAND_MOUSE, size ? size : "640x480", scroll_through);
    assert_ptr_equal(language_current(), spoken);
    assert_int_equal(game->gui->right_to_left, spoken->right_to_left);
    clipping_watcher = NULL;
    fputs(buffer_text(&clipped), stderr);
    size_t length = clipped.length;
    buffer_free(&clipped);
    return length;
}

static const language *next_to_test(void) {
    static int next;
    const char *only = getenv("SNL_TEST_LANGUAGE");
    return only ? languages_find(only) : languages_find(languages_listed(next++)->code);
}

static void no_screen_clips_its_words(void **state) {
    const language *spoken = next_to_test();
    require(spoken);
    if (!fonts_have_letters(spoken->own_name)) {
        fail_msg("no font has the letters of %s; ./run setup test installs one", spoken->code);
    }
    if (count_clipping(*state, spoken)) {
        fail_msg("words are clipped in %s", spoken->english_name);
    }
}

static void there_is_room_for_longer_words(void **state) {
    assert_int_equal(count_clipping(*state, made_up_language()), 0);
}

static void clipping_is_noticed(void **state) {
    watched = *state;
    rig_start(watched, NULL);
    clipping_watcher = note_clipping;
    text_style style = {.size = TEXT_BODY};
    ui_label(watched->gui, (rect){0, 0, 200, 20}, "Fits", style);
    assert_int_equal(clipped.length, 0);
    ui_label(watched->gui, (rect){0, 0, 30, 20}, "Far too long for it", style);
    ui_paragraph(watched->gui, (rect){0, 0, 30, 12}, "On too many lines for it", style);
    clipping_watcher = NULL;
    assert_string_equal(
        buffer_text(&clipped),
        "\"Far too long for it\" is clipped on the title screen, in 30 x 20 pixels\n"
        "\"On too many lines for it\" is clipped on the title screen, in 30 x 12 pixels\n");
    buffer_free(&clipped);
}

int main(void) {
    const char *only = getenv("SNL_TEST_LANGUAGE");
    const struct CMUnitTest each_language[] = {rig_test(no_screen_clips_its_words)};
    const struct CMUnitTest once[] = {rig_test(clipping_is_noticed),
                                      rig_test(there_is_room_for_longer_words)};
    if (only) {
        return strcmp(only, made_up_code) == 0 ? cmocka_run_group_tests(once, NULL, NULL)
                                               : cmocka_run_group_tests(each_language, NULL, NULL);
    }
    int failed = cmocka_run_group_tests(once, NULL, NULL);
    for (int i = 0; languages_listed(i); i++) {
        failed += cmocka_run_group_tests(each_language, NULL, NULL);
    }
    return failed;
}
