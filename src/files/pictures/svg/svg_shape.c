// The outline of a path, rect, circle, ellipse, line, polyline or polygon.
#include "svg_paint.h"

#include "svg_text.h"

#include <string.h>

enum { MOST_NUMBERS = 2000, MOST_ARGUMENTS = 7 };

static const double CIRCLE_HANDLE = 0.5522847498; // for a quarter of a circle of radius 1

// What each number after a command is: an x, a y, a flag or something else.
static const char COMMANDS[] = "MmLlTtHhVvCcSsQqAaZz";
static const char *const ARGUMENTS[] = {"xy",     "xy",   "xy",   "x",       "y",
                                        "xyxyxy", "xyxy", "xyxy", "---ffxy", ""};

typedef struct pen {
    svg_outline *path;
    char last;        // command, in upper case
    svg_point handle; // its last, which S and T mirror
} pen;

static void follow(pen *with, char command, const double *given, size_t count) {
    svg_outline *path = with->path;
    svg_point at = path->at;
    svg_point to = count >= 2 ? (svg_point){given[count - 2], given[count - 1]} : at;
    svg_point first = {given[0], given[1]};
    if (command == 'S' || command == 'T') {
        bool smooth = strchr(command == 'S' ? "CS" : "QT", with->last);
        first = smooth ? svg_toward(with->handle, at, 2) : at;
    }
    switch (command) {
    case 'M': svg_outline_move(path, to); break;
    case 'L': svg_outline_line(path, to); break;
    case 'H': svg_outline_line(path, (svg_point){given[0], at.y}); break;
    case 'V': svg_outline_line(path, (svg_point){at.x, given[0]}); break;
    case 'A': svg_outline_arc(path, first, given[2], given[3] != 0, given[4] != 0, to); break;
    case 'C':
    case 'S':
        with->handle =
            command == 'C' ? (svg_point){given[2], given[3]} : (svg_point){given[0], given[1]};
        svg_outline_curve(path, first, with->handle, to);
        break;
    case 'Q':
    case 'T':
        with->handle = first;
        svg_outline_curve(path, svg_toward(at, first, 2.0 / 3), svg_toward(to, first, 2.0 / 3), to);
        break;
    default:
        if (with->last != 'Z') {
            svg_outline_close(path);
        }
    }
    with->last = command;
}

// A flag is one digit, with or without a gap after it.
static bool take_argument(const char **text, char meaning, svg_point origin, double *given) {
    if (meaning == 'f') {
        *text = svg_skip_gap(*text);
        *given = **text == '1';
        return svg_take_word(text, "0") || svg_take_word(text, "1");
    }
    if (!svg_take_number(text, given)) {
        return false;
    }
    *given += meaning == 'x' ? origin.x : meaning == 'y' ? origin.y : 0;
    return true;
}

// Numbers that are too few at the very end of a path are passed over, as other programs do.
static bool read_path(const char *text, bool only_points, svg_outline *path) {
    const char *command = only_points ? COMMANDS : NULL;
    pen with = {.path = path, .last = 'Z'};
    while (*(text = svg_skip_gap(text)) && path->numbers <= MOST_NUMBERS) {
        const char *named = strchr(COMMANDS, *text);
        if (named ? path->numbers == 0 && named - COMMANDS > 1 : !command) {
            return false;
        }
        command = named ? named : command;
        text += named != NULL;
        size_t kind = (size_t)(command - COMMANDS) / 2;
        size_t count = strlen(ARGUMENTS[kind]);
        svg_point origin = *command >= 'a' ? path->at : (svg_point){0, 0};
        double given[MOST_ARGUMENTS] = {0};
        for (size_t i = 0; i < count; i++) {
            if (!take_argument(&text, ARGUMENTS[kind][i], origin, &given[i])) {
                return !only_points && !text[strspn(text, SVG_BLANKS ",Zz")];
            }
        }
        path->numbers += (int)count + (named != NULL);
        follow(&with, COMMANDS[kind * 2], given, count);
        command = count == 0 ? NULL : kind == 0 ? command + 2 : command; // a move goes on in lines
    }
    return true;
}

static bool read_drawn(const svg_element *shape, svg_outline *read, problem *why) {
    bool is_path = strcmp(shape->name, "path") == 0;
    const char *name = is_path ? "d" : "points";
    const char *text = svg_attribute(shape, name);
    if (text && !svg_is(text, "none") && !read_path(text, !is_path, read)) {
        return svg_refuse_value(name, text, shape->line, why);
    }
    if (read->drawing && strcmp(shape->name, "polygon") == 0) {
        svg_outline_close(read);
    }
    return svg_within(read->numbers, MOST_NUMBERS, tr("numbers in one path"), shape->line, why);
}

