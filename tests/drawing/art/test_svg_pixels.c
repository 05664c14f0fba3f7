// Each pixel here is what rsvg-convert 2.54 draws, at 100 by 100, as premultiplied 0xAARRGGBB.
#include "alloc.h"
#include "drawings.h"
#include "picture.h"

enum { SIDE = 100, TOLERANCE = 5 };

typedef struct sample {
    const char *text;
    int x, y;
    uint32_t pixel;
} sample;

static picture read_picture(buffer *bytes) {
    picture read;
    problem why;
    if (!picture_read("a.svg", bytes, SIDE, &read, &why)) {
        fail_msg("%s: %s", bytes->bytes, why.reason);
    }
    buffer_free(bytes);
    return read;
}

static void assert_pixel(const image *drawn, sample expected) {
    uint32_t found = ((const uint32_t *)drawn->pixels)[expected.y * drawn->width + expected.x];
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(found >> shift & 255) - (int)(expected.pixel >> shift & 255)) > TOLERANCE) {
            fail_msg("%s: %08X, not %08X", expected.text, found, expected.pixel);
        }
    }
}

// Every stand-in becomes this grey.
static paints grey_paints(void) {
    color grey = color_hex(0x777777);
    return (paints){grey, grey, grey, grey, grey, false};
}

static void assert_draws(buffer *bytes, sample expected) {
    picture read = read_picture(bytes);
    paints colors = grey_paints();
    image *drawn = picture_render(&read, SIDE, SIDE, &colors);
    assert_pixel(drawn, expected);
    image_release(drawn);
    picture_free(&read);
}

static void assert_bodies(const sample *samples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        buffer bytes = {0};
        buffer_printf(&bytes, "<svg viewBox='0 0 100 100'>%s</svg>", samples[i].text);
        assert_draws(&bytes, samples[i]);
    }
}

static void colours_in_every_spelling(void **state) {
    (void)state;
    static const sample SAMPLES[] = {
        {"<rect width='80' height='80' fill='RebeccaPurple'/>", 50, 50, 0xFF663399},
        {"<rect width='80' height='80' fill='purple'/>", 50, 50, 0xFF800080},
        {"<rect width='80' height='80' fill='fuchsia'/>", 50, 50, 0xFFFF00FF},
        {"<rect width='80' height='80' fill='rgb(0,255,255)'/>", 50, 50, 0xFF00FFFF},
        {"<rect width='80' height='80' fill='#f008'/>", 50, 50, 0x88880000},
        {"<rect width='80' height='80' fill='#12345678'/>", 50, 50, 0x78081828},
        {"<rect width='80' height='80' fill='rgb(10%,50.5%,90%)'/>", 50, 50, 0xFF1A81E6},
        {"<rect width='80' height='80' fill='rgba(0,0,255,.5)'/>", 50, 50, 0x80000080},
        {"<rect width='80' height='80' fill='rgb(1 200 3 / 50%)'/>", 50, 50, 0x80006401},
        {"<rect width='80' height='80' fill='hsl(200,60%,40%)'/>", 50, 50, 0xFF297AA3},
        {"<rect width='80' height='80' fill='url(#gone) red'/>", 50, 50, 0xFFFF0000},
        {"<rect width='80' height='80' fill='url(#gone)'/>", 50, 50, 0x00000000},
        {"<rect width='80' height='80' fill='currentColor'/>", 50, 50, 0xFF000000},
        {"<g color='teal' fill='currentColor'><rect width='80' height='80' color='gold'/></g>", 50,
         50, 0xFFFFD700},
        {"<g fill='teal'><rect width='80' height='80' fill='inherit'/></g>", 50, 50, 0xFF008080},
    };
    assert_bodies(SAMPLES, COUNT_OF(SAMPLES));
}

