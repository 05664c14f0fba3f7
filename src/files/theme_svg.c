#include "theme_svg.h"

#include "alloc.h"
#include "theme_svg_attribute.h"
#include "value.h"

#include <math.h>
#include <string.h>

enum {
    MOST_DEPTH = 32,
    MOST_ATTRIBUTES = 100,
    MOST_SHAPES = 2000,
    MOST_GRADIENTS = 100,
    MOST_STOPS = 1000,
    MOST_SHAPE_NUMBERS = 2000,
    MOST_NUMBERS = 50000,
    MOST_REACH = 50,       // times the picture's size
    MOST_COATS = 200,      // of paint over the whole picture
    GRADIENT_COATS = 6,    // what one coat of a gradient counts as
    MOST_CROSSINGS = 4000, // of the picture, by all the outlines
    NAME_BYTES = 64,
};

typedef enum role {
    ROLE_UNKNOWN,
    ROLE_NOTE,
    ROLE_GROUP,
    ROLE_SHAPE,
    ROLE_GRADIENT,
    ROLE_STOP
} role;

typedef struct element {
    char name[NAME_BYTES];
    role role;
    svg_measures measures;
} element;

typedef struct rewriting {
    const char *at;
    theme_image *clean;
    problem *why;
    element open[MOST_DEPTH + 1]; // the first stands for the document
    int depth;
    int shapes, stops, numbers, gradient_count;
    double coats, crossings;
    svg_measures gradients[MOST_GRADIENTS];
} rewriting;

static role role_of(const char *name) {
    static const struct {
        const char *name;
        role role;
    } KNOWN[] = {{"path", ROLE_SHAPE},    {"g", ROLE_GROUP},
                 {"circle", ROLE_SHAPE},  {"ellipse", ROLE_SHAPE},
                 {"rect", ROLE_SHAPE},    {"line", ROLE_SHAPE},
                 {"polygon", ROLE_SHAPE}, {"polyline", ROLE_SHAPE},
                 {"defs", ROLE_GROUP},    {"linearGradient", ROLE_GRADIENT},
                 {"stop", ROLE_STOP},     {"radialGradient", ROLE_GRADIENT},
                 {"title", ROLE_NOTE},    {"desc", ROLE_NOTE},
                 {"metadata", ROLE_NOTE}};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        if (strcmp(name, KNOWN[i].name) == 0) {
            return KNOWN[i].role;
        }
    }
    return strchr(name, ':') ? ROLE_NOTE : ROLE_UNKNOWN; // editors keep notes under a prefix
}

static bool refuse_broken(rewriting *job) {
    return problem_set(job->why, NULL, 0,
                       tr("the SVG is cut short or has a broken tag; save the picture again"));
}

static bool within(rewriting *job, int count, int most, const char *what) {
    return count <= most ||
           problem_set(job->why, NULL, 0,
                       tr("the picture would be too slow to draw, as the limit on %s is %d; "
                          "simplify it, or save it as a PNG"),
                       what, most);
}

static bool read_name(rewriting *job, char name[NAME_BYTES]) {
    size_t length = strcspn(job->at, SVG_BLANKS "=/<>\"'");
    if (length == 0 || length >= NAME_BYTES) {
        return refuse_broken(job);
    }
    memcpy(name, job->at, length);
    name[length] = '\0';
    job->at += length + strspn(job->at + length, SVG_BLANKS);
    return true;
}

static bool read_value(rewriting *job, buffer *value) {
    if (*job->at != '=') {
        return refuse_broken(job);
    }
    const char *quote = job->at + 1 + strspn(job->at + 1, SVG_BLANKS);
    const char *end = *quote == '"' || *quote == '\'' ? strchr(quote + 1, *quote) : NULL;
    if (!end) {
        return refuse_broken(job);
    }
    value->length = 0;
    buffer_add_bytes(value, quote + 1, (size_t)(end - quote) - 1);
    job->at = end + 1 + strspn(end + 1, SVG_BLANKS);
    return true;
}

