#include "page_layout.h"

#include "label_layout.h"
#include "square_picture.h"
#include "square_shape.h"

// In units.
static const float BEND_RADIUS = 0.15f;
static const float SEAM_RADIUS = 0.04f;
static const float GOAL_NUMBER_MIDDLE = 0.36f;
static const float SEAM_WIDTH = 0.012f;

static const float SMALLEST_ARROW = 1.5f; // points

static color fill_of(const pen *with, const page_layout *layout, int square) {
    return with->order->choices.outlines
               ? PEN_WHITE
               : art_square_color(with->order->look, layout->design, square);
}

static color ink_of(const pen *with) {
    return with->order->choices.outlines ? PEN_BLACK : art_theme(with->order->look)->board.text;
}

// It touches the squares before and after it, and has a wall on its other sides.
static void add_outline(const pen *with, const page_layout *layout, int square) {
    square_shape outline = square_shape_of(layout->grid, square);
    float walls[SIDE_NONE];
    float radii[SIDE_NONE];
    for (side each = SIDE_TOP; each < SIDE_NONE; each++) {
        bool walled = square_shape_has_wall(outline, each);
        bool bend = walled && square_shape_has_wall(outline, (side)((each + 3) % SIDE_NONE));
        walls[each] = walled ? PAGE_WALL * layout->unit : 0;
        radii[each] = (bend ? BEND_RADIUS : SEAM_RADIUS) * layout->unit;
    }
    rect area = page_square(layout, square);
    pen_uneven_box(with,
                   (rect){area.x + walls[SIDE_LEFT], area.y + walls[SIDE_TOP],
                          area.w - walls[SIDE_LEFT] - walls[SIDE_RIGHT],
                          area.h - walls[SIDE_TOP] - walls[SIDE_BOTTOM]},
                   radii);
}

static void draw_star(const pen *with, rect area, color fill, color ink) {
    for (int i = 0; i < 10; i++) {
        float radius = area.w * (i % 2 ? 0.22f : 0.48f);
        float angle = PI / 5 * (float)i;
        pen_draw_to(with, point_add(rect_center(area),
                                    (point){radius * sinf(angle), -radius * cosf(angle)}));
    }
    cairo_close_path(with->cairo);
    pen_fill_and_stroke(with, fill, ink, area.w / 25);
}

// A theme's goal is made to fill its square, round the number. Beside words there is only a star.
static bool has_goal_picture(const pen *with, const page_layout *layout, int square) {
    return square == snl_board_goal(layout->design->board) && !with->order->choices.outlines &&
           !design_has_content(layout->design, square);
}

static void draw_goal(const pen *with, const page_layout *layout) {
    int goal = snl_board_goal(layout->design->board);
    if (has_goal_picture(with, layout, goal)) {
        rect area = rect_fit(page_square(layout, goal), 1);
        pen_image(with, art_goal(with->order->look, pen_pixels(with, area.w)), area);
    } else {
        draw_star(with, page_sign(layout, goal), fill_of(with, layout, goal), ink_of(with));
    }
}

static void draw_picture(const pen *with, const page_layout *layout, int square, rect area) {
    float dots = fminf(with->dots, SQUARE_PICTURE_SIDE / fmaxf(area.w, area.h));
    image *drawn =
        square_picture_render(design_picture(layout->design, square),
                              (point){area.w * dots, area.h * dots}, with->order->choices.outlines);
    if (drawn) {
        pen_image(with, drawn, area);
    }
}

void page_squares_draw_ground(const pen *with, const page_layout *layout) {
    color seam =
        with->order->choices.outlines ? PEN_GREY : art_theme(with->order->look)->board.seam;
    for (int square = 1; square <= layout->grid.squares && pen_carry_on(with); square++) {
        if (pen_shows(with, page_square(layout, square))) {
            add_outline(with, layout, square);
            pen_fill_and_stroke(with, fill_of(with, layout, square), seam,
                                SEAM_WIDTH * layout->unit);
        }
    }
    draw_goal(with, layout);
    for (int square = 1; square <= layout->grid.squares && pen_carry_on(with); square++) {
        if (layout->pictures[square].w > 0 && pen_shows(with, layout->pictures[square])) {
            draw_picture(with, layout, square, layout->pictures[square]);
        }
    }
    if (layout->crest.w > 0 && pen_shows(with, layout->crest)) {
        draw_picture(with, layout, DESIGN_FRAME, layout->crest);
    }
}