static void hidden_shapes(void **state) {
    (void)state;
    static const sample SAMPLES[] = {
        {"<rect width='80' height='80' visibility='hidden'/>", 50, 50, 0x00000000},
        {"<g visibility='hidden'><rect width='80' height='80' visibility='visible'/></g>", 50, 50,
         0xFF000000},
        {"<g display='none'><rect width='80' height='80' display='inline'/><text>a</text></g>", 50,
         50, 0x00000000},
        {"<defs><defs/><rect width='80' height='80'/><filter/></defs>", 50, 50, 0x00000000},
        {"<rect width='80' height='80' transform='scale(0)'/>", 50, 50, 0x00000000},
    };
    assert_bodies(SAMPLES, COUNT_OF(SAMPLES));
}

static void opacity_multiplies_and_a_group_fades_as_one(void **state) {
    (void)state;
    static const sample SAMPLES[] = {
        {"<rect width='80' height='80' opacity='50%'/>", 50, 50, 0x80000000},
        {"<rect width='80' height='80' fill-opacity='25%'/>", 50, 50, 0x40000000},
        {"<g opacity='.5'><g opacity='.5'><rect width='80' height='80' opacity='.8'/></g></g>", 50,
         50, 0x33000000},
        {"<g opacity='.5'><rect width='80' height='80' fill='red'/><rect width='80' height='80' "
         "fill='blue'/></g>",
         50, 50, 0x80000080},
        {"<rect width='80' height='80' opacity='.5' stroke='red' stroke-width='20'/>", 75, 50,
         0x80800000},
        {"<rect width='80' height='80' opacity='.5' stroke='red' stroke-width='20'/>", 87, 87,
         0x80800000},
        {"<g opacity='.5'><rect width='80' height='80' fill='red'/><g opacity='.5'><rect "
         "width='80' height='80'/><rect width='80' height='80' fill='blue'/></g></g><rect "
         "width='80' height='80' fill='lime' opacity='.2'/>",
         50, 50, 0x99333333},
    };
    assert_bodies(SAMPLES, COUNT_OF(SAMPLES));
}

static void gradients(void **state) {
    (void)state;
    static const sample SAMPLES[] = {
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g'><stop "
         "stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>",
         20, 50, 0xFFBE0041},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g' x2='0' y2='1'><stop "
         "stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>",
         20, 70, 0xFF1E00E1},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g' "
         "gradientTransform='rotate(45)'><stop stop-color='red'/><stop offset='1' "
         "stop-color='blue'/></linearGradient>",
         10, 40, 0xFF8C0073},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g' "
         "gradientUnits='userSpaceOnUse' x1='20%'><stop stop-color='red'/><stop offset='1' "
         "stop-color='blue'/></linearGradient>",
         50, 50, 0xFF9E0061},
        {"<rect width='80' height='80' fill='url(#g)'/><radialGradient id='g'><stop "
         "stop-color='red'/><stop offset='1' stop-color='blue'/></radialGradient>",
         60, 40, 0xFF7C0083},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g' "
         "spreadMethod='reflect'><stop stop-color='red'/><stop offset='1' "
         "stop-color='blue'/></linearGradient>",
         50, 50, 0xFF5E00A1},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g'></linearGradient>",
         50, 50, 0x00000000},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g'><stop "
         "stop-color='red' stop-opacity='.5'/></linearGradient>",
         50, 50, 0x80800000},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g' color='lime'><stop "
         "stop-color='currentColor'/><stop offset='100%'/></linearGradient>",
         50, 50, 0xFF005E00},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g' "
         "href='#b'></linearGradient><linearGradient id='b' href='#c' x2='2'/><radialGradient "
         "id='c'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></radialGradient>",
         50, 50, 0xFFAF0050},
        {"<g fill-opacity='.4'><rect width='80' height='80' fill='url(#g)'/><linearGradient "
         "id='g'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient></g>",
         50, 50, 0x66260040},
        {"<rect width='80' height='80' fill='url(#g)'/><linearGradient id='g'><stop offset='.6' "
         "stop-color='red'/><stop offset='.3' stop-color='lime'/></linearGradient>",
         40, 50, 0xFFFF0000},
    };
    assert_bodies(SAMPLES, COUNT_OF(SAMPLES));
}

