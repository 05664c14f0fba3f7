#include "board_views.h"
#include "buffer.h"
#include "die_pose.h"

// In half-sides of the cube: how round its edges are, and how far the printed faces reach.
static const float ROUNDING = 0.3f;
static const float FACE_EXTENT = 0.95f;
static const float MOST_TUMBLING_PIXELS = 320;

static image *blank_side(ui *gui, int size) {
    uint64_t key = hash_number(hash_text(HASH_START, "blank side"), size);
    return UI_CACHED(gui, key, image_mask_of(ui_die_face_image(gui, 1, 6, (float)size)));
}

static void add_corner(buffer *svg, const die_side *side, float across, float down, float inner) {
    point at = point_add(
        side->center, point_add(point_scale(side->across, across), point_scale(side->down, down)));
    buffer_printf(svg, " %d,%d", (int)(at.x * inner), (int)(at.y * inner));
}

// A cube with round edges looks like a smaller cube drawn with a thick round pen.
static void add_cube(buffer *svg, const die_pose *cube, color ink, float pen) {
    buffer_printf(svg,
                  "<path fill='#%02x%02x%02x' stroke='#%02x%02x%02x' "
                  "stroke-width='%d' stroke-linejoin='round' d='",
                  ink.r, ink.g, ink.b, ink.r, ink.g, ink.b, (int)(2000 * pen));
    for (int i = 0; i < cube->count; i++) {
        buffer_add(svg, "M");
        for (int corner = 0; corner < 4; corner++) {
            add_corner(svg, &cube->sides[i], corner == 1 || corner == 2 ? 1 : -1,
                       corner < 2 ? -1 : 1, 1000 * (1 - ROUNDING));
        }
        buffer_add(svg, "z");
    }
    buffer_add(svg, "'/>");
}

// A line round it sets it off from a board of its own colour. The SVG is in thousandths of a
// half-side, so that it has only whole numbers. The caller releases it.
static image *body_image(ui *gui, const die_pose *cube, int size, bool settled) {
    buffer svg = {0};
    color edge = art_theme(gui->look)->die.edge;
    buffer_add(&svg, "<svg width='3200' height='3200' viewBox='-1600 -1600 3200 3200'>");
    color white = color_hex(0xFFFFFF);
    color line = color_contrast(edge, white) > 10 ? white : color_hex(0);
    add_cube(&svg, cube, color_mix(edge, line, 0.72f), ROUNDING + 0.06f);
    add_cube(&svg, cube, color_mix(edge, white, 0.12f), ROUNDING);
    buffer_add(&svg, "</svg>");
    uint64_t key = hash_number(hash_text(HASH_START, svg.bytes), size);
    image *body = image_retain(image_cache_find(gui->images, key));
    if (!body) {
        body = alloc_check(image_from_svg(svg.bytes, svg.length, size, size));
        // A tumbling one is never seen twice, and would push useful pictures out of the cache.
        if (settled) {
            image_cache_keep(gui->images, key, image_retain(body));
        }
    }
    buffer_free(&svg);
    return body;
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

// Its pictures are made for a spot that is `width` wide, and scaled.
static void draw_die(ui *gui, point ground, float width, float scale, shown_dice shown, int index,
                     int lit) {
    float size = roundf(width * 0.72f);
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

    // In flight it is drawn small and enlarged, which is quicker and cannot be seen.
    bool settled = gui->calm || shown.tumble >= 1;
    float room = fmaxf(roundf(3.2f * half), 2);
    float fine = settled ? fmaxf(roundf(3.2f * resting), 2) : fminf(room / 2, MOST_TUMBLING_PIXELS);
    image *body = body_image(gui, &cube, (int)fine, settled);
    rect box = {roundf(center.x - room / 2), roundf(center.y - room / 2), room, room};
    canvas_sprite(gui->canvas, body, transform_onto(body, box));
    image_release(body);
    center = rect_center(box);
    image *blank = blank_side(gui, (int)size);
    for (int i = 0; i < cube.count; i++) {
        const die_side *side = &cube.sides[i];
        image *face = ui_die_face_image(
            gui, die_side_value(side->index, shown.dice.faces[index], shown.sides), shown.sides,
            size);
        transform placed = onto_side(face, side, center, half * 0.98f, half * FACE_EXTENT);
        // With reduced motion the face fades in. A side seen nearly edge on is left plain.
        float opacity = gui->calm && side->index == 0 ? shown.tumble * shown.tumble
                                                      : clampf(6 * side->light - 1.2f, 0, 1);
        canvas_image(gui->canvas, face, placed, color_fade(color_hex(0xFFFFFF), opacity));
        if (side->index == 0 && shown.unused != index + 1) {
            light_pips(gui, side, center, half, shown, shown.dice.faces[index], lit);
        }
        if (side->light < 0.95f && opacity > 0) {
            canvas_image(gui->canvas, blank, placed,
                         color_fade(color_hex(0), 0.2f * opacity * (0.95f - side->light)));
        }
    }
}

rect dice_view_spot(const ui *gui, rect area, int index, int count) {
    return ui_cell(gui, rect_fit(area, (float)count), count, 1, index, 0);
}

void dice_view_draw_one(ui *gui, point ground, float width, float scale, shown_dice shown,
                        int index) {
    if (width >= 8) {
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
