#include "fuzzing.h"
#include "homework.h"
#include "mark_files.h"
#include "save_file.h"

static void mark(match *game) {
    marked_games games = marked_games_of(marks_copy_game(game, match_design(game)));
    mark_sheet marks = mark_sheet_of(&games);
    buffer csv = {0};
    mark_files_write_csv(&marks, &csv);
    fuzzing_expect(utf8_is_valid(csv.bytes), "a spreadsheet is UTF-8");
    question_list_release(mark_sheet_hard_list(&marks));
    buffer_free(&csv);
    mark_sheet_free(&marks);
    marked_games_free(&games);
}

static void hand_in_again(const hand_in *first) {
    buffer text = {0};
    hand_in second;
    problem why;
    fuzzing_expect(homework_write(first->game, 0, &text, &why) &&
                       homework_parse("again.homework", &text, &second, &why),
                   "written homework can be read");
    fuzzing_expect(second.id == first->id && second.homework == first->homework,
                   "homework that is saved again is the same");
    match_destroy(second.game);
    buffer_free(&text);
}

// Few changed files pass the check, so a bare save is marked as well.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    hand_in read;
    if (homework_parse("fuzz.homework", &bytes, &read, &why)) {
        hand_in_again(&read);
    } else {
        fuzzing_expect_reason(&why);
        read.game = save_file_parse("fuzz.game", &bytes, &why);
    }
    if (read.game) {
        mark(read.game);
    }
    match_destroy(read.game);
    buffer_free(&bytes);
    return 0;
}