static void styles_cascade(void **state) {
    (void)state;
    static const sample SAMPLES[] = {
        {"<rect width='80' height='80' style='fill:red' fill='blue'/>", 50, 50, 0xFFFF0000},
        {"<rect width='80' height='80' style='/**/fill:red!important;fill:blue'/>", 50, 50,
         0xFFFF0000},
        {"<rect width='80' height='80' style='width:20px'/>", 50, 50, 0x00000000},
        {"<style>#b{fill:lime}.a{fill:blue}rect{fill:red}</style><rect width='80' height='80' "
         "class='x a' id='b'/>",
         50, 50, 0xFF00FF00},
        {"<style><![CDATA[/*}*/.a,.b{fill:red}.b{fill:blue}]]></style><rect width='80' height='80' "
         "class='b a' fill='gold'/>",
         50, 50, 0xFF0000FF},
        {"<rect width='80' height='80' style='fill:red'/><style>*{fill:blue!important}</style>", 50,
         50, 0xFF0000FF},
        {"<style>g .a{fill:red}a .a{fill:blue}</style><g><rect width='80' height='80' "
         "class='a'/></g>",
         50, 50, 0xFFFF0000},
        {"<style>@font-face{src:url(a;b)}a:hover{cursor:help}.a{fill:red}</style><rect width='80' "
         "height='80' class='ab'/>",
         50, 50, 0xFF000000},
        {"<rect width='80' height='80' stroke='red' stroke-width='20' paint-order='stroke'/>", 75,
         50, 0xFF000000},
    };
    assert_bodies(SAMPLES, COUNT_OF(SAMPLES));
}

static void outlines(void **state) {
    (void)state;
    static const sample SAMPLES[] = {
        {"<path d='M10 50A5 5 0 0090 50'/>", 50, 85, 0xFF000000},
        {"<path d='M30 50a30 25 0 1 0 40 0'/>", 50, 85, 0xFF000000},
        {"<path d='M30 50a30 25 0 0 1 40 0'/>", 50, 46, 0xFF000000},
        {"<path d='M0 50Q25 0 50 50T100 50'/>", 75, 70, 0xFF000000},
        {"<path d='M0 50Q25 0 50 50S100 99 100 50'/>", 64, 75, 0x00000000},
        {"<path d='m10 10 30 0 0 30zl0 80 40 0'/>", 15, 80, 0xFF000000},
        {"<path d='M0 0H90V90H0zM30 30H70V70H30z' fill-rule='evenodd'/>", 50, 50, 0x00000000},
        {"<path d='M50 50h0' fill='none' stroke='red' stroke-width='20' stroke-linecap='round'/>",
         55, 50, 0xFFFF0000},
        {"<path d='M20 20H80V80H20V20' fill='none' stroke='red' stroke-width='20'/>", 13, 13,
         0x00000000},
        {"<path d='M20 20H80V80H20V20Z' fill='none' stroke='red' stroke-width='20'/>", 13, 13,
         0xFFFF0000},
        {"<path d='M20 20C99 20 20 99 20 20Z' fill='none' stroke='red' stroke-width='20'/>", 13, 13,
         0xFFFF0000},
        {"<path d='M20 50C120 50 120 50 40 50' fill='none' stroke='red' stroke-width='20'/>", 85,
         50, 0xFFFF0000},
        {"<path d='M20 20C80 80 20 80 80 20' fill='none' stroke='red' stroke-width='20'/>", 50, 82,
         0x00000000},
        {"<rect x='46' y='46' width='8' height='8' fill='none' stroke='red' stroke-width='40'/>",
         50, 58, 0xFFFF0000},
        {"<rect width='80' height='80' ry='90'/>", 8, 8, 0x00000000},
        {"<line x2='100%' y2='1in' stroke='red' stroke-width='2mm'/>", 50, 46, 0xFFFF0000},
        {"<rect width='80' height='80' style='transform:rotate(45deg) translate(9px)'/>", 60, 20,
         0x00000000},
        {"<s:rect xmlns:s='http://www.w3.org/2000/svg' width='60' height='60'/>", 50, 50,
         0xFF000000},
    };
    assert_bodies(SAMPLES, COUNT_OF(SAMPLES));
}

