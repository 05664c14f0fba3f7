// The frame round the board, and round the pad where pieces wait.
#include "art_parts.h"

#include "ribbon.h"

enum { CORNER_RIBS = 9, RIB_COUNT = 4 * CORNER_RIBS + 1 };

// In thicknesses of the frame.
static const float BEND_RADIUS = 0.75f; // of its middle line
static const float CORNER_SIZE = 3;

// Anticlockwise from the top of the left side, which puts the picture's left on the outside. Each
// side takes a whole number of repeats, so that the four corners are alike.
static void lay_ribs(ribbon_rib ribs[RIB_COUNT], rect middle, float thickness, float repeat) {
    float radius = fminf(BEND_RADIUS * thickness, fminf(middle.w, middle.h) / 2);
    rect core = rect_inset(middle, radius);
    const point pivots[] = {{core.x, core.y + core.h},
                            {core.x + core.w, core.y + core.h},
                            {core.x + core.w, core.y},
                            {core.x, core.y}};
    float bend = radius * PI / 2;
    for (int corner = 0; corner < 4; corner++) {
        float side = corner % 2 ? core.w : core.h;
        float repeats = fmaxf(roundf((side + bend) / repeat), 1);
        float step = repeats * bend / (side + bend) / (CORNER_RIBS - 1);
        float half_bend = step * (CORNER_RIBS - 1) / 2;
        ribbon_rib *rib = &ribs[corner * CORNER_RIBS];
        rib->row = half_bend;
        rib->rows = repeats - 2 * half_bend;
        for (int i = 0; i < CORNER_RIBS; i++) {
            float angle = PI / 2 * ((float)corner + (float)i / (CORNER_RIBS - 1));
            point outward = {-cosf(angle), sinf(angle)};
            *++rib = (ribbon_rib){point_add(pivots[corner], point_scale(outward, radius)),
                                  {outward.y, -outward.x},
                                  thickness / 2,
                                  repeats - half_bend + step * (float)i,
                                  step};
        }
    }
    const ribbon_rib *last = &ribs[RIB_COUNT - 1];
    ribs[0] = (ribbon_rib){last->at, last->heading, last->half_width, ribs[0].row, ribs[0].rows};
}

static void draw_corners(image *onto, const picture *corner, rect middle, float size,
                         const paints *colors) {
    for (int i = 0; i < 4; i++) {
        point inward = {i % 2 ? -size : size, i / 2 ? -size : size};
        point at = {i % 2 ? middle.x + middle.w : middle.x, i / 2 ? middle.y + middle.h : middle.y};
        transform mirrored = {
            point_sub(at, point_scale(inward, 0.5f)), {inward.x, 0}, {0, inward.y}};
        picture_draw(onto, corner, mirrored, colors);
    }
}

void art_draw_frame(const art *look, image *onto, rect outer, float thickness, color ground) {
    const theme *style = art_theme(look);
    rect middle = rect_inset(outer, thickness / 2);
    image_draw_shape(onto, &(shape){.area = rect_moved(outer, 0, thickness * 0.4f),
                                    .radius = 1.5f * thickness,
                                    .fill = style->board.shadow,
                                    .outline = 2 * thickness,
                                    .softness = 1.4f * thickness});
    image_draw_shape(onto,
                     &(shape){.area = middle, .radius = BEND_RADIUS * thickness, .fill = ground});

    const picture *strip = art_picture(look, SPRITE_FRAME, 0);
    paints colors = art_paints(look, style->board.ground, style->board.seam);
    ribbon_rib ribs[RIB_COUNT] = {0};
    lay_ribs(ribs, middle, thickness, thickness / picture_aspect(strip));
    image *skin = ribbon_skin(strip, thickness, &colors);
    ribbon_draw(onto, &(ribbon){.ribs = ribs, .count = RIB_COUNT, .skin = skin});
    image_release(skin);

    const picture *corner = art_picture(look, SPRITE_CORNER, 0);
    if (corner) {
        draw_corners(onto, corner, middle, CORNER_SIZE * thickness, &colors);
    }
}

void art_draw_start(const art *look, image *onto, rect area) {
    art_draw_frame(look, onto, area, fmaxf(fminf(area.w, area.h) * 0.085f, 2),
                   art_theme(look)->palette.card);
}
