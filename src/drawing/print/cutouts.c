#include "booklet.h"

#include "alloc.h"
#include "pixels.h"

enum { CUBE_SIDES = 6 };

// In points.
static const point COUNTER = {64, 64}; // each of its two faces
static const float FOOT = 20;
static const float LARGEST_FACE = 92;
static const float TAB_SHARE = 0.2f; // of a face

static void fold(const pen *with, point from, point to) {
    pen_move(with, from);
    pen_draw_to(with, to);
    pen_stroke(with, PEN_BLACK, 0.6f);
}

// Outlines have no colours, so the characters are drawn in grey.
static void make_grey(image *picture) {
    for (int y = 0; y < picture->height; y++) {
        uint32_t *row = pixels_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            color dot = color_hex(row[x]);
            row[x] = (row[x] & 0xFF000000) | (uint32_t)(dot.r + 2 * dot.g + dot.b) / 4 * 0x010101;
        }
    }
}

// A strip that folds into a tent, with the character upright on both sides.
static void draw_counter(const pen *with, point middle, player_color which) {
    seat player = seat_of_color(which);
    image *picture =
        art_character(with->order->look, &player, MOOD_GLAD, pen_pixels(with, COUNTER.y));
    if (with->order->choices.outlines) {
        make_grey(picture);
    }
    pen_box(with, rect_around(middle, COUNTER.x, 2 * (COUNTER.y + FOOT)), 0);
    pen_stroke_cut(with);
    for (int half = 0; half < 2; half++) {
        cairo_save(with->cairo);
        cairo_translate(with->cairo, middle.x, middle.y);
        cairo_rotate(with->cairo, PI * (float)half);
        rect face = {-COUNTER.x / 2, 0, COUNTER.x, COUNTER.y};
        pen_image(with, image_retain(picture), rect_inset(face, 4));
        fold(with, (point){face.x, 0}, (point){-face.x, 0});
        fold(with, (point){face.x, face.h}, (point){-face.x, face.h});
        cairo_restore(with->cairo);
    }
    image_release(picture);
}

static void draw_pips(const pen *with, rect face, int value) {
    static const unsigned PLACES[] = {0020, 0104, 0124, 0505, 0525, 0555}; // a digit for each row
    for (int i = 0; i < 9; i++) {
        if (PLACES[value - 1] >> i & 1) {
            rect spot = rect_cell(rect_inset(face, face.w * 0.12f), 3, 3, i, 0);
            pen_circle(with, rect_center(spot), face.w * 0.085f);
        }
    }
    pen_fill(with, PEN_BLACK);
}

// A cross, with a tab on one of each two edges that meet. Opposite faces add up to seven.
static void draw_cube(const pen *with, rect area) {
    static const struct {
        point at;
        int value;
        const char *edges; // clockwise from the top: a fold, a cut or a tab
    } FACES[] = {{{1, 0}, 1, "tcfc"}, {{0, 1}, 3, "tftt"}, {{1, 1}, 2, "ffff"},
                 {{2, 1}, 4, "tttf"}, {{1, 2}, 6, "fcfc"}, {{1, 3}, 5, "fccc"}};
    float side =
        fminf(LARGEST_FACE, fminf(area.w / (3 + 2 * TAB_SHARE), area.h / (4 + 2 * TAB_SHARE)));
    rect net = rect_around(rect_center(area), 3 * side, 4 * side);
    for (size_t i = 0; i < COUNT_OF(FACES); i++) {
        rect face = {net.x + FACES[i].at.x * side, net.y + FACES[i].at.y * side, side, side};
        draw_pips(with, face, FACES[i].value);
        point from = {face.x, face.y};
        point along = {side, 0};
        for (const char *edge = FACES[i].edges; *edge; edge++) {
            point to = point_add(from, along);
            if (*edge != 'c') {
                fold(with, from, to);
            }
            if (*edge != 'f') {
                point out = point_scale((point){along.y, -along.x}, *edge == 't' ? TAB_SHARE : 0);
                pen_move(with, from);
                pen_draw_to(with, point_add(point_mix(from, to, TAB_SHARE), out));
                pen_draw_to(with, point_add(point_mix(to, from, TAB_SHARE), out));
                pen_draw_to(with, to);
                pen_stroke_cut(with);
            }
            from = to;
            along = (point){-along.y, along.x};
        }
    }
}

