#include "board_views.h"
#include "die_pose.h"
#include "line.h"
#include "pixels.h"

// In half-sides of the cube: how round its edges are, the line round it, and how far the printed
// faces reach.
static const float ROUNDING = 0.3f, RIM = 0.06f;
static const float FACE_EXTENT = 0.95f;

static uint64_t key_of_blank(int size) {
    return hash_number(hash_text(HASH_START, "blank side"), size);
}

// Every pip is the same, so they count as 0.
static uint64_t key_of_mark(int numeral, int size) {
    return hash_number(hash_number(hash_text(HASH_START, "side's mark"), numeral), size);
}

static float face_size(float width) {
    return fmaxf(roundf(width * 0.72f), 2);
}

static int compare_headings(const void *first, const void *second) {
    const point *a = first;
    const point *b = second;
    float turn = atan2f(a->y, a->x) - atan2f(b->y, b->x);
    return (turn > 0) - (turn < 0);
}

// Clockwise. Each of a cube's three edges comes in its outline twice, once each way.
static void trace_cube(line *outline, const die_side *side, point center, float half) {
    point edges[] = {side->center, side->across, side->down};
    point at = center;
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        edges[i] = point_scale(edges[i], signbit(edges[i].y) ? -2 * half : 2 * half);
        at = point_sub(at, point_scale(edges[i], 0.5f));
    }
    qsort(edges, COUNT_OF(edges), sizeof *edges, compare_headings);
    for (int i = 0; i < 6; i++) {
        line_to(outline, at);
        at = point_add(at, point_scale(edges[i % 3], i < 3 ? 1 : -1));
    }
}

// An outline with no dents holds all that lies between four points inside it.
static rect solid_middle(const image *body) {
    rect area = body->clip;
    for (; area.w > 0 && area.h > 0; area = rect_inset(area, 1)) {
        const uint32_t *top = pixels_row(body, (int)area.y) + (int)area.x;
        const uint32_t *bottom = pixels_row(body, (int)(area.y + area.h) - 1) + (int)area.x;
        int last = (int)area.w - 1;
        if ((top[0] & top[last] & bottom[0] & bottom[last]) >> 24 == 255) {
            break;
        }
    }
    return rect_inset(area, 1);
}

// A cube with round edges looks like a smaller cube drawn with a thick round pen. A line round it
// sets it off from a board of its own colour.
static image *render_body(const ui *gui, const die_side *side, float half, bool passing) {
    point reach = {fabsf(side->center.x) + fabsf(side->across.x) + fabsf(side->down.x),
                   fabsf(side->center.y) + fabsf(side->across.y) + fabsf(side->down.y)};
    reach = point_scale(
        point_add(point_scale(reach, 1 - ROUNDING), (point){ROUNDING + RIM, ROUNDING + RIM}), half);
    color edge = art_theme(gui->look)->die.edge;
    color white = color_hex(0xFFFFFF);
    color rim = color_contrast(edge, white) > 10 ? white : color_hex(0);
    int width = 2 * (int)ceilf(reach.x);
    int height = 2 * (int)ceilf(reach.y);
    polygon body = {.onto = passing ? image_cache_passing(gui->images, width, height)
                                    : image_create(IMAGE_TRANSLUCENT, width, height)};
    line outline = {0};
    trace_cube(&outline, side, rect_center(body.onto->clip), half * (1 - ROUNDING));
    for (int coat = 0; coat < 2; coat++) {
        color ink = coat ? color_mix(edge, white, 0.12f) : color_mix(edge, rim, 0.72f);
        line_add_grown(&outline, half * (ROUNDING + (coat ? 0 : RIM)), &body);
        polygon_fill(&body, &(polygon_ink){.solid = pixel_of((color){ink.r, ink.g, ink.b, 255})});
    }
    free(outline.points);
    polygon_free(&body);
    body.onto->solid = solid_middle(body.onto);
    return body.onto;
}

// `depth` and `extent` are pixels from the cube's centre to the side, and from there to its edge.
static transform onto_side(const image *face, const die_side *side, point center, float depth,
                           float extent) {
    point across = point_scale(side->across, extent);
    point down = point_scale(side->down, extent);
    point corner =
        point_sub(point_add(center, point_scale(side->center, depth)), point_add(across, down));
    return (transform){corner, point_scale(across, 2 / (float)face->width),
                       point_scale(down, 2 / (float)face->height)};
}

// Not in the theme's colours, which may be those of its pips.
static void draw_lit_pip(ui *gui, point at, float radius) {
    color white = color_hex(0xFFFFFF);
    canvas_disc(gui->canvas, at, 1.4f * radius, color_fade(color_hex(0x7CFF6B), 0.45f));
    canvas_disc(gui->canvas, at, 1.08f * radius, white);
    canvas_disc(gui->canvas, at, 0.9f * radius, color_hex(0x1FB83A));
    ui_icon(gui, at, 1.25f * radius, ICON_CHECK, white);
}

// A die with numerals has no pips, so beads go round it.
static void light_pips(ui *gui, const die_side *side, point center, float half, shown_dice shown,
                       int value, int lit) {
    bool has_pips = shown.sides <= DIE_MOST_PIPS;
    for (int pip = 0; pip < value && pip < lit; pip++) {
        float angle = 2 * PI * (float)pip / (float)value;
        point spot = has_pips
                         ? point_scale(point_sub(die_pip_spot(value, pip), (point){0.5f, 0.5f}), 2)
                         : (point){1.25f * sinf(angle), -1.25f * cosf(angle)};
        point across =
            point_add(point_scale(side->across, spot.x), point_scale(side->down, spot.y));
        point at = point_add(point_scale(side->center, 0.98f), point_scale(across, FACE_EXTENT));
        draw_lit_pip(gui, point_add(center, point_scale(at, half)),
                     half * fminf(has_pips ? 0.22f : 0.16f, 3.4f / (float)value));
    }
}

