// Numbers and labels. Each has a halo in its square's colour, so that it can be read whatever
// passes under it.
#include "art_parts.h"

#include "font.h"
#include "square_shape.h"

enum { SMALLEST_NUMBER = 9, SMALLEST_LABEL = 7 }; // in pixels
enum { MOST_DIGITS = 5, MOST_LINES = 8, MOST_HALO_COPIES = 64, INNER_HALO_COPIES = 6 };

// In board units.
static const point NUMBER_INSET = {0.085f, 0.13f};
static const float GOAL_NUMBER_MIDDLE = 0.36f;
static const float LABEL_INSET = 0.075f;
static const float TURN_ROOM = 0.19f; // for the arrow under a label
static const float LARGEST_LABEL = 0.23f;
static const float USUAL_SMALLEST_LABEL = 0.1f;

// In ems.
static const float HALO = 0.15f;
static const float DIGIT_HEIGHT = 0.74f;
static const float LINE_PITCH = 1.08f;

typedef struct inked {
    image *letters, *halo;
    int spread; // of the halo, on every side
} inked;

static inked ink(font *face, const char *text, int size) {

    float radius = fmaxf(HALO * (float)size, 1);
    inked made = {font_render(face, text, size), NULL, (int)ceilf(radius)};
    made.halo = image_create(IMAGE_MASK, made.letters->width + 2 * made.spread,
                             made.letters->height + 2 * made.spread);
    // Copies on a ring fill it, with a few half way out for the thinnest strokes.
    int ring = clampi((int)(radius * 4), 8, MOST_HALO_COPIES);
    for (int i = 0; i < ring + INNER_HALO_COPIES; i++) {
        float angle = 2 * PI * (float)i / (float)(i < ring ? ring : INNER_HALO_COPIES);
        float reach = i < ring ? radius : radius / 2;
        image_draw(made.halo, made.letters,
                   transform_at((float)made.spread + roundf(reach * cosf(angle)),
                                (float)made.spread + roundf(reach * sinf(angle))));
    }
    return made;
}

static void release(inked *spent) {
    image_release(spent->letters);
    image_release(spent->halo);
}

// All the halos go down first, so that none covers its neighbour's letters. Each `at` is the
// middle of a left edge.
static void draw_inked(const board_job *job, int square, const inked *parts, const point *at,
                       int count) {
    color text = job->outlines ? color_hex(0) : job->theme->board.text;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            float spread = pass ? 0 : (float)parts[i].spread;
            transform placed =
                transform_at(roundf(at[i].x) - spread,
                             roundf(at[i].y - (float)parts[i].letters->height / 2) - spread);
            image_draw_tinted(job->onto, pass ? parts[i].letters : parts[i].halo, placed,
                              pass ? text : squares_color(job, square));
        }
    }
}

// Small squares give more of themselves to the number, but it never leaves them.
static int number_size(const board_job *job, int digits) {
    enum { TRIAL = 100 };
    float cell = job->place->cell;
    float wanted = fmaxf(cell * (float)job->theme->board.text_size / 100, SMALLEST_NUMBER);

    float widest = (float)digits * (float)font_width(art_font(job->look), "0", TRIAL) / TRIAL;
    return (int)fmaxf(fminf(wanted + 0.5f, cell * 0.92f / widest), 1);
}

// The middle of its left edge, from the square's top left corner, in board units.
static point number_spot(const board_job *job, int square, float width, float height) {
    float centered = (1 - width) / 2;
    if (square == job->place->grid.squares) {
        return (point){centered, GOAL_NUMBER_MIDDLE};
    }
    square_shape outline = square_shape_of(job->place->grid, square);
    bool walled = square_shape_has_wall(outline, SIDE_LEFT);
    float bend = walled && square_shape_has_wall(outline, SIDE_TOP)
                     ? (float)job->theme->board.rounding / 100
                     : 0;
    return (point){fminf(NUMBER_INSET.x + (walled ? 0.04f : 0) + bend * 0.14f, centered),
                   NUMBER_INSET.y + bend * 0.1f + height / 2};
}

