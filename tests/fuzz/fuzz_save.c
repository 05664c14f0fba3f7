#include "fuzzing.h"
#include "save_file.h"

static void go_on_and_read_back(match *game) {
    snl_report report;
    match_undo(game);
    match_play(game, (throw_command){.dice = match_next_dice(game), .pick = 0}, &report);
    buffer first = {0};
    buffer second = {0};
    problem why;
    save_file_write(game, &first);
    match *again = save_file_parse("again.game", &first, &why);
    fuzzing_expect(again, "a written game can be read");
    save_file_write(again, &second);
    fuzzing_expect_same(&first, &second);
    match_destroy(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    match *game = save_file_parse("fuzz.game", &bytes, &why);
    if (game) {
        go_on_and_read_back(game);
    } else {
        fuzzing_expect_reason(&why);
    }
    match_destroy(game);
    buffer_free(&bytes);
    return 0;
}
