#include "album.h"
#include "fuzzing.h"
#include "people.h"

// The album's index gets the same bytes, though few get past its checksum.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    size_t count;
    free(summaries_parse(&album_summary_form, &bytes, &count));
    problem why = {0};
    seat read;
    if (person_file_parse("1.player", &bytes, &read, &why)) {
        buffer first = {0};
        buffer second = {0};
        person_file_write(&read, &first);
        fuzzing_expect(person_file_parse("1.player", &first, &read, &why),
                       "a written player can be read");
        person_file_write(&read, &second);
        fuzzing_expect_same(&first, &second);
    } else {
        fuzzing_expect_reason(&why);
    }
    buffer_free(&bytes);
    return 0;
}