// All that the picture of a die depends on.
typedef struct die_look {
    die_pose cube;
    int front, sides;
    float half, face_size;
    float front_opacity; // with reduced motion the face fades in; otherwise below 0
} die_look;

static void draw_side(ui *gui, image *onto, const die_look *look, const die_side *side,
                      float opacity) {
    int size = (int)look->face_size;
    image *blank = UI_CACHED(gui, key_of_blank(size), art_die_blank(gui->look, size));
    transform placed = onto_side(blank, side, rect_center(onto->clip), look->half * 0.98f,
                                 look->half * FACE_EXTENT);
    // The shade falls also on as much of the body as shows through.
    float shade = 0.2f * opacity * fmaxf(0.95f - side->light, 0);
    float cover = mixf(opacity, 1, shade);
    image_draw_dimmed(onto, blank, placed, cover, (1 - shade) * opacity / cover);

    int value = die_side_value(side->index, look->front, look->sides);
    bool has_pips = look->sides <= DIE_MOST_PIPS;
    image *mark = UI_CACHED(gui, key_of_mark(has_pips ? 0 : value, size),
                            art_die_mark(gui->look, value, look->sides, size));
    int marks = has_pips ? clampi(value, 1, DIE_MOST_PIPS) : 1;
    for (int i = 0; i < marks; i++) {
        point corner =
            point_sub(point_scale(die_pip_spot(marks, i), (float)size), rect_center(mark->clip));
        transform on_side = placed;
        on_side.origin = point_add(placed.origin, point_add(point_scale(placed.x_axis, corner.x),
                                                            point_scale(placed.y_axis, corner.y)));
        image_draw_dimmed(onto, mark, on_side, opacity, 1 - shade);
    }
}

static image *render_die(ui *gui, const die_look *look, bool passing) {
    image *made = render_body(gui, look->cube.sides, look->half, passing);
    for (int i = 0; i < look->cube.count; i++) {
        const die_side *side = &look->cube.sides[i];
        // A side seen nearly edge on is left plain.
        float opacity = look->front_opacity >= 0 && side->index == 0
                            ? look->front_opacity
                            : clampf(6 * side->light - 1.2f, 0, 1);
        if (opacity > 0) {
            draw_side(gui, made, look, side, opacity);
        }
    }
    return made;
}

// Its pictures are made for a spot that is `width` wide, and scaled.
static void draw_die(ui *gui, point ground, float width, float scale, shown_dice shown, int index,
                     int lit) {
    float size = face_size(width);
    die_pose cube = die_pose_at(gui->calm ? 1 : shown.tumble, shown.variety + 5U * (unsigned)index);
    float resting = size / 2 * (shown.unused == index + 1 ? 0.66f : 1);
    float half = resting * scale;
    // The higher it is, the nearer to the eye; and it stays in the window.
    point center = {ground.x, ground.y - 1.3f * cube.lift * half};
    ui_shadow(gui,
              rect_around((point){ground.x, ground.y + 1.1f * half}, half * 2.7f, 0.62f * half),
              0.6f - 0.25f * cube.lift);
    half *= 1 + 0.35f * cube.lift;
    center.y = fmaxf(center.y, fminf(ground.y, 1.3f * half));

    center = (point){roundf(center.x), roundf(center.y)};

    // A tumbling one is never seen twice, and would push useful pictures out of the cache.
    bool settled = shown.tumble >= 1;
    die_look look = {cube,        shown.dice.faces[index],
                     shown.sides, settled ? resting : half,
                     size,        gui->calm ? shown.tumble * shown.tumble : -1};
    uint64_t key = HASH_VALUE(hash_text(HASH_START, "die"), look);
    image *die = settled ? image_retain(UI_CACHED(gui, key, render_die(gui, &look, false)))
                         : render_die(gui, &look, true);
    canvas_sprite(gui->canvas, die,
                  transform_about(die, (point){0.5f, 0.5f}, center,
                                  (point){half / look.half, half / look.half}, 0));
    image_release(die);
    if (cube.sides[0].index == 0 && shown.unused != index + 1) {
        light_pips(gui, cube.sides, center, half, shown, look.front, lit);
    }
}

rect dice_view_spot(const ui *gui, rect area, int index, int count) {
    return ui_cell(gui, rect_fit(area, (float)count), count, 1, index, 0);
}

void dice_view_keep_ready(ui *gui, float width) {
    image_cache_find(gui->images, key_of_blank((int)face_size(width)));
    image_cache_find(gui->images, key_of_mark(0, (int)face_size(width)));
}

void dice_view_draw_one(ui *gui, point ground, float width, float scale, shown_dice shown,
                        int index) {
    if (width >= 8 && width * scale >= 8) {
        draw_die(gui, ground, width, scale, shown, index, 0);
    }
}

void dice_view_draw(ui *gui, rect area, shown_dice shown, int lit) {
    for (int i = 0; i < shown.dice.count && area.h >= 8; i++) {
        rect spot = dice_view_spot(gui, area, i, shown.dice.count);
        draw_die(gui, rect_center(spot), spot.w, 1, shown, i, lit);
        lit -= shown.unused == i + 1 ? 0 : shown.dice.faces[i];
    }
}