double svg_diagonal(svg_point view) {
    return sqrt((view.x * view.x + view.y * view.y) / 2);
}

typedef struct measuring {
    const svg_element *shape;
    svg_point view;
    problem *why;
    bool good;
} measuring;

static double parse_length(measuring *job, const char *name, const char *text, double whole,
                           double absent) {
    double length = absent;
    if (text && *text && !svg_is(text, "auto") && !svg_parse_length(text, whole, &length)) {
        job->good = svg_refuse_value(name, text, job->shape->line, job->why);
    }
    return length;
}

static double get_length(measuring *job, svg_property which, double whole, double absent) {
    return parse_length(job, svg_property_name(which), job->shape->style[which], whole, absent);
}

static svg_point get_pair(measuring *job, svg_property across, svg_property down, double absent) {
    return (svg_point){get_length(job, across, job->view.x, absent),
                       get_length(job, down, job->view.y, absent)};
}

// The ends of a line are not properties.
static svg_point get_end(measuring *job, const char *across, const char *down) {
    return (svg_point){parse_length(job, across, svg_attribute(job->shape, across), job->view.x, 0),
                       parse_length(job, down, svg_attribute(job->shape, down), job->view.y, 0)};
}

// Either stands for the other.
static svg_point get_radii(measuring *job) {
    svg_point radii = get_pair(job, PROPERTY_RX, PROPERTY_RY, -1);
    return (svg_point){radii.x < 0 ? radii.y : radii.x, radii.y < 0 ? radii.x : radii.y};
}

static void round_corner(svg_outline *path, svg_point corner, svg_point to) {
    svg_outline_curve(path, svg_toward(path->at, corner, CIRCLE_HANDLE),
                      svg_toward(to, corner, CIRCLE_HANDLE), to);
}

static void add_rect(svg_outline *path, svg_point at, svg_point size, svg_point radii) {
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    bool rounded = radii.x > 0 && radii.y > 0;
    const double shares[] = {rounded ? fmin(radii.x / size.x, 0.5) : 0,
                             rounded ? fmin(radii.y / size.y, 0.5) : 0};
    const svg_point corners[] = {
        at, {at.x + size.x, at.y}, {at.x + size.x, at.y + size.y}, {at.x, at.y + size.y}};
    svg_outline_move(path, svg_toward(corners[0], corners[1], shares[0]));
    for (size_t i = 0; i < (rounded ? 4 : 3); i++) {
        svg_point corner = corners[(i + 1) % 4];
        if (shares[i % 2] < 0.5) {
            svg_outline_line(path, svg_toward(corner, corners[i], shares[i % 2]));
        }
        if (rounded) {
            round_corner(path, corner,
                         svg_toward(corner, corners[(i + 2) % 4], shares[(i + 1) % 2]));
        }
    }
    svg_outline_close(path);
}

static void add_ellipse(svg_outline *path, svg_point center, svg_point radii) {
    add_rect(path, (svg_point){center.x - radii.x, center.y - radii.y},
             (svg_point){2 * radii.x, 2 * radii.y}, radii);
}

bool svg_is_shape(const svg_element *element) {
    return svg_has_word("path circle ellipse rect line polygon polyline", element->name,
                        strlen(element->name));
}

bool svg_shape_read(const svg_element *shape, svg_point view, svg_outline *read, problem *why) {
    measuring job = {shape, view, why, true};
    if (strcmp(shape->name, "rect") == 0) {
        svg_point at = get_pair(&job, PROPERTY_X, PROPERTY_Y, 0);
        svg_point size = get_pair(&job, PROPERTY_WIDTH, PROPERTY_HEIGHT, 0);
        add_rect(read, at, size, get_radii(&job));
    } else if (strcmp(shape->name, "circle") == 0) {
        double radius = get_length(&job, PROPERTY_R, svg_diagonal(view), 0);
        add_ellipse(read, get_pair(&job, PROPERTY_CX, PROPERTY_CY, 0), (svg_point){radius, radius});
    } else if (strcmp(shape->name, "ellipse") == 0) {
        svg_point center = get_pair(&job, PROPERTY_CX, PROPERTY_CY, 0);
        add_ellipse(read, center, get_radii(&job));
    } else if (strcmp(shape->name, "line") == 0) {
        svg_outline_move(read, get_end(&job, "x1", "y1"));
        svg_outline_line(read, get_end(&job, "x2", "y2"));
    } else {
        return read_drawn(shape, read, why);
    }
    return job.good;
}
