#include "alloc.h"
#include "testing.h"
#include "theme_image.h"

#define OPENING "<svg viewBox=\"0 0 100 100\">\n"

static problem refusal_of(buffer *bytes) {
    theme_image checked;
    problem why;
    require(!theme_image_check("a.svg", bytes, &checked, &why));
    assert_string_equal(why.file, "a.svg");
    buffer_free(bytes);
    return why;
}

static void an_editors_file_is_rewritten_with_only_what_is_drawn(void **state) {
    (void)state;
    buffer bytes = {0};
    buffer_add(&bytes, "\xEF\xBB\xBF<?xml version='1.0'?><!DOCTYPE svg>"
                       "<!-- a > b <path stroke-dasharray='0.0001'/> -->"
                       "<svg width='20mm' viewBox='-5 5 80 40' height='10mm' fill='red'>"
                       "<title>A <b>cat</b></title><sodipodi:namedview><use/></sodipodi:namedview>"
                       "<g inkscape:label='a > b'><path d='M0 0h1e1' "
                       "style='fill: #F0F;stroke-dasharray:none;font-size:9px'></path></g></svg>");
    theme_image checked;
    problem why;
    require(theme_image_check("a.svg", &bytes, &checked, &why));
    assert_string_equal(checked.bytes.bytes,
                        "<g fill=\"red\"><g><path d=\"M0 0h1e1\" fill=\"#ff00ff\"/></g></g>");
    assert_true(checked.left == -5 && checked.top == 5 && checked.width == 80 &&
                checked.height == 40);
    buffer_free(&checked.bytes);
    buffer_free(&bytes);
}

static void what_would_hang_or_go_missing_is_refused_with_its_line(void **state) {
    (void)state;
    static const struct {
        const char *body, *reason;
    } FAULTS[] = {
        {"<path stroke-dasharray='0.00001'/>", "stroke-dasharray cannot be drawn"},
        {"<path style='stroke-dasharray : 1e-9'/>", "stroke-dasharray cannot be drawn"},
        {"<use href='#a'/>", "<use> cannot be drawn"},
        {"<image href='other.png'/>", "<image> cannot be drawn"},
        {"<svg viewBox='0 0 1 1'/>", "<svg> cannot be drawn"},
        {"<stop/>", "<stop> cannot be drawn"},
        {"<path fill='rgba(0,0,0,.5)'/>", "fill cannot be \"rgba("},
        {"<path fill='rgb(1,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,2,3)'/>", "fill cannot be"},
        {"<path d='M0 0\"/><use'/>", "d cannot be"},
        {"<path d='M0 0L1e999 0'/>", "d cannot be"},
        {"<path d='M0 0L1e30 0'/>", "more than 50 times"},
        {"<g stroke-width='900'><path transform='scale(9)'/></g>", "more than 50 times"},
        {"<g transform='scale(99)'><circle r='99'/></g>", "more than 50 times"},
        {"<g transform='matrix(1 2)'/>", "transform cannot be"},
        {"<g transform='scale(0)'/>", "transform cannot be"},
        {"<g transform='skewX(90)'/>", "transform cannot be"},
        {"<linearGradient id='a' href='#a'/>", "links to one that also links"},
        {"<linearGradient id='a' href='#b'/><radialGradient id='b' href='#a'/>", "also links"},
        {"<linearGradient/>", "has no id"},
        {"<g>", "broken tag"},
        {"<path d='M0 0/>", "broken tag"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        buffer bytes = {0};
        buffer_printf(&bytes, OPENING "%s</svg>", FAULTS[i].body);
        problem why = refusal_of(&bytes);
        assert_contains(why.reason, FAULTS[i].reason);
        assert_int_equal(why.line, 2);
    }
}

static void too_much_to_draw_is_refused_with_the_limit(void **state) {
    (void)state;
    static const struct {
        const char *before, *repeated, *after, *reason;
    } FLOODS[] = {
        {"", "<rect/>", "", "shapes and groups is 2000"},
        {"", "<g>", "", "groups within groups is 32"},
        {"<path d='M", "1 ", "'/>", "one path is 2000"},
        {"", "<rect width='100%' height='100%'/>", "", "coats of paint is 200"},
        {"<g fill='url(#a)'>", "<circle r='9'/>", "</g>", "coats of paint is 200"},
        {"", "<path d='M0 0h9h-9h9h-9h9h-9h9h-9h9h-9' stroke-width='9'/>", "",
         "right across it is 4000"},
        {"", "<path d='M0 0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 8 8 7 7 6 6'/>", "", "is 50000"},
        {"<path", " x='1'", "/>", "attributes in a tag is 100"},
    };
    for (size_t i = 0; i < COUNT_OF(FLOODS); i++) {
        buffer bytes = {0};
        buffer_printf(&bytes, OPENING "%s", FLOODS[i].before);
        for (int count = 0; count < 2001; count++) {
            buffer_add(&bytes, FLOODS[i].repeated);
        }
        buffer_printf(&bytes, "%s</svg>", FLOODS[i].after);
        assert_contains(refusal_of(&bytes).reason, FLOODS[i].reason);
    }
}

static void sizes_are_checked_before_decoding(void **state) {
    (void)state;
    static const char HUGE_PNG[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x27\x10\x08\x06\0\0\0....";
    buffer bytes = {0};
    buffer_add_bytes(&bytes, HUGE_PNG, sizeof HUGE_PNG);
    assert_contains(refusal_of(&bytes).reason, "10000 by 10000, and the limit is 8192");
    static const char *const FAULTS[][2] = {{"<svg width='9000' height='900'/>", "limit is 8192"},
                                            {"<svg viewBox='0 0 8000 2'/>", "too thin"},
                                            {"<svg width='100%' height='100%'/>", "has no size"},
                                            {"<html></html>", "not an SVG or PNG"},
                                            {"", "not an SVG or PNG"}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        buffer_add(&bytes, FAULTS[i][0]);
        assert_contains(refusal_of(&bytes).reason, FAULTS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_editors_file_is_rewritten_with_only_what_is_drawn),
        cmocka_unit_test(what_would_hang_or_go_missing_is_refused_with_its_line),
        cmocka_unit_test(too_much_to_draw_is_refused_with_the_limit),
        cmocka_unit_test(sizes_are_checked_before_decoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