// The viewBox wins over width and height. Returns whether the attribute was one of the three.
static bool take_size(theme_image *picture, const char *name, const char *value) {
    bool is_box = strcmp(name, "viewBox") == 0;
    float *side = strcmp(name, "width") == 0    ? &picture->width
                  : strcmp(name, "height") == 0 ? &picture->height
                                                : NULL;
    float *const box[] = {&picture->left, &picture->top, &picture->width, &picture->height};
    double number;
    for (size_t i = 0; is_box && i < COUNT_OF(box) && svg_read_number(&value, &number); i++) {
        *box[i] = (float)fmin(fmax(number, -1e9), 1e9);
    }
    if (side && *side == 0 && svg_read_number(&value, &number) && *value != '%') {
        *side = (float)fmin(fmax(number, -1e9), 1e9);
    }
    return is_box || side;
}

static bool read_attributes(rewriting *job, element *into) {
    buffer value = {0};
    bool good = true;
    for (int count = 1; good && *job->at != '>' && *job->at != '/'; count++) {
        char name[NAME_BYTES];
        good = within(job, count, MOST_ATTRIBUTES, tr("attributes in a tag")) &&
               read_name(job, name) && read_value(job, &value);
        if (good && into->role != ROLE_NOTE &&
            !(job->depth == 1 && take_size(job->clean, name, value.bytes))) {
            good = svg_attribute_copy(name, value.bytes, &into->measures, &job->clean->bytes,
                                      job->why);
        }
    }
    buffer_free(&value);
    return good;
}

static bool check_reach(rewriting *job, const svg_measures *measures) {
    const theme_image *picture = job->clean;
    if (!(picture->width > 0 && picture->height > 0)) {
        return problem_set(job->why, NULL, 0,
                           tr("the picture has no size; add one, such as viewBox=\"0 0 100 100\""));
    }
    double reach = (measures->outline.largest + measures->stroke_width) * measures->scale +
                   measures->shift + fabsf(picture->left) + fabsf(picture->top);
    return reach <= MOST_REACH * fmaxf(picture->width, picture->height) ||
           problem_set(
               job->why, NULL, 0,
               tr("something here reaches more than %d times the picture's size; remove it"),
               MOST_REACH);
}

// The decoder follows links between gradients for as long as they go on, even in a circle.
static bool add_gradient(rewriting *job, const svg_measures *added) {
    if (!within(job, job->gradient_count + 1, MOST_GRADIENTS, tr("gradients"))) {
        return false;
    }
    job->gradients[job->gradient_count++] = *added;
    for (int i = 0; added->link && i < job->gradient_count; i++) {
        const svg_measures *other = &job->gradients[i];
        if (other->link && (other->id == added->link || other->link == added->id)) {
            return problem_set(
                job->why, NULL, 0,
                tr("a gradient links to one that also links; give it its own stops"));
        }
    }
    return added->id ||
           problem_set(job->why, NULL, 0, tr("a gradient has no id; give it a short, plain one"));
}

// The decoder's time goes on the area that it fills, and on the edges that each row of pixels
// meets.
static bool add_work(rewriting *job, const svg_measures *shape) {
    const svg_outline *outline = &shape->outline;
    double scale = shape->scale / sqrt((double)job->clean->width * job->clean->height);
    double extent = (outline->extent + shape->stroke_width) * scale;
    bool gradient = shape->gradient_fill || shape->gradient_stroke;
    job->coats += fmin(extent * extent, 1) * (gradient ? GRADIENT_COATS : 1);
    job->crossings += (outline->length + outline->numbers * shape->stroke_width) * scale;
    return within(job, (int)fmin(job->coats, MOST_COATS + 1), MOST_COATS, tr("coats of paint")) &&
           within(job, (int)fmin(job->crossings, MOST_CROSSINGS + 1), MOST_CROSSINGS,
                  tr("lines right across it"));
}

static bool count_element(rewriting *job, const element *read) {
    const svg_measures *measures = &read->measures;
    if (read->role == ROLE_GRADIENT) {
        return add_gradient(job, measures);
    }
    job->stops += read->role == ROLE_STOP;
    job->shapes += read->role != ROLE_STOP;
    job->numbers += measures->outline.numbers;
    return check_reach(job, measures) &&
           within(job, job->stops, MOST_STOPS, tr("gradient stops")) &&
           within(job, job->shapes, MOST_SHAPES, tr("shapes and groups")) &&

           within(job, measures->outline.numbers, MOST_SHAPE_NUMBERS, tr("numbers in one path")) &&
           within(job, job->numbers, MOST_NUMBERS, tr("numbers in all paths")) &&
           (read->role != ROLE_SHAPE || add_work(job, measures));
}

