#include "svg_outline.h"

#include "alloc.h"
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

enum { SAMPLES = 16 }; // on each segment

static void append(svg_outline *path, svg_segment added) {
    path->segments =
        alloc_grow(path->segments, &path->capacity, path->count + 1, sizeof *path->segments);
    path->segments[path->count++] = added;
    path->at = added.to;
}

void svg_outline_move(svg_outline *path, svg_point to) {
    path->start = path->at = to;
    path->drawing = false;
}

// A move is kept only once something is drawn from it.
static void draw(svg_outline *path, svg_segment added) {
    if (!path->drawing) {
        append(path, (svg_segment){'M', {path->start, path->start}, path->start});
    }
    append(path, added);
    path->drawing = added.command != 'Z';
}

void svg_outline_line(svg_outline *path, svg_point to) {
    draw(path, (svg_segment){'L', {path->at, path->at}, to});
}

svg_point svg_toward(svg_point from, svg_point to, double share) {
    return (svg_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void svg_outline_curve(svg_outline *path, svg_point first, svg_point second, svg_point to) {
    draw(path, (svg_segment){'C', {first, second}, to});
}

void svg_outline_close(svg_outline *path) {
    draw(path, (svg_segment){'Z', {path->at, path->at}, path->start});
}

static double distance(svg_point from, svg_point to) {
    return hypot(to.x - from.x, to.y - from.y);
}

// From the unit circle at this angle, along its tangent.
static svg_point off_circle(svg_matrix ellipse, double angle, double along) {
    return svg_matrix_apply(
        ellipse, (svg_point){cos(angle) - along * sin(angle), sin(angle) + along * cos(angle)});
}

// It is worked out where the ellipse is a circle of radius 1, and the arc begins at the origin.
void svg_outline_arc(svg_outline *path, svg_point radii, double degrees, bool large, bool clockwise,
                     svg_point to) {
    if (distance(path->at, to) == 0) {
        return;
    }
    double tilt = degrees * SVG_PI / 180;
    svg_matrix ellipse = svg_matrix_times(
        (svg_matrix){cos(tilt), sin(tilt), -sin(tilt), cos(tilt), path->at.x, path->at.y},
        (svg_matrix){fabs(radii.x), 0, 0, fabs(radii.y), 0, 0});
    svg_point chord = svg_matrix_area(ellipse) > 0 ? svg_matrix_undo(ellipse, to) : (svg_point){0};
    double half = hypot(chord.x, chord.y) / 2;
    if (!(half > 1e-9 && half < 1e12)) {
        svg_outline_line(path, to);
        return;
    }
    double growth = fmax(half, 1); // of radii that are too short to span the chord
    half /= growth;
    double aside = sqrt(1 - half * half) / (2 * half) * (large == clockwise ? -1 : 1);
    svg_point center = {chord.x / 2 - chord.y * aside, chord.y / 2 + chord.x * aside};
    ellipse = svg_matrix_times(ellipse, (svg_matrix){growth, 0, 0, growth, center.x, center.y});
    double sweep = large ? 2 * (SVG_PI - asin(half)) : 2 * asin(half);
    int pieces = (int)(sweep / (SVG_PI / 2) + 1);
    double step = (clockwise ? sweep : -sweep) / pieces;
    double handle = tan(step / 4) * 4 / 3;
    for (int i = 0; i < pieces; i++) {
        double angle = atan2(-center.y, -center.x) + i * step;
        svg_outline_curve(path, off_circle(ellipse, angle, handle),
                          off_circle(ellipse, angle + step, -handle),
                          i + 1 < pieces ? off_circle(ellipse, angle + step, 0) : to);
    }
}

size_t svg_outline_samples(const svg_outline *of) {
    return of->count * SAMPLES;
}

svg_point svg_outline_sample(const svg_outline *of, size_t index) {
    const svg_segment *on = &of->segments[index / SAMPLES];
    if (on->command != 'C') {
        return on->to;
    }
    double gone = (double)(index % SAMPLES + 1) / SAMPLES;
    double rest = 1 - gone;
    const svg_point points[] = {on[-1].to, on->handles[0], on->handles[1], on->to};
    const double weights[] = {rest * rest * rest, 3 * rest * rest * gone, 3 * rest * gone * gone,
                              gone * gone * gone};
    svg_point sum = {0, 0};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        sum = (svg_point){sum.x + points[i].x * weights[i], sum.y + points[i].y * weights[i]};
    }
    return sum;
}

svg_box svg_outline_bounds(const svg_outline *of) {
    svg_box bounds = SVG_NOWHERE;
    for (size_t i = 0; i < svg_outline_samples(of); i++) {
        svg_point at = svg_outline_sample(of, i);
        bounds = svg_box_join(bounds, (svg_box){at.x, at.y, at.x, at.y});
    }
    return bounds;
}
