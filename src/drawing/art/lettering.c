// Numbers and labels. A number has a halo in its square's colour, so that it can be read whatever
// passes under it. A label keeps to the room that the jumps leave, or else they pass behind it.
#include "art_parts.h"

#include "alloc.h"
#include "board_layers.h"
#include "design_edit.h"
#include "label_layout.h"
#include "square_shape.h"

#include <string.h>

enum { SMALLEST_NUMBER = 9, SMALLEST_LABEL = 7, SMALLEST_WHOLE_LABEL = 6 }; // in pixels
enum { MOST_WORDY_SQUARES = 400, MOST_DIGITS = 5, MOST_HALO_COPIES = 64, INNER_HALO_COPIES = 6 };

// In board units.
static const point NUMBER_INSET = {0.085f, 0.13f};
static const float GOAL_NUMBER_MIDDLE = 0.36f;
static const float NUMBER_BY_CONTENTS = 0.19f;
static const float LABEL_INSET = 0.075f;
static const float ENTRY_DEPTH = 0.15f; // the point of the square before, with its arrow
static const float WALL_DEPTH = 0.09f;
static const float BEND_DEPTH = 0.17f;
static const float EXIT_DEPTH = 0.1f;
static const float TURN_DEPTH = 0.2f;
static const float LARGEST_LABEL = 0.23f;
static const float USUAL_SMALLEST_LABEL = 0.085f;

// In ems.
static const float HALO = 0.15f;
static const float DIGIT_HEIGHT = 0.74f;
static const float LINE_PITCH = 1.08f; // of a label that has to be cut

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

// Of pictures, or of words in squares that are large enough to read them in.
static bool is_full(const board_design *design) {
    int squares = design_squares(design);
    return design->picture_count > (design_picture(design, DESIGN_FRAME) != NULL) ||
           (squares <= MOST_WORDY_SQUARES && 3 * design_label_count(design) > squares);
}

// Small squares give more of themselves to the number, but it never leaves them.
static int number_size(const board_job *job, int digits) {
    enum { TRIAL = 100 };
    float cell = job->place->cell;
    float share = fminf((float)job->theme->board.text_size / 100,
                        is_full(job->design) ? NUMBER_BY_CONTENTS : 1);
    float wanted = fmaxf(cell * share, SMALLEST_NUMBER) * (job->large_numbers ? 1.25f : 1);

    float widest = (float)digits * (float)font_width(art_font(job->look), "0", TRIAL) / TRIAL;
    return (int)fmaxf(fminf(wanted + 0.5f, cell * 0.92f / widest), 1);
}

