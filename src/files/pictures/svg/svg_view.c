#include "svg_view.h"

#include "svg_refusal.h"
#include "svg_text.h"

#include <string.h>

// A width and height that were rounded still have the shape of their viewBox.
static const double SAME_SHAPE = 0.005;
static const double LEAST_SIDE = 1e-6;

// 0 when it is absent, or depends on a page.
static double get_side(const svg_element *root, const char *name) {
    const char *text = svg_attribute(root, name);
    double side;
    return text && svg_parse_length(text, 0, &side) ? side : 0;
}

static double alignment(const char *rule, const char *least, const char *most) {
    return strstr(rule, least) ? 0 : strstr(rule, most) ? 1 : 0.5;
}

// Gives the picture the shape of its width and height: by a margin, a crop or a stretch.
static void fit_shape(const svg_element *root, svg_point page, svg_view *view) {
    double wider = (page.x / page.y) / (view->size.x / view->size.y);
    if (fabs(wider - 1) <= SAME_SHAPE) {
        return;
    }
    const char *rule = svg_attribute(root, "preserveAspectRatio");
    rule = rule ? rule : "";
    svg_point box = view->size;
    if ((wider > 1) != (strstr(rule, "slice") != NULL)) {
        view->size.x *= wider;
    } else {
        view->size.y /= wider;
    }
    svg_matrix fit = {1,
                      0,
                      0,
                      1,
                      (view->size.x - box.x) * alignment(rule, "xMin", "xMax"),
                      (view->size.y - box.y) * alignment(rule, "YMin", "YMax")};
    if (strstr(rule, "none")) {
        fit = (svg_matrix){view->size.x / box.x, 0, 0, view->size.y / box.y, 0, 0};
    }
    view->placed = svg_matrix_times(fit, view->placed);
}

bool svg_view_read(const svg_element *root, svg_view *read, problem *why) {
    svg_point page = {get_side(root, "width"), get_side(root, "height")};
    svg_point corner = {0, 0};
    svg_point size = page;
    const char *box = svg_attribute(root, "viewBox");
    const char *at = box;
    if (box && *box &&
        !(svg_take_number(&at, &corner.x) && svg_take_number(&at, &corner.y) &&
          svg_take_number(&at, &size.x) && svg_take_number(&at, &size.y))) {
        return svg_refuse_value("viewBox", box, root->line, why);
    }
    if (size.x < LEAST_SIDE || size.y < LEAST_SIDE) {
        return problem_set(why, NULL, root->line,
                           tr("the picture has no size; add one, such as viewBox=\"0 0 100 100\""));
    }
    *read = (svg_view){size, size, {1, 0, 0, 1, -corner.x, -corner.y}, 1};
    if (page.x >= LEAST_SIDE && page.y >= LEAST_SIDE) {
        fit_shape(root, page, read);
        read->pixels = page.x / read->size.x;
    }
    return true;
}

svg_matrix svg_view_place(const svg_view *of, svg_matrix own) {
    own.e /= of->pixels;
    own.f /= of->pixels;
    return svg_matrix_times(own, of->placed);
}