static void draw_sign(const pen *with, const page_layout *layout, snl_special special) {
    rect area = page_sign(layout, special.square);
    pen_image(with,
              art_sign_heading(with->order->look, special,
                               sign_heading(layout->design, special.square),
                               pen_pixels(with, area.w), with->order->choices.outlines),
              area);
}

static bool is_crossed(const page_layout *layout, int square, rect area) {
    square_room wanted = {0};
    square_room_take(&wanted, page_to_room(layout, square, area));
    for (int row = 0; row < ROOM_SIDE; row++) {
        if (wanted.taken[row] & layout->rooms[square].taken[row]) {
            return true;
        }
    }
    return false;
}

// It is left out where it would hide part of a jump.
static void draw_arrow(const pen *with, const page_layout *layout, int square) {
    side exit = square_shape_of(layout->grid, square).exit;
    rect area = page_arrow(layout, square);
    if (exit == SIDE_NONE || area.w < SMALLEST_ARROW || is_crossed(layout, square, area) ||
        square == snl_board_goal(layout->design->board)) {
        return;
    }
    float heading = PI / 2 * ((float)exit - SIDE_RIGHT);
    for (int i = 0; i < 3; i++) {
        float angle = heading + 2 * PI / 3 * (float)i;
        pen_draw_to(with, point_add(rect_center(area),
                                    point_scale((point){cosf(angle), sinf(angle)}, area.w * 0.6f)));
    }
    pen_fill(with, color_mix(ink_of(with), fill_of(with, layout, square), 0.45f));
}

static void draw_number(const pen *with, const page_layout *layout, int square) {
    rect area = page_number(layout, square);
    pen_style style = {.size = area.h, .ink = ink_of(with), .align = PEN_LEFT};
    bool on_picture = has_goal_picture(with, layout, square);
    if (on_picture) {
        rect picture = rect_fit(page_square(layout, square), 1);
        area = (rect){picture.x, picture.y, picture.w, 2 * GOAL_NUMBER_MIDDLE * picture.h};
        style.align = PEN_CENTER;
    }
    if (on_picture || is_crossed(layout, square, area)) {
        style.halo = fill_of(with, layout, square);
    }
    pen_line(with, area, phrase_of("%d", square).text, style);
}

// Three lines with bullets, which send the reader to the list.
static void draw_list_mark(const pen *with, const page_layout *layout, int square) {
    square_room room = layout->rooms[square];
    square_room_keep(&room, (rect){0.12f, 0.4f, 0.76f, 0.5f});
    float size = 0.26f * layout->unit;
    point middle = rect_center(page_from_room(layout, square, square_room_largest(&room)));
    for (int line = -1; line <= 1; line++) {
        point left = {middle.x - size / 2, middle.y + size / 3 * (float)line};
        pen_move(with, left);
        pen_draw_to(with, left);
        pen_move(with, (point){left.x + size * 0.28f, left.y});
        pen_draw_to(with, (point){left.x + size, left.y});
    }
    pen_stroke(with, ink_of(with), size / 8);
}

static void draw_label(const pen *with, const page_layout *layout, int square) {
    const word_flow *flow = &layout->flows[square];
    rect area = page_square(layout, square);
    for (int i = 0; i < flow->count; i++) {
        pen_line(with, rect_moved(flow->lines[i].area, area.x, area.y),
                 label_line(design_label(layout->design, square), &flow->lines[i]).text,
                 (pen_style){.size = flow->size, .ink = ink_of(with)});
    }
    if (!flow->count) {
        draw_list_mark(with, layout, square);
    }
}

void page_squares_draw_contents(const pen *with, const page_layout *layout) {
    for (int square = 1; square <= layout->grid.squares && pen_carry_on(with); square++) {
        if (!pen_shows(with, page_square(layout, square))) {
            continue;
        }
        snl_special special = snl_board_special_on(layout->design->board, square);
        draw_arrow(with, layout, square);
        if (special.kind != SNL_SPECIAL_NONE) {
            draw_sign(with, layout, special);
        }
        draw_number(with, layout, square);
        if (design_label(layout->design, square)) {
            draw_label(with, layout, square);
        }
    }
}