// The middle of its left edge, from the square's top left corner, in board units.
static point number_spot(const board_job *job, int square, float width, float height) {
    float centered = (1 - width) / 2;
    if (square == snl_board_goal(job->design->board)) {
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

static void draw_flow(const board_job *job, int square, const word_flow *flow, bool cut) {
    font *face = art_font(job->look);
    const char *label = design_label(job->design, square);
    rect area = board_place_square(job->place, square);
    inked lines[FLOW_MOST_LINES];
    point at[FLOW_MOST_LINES];
    for (int i = 0; i < flow->count; i++) {
        rect line = rect_moved(flow->lines[i].area, area.x, area.y);
        phrase text = label_line(label, &flow->lines[i]);
        text = cut ? font_shorten(face, text.text, (int)flow->size, (int)line.w) : text;
        lines[i] = ink(face, text.text, (int)flow->size);
        at[i] = point_sub(rect_center(line), (point){(float)lines[i].letters->width / 2, 0});
    }
    draw_inked(job, square, lines, at, flow->count);
    for (int i = 0; i < flow->count; i++) {
        release(&lines[i]);
    }
}

// As many lines as there is room for, of which the last holds all the rest.
static word_flow cut_flow(font *face, const char *label, rect room, label_sizes sizes) {
    float pitch = LINE_PITCH * sizes.least;
    rect area = {room.x * sizes.cell.x, room.y * sizes.cell.y, room.w * sizes.cell.x,
                 room.h * sizes.cell.y};
    int most = clampi((int)(area.h / pitch), 0, FLOW_MOST_LINES);
    word_flow flow = {.size = sizes.least};
    for (const char *rest = label; *rest && flow.count < most; flow.count++) {
        int start = (int)(rest - label);
        size_t length = flow.count == most - 1
                            ? strlen(rest)
                            : font_wrap(face, rest, (int)flow.size, (int)area.w, &rest);
        flow.lines[flow.count] =
            (flow_line){start, start + (int)length, rect_cut_top(&area, pitch, 0)};
    }
    return flow;
}

static void take_arrow(square_room *room, side which, float depth) {
    if (which == SIDE_LEFT || which == SIDE_RIGHT) {
        point middle = {which == SIDE_RIGHT ? 1.0f : 0.0f, SQUARE_CROSSING};
        square_room_take(room, rect_around(middle, 2 * depth, 0.12f));
    } else if (which == SIDE_BOTTOM) {
        square_room_take(room, rect_around((point){0.5f, 1}, 0.36f, 2 * TURN_DEPTH));
    }
}

static float number_depth(const board_job *job, int square) {
    int digits = (int)strlen(phrase_of("%d", square).text);
    float height = DIGIT_HEIGHT * (float)number_size(job, digits) / job->place->cell;
    return number_spot(job, square, 0, height).y + height * (0.5f + HALO) + 0.01f;
}

float art_number_depth(const art *look, const board_design *design, const board_place *place,
                       board_style style, int square) {
    return number_depth(&(board_job){look, art_theme(look), .design = design, .place = place,
                                     .large_numbers = style == BOARD_LARGE_NUMBERS},
                        square);
}

square_room lettering_room(const board_job *job, int square) {
    square_room room = {0};
    float top = number_depth(job, square);
    square_room_keep(&room, (rect){LABEL_INSET, top, 1 - 2 * LABEL_INSET, 1 - top - LABEL_INSET});
    square_shape outline = square_shape_of(job->place->grid, square);
    for (side edge = SIDE_RIGHT; edge <= SIDE_LEFT; edge += 2) {
        if (square_shape_has_wall(outline, edge)) {
            float x = edge == SIDE_RIGHT ? 1 : 0;
            float bend = square_shape_has_wall(outline, SIDE_BOTTOM) ? BEND_DEPTH : 0;
            square_room_take(&room, rect_around((point){x, 0.5f}, 2 * WALL_DEPTH, 1));
            square_room_take(&room, rect_around((point){x, 1}, 2 * bend, 2 * bend));
        }
    }
    rect sign = sign_spot(job->design, square);
    if (sign.w > 0) {
        square_room_take(&room, sign);
    }
    take_arrow(&room, outline.entry, ENTRY_DEPTH);
    take_arrow(&room, outline.exit, EXIT_DEPTH);
    return room;
}

// `pictures` is as pictures_place gives it.
static square_room label_room(const board_job *job, int square, const rect *pictures) {
    square_room room = lettering_room(job, square);
    if (pictures) {
        picture_spot_take(&room, pictures[square]);
    }
    return room;
}

static void draw_plate(const board_job *job, int square, const word_flow *flow) {
    rect area = board_place_square(job->place, square);
    for (int i = 0; i < flow->count; i++) {
        rect line = rect_moved(flow->lines[i].area, area.x, area.y);
        image_draw_shape(job->onto, &(shape){.area = rect_inset(line, -HALO * flow->size),
                                             .radius = flow->size / 4,
                                             .fill = squares_color(job, square)});
    }
}

// Where the jumps leave too little room, the label lies on a plate that hides none of their ends.
// In a square too small even for that it has only its halo, and as a last resort it is cut.
static void draw_cramped_label(const board_job *job, int square, square_room beside_ends,
                               square_room whole, label_sizes sizes) {
    font *face = art_font(job->look);
    const char *label = design_label(job->design, square);
    sizes.most = sizes.least;
    sizes.least = SMALLEST_WHOLE_LABEL;
    word_flow flow = label_flow(face, label, &beside_ends, sizes);
    draw_plate(job, square, &flow);
    flow = flow.count ? flow : label_flow(face, label, &whole, sizes);
    bool cut = !flow.count;
    sizes.least = SMALLEST_LABEL;
    flow = cut ? cut_flow(face, label, square_room_largest(&whole), sizes) : flow;
    draw_flow(job, square, &flow, cut);
}

static void draw_labels(const board_job *job) {
    if (!design_label_count(job->design)) {
        return;
    }
    grid squares = job->place->grid;
    square_room *rooms = alloc_zeroed(2 * ((size_t)squares.squares + 1), sizeof *rooms);
    square_room *beside_ends = rooms + squares.squares + 1;
    rect *pictures = pictures_place(job);
    for (int square = 1; square <= squares.squares; square++) {
        if (design_label(job->design, square)) {
            rooms[square] = beside_ends[square] = label_room(job, square, pictures);
        }
    }
    for (int i = 0; i < routes_count(job->jumps) && board_carry_on(job); i++) {
        square_rooms_take_route(rooms, squares, (point){1, 1}, routes_get(job->jumps, i));
        square_rooms_take_ends(beside_ends, squares, (point){1, 1}, routes_get(job->jumps, i));
    }
    float cell = job->place->cell;
    float least = floorf(fmaxf(USUAL_SMALLEST_LABEL * cell, SMALLEST_LABEL));
    label_sizes sizes = {{cell, cell}, least, LARGEST_LABEL * cell, 1};
    word_flow *flows = label_flow_all(art_font(job->look), job->design, rooms, sizes,
                                      WATCH_PART(job->watcher, job->share_done, job->share_done));
    for (int square = 1; square <= squares.squares && board_carry_on(job); square++) {
        if (flows[square].count) {
            draw_flow(job, square, &flows[square], false);
        } else if (design_label(job->design, square)) {
            draw_cramped_label(job, square, beside_ends[square], label_room(job, square, pictures),
                               sizes);
        }
    }
    free(pictures);
    free(flows);
    free(rooms);
}

static void letter_squares(const board_job *job, int first, int last, int size) {
    inked digits[10];
    for (int i = 0; i < 10; i++) {
        digits[i] = ink(art_font(job->look), phrase_of("%d", i).text, size);
    }
    for (int square = first; square <= last && board_carry_on(job); square++) {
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
    draw_labels(job);
}
