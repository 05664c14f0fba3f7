#include "alloc.h"
#include "disk.h"
#include "scratch.h"
#include "testing.h"
#include "theme.h"

#include <unistd.h>

static void write_theme(const char *folder, const char *text) {
    problem why;
    require(disk_make_folders(folder, &why));
    scratch_write(path_join(folder, THEME_INI).text, text);
}

static theme *read_good(const char *name) {
    problem why = {0};
    theme *read = theme_read(name, &why);
    assert_string_equal(why.reason, "");
    require(read);
    return read;
}

static void assert_refused(const char *text, int line, const char *reason) {
    write_theme("mine", text);
    problem why;
    assert_null(theme_read("mine", &why));
    assert_contains(why.reason, reason);
    assert_contains(why.file, "mine/theme.ini");
    assert_int_equal(why.line, line);
}

static void assert_color(color actual, uint32_t rgba) {
    assert_int_equal(
        (uint32_t)actual.r << 24 | (uint32_t)(actual.g << 16 | actual.b << 8 | actual.a), rgba);
}

static void what_is_left_out_comes_from_the_default(void **state) {
    (void)state;
    write_theme("mine",
                "[Board]\nSquares: #ABC #102030, \"#405060\" # three\nshadow = #01020380\n"
                "frame = edge.svg ; mine\n[snakes]\nhead = edge.svg\n[sounds]\nhop = a.wav\n");
    scratch_write("mine/edge.svg", "");
    scratch_write("mine/a.wav", "");
    theme *base = read_good(NULL);
    theme *mine = read_good("mine");
    assert_string_equal(mine->name, "mine");
    assert_color(color_list_at(&mine->board.squares, 0), 0xAABBCCFF);
    assert_color(color_list_at(&mine->board.squares, 5), 0x405060FF);
    assert_color(mine->board.shadow, 0x01020380);
    assert_contains(mine->sprites[SPRITE_FRAME].paths[0], "mine/edge.svg");
    assert_contains(theme_sound(mine, "hop"), "mine/a.wav");
    assert_null(theme_sound(mine, "win"));
    assert_memory_equal(&mine->palette, &base->palette, sizeof base->palette);
    assert_string_equal(mine->words.down, base->words.down);
    assert_string_equal(mine->sprites[SPRITE_TOP].paths[0], base->sprites[SPRITE_TOP].paths[0]);
    // These belong with the pictures that were replaced.
    assert_int_equal(mine->sprites[SPRITE_CORNER].count + mine->sprites[SPRITE_REACTION].count, 0);
    theme_destroy(mine);
    theme_destroy(base);
}

static void a_near_miss_gets_its_line_and_a_mend(void **state) {
    (void)state;
    static const struct {
        const char *text, *reason;
    } MISSES[] = {
        {"[board]\nground = 3a9d5c\n", "write #3a9d5c"},
        {"[board]\nground = green\n", "\"green\" is not a colour for ground"},
        {"[board]\nsquares = #ffffff, #12345\n", "\"#12345\" is not a colour"},
        {"[board]\nsquares = #ffffff, #ff0gg0\n", "\"#ff0gg0\" is not a colour"},
        {"[board]\nground =\n", "needs a colour"},
        {"[board]\nground = #11223344\n", "write #112233"},
        {"[board]\nground = #111 #222\n", "takes one value"},
        {"[board]\nsquares = #111 #222 #333 #444 #555 #666 #777\n", "at most 6"},
        {"[board]\nrounding = 90\n", "45"},
        {"[board]\nframe = none\n", "cannot be none"},
        {"[board]\nframe = frmae.svg\n", "did you mean frame.svg?"},
        {"[board]\ngoal = treasure.png\n", "there is no \"treasure.png\""},
        {"[board]\ngoal = .\n", "\".\""},
        {"[snakes]\ncolors = #111\n", "colours"},
        {"\n[bakdrop]\n", "backdrop"},
        {"[words]\ndown = Down to {sqaure}\n", "write it as {square}"},
        {"[theme]\nformat = 4\n", "newer"},
    };
    write_theme("mine", "");
    scratch_write("mine/frame.svg", "");
    for (size_t i = 0; i < COUNT_OF(MISSES); i++) {
        assert_refused(MISSES[i].text, 2, MISSES[i].reason);
    }
}