static void draw_spinner(const pen *with, rect area, int sides) {
    point middle = rect_center(area);
    float radius = fminf(fminf(area.w, area.h) / 2, 2 * LARGEST_FACE);
    float sector = 2 * PI / (float)sides;
    pen_circle(with, middle, radius);
    pen_stroke_cut(with);
    for (int i = 0; i < sides; i++) {
        cairo_save(with->cairo);
        cairo_translate(with->cairo, middle.x, middle.y);
        cairo_rotate(with->cairo, sector * (float)i);
        pen_line(with, rect_around((point){0, -0.75f * radius}, radius, radius),
                 phrase_of("%d", i + 1).text,
                 (pen_style){.size = radius * fminf(0.25f, sector * 0.5f), .ink = PEN_BLACK});
        cairo_rotate(with->cairo, sector / 2);
        fold(with, (point){0, 0}, (point){0, -radius});
        cairo_restore(with->cairo);
    }
    pen_circle(with, middle, 3);
    pen_fill(with, PEN_BLACK);
}

static void draw_token(const pen *with, rect area) {
    point middle = rect_center(area);
    float radius = fminf(area.w, area.h) / 2;
    pen_circle(with, middle, radius);
    pen_stroke_cut(with);
    for (int stroke = 0; stroke < 3; stroke++) { // of a plus above a minus
        point at = {middle.x, middle.y + (stroke < 2 ? -0.2f : 0.46f) * radius};
        point half = stroke ? (point){0.36f * radius, 0} : (point){0, 0.36f * radius};
        pen_move(with, point_sub(at, half));
        pen_draw_to(with, point_add(at, half));
    }
    pen_stroke(with, PEN_BLACK, 0.16f * radius);
}

// As many as every counter can hold. They take their room from the top of `room`.
static void draw_tokens(const pen *with, rect *room, pen_style words) {
    enum { TOKENS = PLAYER_COLOR_COUNT * SNL_MAX_NUDGES, ROWS = 2 };
    pen_paragraph(with, rect_cut_top(room, 20, 6), tr("Nudges"), words);
    rect area = rect_cut_top(room, ROWS * 48, 16);
    for (int i = 0; i < TOKENS; i++) {
        draw_token(with, rect_cell(area, TOKENS / ROWS, ROWS, i, 4));
    }
}

void cutouts_draw(pen *with) {
    point paper = pen_paper(with->order->choices.paper);
    if (!pen_begin_page(with, paper)) {
        return;
    }
    rect area = rect_inset((rect){0, 0, paper.x, paper.y}, PEN_MARGIN);
    pen_style words = {.size = 12, .ink = PEN_BLACK};
    pen_paragraph(with, rect_cut_top(&area, 36, 8),
                  tr("Cut along the dashes. Fold each counter along its lines so that it stands, "
                     "and glue one foot onto the other."),
                  words);
    rect counters = rect_cut_top(&area, 2 * (COUNTER.y + FOOT), 30);
    for (int i = 0; i < PLAYER_COLOR_COUNT && pen_carry_on(with); i++) {
        draw_counter(with, rect_center(rect_cell(counters, PLAYER_COLOR_COUNT, 1, i, 0)),
                     (player_color)i);
    }
    const snl_rules *rules = &with->order->design->rules;
    if (rules->nudges) {
        draw_tokens(with, &area, words);
    }
    pen_paragraph(with, rect_cut_top(&area, 36, 8),
                  rules->sides == CUBE_SIDES
                      ? tr("Fold the die along its lines, and glue the tabs inside.")
                      : tr("Hold a paper clip on the dot with the point of a pencil, and spin it."),
                  words);
    int dice = rules->dice == SNL_DICE_ONE ? 1 : 2;
    for (int i = 0; i < dice; i++) {
        rect own = rect_cell(area, dice, 1, i, 12);
        if (rules->sides == CUBE_SIDES) {
            draw_cube(with, own);
        } else {
            draw_spinner(with, own, rules->sides);
        }
    }
    pen_end_page(with);
}
