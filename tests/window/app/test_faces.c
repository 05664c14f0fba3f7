// A child's own face on their piece, and where it must never go.
#include "testing.h"

#include "disk.h"
#include "face.h"
#include "hands.h"
#include "people.h"
#include "pixels.h"
#include "scratch.h"
#include "sight.h"
#include "tasks.h"

#include <string.h>

// The drawing's left half and its right. No world has either colour.
static const color LEFT = {0x01, 0xFE, 0xA1, 0xFF};
static const color RIGHT = {0xA1, 0x01, 0xFE, 0xFF};
static const seat MIA = {.name = "Mia"};

static int seen(rig *game, color ink) {
    rig_draw(game);
    return sight_count(game, game->gui->window, ink);
}

static void drop(rig *game, const char *path) {
    rig_drop(game, path);
    for (int i = 0; i < 5000 && strcmp(rig_screen(game), "wait") == 0; i++) {
        task_sleep(0.002);
        rig_wait(game, 0.02);
    }
    rig_draw(game);
    assert_screen(game, "face");
}

static void drop_drawing(rig *game) {
    scratch_write("me.svg",
                  "<svg viewBox='0 0 300 100'><rect width='150' height='100' fill='#01fea1'/>"
                  "<rect x='150' width='150' height='100' fill='#a101fe'/></svg>");
    drop(game, "me.svg");
}

static void open_for_mia(rig *game, hand which) {
    rig_start(game, "classic", "--players", "Mia,Sam", "--size", "1280x800");
    if (which == HAND_CONTROLLER) {
        hand_plug_in(game);
    }
    hand_use(game, which, ID("menu"));
    hand_use(game, which, ID_AT("seat", 0));
    hand_use(game, which, ID("me"));
}

static void give_mia_a_face(rig *game) {
    open_for_mia(game, HAND_MOUSE);
    drop_drawing(game);
    hand_click(game, ID("keep"));
    assert_screen(game, "seat");
}

static void the_circle_is_moved_by_any_hand_and_only_it_is_kept(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_CONTROLLER; which++) {
        open_for_mia(game, which);
        drop_drawing(game);
        bool rightwards = which % 2;
        if (which <= HAND_TOUCH) {
            rect stage = rig_widget(game, ID("photo"))->area;
            point far = {(rightwards ? 0.49f : -0.49f) * stage.w, 0};
            hand_drag(game, which, rect_center(stage), point_add(rect_center(stage), far));
        } else {
            hand_use(game, which, ID("photo"));
            for (int i = 0; i < 20; i++) {
                hand_press(game, which, rightwards ? KEY_RIGHT : KEY_LEFT);
            }
            hand_press(game, which, KEY_ENTER);
        }
        hand_use(game, which, ID("keep"));
        image *kept = face_read(people_face_path(&MIA).text);
        require(kept);
        assert_int_equal(pixels_row(kept, 20)[20], 0);
        for (int x = 4; x < FACE_SIDE - 4; x++) {
            assert_int_equal(pixels_row(kept, FACE_SIDE / 2)[x],
                             pixel_of(rightwards ? LEFT : RIGHT));
        }
        image_release(kept);
    }
}

static void it_comes_back_with_her_in_every_world_and_has_moods(void **state) {
    rig *game = *state;
    give_mia_a_face(game);
    static const char *const WORLDS[] = {"night", "contrast"};
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        rig_start(game, "classic", "--players", "Sam,mia", "--theme", WORLDS[i]);
        assert_true(seen(game, LEFT) > 20);
        uint64_t looks[MOOD_COUNT];
        for (mood feeling = 0; feeling < MOOD_COUNT; feeling++) {
            looks[feeling] = sight_hash(ui_character_image(game->gui, &MIA, feeling, 80));
            for (mood other = 0; other < feeling; other++) {
                assert_true(looks[other] != looks[feeling]);
            }
        }
    }
    rig_start(game, "classic", "--players", "Sam,Bo");
    assert_int_equal(seen(game, LEFT), 0);
}

// Printed counters come from art_character. test_guests.c has what guests are sent.
static void nothing_that_leaves_the_machine_changes(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--players", "Mia,Sam");
    image *before = art_character(game->gui->look, &MIA, MOOD_GLAD, 80);
    give_mia_a_face(game);
    image *after = art_character(game->gui->look, &MIA, MOOD_GLAD, 80);
    assert_int_equal(sight_hash(before), sight_hash(after));
    image_release(before);
    image_release(after);
    // Copies to send take their pictures from here.
    assert_int_equal(disk_kind_of(folders_user("pictures").text), DISK_NOTHING);
}

static void it_is_removed_for_good_alone_or_with_her(void **state) {
    rig *game = *state;
    give_mia_a_face(game);
    file_path path = people_face_path(&MIA);
    hand_click(game, ID("me"));
    hand_click(game, ID("remove"));
    rig_wait(game, 2); // until it may be agreed to
    hand_click(game, ID("yes"));
    assert_int_equal(disk_kind_of(path.text), DISK_NOTHING);
    assert_int_equal(seen(game, LEFT), 0);

    give_mia_a_face(game);
    assert_int_equal(disk_kind_of(path.text), DISK_FILE);
    assert_true(people_remove(seat_person(&MIA), &(lineup){0}, &(problem){0}));
    assert_int_equal(disk_kind_of(path.text), DISK_NOTHING);
}

static void it_follows_a_new_name_and_does_not_stay_with_the_old(void **state) {
    give_mia_a_face(*state);
    seat known = MIA;
    known.person = seat_person(&MIA);
    assert_true(people_rename(&known, "Maria", &(lineup){0}, &(problem){0}));
    assert_string_equal(people_face_path(&MIA).text, "");
    assert_contains(people_face_path(&(seat){.name = "Maria"}).text, ".png");
}

static void a_name_comes_first_and_a_bad_file_is_refused(void **state) {
    rig *game = *state;
    rig_start(game, "classic");
    hand_click(game, ID("menu"));
    hand_click(game, ID_AT("seat", 0));
    hand_click(game, ID("me"));
    hand_type(game, "Mia");
    hand_key(game, SDLK_RETURN, 0);
    assert_screen(game, "face");
    scratch_write("me.jpg", "not a photo");
    drop(game, "me.jpg");
    assert_contains(rig_notices(game).text, "me.jpg");
    assert_null(rig_widget(game, ID("keep")));
    drop(game, TEST_DATA "/photos/plain.jpg");
    hand_click(game, ID("keep"));
    assert_true(ui_has_face(game->gui, &match_lineup(rig_match(game))->seats[0]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_circle_is_moved_by_any_hand_and_only_it_is_kept),
        rig_test(it_comes_back_with_her_in_every_world_and_has_moods),
        rig_test(nothing_that_leaves_the_machine_changes),
        rig_test(it_is_removed_for_good_alone_or_with_her),
        rig_test(it_follows_a_new_name_and_does_not_stay_with_the_old),
        rig_test(a_name_comes_first_and_a_bad_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
