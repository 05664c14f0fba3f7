#include "alloc.h"
#include "svg/svg.h"
#include "svg/svg_ready.h"
#include "testing.h"

#define OPENING "<svg viewBox=\"0 0 100 100\">\n"
#define SQUARE "<rect width='50' height='50' fill='#F0F'/>"
#define SHADED "<rect width='50' height='50' fill='url(#a)'/>"
#define CLIPPED(clip, shapes)                                                                      \
    "<clipPath id='a'>" clip "</clipPath><g clip-path='url(#a)'>" shapes "</g>"
#define STOPS "<stop/><stop offset='1' stop-color='red'/>"

static problem refusal_of(buffer *bytes) {
    svg_drawing read;
    problem why;
    if (svg_read("a.svg", bytes, &read, &why)) {
        fail_msg("it was accepted: %.200s", bytes->bytes);
    }
    assert_string_equal(why.file, "a.svg");
    buffer_free(bytes);
    return why;
}

static void assert_is_the_square(buffer *bytes) {
    svg_drawing read;
    problem why;
    if (!svg_read("a.svg", bytes, &read, &why)) {
        fail_msg("%s: %s", bytes->bytes, why.reason);
    }
    assert_true(read.width == 100 && read.height == 100 && read.part_count == 1);
    static const svg_node CORNERS[] = {
        {'M', 0, 0}, {'L', 0.5f, 0}, {'L', 0.5f, 0.5f}, {'L', 0, 0.5f}, {'Z', 0, 0}};
    assert_int_equal(read.node_count, COUNT_OF(CORNERS));
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        assert_int_equal(read.nodes[i].command, CORNERS[i].command);
        assert_float_equal(read.nodes[i].x, CORNERS[i].x, 1e-6f);
        assert_float_equal(read.nodes[i].y, CORNERS[i].y, 1e-6f);
    }
    svg_paint paint = read.parts->paint;
    assert_true(read.parts->step == SVG_FILL && paint.opacity == 1 && paint.color.is_hex);
    assert_memory_equal(&paint.color.solid, &((color){255, 0, 255, 255}), sizeof(color));
    svg_free(&read);
    buffer_free(bytes);
}

static void what_editors_and_typists_add_changes_nothing(void **state) {
    (void)state;
    static const char *const FILES[] = {
        OPENING SQUARE "</svg>",
        "\xEF\xBB\xBF<?xml version='1.0'?><!DOCTYPE svg>" OPENING SQUARE "</svg>",
        "\r\n <?xml version='1.0'?>" OPENING SQUARE "</svg>and the rest",
        "<?xml version='1.0' encoding='windows-1252'?>" OPENING "<desc>\x80 Zo\xEB</desc>" SQUARE
        "</svg>",
        "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' [<!ENTITY pink "
        "'#f0f'>]>" OPENING "<rect width='50' height='50' fill='&pink;'/></svg>",
        OPENING "<!-- --- a > b <text/> ---><title>Tom & <b>Zoë</b>&nbsp;</title>" SQUARE "</svg>",
        OPENING "<sodipodi:namedview><use/></sodipodi:namedview><note xmlns='urn:a'/>"
                "<g inkscape:label='a > b' id='größe' style='font-size:9px;filter:none'>" SQUARE
                "</g></svg>",
        OPENING "<defs><marker id='a'/><linearGradient id='b' href='#b'/></defs>"
                "<g stroke-dasharray='2' stroke-linecap='null' fill='oops'>" SQUARE "</g></svg>",
        OPENING "<switch><foreignObject requiredExtensions='urn:a'/><text systemLanguage='fr'/>"
                "<defs/><g>" SQUARE "</g><text/></switch><text requiredExtensions=''/></svg>",
        OPENING "<clipPath id='a'><rect width='50' height='50'/></clipPath>"
                "<g clip-path='url(#a)'><g clip-path='url(#gone)'>" SQUARE "</g></g></svg>",
        OPENING "<clipPath id='a' transform='translate(25 25)'><circle r='37'/></clipPath>"
                "<g style='clip-path:url(#a)'>" SQUARE "</g></svg>",
        OPENING "<defs><path id='b' d='M0 0V60H60V0z'/></defs><clipPath id='a'>"
                "<use xlink:href='#b'/></clipPath><g clip-path='url(#a)'>" SQUARE "</g></svg>",
        "<s:svg xmlns:s='http://www.w3.org/2000/svg' width='20mm' height='20.01mm' "
        "viewBox='0 0 100 100'>" SQUARE "</s:svg>",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        buffer bytes = {0};
        buffer_add(&bytes, FILES[i]);
        assert_is_the_square(&bytes);
    }
    buffer wide = {0};
    buffer_add(&wide, "\xFF\xFE");
    for (const char *at = FILES[0]; *at; at++) {
        buffer_add_bytes(&wide, (const char[]){*at, 0}, 2);
    }
    assert_is_the_square(&wide);
}