// The root becomes a group, so that it can be drawn inside any transform.
static const char *written_name(const rewriting *job) {
    return job->depth == 1 ? "g" : job->open[job->depth].name;
}

static void close_element(rewriting *job) {
    role closed = job->open[job->depth].role;
    if (closed == ROLE_GROUP || closed == ROLE_GRADIENT) {
        buffer_printf(&job->clean->bytes, "</%s>", written_name(job));
    }
    job->depth--;
}

static bool begin_element(rewriting *job) {
    if (!within(job, job->depth + 1, MOST_DEPTH, tr("groups within groups"))) {
        return false;
    }
    const element *parent = &job->open[job->depth++];
    element *opened = &job->open[job->depth];
    *opened = (element){.measures = {.scale = parent->measures.scale,
                                     .stroke_width = parent->measures.stroke_width,
                                     .gradient_fill = parent->measures.gradient_fill,
                                     .gradient_stroke = parent->measures.gradient_stroke}};
    if (!read_name(job, opened->name)) {
        return false;
    }
    opened->role = job->depth == 1             ? ROLE_GROUP
                   : parent->role == ROLE_NOTE ? ROLE_NOTE
                                               : role_of(opened->name);
    bool misplaced =
        opened->role != ROLE_NOTE && (opened->role == ROLE_STOP) != (parent->role == ROLE_GRADIENT);
    return (opened->role != ROLE_UNKNOWN && !misplaced) ||
           problem_set(job->why, NULL, 0,
                       tr("<%s> cannot be drawn; use plain shapes, or save the picture as a PNG"),
                       value_excerpt(opened->name).text);
}

static bool read_opening_tag(rewriting *job) {
    if (!begin_element(job)) {
        return false;
    }
    element *opened = &job->open[job->depth];
    bool kept = opened->role != ROLE_NOTE;
    if (kept) {
        buffer_add(&job->clean->bytes, "<");
        buffer_add(&job->clean->bytes, written_name(job));
    }
    if (!read_attributes(job, opened) || (kept && !count_element(job, opened))) {
        return false;
    }
    if (kept) {
        bool childless = opened->role == ROLE_SHAPE || opened->role == ROLE_STOP;
        buffer_add(&job->clean->bytes, childless ? "/>" : ">");
    }
    if (*job->at == '/') {
        job->at++;
        close_element(job);
    }
    return *job->at == '>' || refuse_broken(job);
}

static bool read_closing_tag(rewriting *job) {
    char name[NAME_BYTES];
    job->at++;
    if (!read_name(job, name) || *job->at != '>' || strcmp(name, job->open[job->depth].name) != 0) {
        return refuse_broken(job);
    }
    close_element(job);
    return true;
}

// Steps into the next tag, past text, comments and declarations. False when there is none.
static bool find_tag(rewriting *job) {
    for (const char *at = job->at; at && (at = strchr(at, '<'));) {
        if (at[1] != '!' && at[1] != '?') {
            job->at = at + 1;
            return true;
        }
        const char *ending = strncmp(at, "<!--", 4) == 0 ? "-->" : at[2] == '[' ? "]]>" : ">";
        // Not strstr, which under a sanitizer measures all the rest of the text at each call.
        while ((at = strchr(at + 1, ending[0])) && strncmp(at, ending, strlen(ending)) != 0) {
        }
    }
    return false;
}

static bool rewrite(rewriting *job) {
    if (!find_tag(job) || strncmp(job->at, "svg", 3) != 0) {
        job->at = NULL;
        return problem_set(job->why, NULL, 0,
                           tr("this is not an SVG or PNG picture; save it as one"));
    }
    bool good = read_opening_tag(job);
    while (good && job->depth > 0) {
        good = !find_tag(job)    ? refuse_broken(job)
               : *job->at == '/' ? read_closing_tag(job)
                                 : read_opening_tag(job);
    }
    return good;
}

bool theme_svg_rewrite(const char *path, const char *text, theme_image *clean, problem *why) {
    rewriting job = {.at = text, .clean = clean, .why = why};
    job.open[0].measures = (svg_measures){.scale = 1, .stroke_width = 1};
    clean->is_svg = true;
    if (rewrite(&job)) {
        return true;
    }
    int line = job.at != NULL;
    for (const char *at = text; job.at && at < job.at; at++) {
        line += *at == '\n';
    }
    return problem_set(why, path, line, "%s", why->reason);
}