static void draw_number(const board_job *job, int square, const inked digits[10], int size) {
    phrase text = phrase_of("%d", square);
    inked parts[MOST_DIGITS];
    point at[MOST_DIGITS];
    int count = 0;
    float width = 0;
    for (; text.text[count]; count++) {
        parts[count] = digits[text.text[count] - '0'];
        at[count].x = width;
        width += (float)parts[count].letters->width;
    }
    rect area = board_place_square(job->place, square);
    point spot = number_spot(job, square, width / area.w, DIGIT_HEIGHT * (float)size / area.h);
    for (int i = 0; i < count; i++) {
        at[i] = (point){area.x + spot.x * area.w + at[i].x, area.y + spot.y * area.h};
    }
    draw_inked(job, square, parts, at, count);
}

static int lines_in(rect area, int size) {
    return clampi((int)(area.h / (LINE_PITCH * (float)size)), 0, MOST_LINES);
}

// Whether it all goes in with no word broken.
static bool label_fits(font *face, const char *text, int size, rect area) {
    for (int lines = lines_in(area, size); *text; lines--) {
        const char *line = text;
        size_t length = lines ? font_wrap(face, line, size, (int)area.w, &text) : 0;
        // A script with no spaces may break anywhere.
        bool broken = length && *text && text == line + length && line[length - 1] != '-' &&
                      (unsigned char)*text < 0xE0;
        if (!lines || broken) {
            return false;
        }
    }
    return true;
}

static void draw_label(const board_job *job, int square, rect area) {
    font *face = art_font(job->look);
    const char *text = design_label(job->design, square);
    int least = (int)fmaxf(USUAL_SMALLEST_LABEL * job->place->cell, SMALLEST_LABEL);
    int size = (int)fmaxf(LARGEST_LABEL * job->place->cell, (float)least);
    while (size > least && !label_fits(face, text, size, area)) {
        size = clampi(size * 11 / 12, least, size);
    }
    inked lines[MOST_LINES];
    point at[MOST_LINES];
    int count = 0;
    for (int room = lines_in(area, size); *text && count < room; count++) {
        const char *line = text;
        int length = (int)font_wrap(face, line, size, (int)area.w, &text);
        phrase shown = count == room - 1 ? font_shorten(face, line, size, (int)area.w)
                                         : phrase_of("%.*s", length, line);
        lines[count] = ink(face, shown.text, size);
    }
    for (int i = 0; i < count; i++) {
        float from_middle = ((float)i - (float)(count - 1) / 2) * LINE_PITCH * (float)size;
        at[i] =
            point_add(rect_center(area), (point){-(float)lines[i].letters->width / 2, from_middle});
    }
    draw_inked(job, square, lines, at, count);
    for (int i = 0; i < count; i++) {
        release(&lines[i]);
    }
}

static bool has_jump_end(const board_job *job, int square) {
    for (int i = 0; i < routes_count(job->jumps); i++) {
        snl_jump jump = routes_get(job->jumps, i)->jump;
        if (jump.from == square || jump.to == square) {
            return true;
        }
    }
    return false;
}

static rect label_area(const board_job *job, int square, int number_size) {
    rect whole = board_place_square(job->place, square);
    bool shared = has_jump_end(job, square) || square == job->place->grid.squares;
    float top = shared ? ROUTE_LABEL_TOP * whole.h
                       : NUMBER_INSET.y * whole.h + DIGIT_HEIGHT * (float)number_size;
    float inset = LABEL_INSET * whole.w;
    bool turning = square_shape_of(job->place->grid, square).entry == SIDE_BOTTOM;
    float below = turning && !shared ? TURN_ROOM * whole.h : inset;
    return (rect){whole.x + inset, whole.y + top, whole.w - 2 * inset, whole.h - top - below};
}

static void letter_squares(const board_job *job, int first, int last, int size) {
    inked digits[10];
    for (int i = 0; i < 10; i++) {
        digits[i] = ink(art_font(job->look), phrase_of("%d", i).text, size);
    }
    for (int square = first; square <= last && board_carry_on(job); square++) {
        if (design_label(job->design, square)) {
            draw_label(job, square, label_area(job, square, size));
        }
        draw_number(job, square, digits, size);
    }
    for (int i = 0; i < 10; i++) {
        release(&digits[i]);
    }
}

// Numbers are all one size, except that long ones shrink where they would not fit.
void lettering_draw(const board_job *job) {
    int squares = job->place->grid.squares;
    for (int digits = 1, first = 1, last = 9; first <= squares; digits++, last = last * 10 + 9) {
        int size = number_size(job, digits);
        if (last >= squares || number_size(job, digits + 1) != size) {
            letter_squares(job, first, clampi(last, first, squares), size);
            first = last + 1;
        }
    }
}
