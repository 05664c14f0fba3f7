// Questions in the workshop: typed, pasted, dropped, opened, edited and deleted.
#include "design_edit.h"
#include "hands.h"
#include "question_source.h"
#include "scratch.h"
#include "testing.h"
#include "workshop/editor.h"

static void open_editor(rig *game) {
    rig_start(game, "--mute");
    board_design *design = design_empty("Lesson", 5, 4);
    editor_open(game->shell, design, board_draft_begin(design, NULL), 2);
    rig_wait(game, 1);
}

// By way of a game, whose save must hold all that the board does.
static const board_design *play_and_continue(rig *game) {
    assert_screen(game, "editor");
    rig_draw(game);
    hand_click(game, ID("play"));
    hand_click(game, ID("act"));
    rig_start(game, "--continue");
    return match_design(rig_match(game));
}

static void answer_prompt(rig *game, const char *text) {
    assert_screen(game, "prompt");
    hand_type(game, text);
    hand_click(game, ID("done"));
}

static void pasted_columns_are_questions_and_never_labels(void **state) {
    rig *game = *state;
    open_editor(game);
    hand_paste(game, "12 × 12\t144\n7 × 5\t35\n");
    assert_screen(game, "list preview");
    hand_click(game, ID("use"));
    assert_screen(game, "question table");
    hand_click(game, ID("back"));
    const board_design *design = play_and_continue(game);
    assert_int_equal(design_label_count(design), 0);
    assert_int_equal(question_list_count(design->questions), 2);
    assert_string_equal(question_list_at(design->questions, 0)->answers[0], "144");
    assert_int_equal(design->rules.ask, SNL_ASK_JUMPS);
}

static void questions_are_typed_edited_deleted_and_undone(void **state) {
    rig *game = *state;
    open_editor(game);
    hand_use_more(game, HAND_MOUSE, ID("questions"));
    hand_click(game, ID("add"));
    const char *const typed[] = {"2 + 2", "5", "3 + 3", "6", ""};
    for (size_t i = 0; i < 5; i++) {
        answer_prompt(game, typed[i]);
    }
    hand_click(game, ID_AT("question", 0));
    hand_click(game, ID_AT("answer", 0));
    answer_prompt(game, "4");
    hand_click(game, ID_AT("wrong", 0));
    answer_prompt(game, "22");
    hand_click(game, ID("back"));
    hand_click(game, ID_AT("delete", 0));
    hand_click(game, ID("undo"));
    hand_click(game, ID_AT("delete", 1));
    hand_click(game, ID("back"));
    const question_list *kept = play_and_continue(game)->questions;
    assert_int_equal(question_list_count(kept), 1);
    assert_string_equal(question_list_at(kept, 0)->answers[0], "4");
    assert_string_equal(question_list_at(kept, 0)->wrong[0], "22");
}

static void a_dropped_list_that_reads_two_ways_asks_which(void **state) {
    rig *game = *state;
    open_editor(game);
    scratch_write("words", "dog, perro\ncat, gato\n");
    rig_drop(game, "words");
    assert_false(rig_offers(game, ID("use")));
    hand_click(game, ID_AT("reading", 0));
    hand_click(game, ID("use"));
    hand_click(game, ID("back"));
    assert_string_equal(question_list_at(play_and_continue(game)->questions, 1)->answers[0],
                        "gato");
}

static void a_board_takes_no_more_than_its_file_can_hold(void **state) {
    rig *game = *state;
    open_editor(game);
    buffer text = {0};
    for (int i = 0; i < 3000; i++) {
        buffer_printf(&text, "%0400d\tanswer\n", i);
    }
    hand_paste(game, text.bytes);
    buffer_free(&text);
    rig_finish_task(game);
    hand_click(game, ID("use"));
    assert_contains(rig_notices(game).text, "1 MiB");
    assert_null(rig_widget(game, ID_AT("question", 0)));
}

// The rig lets no other program start.
static void open_says_when_there_is_no_chooser(void **state) {
    rig *game = *state;
    open_editor(game);
    hand_use_more(game, HAND_MOUSE, ID("questions"));
    hand_click(game, ID("open"));
    for (int i = 0; i < 2000 && !rig_offers(game, ID("open")); i++) {
        SDL_Delay(5);
        rig_draw(game);
    }
    assert_contains(rig_notices(game).text, "No file chooser");
    assert_true(rig_offers(game, ID("paste")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(pasted_columns_are_questions_and_never_labels),
        rig_test(questions_are_typed_edited_deleted_and_undone),
        rig_test(a_dropped_list_that_reads_two_ways_asks_which),
        rig_test(a_board_takes_no_more_than_its_file_can_hold),
        rig_test(open_says_when_there_is_no_chooser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
