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

static void a_passing_image_is_empty_and_takes_only_memory_that_is_free(void **state) {
    (void)state;
    image_cache *cache = image_cache_create();
    image *held[4];
    for (int i = 0; i < 4; i++) {
        held[i] = image_cache_passing(cache, 50, 50);
        assert_int_equal(*(uint8_t *)held[i]->pixels, 0);
        *(uint8_t *)held[i]->pixels = 9;
    }
    const void *memory = held[0]->pixels;
    image_cache_trim(cache, (rect){0, 0, 1280, 800});
    image_release(held[0]);
    held[0] = image_cache_passing(cache, 60, 45);
    assert_ptr_equal(held[0]->pixels, memory);
    assert_int_equal(*(uint8_t *)held[0]->pixels, 0);
    image_cache_destroy(cache);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(*(uint8_t *)held[i]->pixels, i ? 9 : 0);
        image_release(held[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_do_not_push_out_a_picture),
        cmocka_unit_test(an_old_picture_that_is_often_wanted_outlasts_newer_ones),
        cmocka_unit_test(a_passing_image_is_empty_and_takes_only_memory_that_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