static void a_theme_reads_only_its_own_folder(void **state) {
    (void)state;
    write_theme("mine/inner", "");
    write_theme("mine-too", "");
    scratch_write("mine-too/a.svg", "");
    scratch_write("mine/inner/a.svg", "");
    require(symlink("../mine-too/a.svg", "mine/link.svg") == 0);
    require(symlink("../mine-too", "mine/door") == 0);
    require(symlink("inner/a.svg", "mine/near.svg") == 0);
    file_path absolute = disk_real_path("mine-too/a.svg");
    const char *const names[] = {"../mine-too/a.svg", "inner/../../mine-too/a.svg", "link.svg",
                                 "door/a.svg", absolute.text};
    const char *const keys[] = {"[board]\ngoal", "[theme]\nfont", "[sounds]\nwin"};
    for (size_t i = 0; i < COUNT_OF(names) * COUNT_OF(keys); i++) {
        phrase text = phrase_of("%s = %s\n", keys[i % COUNT_OF(keys)], names[i / COUNT_OF(keys)]);
        assert_refused(text.text, 2, "outside the theme's folder");
    }
    write_theme("mine", "[board]\ngoal = near.svg\nturn = inner/a.svg\n");
    theme_destroy(read_good("mine"));

    problem why;
    require(disk_remove("mine/theme.ini", &why));
    require(symlink("../mine-too/theme.ini", "mine/theme.ini") == 0);
    assert_null(theme_read("mine", &why));
    assert_contains(why.reason, "outside the theme's folder");
}

static void a_persons_themes_are_listed_after_the_shipped_ones(void **state) {
    (void)state;
    write_theme(folders_user("themes/autumn").text, "[theme]\nname = Falling Leaves\n");
    write_theme(folders_user("themes/broken").text, "[nonsense]\n");
    write_theme(folders_user("themes/night").text, "[theme]\nname = My Night\n");
    static const char *const NAMES[] = {"Jungle",     "Painted Cloth",  "High Contrast", "My Night",
                                        "Playground", "Falling Leaves", "broken"};
    theme_list list = theme_list_find();
    require(list.count == COUNT_OF(NAMES));
    for (int i = 0; i < list.count; i++) {
        assert_string_equal(list.entries[i].name, NAMES[i]);
    }
    theme_list_free(&list);
}

static void a_theme_is_found_by_id_name_folder_or_file(void **state) {
    (void)state;
    file_path folder = folders_user("themes/autumn");
    write_theme(folder.text, "[theme]\nname = Falling Leaves\n");
    const file_path ways[] = {path_of("autumn"), path_of("falling leaves"), folder,
                              path_of("%s/", folder.text), path_join(folder.text, THEME_INI)};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        theme *found = read_good(ways[i].text);
        assert_string_equal(found->id, "autumn");
        theme_destroy(found);
    }
    problem why;
    assert_null(theme_read("jungel", &why));
    assert_contains(why.reason, "choose jungle, cloth");
    assert_null(theme_read("data", &why));
    assert_contains(why.reason, "there is no \"theme.ini\"");
}

static void a_broken_theme_of_the_same_name_leaves_the_default_whole(void **state) {
    (void)state;
    write_theme(folders_user("themes/" THEME_DEFAULT).text, "[board]\nground = mud\n");
    problem why;
    assert_null(theme_read(THEME_DEFAULT, &why));
    theme_destroy(read_good(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(what_is_left_out_comes_from_the_default),
        scratch_test(a_near_miss_gets_its_line_and_a_mend),
        scratch_test(a_theme_reads_only_its_own_folder),
        scratch_test(a_persons_themes_are_listed_after_the_shipped_ones),
        scratch_test(a_theme_is_found_by_id_name_folder_or_file),
        scratch_test(a_broken_theme_of_the_same_name_leaves_the_default_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
