#include "fuzzing.h"
#include "journey.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    journey *list = journey_file_parse("trip/" JOURNEY_INI, &bytes, &why);
    if (!list) {
        fuzzing_expect_reason(&why);
    }
    fuzzing_expect(!list || list->count > 0, "a journey has a stage");
    for (int i = 0; list && i < list->count; i++) {
        const char *board = list->stages[i].board;
        fuzzing_expect(board[0] && path_name(board) == board, "a board is beside the list");
    }
    journey_destroy(list);
    buffer_free(&bytes);
    return 0;
}
