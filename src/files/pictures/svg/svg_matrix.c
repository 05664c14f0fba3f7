#include "svg_matrix.h"

#include "svg_text.h"

#include <string.h>

enum { MOST_ARGUMENTS = 6 };

svg_matrix svg_matrix_times(svg_matrix outer, svg_matrix inner) {
    svg_point origin = svg_matrix_apply(outer, (svg_point){inner.e, inner.f});
    return (svg_matrix){outer.a * inner.a + outer.c * inner.b,
                        outer.b * inner.a + outer.d * inner.b,
                        outer.a * inner.c + outer.c * inner.d,
                        outer.b * inner.c + outer.d * inner.d,
                        origin.x,
                        origin.y};
}

svg_point svg_matrix_apply(svg_matrix by, svg_point at) {
    return (svg_point){by.a * at.x + by.c * at.y + by.e, by.b * at.x + by.d * at.y + by.f};
}

svg_point svg_matrix_undo(svg_matrix by, svg_point at) {
    double determinant = by.a * by.d - by.b * by.c;
    svg_point from = {at.x - by.e, at.y - by.f};
    return (svg_point){(from.x * by.d - from.y * by.c) / determinant,
                       (from.y * by.a - from.x * by.b) / determinant};
}

double svg_matrix_area(svg_matrix of) {
    return fabs(of.a * of.d - of.b * of.c);
}

double svg_matrix_stretch(svg_matrix of) {
    return (hypot(of.a + of.d, of.b - of.c) + hypot(of.a - of.d, of.b + of.c)) / 2;
}

static svg_matrix rotation(double radians, svg_point about) {
    svg_matrix turn = {cos(radians), sin(radians), -sin(radians), cos(radians), about.x, about.y};
    return svg_matrix_times(turn, (svg_matrix){1, 0, 0, 1, -about.x, -about.y});
}

static bool make_step(const char *name, const double *given, int count, svg_matrix *step) {
    double radians = given[0] * SVG_PI / 180;
    if (svg_is(name, "matrix") && count == 6) {
        *step = (svg_matrix){given[0], given[1], given[2], given[3], given[4], given[5]};
    } else if (svg_is(name, "translate") && (count == 1 || count == 2)) {
        *step = (svg_matrix){1, 0, 0, 1, given[0], given[1]};
    } else if (svg_is(name, "scale") && (count == 1 || count == 2)) {
        *step = (svg_matrix){given[0], 0, 0, given[count - 1], 0, 0};
    } else if (svg_is(name, "rotate") && (count == 1 || count == 3)) {
        *step = rotation(radians, (svg_point){given[1], given[2]});
    } else if (svg_is(name, "skewx") && count == 1) {
        *step = (svg_matrix){1, 0, tan(radians), 1, 0, 0};
    } else if (svg_is(name, "skewy") && count == 1) {
        *step = (svg_matrix){1, tan(radians), 0, 1, 0, 0};
    } else {
        return false;
    }
    return true;
}

static bool take_step(const char **text, svg_matrix *step) {
    char name[16] = "";
    size_t length = strcspn(*text, SVG_BLANKS "(");
    const char *at = svg_skip_gap(*text + length);
    if (length >= sizeof name || *at++ != '(') {
        return false;
    }
    memcpy(name, *text, length);
    double given[MOST_ARGUMENTS] = {0};
    int count = 0;
    for (; count < MOST_ARGUMENTS && svg_take_angle(&at, &given[count]); count++) {
        svg_take_word(&at, "px");
    }
    at = svg_skip_gap(at);
    *text = at + (*at == ')');
    return *at == ')' && make_step(name, given, count, step);
}

bool svg_matrix_parse(const char *text, svg_matrix *read) {
    *read = SVG_UNMOVED;
    if (svg_is(text, "none")) {
        return true;
    }
    while (*(text = svg_skip_gap(text))) {
        svg_matrix step;
        if (!take_step(&text, &step)) {
            return false;
        }
        *read = svg_matrix_times(*read, step);
    }
    return true;
}

svg_box svg_box_join(svg_box first, svg_box second) {
    return (svg_box){first.left < second.left ? first.left : second.left,
                     first.top < second.top ? first.top : second.top,
                     first.right > second.right ? first.right : second.right,
                     first.bottom > second.bottom ? first.bottom : second.bottom};
}
