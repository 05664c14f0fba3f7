// Which pictures are kept while nothing shows them.
#include "testing.h"

#include "image_cache.h"

static void show_for_a_frame(image_cache *cache, uint64_t key, image_kind kind) {
    if (!image_cache_find(cache, key)) {
        image_cache_keep(cache, key, image_create(kind, 150, 150));
    }
    image_cache_trim(cache, (rect){0, 0, 1280, 800});
}

static void words_do_not_push_out_a_picture(void **state) {
    (void)state;
    image_cache *cache = image_cache_create();
    show_for_a_frame(cache, 0, IMAGE_TRANSLUCENT);
    for (uint64_t key = 1; key <= 100; key++) {
        show_for_a_frame(cache, key, IMAGE_MASK);
    }
    assert_non_null(image_cache_find(cache, 0));
    assert_null(image_cache_find(cache, 90));
    image_cache_destroy(cache);
}

static void an_old_picture_that_is_often_wanted_outlasts_newer_ones(void **state) {
    (void)state;
    image_cache *cache = image_cache_create();
    show_for_a_frame(cache, 0, IMAGE_TRANSLUCENT);
    for (uint64_t key = 1; key <= 100; key++) {
        show_for_a_frame(cache, key, IMAGE_TRANSLUCENT);
        if (key % 3 == 0) {
            assert_non_null(image_cache_find(cache, 0));
        }
    }
    assert_null(image_cache_find(cache, 90));
    image_cache_destroy(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_do_not_push_out_a_picture),
        cmocka_unit_test(an_old_picture_that_is_often_wanted_outlasts_newer_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