static void what_would_be_drawn_wrongly_is_refused_with_its_line_and_a_way_out(void **state) {
    (void)state;
    static const char *const FAULTS[][2] = {
        {"<path d='M0 0h9' stroke='red' stroke-dasharray='0 .00001'/>", "stroke-dasharray cannot"},
        {"<use href='#a'/>", "<use> cannot be drawn"},
        {"<image href='other.png'/>", "<image> cannot be drawn"},
        {"<svg viewBox='0 0 1 1'/>", "<svg> cannot be drawn"},
        {"<pattern id='a'/>" SHADED, "<pattern> cannot be drawn"},
        {CLIPPED("<rect width='45' height='60'/>", SQUARE), "clip-path cannot be drawn"},
        {CLIPPED("<circle cx='25' cy='25' r='30'/>", SQUARE), "clip-path cannot be drawn"},
        {CLIPPED("<path d='M0 0H60L20 30L60 60H0z'/>", SQUARE), "clip-path cannot be drawn"},
        {CLIPPED("<path d='M0 0H60V60H0zM9 9V20H20V9z'/>", SQUARE), "clip-path cannot be drawn"},
        {CLIPPED(SQUARE, "<g stroke='red' stroke-width='4'>" SQUARE "</g>"), "clip-path cannot"},
        {CLIPPED("", SQUARE), "clip-path cannot be drawn"},
        {"<g clip-path='circle(9px)'/>", "clip-path cannot be drawn"},
        {"<switch><g systemLanguage='fr'/></switch>", "systemLanguage cannot be drawn"},
        {"<style>g{filter:blur(1px)}</style><g/>", "filter cannot be drawn"},
        {"<g style='mix-blend-mode:multiply'/>", "mix-blend-mode cannot be drawn"},
        {"<marker id='a'/><path d='M0 0h9' marker-end='url(#a)'/>", "marker-end cannot be drawn"},
        {"<g systemLanguage='fr'/>", "systemLanguage cannot be drawn"},
        {"<style>g>g{fill:red}</style>", "selector cannot be \"g>g\""},
        {"<style>@media print{g{fill:red}}</style>", "@media print cannot be drawn"},
        {"<circle r='9' fill='oragne'/>", "fill cannot be \"oragne\""},
        {"<circle r='9' fill='var(--a)'/>", "fill cannot be \"var(--a)\""},
        {"<circle r='9' fill='currentColor' color='#12'/>", "color cannot be \"#12\""},
        {"<circle r='2em'/>", "r cannot be \"2em\""},
        {"<g opacity='half'/>", "opacity cannot be"},
        {"<path d='M0 0\"/>'/>", "d cannot be"},
        {"<path d='L9 9'/>", "d cannot be"},
        {"<path d='M0 0L1e999 0'/>", "d cannot be"},
        {"<polygon points='0 0 9 0 9'/>", "points cannot be"},
        {"<g transform='matrix(1 2)'/>", "transform cannot be"},
        {"<g transform='rotate(9)' transform-origin='center'/>", "transform-origin cannot be"},
        {"<circle r='9' stroke='red' stroke-width='9' transform='scale(3 1)'/>", "stretched"},
        {SHADED "<linearGradient id='a' href='#a'/>", "without end"},
        {SHADED "<radialGradient id='a' fx='0.2'>" STOPS "</radialGradient>", "a focus"},
        {SHADED "<linearGradient id='a' x2='0'>" STOPS "</linearGradient>", "no length"},
        {SHADED "<linearGradient id='a' x2='1e30'>" STOPS "</linearGradient>", "far larger"},
        {SHADED "<linearGradient id='a' x2='.5' spreadMethod='repeat'>" STOPS "</linearGradient>",
         "repeats"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        buffer bytes = {0};
        buffer_printf(&bytes, OPENING "%s</svg>", FAULTS[i][0]);
        problem why = refusal_of(&bytes);
        assert_contains(why.reason, FAULTS[i][1]);
        assert_contains(why.reason, "as a PNG");
        assert_int_equal(why.line, 2);
    }
}

static void what_is_broken_or_far_away_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const FAULTS[][2] = {
        {"<path d='M0 0L1e30 0v1'/>", "more than 50 times"},
        {"<g stroke-width='900'><path d='M0 0h1' stroke='red' transform='scale(9)'/></g>",
         "more than 50 times"},
        {"<g transform='scale(99)'><circle r='99'/></g>", "more than 50 times"},
        {"<circle r='9' transform='skewX(90)'/>", "more than 50 times"},
        {"<g>", "broken tag"},
        {"<path d='M0 0/>", "broken tag"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        buffer bytes = {0};
        buffer_printf(&bytes, OPENING "%s</svg>", FAULTS[i][0]);
        problem why = refusal_of(&bytes);
        assert_contains(why.reason, FAULTS[i][1]);
        assert_int_equal(why.line, 2);
    }
}

static void too_much_to_draw_is_refused_with_the_limit(void **state) {
    (void)state;
    static const struct {
        const char *before, *repeated, *after, *reason;
    } FLOODS[] = {
        {"", "<rect/>", "", "shapes and groups is 2000"},
        {"<defs>", "<g/><g/><g/>", "</defs>", "elements is 5000"},
        {"", "<g>", "", "groups within groups is 32"},
        {"<path d='M", "1 ", "'/>", "one path is 2000"},
        {"", "<rect width='100%' height='100%'/>", "", "coats of paint is 200"},
        {"<linearGradient id='a'>" STOPS "</linearGradient><g fill='url(#a)'>", "<circle r='9'/>",
         "</g>", "coats of paint is 200"},
        {SHADED "<linearGradient id='a'>", "<stop/>", "</linearGradient>", "stops is 1000"},
        {"<style>", "g{fill:red}", "</style>", "selectors is 2000"},
        {"", "<path d='M0 0h90h-90h90h-90h90h-90'/>", "", "right across it is 4000"},
        {"", "<path d='M0 0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 8 8 7 7 6 6'/>", "", "is 50000"},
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
    buffer bytes = {0};
    buffer_add(&bytes, OPENING "<g");
    for (int count = 0; count < 101; count++) {
        buffer_printf(&bytes, " a%d=''", count);
    }
    buffer_add(&bytes, "/></svg>");
    assert_contains(refusal_of(&bytes).reason, "attributes in a tag is 100");
    buffer_add(&bytes, OPENING);
    for (int count = 0; count < 201; count++) { // layers, with next to nothing on them
        buffer_add(&bytes, "<g opacity='.5'><circle r='1'/><circle r='1' cx='99' cy='99'/></g>");
    }
    buffer_add(&bytes, "</svg>");
    assert_contains(refusal_of(&bytes).reason, "coats of paint is 200");
}

static void a_clip_round_the_whole_picture_cuts_nothing_that_shows(void **state) {
    (void)state;
    buffer bytes = {0};
    buffer_add(&bytes,
               OPENING CLIPPED("<rect width='100' height='100'/>", "<circle r='200'/>") "</svg>");
    svg_drawing read;
    require(svg_read("a.svg", &bytes, &read, &(problem){0}));
    assert_int_equal(read.part_count, 1);
    svg_free(&read);
    buffer_free(&bytes);
}

static buffer file_of(const char *text) {
    buffer made = {0};
    buffer_add(&made, text);
    return made;
}

static void a_ready_drawing_is_given_for_its_own_bytes_and_no_others(void **state) {
    (void)state;
    // The names stand in for the files, so that a drawing can have come only from the list.
    static const char *const SHAPES[][2] = {
        {"empty", OPENING "</svg>"},
        {"shaded", OPENING "<linearGradient id='a'>" STOPS "</linearGradient>" SHADED "</svg>"},
        {"square", OPENING SQUARE "</svg>"}};
    svg_drawing read[COUNT_OF(SHAPES)];
    buffer list = {0};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        buffer name = file_of(SHAPES[i][0]);
        buffer file = file_of(SHAPES[i][1]);
        require(svg_read("a.svg", &file, &read[i], &(problem){0}));
        svg_ready_add(&list, &name, &read[i]);
        buffer_free(&name);
        buffer_free(&file);
    }
    svg_ready_use(list);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        buffer name = file_of(SHAPES[i][0]);
        svg_drawing found;
        require(svg_read("a.svg", &name, &found, &(problem){0}));
        assert_true(found.width == 100 && found.height == 100 && found.scale == read[i].scale);
        assert_int_equal(found.part_count, read[i].part_count);
        assert_int_equal(found.node_count, read[i].node_count);
        assert_int_equal(found.stop_count, i == 1 ? 2 : 0);
        assert_memory_equal(found.parts, read[i].parts, found.part_count * sizeof(svg_part));
        assert_memory_equal(found.nodes, read[i].nodes, found.node_count * sizeof(svg_node));
        assert_memory_equal(found.stops, read[i].stops, found.stop_count * sizeof(svg_stop));
        svg_free(&found);
        svg_free(&read[i]);
        buffer_free(&name);
    }
    buffer changed = file_of("squarE");
    assert_contains(refusal_of(&changed).reason, "not an SVG");
    svg_ready_use((buffer){0});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_editors_and_typists_add_changes_nothing),
        cmocka_unit_test(what_would_be_drawn_wrongly_is_refused_with_its_line_and_a_way_out),
        cmocka_unit_test(what_is_broken_or_far_away_is_refused_with_its_line),
        cmocka_unit_test(too_much_to_draw_is_refused_with_the_limit),
        cmocka_unit_test(a_clip_round_the_whole_picture_cuts_nothing_that_shows),
        cmocka_unit_test(a_ready_drawing_is_given_for_its_own_bytes_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