static void everyday_exports(void **state) {
    (void)state;
    static const sample SAMPLES[] = {
        {"colour-name.svg", 50, 20, 0xFFFFA500}, {"colour-name.svg", 8, 8, 0x00000000},
        {"faded-group.svg", 50, 20, 0x4C002600}, {"faded-group.svg", 8, 8, 0x00000000},
        {"millimetres.svg", 50, 20, 0xFF008000}, {"millimetres.svg", 8, 8, 0x00000000},
        {"one-stop.svg", 50, 20, 0xFF008000},    {"one-stop.svg", 8, 8, 0x00000000},
        {"packed-arc.svg", 50, 20, 0xFF008000},  {"packed-arc.svg", 50, 80, 0xFF008000},
        {"packed-arc.svg", 8, 8, 0x00000000},    {"per-cent.svg", 50, 20, 0xFF008000},
        {"per-cent.svg", 8, 8, 0x00000000},      {"style-sheet.svg", 50, 20, 0xFF008000},
        {"style-sheet.svg", 8, 8, 0x00000000},
    };
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        char *text = testing_read_file(phrase_of("%s/svg/%s", TEST_DATA, SAMPLES[i].text).text);
        buffer bytes = {0};
        buffer_add(&bytes, text);
        free(text);
        assert_draws(&bytes, SAMPLES[i]);
    }
}

static void the_root_sets_the_view(void **state) {
    (void)state;
    static const sample SAMPLES[] = {
        {"width='1in' height='72pt'", 45, 45, 0xFF000000},
        {"viewBox='-20,-20,100,100'", 65, 65, 0xFF000000},
        {"width='100' height='100' viewBox='0 0 50 100'", 10, 10, 0x00000000},
        {"width='100' height='100' viewBox='0 0 50 100' preserveAspectRatio='none'", 45, 10,
         0xFF000000},
        {"width='100' height='100' viewBox='0 0 50 100' preserveAspectRatio='xMinYMin slice'", 45,
         90, 0xFF000000},
        {"width='100' height='100' viewBox='0 0 10 10' transform='translate(20)'", 65, 10,
         0xFF000000},
    };
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        buffer bytes = {0};
        buffer_printf(&bytes, "<svg %s><rect width='50%%' height='50%%'/></svg>", SAMPLES[i].text);
        assert_draws(&bytes, SAMPLES[i]);
    }
}

// The pixels here follow from the stand-in's grey, and from half of it.
static void stand_ins_and_layers_hold_when_turned_in_bands(void **state) {
    (void)state;
    buffer bytes = {0};
    buffer_add(&bytes, "<svg viewBox='0 0 10 10'><style>g{fill:#F0F}</style><g opacity='.5'>"
                       "<rect width='5' height='10'/><rect width='5' height='5'/></g></svg>");
    picture read = read_picture(&bytes);
    paints colors = grey_paints();
    image *drawn = image_create(IMAGE_TRANSLUCENT, 1000, 1000);
    picture_draw_at(drawn, &read, (point){500, 500}, 1000, 3.14159265f, &colors);
    for (int y = 1; y < 999; y++) {
        assert_pixel(drawn, (sample){"inside", 750, y, 0x803C3C3C});
        assert_pixel(drawn, (sample){"outside", 250, y, 0});
    }
    image_release(drawn);
    picture_free(&read);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyday_exports),
        cmocka_unit_test(colours_in_every_spelling),
        cmocka_unit_test(hidden_shapes),
        cmocka_unit_test(opacity_multiplies_and_a_group_fades_as_one),
        cmocka_unit_test(gradients),
        cmocka_unit_test(styles_cascade),
        cmocka_unit_test(outlines),
        cmocka_unit_test(the_root_sets_the_view),
        cmocka_unit_test(stand_ins_and_layers_hold_when_turned_in_bands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
